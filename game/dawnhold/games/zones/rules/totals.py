"""A unit's totals add up its card, statuses, equipment, boosts, aura and Guard."""

from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from typing import Any

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import LazyDict, cached
from dawnhold.engine.contract import Events
from dawnhold.games.zones.cards.effect_types import Stat, Status, Trait
from dawnhold.games.zones.cards.models import ADORNED, ARMED, EVERY_UNIT, Bonus, Cards, Stats
from dawnhold.games.zones.events import TotalsChanged
from dawnhold.games.zones.pieces import Affliction, Unit
from dawnhold.games.zones.rules.fortifications import stacked
from dawnhold.games.zones.state import Zones, filled, put

SAPS: dict[Status, Stat] = {"Burn": "attack", "Hex": "luck", "Poison": "resist", "Blind": "reach"}


def aura(state: Zones, seat: int) -> list[Cell]:
    """Return the zones that a seat's Fortifications reach: one step for each card in the stack."""
    return list(_covered(state)[seat])[1:]


def _covered(state: Zones) -> list[Collection[Cell]]:
    """Return, for each seat, its stack's own zone and then its aura."""
    stacks = state.sides[0].stack, state.sides[1].stack
    if not any(stacks):
        return [(), ()]
    taken = filled(state)
    return [state.board.within(s.at, len(s.cards), taken) if s else () for s in stacks]


def bears_on_an_aura(state: Zones, origin: Cell, to: Cell) -> bool:
    """Return whether a move may enter, leave, block or clear an aura, and so change totals."""
    for side in state.sides:
        widest = state.board.within(side.stack.at, len(side.stack.cards)) if side.stack else ()
        if origin in widest or to in widest:
            return True
    return False


def bonuses(state: Zones, unit: Unit, fortified: Container[Cell]) -> Iterator[Bonus]:
    """Return where each point of a unit's totals comes from, given its side's aura."""
    shelter = stacked(state, unit.seat) if unit.at in fortified else ()
    guards = guards_of(state)[unit.seat] if unit.kind == "Character" else 0
    yield from _bonuses(state.rules, unit.card, unit.statuses, unit.equipment, shelter, guards)
    yield from unit.boosts


def guards_of(state: Zones) -> list[int]:
    """Return how many Supporters guard each seat's Character."""
    guards = [0, 0]
    for unit in state.units:
        if "guard" in unit.traits:
            guards[unit.seat] += 1
    return guards


def _bonuses(
    rules: Cards,
    card: str,
    statuses: tuple[Affliction, ...],
    equipment: tuple[str, ...],
    shelter: tuple[str, ...],
    guards: int,
) -> Iterator[Bonus]:
    faces = rules.faces
    printed = faces[card].stats
    yield Bonus(card, printed)
    yield EVERY_UNIT
    for status, _ in statuses:
        # A status lowers the base stat, and a base of 0 goes no lower.
        if getattr(printed, stat := SAPS[status]) + getattr(EVERY_UNIT.stats, stat):
            yield Bonus(status, Stats(**{stat: -1}))
    if equipment:
        yield from (Bonus(name, faces[name].stats) for name in equipment)
        weapons = [faces[name].kind == "Weapon" for name in equipment]
        if any(weapons):
            yield ARMED
        if not all(weapons):
            yield ADORNED
    yield from (Bonus(name, faces[name].stats) for name in shelter)
    if guards:
        yield Bonus("Guard", Stats(resist=guards))


def totalled(state: Zones, unit: Unit, fortified: Container[Cell]) -> Unit:
    """Return the unit with its totals and traits up to date."""
    return (_outdated(state, [unit], (fortified, fortified)) or [unit])[0]


def _outdated(state: Zones, units: Iterable[Unit], auras: Sequence[Container[Cell]]) -> list[Unit]:
    """Return updated copies of the units whose totals or traits have changed."""
    found, sums, guarding = [], _sums(state.rules), guards_of(state)
    for unit in units:
        shelter = stacked(state, unit.seat) if unit.at in auras[unit.seat] else ()
        guards = guarding[unit.seat] if unit.kind == "Character" else 0
        key = unit.card, unit.statuses, unit.equipment, shelter, guards, unit.boosts
        totals, traits = sums[key]
        if totals != unit.totals or traits != unit.traits:
            found.append(unit.but(totals=totals, traits=traits))
    return found


@cached()
def _sums(rules: Cards) -> Mapping[tuple[Any, ...], tuple[Stats, tuple[Trait, ...]]]:
    """Return a table of `_add_up`, by the rest of its arguments."""
    return LazyDict(lambda parts: _add_up(rules, *parts))


def _add_up(
    rules: Cards,
    card: str,
    statuses: tuple[Affliction, ...],
    equipment: tuple[str, ...],
    shelter: tuple[str, ...],
    guards: int,
    boosts: tuple[Bonus, ...],
) -> tuple[Stats, tuple[Trait, ...]]:
    parts = *_bonuses(rules, card, statuses, equipment, shelter, guards), *boosts
    columns = zip(*[bonus.stats for bonus in parts], strict=True)
    traits = dict.fromkeys(trait for face in rules.texts(card, equipment) for trait in face.traits)
    return Stats(*[max(0, sum(column)) for column in columns]), tuple(traits)


def recount(state: Zones, out: Events) -> None:
    """Bring every unit's totals up to date."""
    for unit in _outdated(state, state.units, _covered(state)):
        out.append(TotalsChanged(put(state, unit)))
