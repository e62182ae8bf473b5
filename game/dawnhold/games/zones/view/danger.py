"""Finds where the enemy's units could strike next turn, and how hard, without any cards."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.zones.actions import Attack, EndTurn, Move, Use
from dawnhold.games.zones.cards.effect_types import Damage, Shatter
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules.fortifications import stacked
from dawnhold.games.zones.rules.movement import destinations
from dawnhold.games.zones.rules.totals import SAPS, aura, totalled
from dawnhold.games.zones.rules.turns import Main
from dawnhold.games.zones.state import Zones, filled, find, put, texts_of, units_of
from dawnhold.games.zones.view.forecast import CERTAIN
from dawnhold.games.zones.view.odds import Odds, health_of, odds_of, options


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
    felled: tuple[str, ...] = ()
    """The line first fells these units, which guard the Character or stand in the way."""

    @property
    def rank(self) -> tuple[float, int]:
        """This orders dangers from the mildest to the worst, whatever the rounding of a chance."""
        return round(self.falls, 9), self.harm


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


class _Assault(NamedTuple):
    """Holds some enemies' actions so far, and a position that they can lead to."""

    state: Zones
    foes: tuple[str, ...] = ()
    line: tuple[Action, ...] = ()
    felled: tuple[str, ...] = ()

    @property
    def waiting(self) -> list[Unit]:
        return [foe for foe in units_of(self.state, self.state.active) if foe.id not in self.foes]


def _danger(start: Zones, unit: Unit) -> Danger:
    """Return the worst assault on a unit. One on a Character may first fell its friends."""
    worst, openings = Danger(), [_Assault(start)]
    for opening in openings:
        danger = _outcome(start, _sent_in(opening, opening.waiting, unit.id), unit)
        if not opening.felled or danger.rank > worst.rank:
            worst = danger
        if unit.kind != "Character" or worst.falls > CERTAIN:
            break
        lethal = unit.health - exhaustion(start, unit.seat)
        openings += _breaches(opening, unit, min(worst.harm + 1, lethal))
    return worst


def _breaches(so_far: _Assault, character: Unit, enough: int) -> Iterator[_Assault]:
    """Yield each way for one or two enemies to fell a friend of a Character.

    A way is left out if the other enemies could not then deal `enough` to the Character.
    """
    state, waiting = so_far.state, so_far.waiting
    ours = units_of(state, character.seat)
    for friend in (each for each in ours if each.id != character.id):
        cleared = state.copy()  # of the enemies too, since they may make way for each other
        cleared.units = [each for each in ours if each is not friend]
        followers = [foe for foe in waiting if stands_against(cleared, foe, character.at)]
        able = [foe for foe in waiting if followers and stands_against(state, foe, friend.at)]
        for party in chain(combinations(able, 1), combinations(able, 2)):
            first = sum(_most_harm(state, foe, friend) for foe in party)
            then = sum(_most_harm(state, foe, character) for foe in followers if foe not in party)
            may_matter = first >= friend.health and then >= enough
            if may_matter and (breach := _fell(so_far, party, friend)):
                yield breach


def _most_harm(state: Zones, foe: Unit, unit: Unit) -> int:
    """Return a ceiling on the Health that an enemy takes off a unit, to spare hopeless trials."""
    faces = state.rules.faces
    harm = foe.totals.attack + sum(max(0, faces[name].attack) for name in stacked(state, foe.seat))
    for effect in (effect for face in texts_of(state, foe) for effect in face.effects):
        if isinstance(effect, Damage):
            harm += effect.amount + effect.per_status * len(SAPS)
        elif isinstance(effect, Shatter):
            harm += max((faces[name].health for name in unit.equipment), default=0)
    return harm


def _fell(so_far: _Assault, party: Sequence[Unit], unit: Unit) -> _Assault | None:
    """Return the assault once these enemies have felled a unit, if they can and all take part."""
    _, foes, line, felled = _sent_in(so_far, party, unit.id)
    if len(foes) < len(so_far.foes) + len(party):
        return None
    endings = odds_of(so_far.state, line[len(so_far.line) :]).endings
    fallen = tuple(each for each in endings if not find(each.state, unit.id))
    return _Assault(Odds(fallen).likeliest, foes, line, (*felled, unit.id)) if fallen else None


def _sent_in(so_far: _Assault, party: Iterable[Unit], unit: str) -> _Assault:
    """Send in these enemies one by one, for as long as the unit may still stand."""
    state, foes, line, felled = so_far
    waiting = {foe.id for foe in party}
    while (target := find(state, unit)) and (coming := _next_foe(state, waiting, target.at)):
        foe, stand = coming
        waiting.remove(foe.id)
        approach = [Move(foe.id, stand)] if stand != foe.at else []
        there = odds_of(state, approach).likeliest if approach else state
        if strike := _hardest_strike(there, foe.id, target):
            foes, line = (*foes, foe.id), (*line, *approach, strike)
            endings = (ending.state for ending in odds_of(there, [strike]).endings)
            state = max(endings, key=lambda ending: health_of(ending, unit))
    return _Assault(state, foes, line, felled)


def _outcome(start: Zones, assault: _Assault, unit: Unit) -> Danger:
    odds = odds_of(start, assault.line)
    falls = sum(chance for chance, ending in odds.endings if _is_lost(ending, unit))
    harm = max(0, unit.health - odds.health(unit.id)[0])
    return Danger(assault.foes, assault.line, harm, falls, assault.felled)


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
