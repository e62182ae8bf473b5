"""Synthesise assets/sounds/ from the code in tools/sounds/, and print what each file measures."""

from sounds.effects import RECIPES, synthesise
from sounds.files import SOUNDS, read, write
from sounds.measures import Measures, measure


def main() -> None:
    print(f"{'':10}", *(f"{name:>8}" for name in Measures._fields))
    for effect in RECIPES:
        write(path := SOUNDS / f"{effect}.ogg", synthesise(effect), 0.4)
        seconds, *levels, highs = measure(read(path)[:, 0])
        print(
            f"{effect:10} {seconds:8.2f}", *(f"{level:8.1f}" for level in levels), f"{highs:8.2%}"
        )
    print(f"Levels are in dB of full scale: see tools/sounds/measures.py. Written to {SOUNDS}.")


if __name__ == "__main__":
    main()
