"""How long the expert thinks with its default budget, at every third decision of a greedy game."""

import statistics
import time

from dawnhold.api import set_up
from dawnhold.bots import ask
from dawnhold.catalog import GAMES, bot_named
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng

_OPTIONS: dict[str, dict[str, object]] = {"lair": {"quest": 11, "heroes": 4}}
_EVERY = 3


def measure(*names: str) -> None:
    for name in names or GAMES:
        game = GAMES[name]
        state, _ = start(set_up(game, _OPTIONS.get(name, {})), seed=0)
        greedy, expert = bot_named("greedy", game), bot_named("expert", game)
        rng, times, decisions = Rng(0), [], 0
        while state.prompt():
            if decisions % _EVERY == 0:
                began = time.process_time()
                ask(expert, state, rng)
                times.append(time.process_time() - began)
            state.apply(ask(greedy, state, rng))
            decisions += 1
        mean, worst = statistics.fmean(times), max(times)
        print(f"{game.title}: {len(times)} decisions, mean {mean:.2f} s, worst {worst:.2f} s")
