"""The Spawning phase brings new waves. Once the Overlord is dead, the waves flee instead."""

from dawnhold.engine.contract import Events
from dawnhold.games.vanguard.cards.demon_cards import SpawnCard
from dawnhold.games.vanguard.events import MinionsRolled
from dawnhold.games.vanguard.rules import effects, lanes, stats
from dawnhold.games.vanguard.rules.targets import Play
from dawnhold.games.vanguard.state import Vanguard, overlord_of, spawn_cards


def spawn_waves(state: Vanguard, out: Events) -> None:
    """Spawn the queue, then the round's cards one by one or, once those run out, the Overlord."""
    spawn_known_waves(state, out)
    deck, cards = state.abominations, spawn_cards(state)
    for _ in range(min(state.rules.numbers.waves_a_round, len(deck.cards))):
        index = deck.cards.pop()
        deck.discard(index)
        card = cards[index]
        wave = lanes.new_wave(state, card.demon, card.point, _minions(state, card, out))
        lanes.enter(state, wave, out)


def spawn_known_waves(state: Vanguard, out: Events) -> None:
    """Spawn the waves that no hidden card decides: the queue and the Overlord."""
    waiting, state.queue = state.queue, []
    if not state.abominations.cards and not state.overlord_drawn:
        state.overlord_drawn = True
        waiting.append(lanes.new_wave(state, overlord_of(state, state.tier).name, 1, ()))
    for wave in waiting:
        if lanes.enter(state, wave, out) and stats.is_overlord(state, wave):
            effects.fire(state, "overlord", Play("", waves=(wave,)), out)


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
