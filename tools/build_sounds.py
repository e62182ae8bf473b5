"""Synthesise assets/sounds/ from the code in tools/sounds/, and print what each file measures."""

import wave
from pathlib import Path

import numpy as np

from sounds.acoustics import RATE, Wave
from sounds.effects import RECIPES, synthesise
from sounds.measures import Measures, measure

SOUNDS = Path(__file__).resolve().parents[1] / "assets" / "sounds"
FULL_SCALE = 2**15


def write(path: Path, sound: Wave) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(sound * FULL_SCALE).astype(np.int16).tobytes())


def read(path: Path) -> Wave:
    with wave.open(str(path)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
    return samples.astype(np.float64) / FULL_SCALE


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    print(f"{'':8}", *(f"{name:>8}" for name in Measures._fields))
    for effect in RECIPES:
        write(path := SOUNDS / f"{effect}.wav", synthesise(effect))
        seconds, *levels, highs = measure(read(path))
        print(f"{effect:8} {seconds:8.2f}", *(f"{level:8.1f}" for level in levels), f"{highs:8.2%}")
    print(f"Levels are in dB of full scale: see tools/sounds/measures.py. Written to {SOUNDS}.")


if __name__ == "__main__":
    main()
