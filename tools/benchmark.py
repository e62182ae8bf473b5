"""Measure speed and memory, for docs/performance.md."""

import argparse
import os
import tempfile
from collections.abc import Callable

from benchmarks import chances, engines, frames, idle, maps, rulebook, simulating, thinking

PARTS: dict[str, Callable[..., None]] = {
    "engines": engines.measure,
    "frames": frames.measure,
    "thinking": thinking.measure,
    "chances": chances.measure,
    "idle": idle.measure,
    "maps": maps.measure,
    "rulebook": rulebook.measure,
    "simulating": simulating.measure,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="all of them if left out")
    parser.add_argument("games", nargs="*", help="for a part that measures games")
    asked = parser.parse_args()
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # software drawing, all the way to the screen
    with tempfile.TemporaryDirectory() as home:
        os.environ["DAWNHOLD_HOME"] = home
        for name in [asked.part] if asked.part else PARTS:
            PARTS[name](*asked.games)
