"""The Spawning phase brings new waves. Once the Overlord is dead, the waves flee instead."""

from dawnhold.engine.contract import Events
from dawnhold.games.vanguard.cards.models import LANES, SpawnCard
from dawnhold.games.vanguard.events import MinionsRolled, WaveQueued, WaveSpawned
from dawnhold.games.vanguard.rules import lanes, stats
from dawnhold.games.vanguard.state import Vanguard, Wave


def spawn_waves(state: Vanguard, out: Events) -> None:
    """Spawn the queue, then the round's cards one by one or, once those run out, the Overlord."""
    spawn_known_waves(state, out)
    deck = state.abominations
    for _ in range(min(state.rules.numbers.waves_a_round, len(deck.cards))):
        index = deck.cards.pop()
        deck.discard(index)
        card = state.rules.spawn[index]
        _place(state, _new_wave(state, card.demon, card.point, _minions(state, card, out)), out)


def spawn_known_waves(state: Vanguard, out: Events) -> None:
    """Spawn the waves that no hidden card decides: the queue and the Overlord."""
    waiting, state.queue = state.queue, []
    for wave in waiting:
        _place(state, wave, out)
    if not state.abominations.cards and not state.overlord_drawn:
        state.overlord_drawn = True
        _place(state, _new_wave(state, state.rules.overlord.name, 1, ()), out)


def flight(state: Vanguard, out: Events) -> None:
    """Run each wave its whole Speed toward its Spawn Point, lane by lane and rearmost first."""
    for lane in state.lanes:
        for wave in lane[::-1]:
            lanes.flee(state, wave, out)


def _minions(state: Vanguard, card: SpawnCard, out: Events) -> tuple[str, ...]:
    demon = card.demon
    faces = state.rng.roll(state.in_force.demons[demon].minion_dice)
    minions = state.tables.escort(card.minions, faces)
    out.append(MinionsRolled(demon, faces, minions))
    return minions


def _new_wave(state: Vanguard, demon: str, point: int, minions: tuple[str, ...]) -> Wave:
    state.waves_drawn += 1
    return Wave(state.waves_drawn - 1, demon, point - 1, 0, minions)


def _place(state: Vanguard, wave: Wave, out: Events) -> None:
    """Put a wave on its Spawn Point, or the next free one clockwise, or else in the queue."""
    for turn in range(LANES):
        number = (wave.lane + turn) % LANES
        lane = state.lanes[number]
        if not lane or lane[-1].step > 0:
            wave.lane = number
            lane.append(wave)
            out.append(WaveSpawned(stats.figure(state, wave), number + 1))
            return
    state.queue.append(wave)
    out.append(WaveQueued(wave.demon))
