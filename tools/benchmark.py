"""Measure speed and memory: `benchmark.py [PART [GAME]]`, with the parts named below."""

import os
import sys
import tempfile
from collections.abc import Callable

from benchmarks import engines, frames, idle, maps, rulebook, simulating, thinking

if __name__ == "__main__":
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # software drawing, all the way to the screen
    parts: dict[str, Callable[..., None]] = {
        "engines": engines.measure,
        "frames": frames.measure,
        "thinking": thinking.measure,
        "idle": idle.measure,
        "maps": maps.measure,
        "rulebook": rulebook.measure,
        "simulating": simulating.measure,
    }
    with tempfile.TemporaryDirectory() as home:
        os.environ["DAWNHOLD_HOME"] = home
        for name in sys.argv[1:2] or parts:
            parts[name](*sys.argv[2:])
