"""Peak memory as a simulation goes on: it should level off once the caches are full."""

from benchmarks.memory import peak_megabytes
from dawnhold.api import set_up
from dawnhold.bots import random_bot
from dawnhold.catalog import GAMES
from dawnhold.simulation.playing import Tally, Trial
from dawnhold.simulation.running import process_pool, run

_DECISIONS = 10_000, 50_000, 100_000


def measure(*names: str) -> None:
    for name in names or GAMES:
        with process_pool(1) as fresh:
            print(f"{name}: {', '.join(fresh.submit(_peaks, name).result())}", flush=True)


def _peaks(name: str) -> list[str]:
    games = run(Trial(set_up(GAMES[name], {}), random_bot), 10**9, None)
    tally, peaks = Tally(), []
    for decisions in _DECISIONS:
        while tally.decisions < decisions:
            tally.add(next(games))
        peaks.append(f"{peak_megabytes():.1f} MB after {tally.games} games")
    return peaks
