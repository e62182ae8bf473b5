"""How far the review's plot and `dawnhold.chance` are from the share of play-outs that are won.

Each game is played over its lengths, boards and difficulties, with care and without. A few round
starts of each match are then played out afresh by `greedy`, through the public API.
"""

import time
from collections.abc import Iterator
from itertools import count
from statistics import fmean
from typing import Any

import dawnhold
from dawnhold.bots import ask, random_bot
from dawnhold.catalog import GAMES, bot_named, game_of
from dawnhold.engine.recording import Recording
from dawnhold.engine.rng import Rng
from dawnhold.simulation.review import Review

POSITIONS, PLAY_OUTS, FROM_A_MATCH = 100, 100, 7
_SLIPS = (0, 10, 25)
"""The decisions in 100 that are made at random."""
_OPTIONS: dict[str, list[dict[str, Any]]] = {
    "vanguard": [
        {"tiers": 1},
        {"tiers": 3},
        {"tiers": 1, "map": "breached-walls"},
        {"tiers": 2, "hard": True, "map": "the-long-road"},
        {"tiers": 1, "map": "the-whispers"},
        {"tiers": 3, "hard": True},
        {"tiers": 2, "map": "breached-walls"},
    ],
    "lich": [{}, {"difficulty": "dead of night"}, {}, {"difficulty": "dusk"}],
    "citadel": [{}, {"deck": ("Star Chamber", "Free Company")}],
    "zones": [{}, {"map": "the-broken-bridge", "deck": ("Hex and Venom", "Blade and Fortune")}],
    "lair": [{"quest": 8 + n % 4, "heroes": 2 + n // 2} for n in range(8)],
}


def measure(*names: str) -> None:
    for name in names or GAMES:
        errors: dict[str, list[float]] = {"plot": [], "chance()": []}
        samples, waits = _samples(name), []
        for _ in range(POSITIONS):
            state, plotted, *wait = next(samples)
            truth = fmean(_wins(state, seed) for seed in range(PLAY_OUTS))
            errors["plot"].append(100 * abs(plotted - truth))
            errors["chance()"].append(100 * abs(dawnhold.chance(state) - truth))
            waits.append(wait)
        found = (f"{it} mean {fmean(e):.1f}, worst {max(e):.0f}" for it, e in errors.items())
        first, settled = map(max, zip(*waits, strict=True))
        print(f"{GAMES[name].title}: points off: {'; '.join(found)}")
        print(f"  at worst {first:.1f} s to the first plot, {settled:.0f} s to settle", flush=True)


def _samples(name: str) -> Iterator[tuple[Any, float, float, float]]:
    """Yield a round start, its plotted chance, and the CPU seconds to the first and last plot."""
    for seed in count(5000):
        options = _OPTIONS[name][seed % len(_OPTIONS[name])]
        match, rng = dawnhold.new_match(name, seed=seed, **options), Rng(seed)
        greedy, slips = bot_named("greedy", GAMES[name]), _SLIPS[seed % len(_SLIPS)]
        while prompt := match.prompt():
            careless = prompt.seat == 0 and rng.below(100) < slips
            match.apply(ask(random_bot if careless else greedy, match.state, rng))
        began = time.process_time()
        review = Review(recording := Recording(match)).advanced()
        first = time.process_time() - began
        while not review.settled:
            review.advanced()
        settled, starts = time.process_time() - began, review.chances[:-1]
        rng.shuffle(starts)
        for turn, estimate in starts[:FROM_A_MATCH]:
            yield recording.positions[turn], estimate.chance, first, settled


def _wins(position: Any, seed: int) -> bool:
    state, rng = position.determinize(0, seed + 1), Rng(seed)
    greedy = bot_named("greedy", game_of(state))
    while state.prompt():
        state.apply(ask(greedy, state, rng))
    return 0 in state.outcome().winners
