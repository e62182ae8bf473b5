"""Writing Ogg Vorbis files, and reading them back as the game's mixer does."""

from io import BytesIO
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pygame
import soundfile

from sounds.acoustics import RATE, Wave

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
MUSIC = SOUNDS / "music"
FULL_SCALE = 2**15


def encode(sound: Wave, compression: float) -> bytes:
    """Return the file for a sound of one or two channels. Compression is from 0 to 1."""
    made, channels = BytesIO(), sound.size // len(sound)
    with soundfile.SoundFile(
        made, "w", RATE, channels, format="OGG", compression_level=compression
    ) as file:
        for start in range(0, len(sound), RATE):  # the encoder puts each piece on the stack
            file.write(sound[start : start + RATE])
    return made.getvalue()


def write(path: Path, encoded: bytes) -> None:
    """Write a file unless it sounds the same already: each encoding has a new serial number."""
    if not (path.exists() and np.array_equal(read(path), read(BytesIO(encoded)))):
        path.write_bytes(encoded)


def read(file: Path | BytesIO) -> Wave:
    """Return the samples that SDL decodes from a file, with a column for each of two channels."""
    with patch.dict("os.environ", SDL_AUDIODRIVER="dummy"):
        pygame.mixer.init(RATE, buffer=64, allowedchanges=0)
    try:
        return pygame.sndarray.array(pygame.mixer.Sound(file)).astype(np.float64) / FULL_SCALE
    finally:
        pygame.mixer.quit()
