"""What an action would lead to, found by playing it on a copy. It shows no dice and no traps."""

from dataclasses import dataclass

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action, Event, Events, Outcome
from dawnhold.games.citadel import combat, effects, movement, victory
from dawnhold.games.citadel.actions import EndTurn, Move, Use
from dawnhold.games.citadel.battle import begin_turn, end_turn
from dawnhold.games.citadel.events import SpiritCalled
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    Who,
    champion_of,
    floor_of,
    square_of,
    standing,
)
from dawnhold.games.citadel.survey import Survey


@dataclass(frozen=True, slots=True)
class Forecast:
    events: tuple[Event, ...]
    outcome: Outcome | None


@dataclass(frozen=True, slots=True)
class Threat:
    """An enemy who could attack next turn, as things stand and without using an effect."""

    attacker: Who
    stride: int
    """The least its move die must show. 1 is certain."""
    chance: float
    """That it can get within reach."""
    odds: combat.Odds
    """Of its attack from the best square that this stride allows."""


def after(state: Citadel, action: Action) -> tuple[Citadel, Events]:
    """Play a move or an effect as if no trap were hidden, or else end the turn."""
    trial, out = state.copy(), Events()
    if isinstance(action, Move):
        champion = champion_of(trial, trial.seat, action.champion)
        path = movement.routes(trial, champion)[action.to][action.way].path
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


def threats(state: Citadel, who: Who) -> list[Threat]:
    """Against one of the mover's champions, if the turn ended now."""
    if state.result:
        return []
    trial, _ = after(state, EndTurn())
    target = champion_of(trial, *who)
    if trial.result or not target.at:
        return []
    every = (_threat(trial, enemy, target) for enemy in standing(trial, 1 - who.seat))
    return [threat for threat in every if threat]


def _threat(state: Citadel, enemy: Champion, target: Champion) -> Threat | None:
    steps, reach = floor_of(state).steps(square_of(target)), combat.reach(state, enemy)
    needed = movement.strides_needed(state, enemy)
    posts = {square: stride for square, stride in needed.items() if steps[square] <= reach}
    if not posts:
        return None
    stride = min(posts.values())
    tries = (_odds_from(state, enemy, each, target) for each in posts if posts[each] == stride)
    chance = (movement.MOVE_DIE + 1 - stride) / movement.MOVE_DIE
    return Threat(enemy.who, stride, chance, max(tries, key=lambda odds: odds.expected))


def attack_squares(state: Citadel, champion: Champion, target: Champion) -> list[Cell]:
    """Where it stands or can move to, alive, with the target in reach. The cheapest come first."""
    costs = {square_of(champion): (False, 0, 0, 0)}
    routes = movement.routes(state, champion)
    for move in movement.moves(Survey(state, champion.seat), champion):
        route = routes[move.to][0]
        if route.burn < champion.hp:
            costs[move.to] = (route.poisons, route.burn, len(route.suspects), len(route.path))
    steps, reach = floor_of(state).steps(square_of(target)), combat.reach(state, champion)
    return sorted((square for square in costs if steps[square] <= reach), key=costs.__getitem__)


def _odds_from(state: Citadel, champion: Champion, square: Cell, target: Champion) -> combat.Odds:
    origin, champion.at = champion.at, square
    odds = combat.odds(state, champion, target)
    champion.at = origin
    return odds


def _clear_hidden(state: Citadel) -> None:
    state.traps = tuple(trap for trap in state.traps if trap.seat == state.seat)
