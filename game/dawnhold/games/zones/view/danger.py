"""Finds where the enemy's units could strike next turn, and how hard, without any cards."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.zones.actions import Attack, EndTurn, Move, Use
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules.fortifications import stacked
from dawnhold.games.zones.rules.movement import destinations
from dawnhold.games.zones.rules.totals import aura, totalled
from dawnhold.games.zones.rules.turns import Main
from dawnhold.games.zones.state import Zones, filled, find, put, units_of
from dawnhold.games.zones.view.odds import health_of, odds_of, options


@dataclass(frozen=True, slots=True)
class Danger:
    """Describes the outcome if every enemy that can get at a unit attacks it."""

    foes: tuple[str, ...] = ()
    line: tuple[Action, ...] = ()
    """These are the enemies' moves, attacks and Powers, in order."""
    harm: int = 0
    """This is the Health that the unit loses with the worst dice."""
    falls: float = 0
    """This is the chance to fall. For a Character it counts the cards that cannot be drawn."""


def exhaustion(state: Zones, seat: int, spent: int = 0) -> int:
    """Return the damage of a seat's next draw, once `spent` more cards have left its Deck."""
    numbers, left = state.rules.numbers, max(0, len(state.sides[seat].deck.cards) - spent)
    return max(0, numbers.draw - left) * numbers.exhaustion


def dangers(state: Zones, units: Sequence[Unit]) -> dict[str, Danger]:
    """Return the danger to each of these units that is in any, if their turn were to end now."""
    if state.result or not isinstance(state.steps[-1], Main):
        return {}
    theirs = state.copy()
    theirs.rng = Rng(0)
    theirs.sides[state.active].hand.clear()  # so that nothing has to be discarded
    theirs.apply(EndTurn())
    if theirs.result or theirs.active == state.active:
        return {}
    theirs.sides[theirs.active].hand.clear()
    found = {each.id: _danger(theirs, unit) for each in units if (unit := find(theirs, each.id))}
    return {unit: danger for unit, danger in found.items() if danger.foes or danger.falls}


def _danger(start: Zones, unit: Unit) -> Danger:
    """Send in the enemies one by one, for as long as the unit may still stand."""
    state, waiting = start, {foe.id for foe in units_of(start, start.active)}
    foes: list[str] = []
    line: list[Action] = []
    while (target := find(state, unit.id)) and (coming := _next_foe(state, waiting, target.at)):
        foe, stand = coming
        waiting.remove(foe.id)
        approach = [Move(foe.id, stand)] if stand != foe.at else []
        there = odds_of(state, approach).likeliest if approach else state
        if strike := _hardest_strike(there, foe.id, target):
            foes.append(foe.id)
            line += [*approach, strike]
            endings = (ending.state for ending in odds_of(there, [strike]).endings)
            state = max(endings, key=lambda ending: health_of(ending, unit.id))
    odds = odds_of(start, line)
    falls = sum(chance for chance, ending in odds.endings if _is_lost(ending, unit))
    return Danger(tuple(foes), tuple(line), max(0, unit.health - odds.health(unit.id)[0]), falls)


def _is_lost(state: Zones, unit: Unit) -> bool:
    draws = unit.kind == "Character" and not state.result
    return health_of(state, unit.id) <= (exhaustion(state, unit.seat) if draws else 0)


def _next_foe(state: Zones, waiting: set[str], zone: Cell) -> tuple[Unit, Cell] | None:
    """Return the enemy, and the place for it, that leave the most Attack able to join in."""
    stands = [(f, stands_against(state, f, zone)) for f in state.units if f.id in waiting]
    able = [foe for foe, zones in stands if zones]

    def force(choice: tuple[Unit, Cell]) -> tuple[int, bool, int]:
        foe, stand = choice
        moved = state.copy()
        put(moved, foe.but(at=stand))
        joining = (o for o in able if o is foe or stands_against(moved, o, zone))
        return sum(o.totals.attack for o in joining), stand == foe.at, foe.totals.attack

    return max(((f, stand) for f, zones in stands for stand in zones), key=force, default=None)


def _hardest_strike(state: Zones, foe: str, target: Unit) -> Action | None:
    """Return the attack or Power that takes most off the target on average."""
    strikes = [
        each
        for each in options(state)
        if isinstance(each, Attack | Use) and each.unit == foe and each.target in (target.at, None)
        if isinstance(each, Attack) or not state.rules.faces[each.card].brings
    ]

    def left(strike: Action) -> float:
        return sum(p * health_of(it, target.id) for p, it in odds_of(state, [strike]).endings)

    return min(strikes, key=left) if len(strikes) > 1 else next(iter(strikes), None)


def threatened(state: Zones, unit: Unit) -> set[Cell]:
    """Return the zones that a unit could strike after a move, if all others stand still."""
    return {zone for _, reach in _reaches(state, unit) for zone in reach}


def stands_against(state: Zones, unit: Unit, zone: Cell) -> list[Cell]:
    """Return the places, its own among them, from which a unit would reach a zone."""
    return [stand for stand, reach in _reaches(state, unit) if zone in reach]


def _reaches(state: Zones, unit: Unit) -> Iterator[tuple[Cell, Collection[Cell]]]:
    taken, diagonal = filled(state) - {unit.at}, "diagonal reach" in unit.traits
    for stand in (unit.at, *destinations(state, unit)):
        yield stand, state.board.within(stand, _reach_at(state, unit, stand), taken, diagonal)


def _reach_at(state: Zones, unit: Unit, stand: Cell) -> int:
    """Return a unit's reach in a zone, which may be inside or outside an aura that adds to it."""
    if not any(state.rules.faces[name].reach for name in stacked(state, unit.seat)):
        return unit.totals.reach
    moved = state.copy()
    unit = put(moved, unit.but(at=stand))
    return totalled(moved, unit, aura(moved, unit.seat)).totals.reach
