"""A unit's totals: its card, its statuses, its equipment, the aura it stands in, and boosts."""

from collections.abc import Collection, Container, Iterable, Iterator, Sequence

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.zones.cards.effect_types import Stat, Status, Trait
from dawnhold.games.zones.cards.models import ADORNED, ARMED, EVERY_UNIT, Bonus, Stats
from dawnhold.games.zones.events import TotalsChanged
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules.fortifications import stacked
from dawnhold.games.zones.state import Zones, filled, put, texts_of

SAPS: dict[Status, Stat] = {"Burn": "attack", "Hex": "luck", "Poison": "resist", "Blind": "reach"}


def aura(state: Zones, seat: int) -> list[Cell]:
    """The zones that a seat's Fortifications reach: one step for each card in the stack."""
    return list(_covered(state)[seat])[1:]


def _covered(state: Zones) -> list[Collection[Cell]]:
    """For each seat, the stack's own zone and then its aura."""
    covered: list[Collection[Cell]] = []
    taken = None
    for side in state.sides:
        if stack := side.stack:
            taken = taken or filled(state)
            covered.append(state.board.paths(stack.at, len(stack.cards), taken))
        else:
            covered.append(())
    return covered


def bears_on_an_aura(state: Zones, origin: Cell, to: Cell) -> bool:
    """Whether a move may enter, leave, block or clear one. No other move changes any totals."""
    for side in state.sides:
        if stack := side.stack:
            widest = state.board.paths(stack.at, len(stack.cards))
            if origin in widest or to in widest:
                return True
    return False


def bonuses(state: Zones, unit: Unit, fortified: Container[Cell]) -> Iterator[Bonus]:
    """Where each point of a unit's totals comes from, given its side's aura.

    Whatever this reads must be among the `parts` by which `_outdated` remembers the sum.
    """
    faces = state.rules.faces
    printed = faces[unit.card].stats
    yield Bonus(unit.card, printed)
    yield EVERY_UNIT
    for status, _ in unit.statuses:
        # A status lowers the base stat, and a base of 0 goes no lower.
        if getattr(printed, stat := SAPS[status]) + getattr(EVERY_UNIT.stats, stat):
            yield Bonus(status, Stats(**{stat: -1}))
    if unit.equipment:
        yield from (Bonus(name, faces[name].stats) for name in unit.equipment)
        weapons = [faces[name].kind == "Weapon" for name in unit.equipment]
        if any(weapons):
            yield ARMED
        if not all(weapons):
            yield ADORNED
    if unit.at in fortified and (stack := state.sides[unit.seat].stack):
        yield from (Bonus(name, faces[name].stats) for name in stack.cards)
    yield from unit.boosts


def totalled(state: Zones, unit: Unit, fortified: Container[Cell]) -> Unit:
    """The unit with its totals and traits up to date: itself, if they already are."""
    return (_outdated(state, [unit], (fortified, fortified)) or [unit])[0]


def _outdated(state: Zones, units: Iterable[Unit], auras: Sequence[Container[Cell]]) -> list[Unit]:
    """The units whose totals or traits have changed, with the new ones."""
    sums, found = state.rules.sums, []
    for unit in units:
        fortified = auras[unit.seat]
        shelter = stacked(state, unit.seat) if unit.at in fortified else ()
        parts = unit.card, unit.statuses, unit.equipment, shelter, unit.boosts
        totals, traits = sums.get(parts) or sums.keep(parts, _add_up(state, unit, fortified))
        if totals != unit.totals or traits != unit.traits:
            found.append(unit.but(totals=totals, traits=traits))
    return found


def _add_up(
    state: Zones, unit: Unit, fortified: Container[Cell]
) -> tuple[Stats, tuple[Trait, ...]]:
    columns = zip(*[bonus.stats for bonus in bonuses(state, unit, fortified)], strict=True)
    traits = dict.fromkeys(trait for card in texts_of(state, unit) for trait in card.traits)
    return Stats(*[max(0, sum(column)) for column in columns]), tuple(traits)


def recount(state: Zones, out: Events) -> None:
    for unit in _outdated(state, state.units, _covered(state)):
        out.append(TotalsChanged(put(state, unit)))
