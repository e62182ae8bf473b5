"""The runs that are too long for CI: `python -m tests.soak KIND COUNT [GAME…]`.

Each kind is a module here, with `run(game, numbers)`, which returns counts or raises, and `BATCH`,
the most numbers that one call takes. The numbers are the seeds, so `--first` repeats a failure.
"""

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
sys.path.append(str(Path(__file__).parents[2] / "tools"))

from dawnhold.catalog import GAMES

KINDS = ["games", "monkey", "kills", "saves", "rules", "maps"]


def run_batch(kind, game, numbers):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DAWNHOLD_HOME"] = home
        try:
            return import_module(f"tests.soak.{kind}").run(game, numbers)
        except Exception:
            print(f"{game}, {numbers}: {traceback.format_exc()}", flush=True)
            return Counter(failures=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("count", type=int, help="of games, inputs, kills or files, for each game")
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()

    numbers = range(given.first, given.first + given.count)
    size = import_module(f"tests.soak.{given.kind}").BATCH
    batches = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    failures = 0
    with ProcessPoolExecutor(given.jobs) as pool:
        for game in given.games:
            total = Counter(failures=0)
            for batch in [pool.submit(run_batch, given.kind, game, each) for each in batches]:
                total.update(batch.result())
                print(".", end="", file=sys.stderr, flush=True)
            ordered = sorted(total.items())
            print(f"{game}:", ", ".join(f"{n:,} {name}" for name, n in ordered), flush=True)
            failures += total["failures"]
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
