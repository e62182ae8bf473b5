"""Works out a champion's current stats. Effects never stack: the largest of each sign counts."""

from typing import NamedTuple

from dawnhold.games.citadel.cards.effect_types import Boon, Hazard, Passive, Stat
from dawnhold.games.citadel.cards.models import BoonSources, ChampionCard
from dawnhold.games.citadel.state import Champion, Citadel, square_of

SLOWEST = 1
Boons = list[tuple[str, Boon]]
"""A list of boons, each with the name of its card."""


class Stats(NamedTuple):
    speed: int
    ac: int
    strength: int
    damage: int
    """The damage of a hit before the d4: the role's base, the Weapon and Strength."""
    range: int = 1
    guard: int = 0
    regain: int = 0
    advantage: bool = False
    poisons: bool = False
    immune: tuple[Hazard, ...] = ()


def stats_of(state: Citadel, champion: Champion, against: Champion | None = None) -> Stats:
    """Return a champion's current stats. `against` is the target, if it is attacking."""
    card = state.rules.champions[champion.name]
    weapon = state.rules.weapons[champion.weapon] if champion.weapon else None
    boons = boons_of(state, champion, against)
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
        advantage=bool(weapon and weapon.advantage) or any(boon.advantage for _, boon in boons),
        poisons=bool(weapon and weapon.poisons),
        immune=immune,
    )


def footing(state: Citadel, champion: Champion) -> tuple[int, tuple[Hazard, ...]]:
    """Return a champion's speed and immunities, which are all the stats that a move needs."""
    rules = state.rules
    return _footing(
        rules.champions[champion.name], _boons_from(state, champion, rules.walking_boons)
    )


def upkeep(state: Citadel, champion: Champion) -> tuple[int, tuple[Hazard, ...]]:
    """Return a champion's regeneration and immunities, which the end of a turn needs."""
    boons = _boons_from(state, champion, state.rules.upkeep_boons)
    return _net(boons, "regain"), _immunities(boons)


def max_hp(state: Citadel, champion: Champion) -> int:
    return state.rules.champions[champion.name].hp


def boons_of(state: Citadel, champion: Champion, against: Champion | None = None) -> Boons:
    """Return every boon on a champion, whether or not a larger one hides it."""
    return _boons_from(state, champion, state.rules.boons, against)


def _boons_from(
    state: Citadel, champion: Champion, sources: BoonSources, against: Champion | None = None
) -> Boons:
    boons: Boons = []
    if not (champion.at or champion.hp):
        return boons
    if champion.at and (sources.to_neighbours or champion.ability in sources.to_self):
        boons += _passives(state, champion, sources, against)
    for lasting in champion.lasting:
        if grant := sources.grants.get(lasting.card):
            boons.append((lasting.card, grant))
    for side in state.sides:
        if side.summon and (summon := sources.summons.get(side.summon.card)):
            is_ours = side is state.sides[champion.seat]
            if (summon.to == "allies") == is_ours:
                boons.append((summon.name, summon.boon))
    return boons


def _passives(
    state: Citadel, champion: Champion, sources: BoonSources, against: Champion | None
) -> Boons:
    """Return the boons from a champion's own ability, and from those of the allies beside it."""
    boons: Boons = []
    shared = sources.to_neighbours
    for giver in state.sides[champion.seat].champions if shared else (champion,):
        if giver is champion:
            passives = sources.to_self.get(giver.ability, ())
        elif giver.ability in shared and giver.at in state.floor.beside[square_of(champion)]:
            passives = shared[giver.ability]
        else:
            continue
        for passive in passives:
            if _holds(state, passive, giver, against):
                boons.append((giver.ability, passive))
    return boons


def _holds(state: Citadel, passive: Passive, owner: Champion, against: Champion | None) -> bool:
    match passive.when:
        case "always":
            return True
        case "home":
            return state.floor.room_at[square_of(owner)].seat == owner.seat
        case "away":
            return state.floor.room_at[square_of(owner)].seat == 1 - owner.seat
        case "wounded":
            return 2 * owner.hp <= max_hp(state, owner)
        case "flanking":
            around = state.floor.beside[square_of(against)] if against else ()
            allies = state.sides[owner.seat].champions
            return any(ally is not owner and ally.at in around for ally in allies)


def _footing(card: ChampionCard, boons: Boons) -> tuple[int, tuple[Hazard, ...]]:
    if not boons:
        return card.speed, ()
    return max(SLOWEST, card.speed + _net(boons, "speed")), _immunities(boons)


def _immunities(boons: Boons) -> tuple[Hazard, ...]:
    return tuple(hazard for _, boon in boons for hazard in boon.immune)


def _net(boons: Boons, stat: Stat) -> int:
    """Return the largest bonus to a stat, less the largest penalty."""
    bonus = penalty = 0
    for _, boon in boons:
        if (change := getattr(boon, stat)) > bonus:
            bonus = change
        elif change < penalty:
            penalty = change
    return bonus + penalty
