"""Writing Ogg Vorbis files, and reading them back as the game's mixer does."""

from pathlib import Path
from unittest.mock import patch

import numpy as np
import pygame
import soundfile

from sounds.acoustics import RATE, Wave

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
FULL_SCALE = 2**15


def write(path: Path, sound: Wave, compression: float) -> None:
    """Store a sound of one or two channels. Compression is from 0, the least, to 1."""
    channels = 1 if sound.ndim == 1 else sound.shape[1]
    with soundfile.SoundFile(path, "w", RATE, channels, compression_level=compression) as file:
        for start in range(0, len(sound), RATE):  # the encoder puts each piece on the stack
            file.write(sound[start : start + RATE])


def read(path: Path) -> Wave:
    """Return the samples that SDL decodes from a file, with a column for each of two channels."""
    with patch.dict("os.environ", SDL_AUDIODRIVER="dummy"):
        pygame.mixer.init(RATE, buffer=64, allowedchanges=0)
    try:
        return pygame.sndarray.array(pygame.mixer.Sound(path)).astype(np.float64) / FULL_SCALE
    finally:
        pygame.mixer.quit()
