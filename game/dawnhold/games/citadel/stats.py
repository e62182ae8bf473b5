"""A champion's numbers as they stand now. Effects never stack: the largest of each sign counts."""

from collections.abc import Iterator
from dataclasses import dataclass

from dawnhold.games.citadel.cards import ChampionCard
from dawnhold.games.citadel.state import Champion, Citadel, floor_of, square_of
from dawnhold.games.citadel.verbs import Boon, Hazard, Passive, Stat

SLOWEST = 1


@dataclass(frozen=True, slots=True)
class Stats:
    speed: int
    ac: int
    strength: int
    damage: int
    """Of a hit, before the d4: the role's base, the Weapon and Strength."""
    range: int = 1
    guard: int = 0
    regain: int = 0
    advantage: bool = False
    poisons: bool = False
    immune: tuple[Hazard, ...] = ()


def stats_of(state: Citadel, champion: Champion, against: Champion | None = None) -> Stats:
    """`against` is the target of an attack, for abilities that care."""
    card = state.rules.champions[champion.name]
    weapon = state.rules.weapons[champion.weapon] if champion.weapon else None
    boons = [boon for _, boon in boons_of(state, champion, against)]
    speed, immune = _footing(card, boons)
    strength = _net(boons, "strength")
    return Stats(
        speed=speed,
        ac=card.ac + _net(boons, "ac") + (weapon.ac if weapon else 0),
        strength=strength,
        damage=state.rules.roles[card.role].damage + (weapon.damage if weapon else 0) + strength,
        range=weapon.range if weapon else 1,
        guard=_net(boons, "guard"),
        regain=_net(boons, "regain"),
        advantage=bool(weapon and weapon.advantage) or any(boon.advantage for boon in boons),
        poisons=bool(weapon and weapon.poisons),
        immune=immune,
    )


def footing(state: Citadel, champion: Champion) -> tuple[int, tuple[Hazard, ...]]:
    """Its speed and what it is immune to, which are all that walking needs of its stats."""
    boons = [boon for _, boon in boons_of(state, champion)]
    return _footing(state.rules.champions[champion.name], boons)


def max_hp(state: Citadel, champion: Champion) -> int:
    return state.rules.champions[champion.name].hp


def boons_of(
    state: Citadel, champion: Champion, against: Champion | None = None
) -> Iterator[tuple[str, Boon]]:
    """Every effect on a champion, under its card's name, whether or not a larger one hides it."""
    if not champion.at:
        return
    rules = state.rules
    beside = floor_of(state).beside[champion.at]
    for giver in state.sides[champion.seat].champions:
        if giver is champion or giver.at in beside:
            to = "self" if giver is champion else "neighbours"
            for passive in rules.abilities[giver.ability].passives:
                if passive.to == to and _holds(state, passive, giver, against):
                    yield giver.ability, passive
    for lasting in champion.lasting:
        if grant := rules.powers[lasting.card].grant:
            yield lasting.card, grant
    for seat, side in enumerate(state.sides):
        summon = side.summon and rules.summons[side.summon.card]
        if summon and (summon.to == "allies") == (seat == champion.seat):
            yield summon.name, summon.boon


def _holds(state: Citadel, passive: Passive, owner: Champion, against: Champion | None) -> bool:
    match passive.when:
        case "always":
            return True
        case "home":
            return floor_of(state).room_at[square_of(owner)].seat == owner.seat
        case "away":
            return floor_of(state).room_at[square_of(owner)].seat == 1 - owner.seat
        case "wounded":
            return 2 * owner.hp <= max_hp(state, owner)
        case "flanking":
            around = floor_of(state).beside[square_of(against)] if against else ()
            allies = state.sides[owner.seat].champions
            return any(ally is not owner and ally.at in around for ally in allies)


def _footing(card: ChampionCard, boons: list[Boon]) -> tuple[int, tuple[Hazard, ...]]:
    immune: tuple[Hazard, ...] = ()
    for boon in boons:
        immune += boon.immune
    return max(SLOWEST, card.speed + _net(boons, "speed")), immune


def _net(boons: list[Boon], stat: Stat) -> int:
    """The largest bonus less the largest penalty."""
    bonus = penalty = 0
    for boon in boons:
        if (change := getattr(boon, stat)) > bonus:
            bonus = change
        elif change < penalty:
            penalty = change
    return bonus + penalty
