"""Makes strips of frames, for judging an effect by eye.

    python tools/strips.py OUT.png [LOOK ...]

draws every look, or those named, a row to each. `strip` films a moment of real play.
"""

import argparse
import os
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame
from pygame import FRect, Surface

from dawnhold.engine.cards import Look
from dawnhold.engine.contract import Event
from dawnhold.ui.table.staging import LOOKS, Flashes, Strike
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas
from driver import Driver

_TICK = 1 / 60
_MOMENTS = (0.15, 0.33, 0.44, 0.53, 0.68, 0.84)


def run_until(driver: Driver, wanted: Callable[[Event], object]) -> bool:
    """Play the table's events until a wanted one is showing. Return whether one came."""
    playback = driver.scene.playback
    while playback.event and not wanted(playback.event):
        driver.loop.update([], _TICK)
    return playback.event is not None


def strip(
    driver: Driver,
    path: str | Path,
    seconds: float,
    crop: str | FRect | None = "board",
    frames: int = 6,
    columns: int = 3,
) -> None:
    """Save evenly spaced frames of the next `seconds`. The driver needs a speed above 0.

    `crop` is a widget's id, a rectangle in layout units, or None for the whole window.
    """
    area = driver.spot(crop).showing if isinstance(crop, str) else crop
    shots = []
    for _ in range(frames):
        for _ in range(max(1, round(seconds / frames / _TICK))):
            driver.loop.update([], _TICK)
        window = driver.loop.draw()
        part = Canvas(window, driver.app.scale).pixels(area) if area else window.get_rect()
        shots.append(window.subsurface(part.clip(window.get_rect())).copy())
    save_sheet(shots, columns, path)


def save_sheet(shots: Sequence[Surface], columns: int, path: str | Path) -> None:
    """Save pictures of one size in rows, with a line between them."""
    width, height = shots[0].width + 4, shots[0].height + 4
    sheet = Surface((width * columns, height * -(-len(shots) // columns)))
    for n, shot in enumerate(shots):
        sheet.blit(shot, (n % columns * width + 2, n // columns * height + 2))
    pygame.image.save(sheet, path)


def _frame_of(look: Look, progress: float) -> Surface:
    canvas, size = Canvas(Surface((300, 190)), 0.8), 70
    canvas.fill(canvas.visible, theme.mix(theme.LINE, theme.BRASS, 0.15))
    close = look in ("swing", "smash", "thrust", "lunge")
    strike = Strike(look, (190 if close else 55, 150), (270, 150), size)
    canvas.token("ashira", theme.SKY, art.CIRCLE, strike.lean(progress) + strike.start, size * 0.9)
    canvas.token("brute", theme.EMBER, art.HEXAGON, strike.recoil(progress) + strike.end, size)
    strike.draw(canvas, progress, Flashes())
    canvas.text(look, (8, 14))
    return canvas.surface


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw a sheet of looks.")
    parser.add_argument("out", type=Path)
    parser.add_argument("looks", nargs="*", metavar="LOOK", help=", ".join(LOOKS))
    asked = parser.parse_args()
    if unknown := set(asked.looks) - set(LOOKS):
        parser.error(f"no such look: {', '.join(sorted(unknown))}")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    looks = [look for look in LOOKS if look in asked.looks or not asked.looks]
    save_sheet([_frame_of(look, at) for look in looks for at in _MOMENTS], len(_MOMENTS), asked.out)


if __name__ == "__main__":
    main()
