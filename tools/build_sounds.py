"""Synthesise assets/sounds/ from the code in tools/sounds/, and print what each file measures.

Name effects or tunes as arguments to make only those.
"""

import sys
from io import BytesIO

import numpy as np

from sounds.acoustics import Wave
from sounds.effects import RECIPES, synthesise
from sounds.files import MUSIC, SOUNDS, encode, read, write
from sounds.measures import LoopMeasures, Measures, click, measure, measure_loop
from sounds.music import perform
from sounds.tunes import TUNES

_EFFECT_COMPRESSION = 0.4
_MUSIC_COMPRESSION = 0.7
_UNHEARD_CLICK = -72


def main(names: list[str]) -> None:
    if unknown := set(names) - {*RECIPES, *TUNES}:
        sys.exit(f"There is no effect or tune called {', '.join(sorted(unknown))}.")
    _print_row("", *Measures._fields)
    for effect in RECIPES:
        if effect in names or not names:
            write(path := SOUNDS / f"{effect}.ogg", encode(synthesise(effect), _EFFECT_COMPRESSION))
            seconds, *levels, highs = measure(read(path)[:, 0])
            _print_row(effect, f"{seconds:.2f}", *map("{:.1f}".format, levels), f"{highs:.2%}")
    _print_row("", *LoopMeasures._fields)
    for name, tune in TUNES.items():
        if name in names or not names:
            write(path := MUSIC / f"{name}.ogg", _encode_loop(perform(name)))
            *figures, in_key = measure_loop(read(path), tune.scale)
            _print_row(name, *map("{:.1f}".format, figures), f"{in_key:.1%}")
    print(f"tools/sounds/measures.py explains the figures. Written to {SOUNDS}.")


def _encode_loop(loop: Wave) -> bytes:
    """Return the file for a loop, moving its seam by a few samples until it does not click.

    Vorbis errs by a different small amount at each end of a file, which makes a step between them.
    """
    for shift in range(0, 400, 10):
        encoded = encode(np.roll(loop, shift, axis=0), _MUSIC_COMPRESSION)
        if click(read(BytesIO(encoded))) < _UNHEARD_CLICK:
            return encoded
    sys.exit("This loop clicks wherever it is joined. Let its last bar die away more.")


def _print_row(name: str, *cells: str) -> None:
    print(f"{name:10}", *(f"{cell:>8}" for cell in cells))


if __name__ == "__main__":
    main(sys.argv[1:])
