"""Champions, sides and moves as a table shows them, with every number worked out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Outcome
from dawnhold.games.citadel.actions import Attack, Move, Use
from dawnhold.games.citadel.cards import wording
from dawnhold.games.citadel.cards.models import (
    Ability,
    ChampionCard,
    RoleCard,
    Usable,
    Weapon,
)
from dawnhold.games.citadel.rules import banners, combat, movement
from dawnhold.games.citadel.rules.initiative import is_permanent
from dawnhold.games.citadel.rules.stats import Stats, boons_of, stats_of
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    Lasting,
    Who,
    is_capturing,
)

WHOLE_GAME = "the whole game"


@dataclass(frozen=True, slots=True)
class InForce:
    card: str
    text: str
    turns_left: int | None
    """The turns left, counting both players' and this one. It is None for what never ends."""


@dataclass(frozen=True, slots=True)
class ChampionView:
    who: Who
    card: ChampionCard
    role: RoleCard
    at: Cell | None
    """The champion's square, or None if it has fallen, is not deployed, or is still hidden."""
    hp: int
    stats: Stats
    ability: Ability
    bestowed: bool
    """Whether the ability came from an ally. A rival's twist can also replace the card's own."""
    weapon: Weapon | None
    poisoned: bool
    boons: tuple[InForce, ...]
    spent: tuple[str, ...]
    held: int | None
    """The champion's capture count, while it is in the enemy's Command room."""
    stride: int
    """The champion's move die, on its own turn."""
    allowance: int
    moved: bool
    used_effect: bool
    attacked: bool


@dataclass(frozen=True, slots=True)
class SideView:
    points: int
    income: int
    """The points a turn from the Sage and the banners, if nobody moves."""
    from_banners: int
    turns_to_target: int | None
    """The side's own turns until income alone brings it to the winning score."""
    hand: tuple[str, ...]
    discards: tuple[str, ...]
    summon: InForce | None
    cards: tuple[str, ...]
    """All the support cards that the deck began with, in an order that never changes."""


@dataclass(frozen=True, slots=True)
class Reckoning:
    """How points would decide the game, with each seat's total at that moment."""

    outcome: Outcome
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TrapView:
    seat: int
    card: str
    at: Cell | None
    """The trap's square, or None for an enemy's trap."""
    among: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Way:
    """One path to a square, and what it costs if it meets no trap."""

    action: Move
    path: tuple[Cell, ...]
    fires: tuple[Cell, ...]
    """The squares on which the champion burns."""
    hp_after: int
    poisoned_at: Cell | None
    suspects: tuple[Cell, ...]
    """The squares of the path where an enemy trap may lie."""
    drops_capture: bool
    """The path leaves the enemy's Command room, so that the count starts again."""

    @property
    def harmless(self) -> bool:
        return not (self.fires or self.poisoned_at or self.suspects)


@dataclass(frozen=True, slots=True)
class Strike:
    """An attack, after a move if one is needed."""

    move: Move | None
    attack: Attack
    odds: combat.Odds


@dataclass(frozen=True, slots=True)
class Choice:
    """A card that a champion could use as its effect."""

    card: Usable
    text: str
    aims: Mapping[Cell | None, Use]
    """The action for each target square. A card with no target has the one key None."""
    why_not: str | None


@dataclass(frozen=True, slots=True)
class Mark:
    """One action of a plan, as it is drawn on the board."""

    action: Move | Attack | Use
    path: tuple[Cell, ...]
    """The squares from where the champion then stands to its destination or its target."""


def way_of(state: Citadel, champion: Champion, move: Move) -> Way:
    floor = state.floor
    route = movement.route_of(state, move)
    entries = [(to, floor.entered(origin, to)) for origin, to in pairwise(route.path)]
    return Way(
        move,
        route.path,
        tuple(to for to, kind in entries if kind == "fire" and route.burn),
        max(0, champion.hp - route.burn),
        next((to for to, kind in entries if kind == "poison" and route.poisons), None),
        tuple(square for square in route.path if square in route.suspects),
        is_capturing(state, champion) and any(kind for _, kind in entries),
    )


def champion_view(state: Citadel, champion: Champion) -> ChampionView:
    rules = state.rules
    card, stats = rules.champions[champion.name], stats_of(state, champion)
    timed = *champion.lasting, *_summons_over(state, champion.seat)
    left = {each.card: _turns_left(state, each) for each in timed}
    allies = (each for each in state.sides[champion.seat].champions if each.role != champion.role)
    return ChampionView(
        who=champion.who,
        card=card,
        role=rules.roles[champion.role],
        at=champion.at,
        hp=champion.hp,
        stats=stats,
        ability=rules.abilities[champion.ability],
        bestowed=any(rules.champions[it.name].ability.name == champion.ability for it in allies),
        weapon=rules.weapons[champion.weapon] if champion.weapon else None,
        poisoned=champion.poisoned,
        boons=tuple(
            InForce(name, wording.boon_text(boon), left.get(name))
            for name, boon in boons_of(state, champion)
        ),
        spent=champion.spent,
        held=champion.held if is_capturing(state, champion) else None,
        stride=champion.stride,
        allowance=stats.speed + champion.stride,
        moved=champion.moved,
        used_effect=champion.used_effect,
        attacked=champion.attacked,
    )


def side_view(state: Citadel, seat: int) -> SideView:
    side, rules = state.sides[seat], state.rules
    income = sum(rules.roles[each.role].income for each in side.champions if each.hp)
    from_banners = banners.banner_income(state, seat)
    income += from_banners
    short = max(0, rules.numbers.points_to_win - side.points)
    turns = ceil(short / income) if income else None
    cards = {*side.hand, *side.discards, *(each.weapon for each in side.champions)}
    cards |= {trap.card for trap in state.traps if trap.seat == seat}
    in_force = None
    if summon := side.summon:
        cards.add(summon.card)
        card, left = rules.summons[summon.card], _turns_left(state, summon)
        text = wording.card_text(card, rules) if left else wording.summon_text(card, WHOLE_GAME)
        in_force = InForce(summon.card, text, left)
    return SideView(
        side.points,
        income,
        from_banners,
        turns if short else 0,
        side.hand,
        side.discards,
        in_force,
        tuple(name for name in rules.support if name in cards),
    )


def _summons_over(state: Citadel, seat: int) -> Iterator[Lasting]:
    """Yield the Summons that bear on a seat's champions. Both sides may have the same one."""
    for owner, side in enumerate(state.sides):
        wanted = "allies" if owner == seat else "enemies"
        if side.summon and state.rules.summons[side.summon.card].to == wanted:
            yield side.summon


def _turns_left(state: Citadel, lasting: Lasting) -> int | None:
    """Return the turns until a boon ends, or None for a rival's Summon, which lasts all game."""
    return None if is_permanent(lasting, state.rules) else lasting.ends - state.turn
