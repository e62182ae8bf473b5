"""Measure speed and memory. docs/performance.md says how to read the figures."""

import argparse
import os
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks import gaps
from benchmarks.cases import WORDS

PARTS = "engines", "frames", "tiled", "chances"
"""The measurements that have a method and an output of their own."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    kinds = "; ".join(", ".join(each) for each in WORDS)
    words = f"only the cases with these words ({kinds}), or one of {', '.join(PARTS)} and its games"
    parser.add_argument("words", nargs="*", help=words)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="measure this one too")
    parser.add_argument("--limit", type=float, default=120, help="the seconds that a case may take")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="reuse the maps and saves here")
    asked = parser.parse_args()
    if asked.against and not (asked.against / "tools" / "driver.py").is_file():
        parser.error(f"{asked.against} is not a checkout of Dawnhold")
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # software drawing, all the way to the screen
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DAWNHOLD_HOME"] = scratch
        if asked.words and asked.words[0] in PARTS:
            _measure_part(asked.words[0], asked.words[1:], asked.against)
        elif unknown := set(asked.words).difference(*WORDS):
            parser.error(f"no case has the word {min(unknown)}")
        else:
            gaps.measure(asked.words, asked.against, asked.keep or Path(scratch), asked.limit)


def _measure_part(part: str, games: list[str], against: Path | None) -> None:
    """Measure a part here, and then in the other checkout.

    `engines` needs only the public API. For the rest, that checkout's own benchmark is run.
    """
    import_module(f"benchmarks.{part}").measure(*games)
    if against:
        print(f"In {against}:", flush=True)
        theirs = [sys.executable, str(against / "tools" / "benchmark.py"), part, *games]
        command = gaps.calling("engines", f"measure(*{games})") if part == "engines" else theirs
        subprocess.run(command, env=gaps.environment(against), check=True)


if __name__ == "__main__":
    main()
