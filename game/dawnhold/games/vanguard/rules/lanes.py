"""Waves enter the lanes, move up and down them, and push each other."""

from typing import Literal

from dawnhold.engine.contract import Events
from dawnhold.games.vanguard.cards.demon_cards import LANES
from dawnhold.games.vanguard.events import WaveLeft, WaveQueued, WavesMoved, WaveSpawned
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import Vanguard, Wave, field_of, fields_left

How = Literal["advances", "flees", "is driven on", "is driven back"]


def new_wave(state: Vanguard, demon: str, point: int, minions: tuple[str, ...]) -> Wave:
    state.waves_drawn += 1
    return Wave(state.waves_drawn - 1, demon, point - 1, 0, minions)


def enter(state: Vanguard, wave: Wave, out: Events) -> bool:
    """Put a wave on its Spawn Point or the next free one. Return False if it has to queue."""
    for turn in range(LANES):
        number = (wave.lane + turn) % LANES
        lane = state.lanes[number]
        if not lane or lane[-1].step > 0:
            wave.lane = number
            lane.append(wave)
            out.append(WaveSpawned(stats.figure(state, wave), number + 1))
            if wave.demon in state.tables.demon_powers:
                stats.restate(state, out)
            return True
    state.queue.append(wave)
    out.append(WaveQueued(wave.demon))
    return False


def cross(state: Vanguard, wave: Wave, out: Events) -> None:
    """Move a wave to the next lane, onto the first free field that is no nearer to the church."""
    number, start = (wave.lane + 1) % LANES, field_of(state, wave)
    lane, route = state.lanes[number], state.board.lanes[number]
    level = max(0, len(route) - 1 - fields_left(state, wave))
    if free := [step for step in range(level + 1) if all(each.step != step for each in lane)]:
        state.lanes[wave.lane].remove(wave)
        wave.lane, wave.step = number, free[-1]
        lane.insert(sum(each.step > wave.step for each in lane), wave)
        path = start, field_of(state, wave)
        out.append(WavesMoved(stats.figure(state, wave), ((wave.id, path),), "crosses"))


def advance(state: Vanguard, wave: Wave, fields: int, how: How, out: Events) -> None:
    """Step toward the church, shoving the waves ahead until one of them stands beside it."""
    route, lane = state.board.lanes[wave.lane], state.lanes[wave.lane]
    ahead = 0
    while lane[ahead] is not wave:
        ahead += 1
    # Front first, each is shoved to where it would stand if the column closed up on the mover.
    step, paths = wave.step + fields + ahead, []
    if step >= len(route):
        step = len(route) - 1
    for each in lane:
        if step > each.step:
            paths.append((each.id, route[each.step : step + 1]))
            each.step = step
        if each is wave:
            break
        step -= 1
    if paths:
        out.append(WavesMoved(stats.figure(state, wave), tuple(paths), how))


def flee(state: Vanguard, wave: Wave, out: Events) -> None:
    """Run for the Spawn Point, shoving the waves behind. Whoever reaches it is gone."""
    before = _steps(state, wave)
    for _ in range(stats.wave_speed(state, wave)):
        for each in _unbroken_run(state, wave):
            each.step = max(0, each.step - 1)
    _report_retreat(state, wave, before, "flees", out)
    for gone in [each for each in state.lanes[wave.lane] if each.step == 0]:
        out.append(WaveLeft(stats.figure(state, gone), "fled"))
        state.lanes[wave.lane].remove(gone)
        if gone.demon in state.tables.demon_powers:
            stats.restate(state, out)


def room_behind(state: Vanguard, wave: Wave) -> int:
    """Return how far a wave can be shifted back: short of the next wave and of the Spawn Point."""
    demon = state.in_force.demons[wave.demon]
    if demon.dead_weight or demon.unyielding:
        return 0
    for other in state.lanes[wave.lane]:
        if other.step < wave.step:
            return wave.step - other.step - 1
    return max(0, wave.step - 1)


def shift(state: Vanguard, wave: Wave, fields: int, out: Events) -> None:
    if fields > 0:
        advance(state, wave, fields, "is driven on", out)
    else:
        before = _steps(state, wave)
        wave.step -= min(-fields, room_behind(state, wave))
        _report_retreat(state, wave, before, "is driven back", out)


def _unbroken_run(state: Vanguard, wave: Wave) -> list[Wave]:
    """Return the wave, then those that stand field to field behind it."""
    by_step = {each.step: each for each in state.lanes[wave.lane]}
    run = [wave]
    while following := by_step.get(run[-1].step - 1):
        run.append(following)
    return run


def _steps(state: Vanguard, wave: Wave) -> list[int]:
    return [each.step for each in state.lanes[wave.lane]]


def _report_retreat(state: Vanguard, mover: Wave, before: list[int], how: How, out: Events) -> None:
    route = state.board.lanes[mover.lane]
    paths = tuple(
        (wave.id, route[wave.step : old + 1][::-1])
        for wave, old in zip(state.lanes[mover.lane], before, strict=True)
        if wave.step != old
    )
    if paths:
        out.append(WavesMoved(stats.figure(state, mover), paths, how))
