"""Forecasts an action by playing it on a copy of the state. It reveals no dice and no traps."""

from dataclasses import dataclass

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action, Event, Events, Outcome
from dawnhold.games.citadel.actions import Attack, EndTurn, Move, Use
from dawnhold.games.citadel.events import Fell, SpiritCalled
from dawnhold.games.citadel.rules import combat, effects, movement, victory
from dawnhold.games.citadel.rules.battle import begin_turn, end_turn
from dawnhold.games.citadel.rules.position_index import PositionIndex
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    Who,
    champion_of,
    is_capturing,
    square_of,
)


@dataclass(frozen=True, slots=True)
class Forecast:
    events: tuple[Event, ...]
    outcome: Outcome | None

    def fells(self, who: Who) -> bool:
        """Return whether this champion would fall."""
        return any(isinstance(each, Fell) and each.who == who for each in self.events)


def after(state: Citadel, action: Action) -> tuple[Citadel, Events]:
    """Return the state and the events after a move, an effect or a turn's end, ignoring traps."""
    trial, out = state.copy(), Events()
    if isinstance(action, Move):
        champion = champion_of(trial, trial.seat, action.champion)
        path = movement.route_of(trial, action).path
        _clear_hidden(trial)
        champion.moved = True
        movement.walk(trial, champion, path, out)
        victory.judge(trial)
    elif isinstance(action, Use):
        _clear_hidden(trial)
        effects.use(trial, champion_of(trial, trial.seat, action.champion), action, out)
        victory.judge(trial)
    else:
        end_turn(trial, out)
        if not trial.result:
            begin_turn(trial, 1 - trial.seat, out)
    return trial, out


def forecast(state: Citadel, action: Action) -> Forecast:
    trial, out = after(state, action)
    certain = (each for each in out if not isinstance(each, SpiritCalled))
    return Forecast(tuple(certain), trial.result)


def if_nobody_acts(state: Citadel, turns: int) -> Citadel:
    """Return the position once so many turns, this one included, have ended with nothing done."""
    for _ in range(turns):
        if not state.result:
            state = after(state, EndTurn())[0]
    return state


def round_end(state: Citadel) -> Citadel | None:
    """Return the last position, if points would end the game this round with nothing more done."""
    if state.result or not state.turn:
        return None
    end = if_nobody_acts(state, 2 if state.seat == state.first else 1)
    judged = [victory.ROUND_LIMIT, *[victory.POINTS] * (not state.points_at_once)]
    return end if end.result and end.result.code in judged else None


def after_step(state: Citadel, action: Move | Attack | Use) -> Citadel:
    """Return the position after one step of a plan, if it meets no trap and an attack misses."""
    if isinstance(action, Attack):
        trial = state.copy()
        champion_of(trial, trial.seat, action.champion).attacked = True
        return trial
    trial, _ = after(state, action)
    trial.traps += tuple(trap for trap in state.traps if trap.seat != state.seat)
    return trial


def attack_squares(state: Citadel, champion: Champion, target: Champion) -> list[Cell]:
    """Return the squares, its own included, from which a champion could attack the target.

    The cheapest come first, and those that would give up a capture come last.
    """
    here, room_at = square_of(champion), state.floor.room_at
    costs = {here: (False, False, 0, 0, 0)}
    routes, capturing = movement.routes(state, champion), is_capturing(state, champion)
    for move in movement.moves(PositionIndex(state, champion.seat), champion):
        path, burn, poisons, suspects = routes[move.to][0]
        if burn < champion.hp:
            leaves = capturing and any(room_at[each] is not room_at[here] for each in path)
            costs[move.to] = (leaves, poisons, burn, len(suspects), len(path))
    steps, reach = state.floor.steps(square_of(target)), combat.reach(state, champion)
    return sorted((square for square in costs if steps[square] <= reach), key=costs.__getitem__)


def _clear_hidden(state: Citadel) -> None:
    state.traps = tuple(trap for trap in state.traps if trap.seat == state.seat)
