"""This module draws the church's cracks, smoke and fire, which stand still between blows."""

from math import ceil

from pygame import FRect, Vector2

from dawnhold.ui.table import staging
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas

STATES = ("whole", "cracked", "smoking", "burning", "blazing", "fallen")
_PICTURE_WIDTH = 4 / 3
"""A picture of its damage is this many churches wide, to leave room for its smoke."""
STONE = staging.Colours("#fff6e0", "#c8baa0", "#5a4c48")
_RUBBLE = staging.Spray("shard", 14, 0.9, 0.06, fall=0.9, spread=200)


def state_of(health: int, most: int) -> str:
    """Return how the church looks. It is one step worse for each quarter of its HP lost."""
    return STATES[ceil(4 * max(0, most - health) / most)] if health else "fallen"


def draw_damage(canvas: Canvas, rect: FRect, health: int, most: int) -> None:
    if (state := state_of(health, most)) != "whole":
        pixels = canvas.length(min(rect.size) * _PICTURE_WIDTH)
        canvas.put(art.picture(f"figures/church/{state}", pixels), rect.center)


def draw_crumbling(canvas: Canvas, rect: FRect, progress: float) -> None:
    """Draw the stones that a blow brings down."""
    roof = Vector2(rect.centerx, rect.centery - rect.height * 0.1)
    _RUBBLE.draw(canvas, roof, min(rect.size), STONE, progress)


def draw_collapse(canvas: Canvas, rect: FRect, progress: float) -> None:
    size, fire = min(rect.size) * 1.4, staging.Colours.of(theme.EMBER)
    staging.SMOKE.draw(canvas, rect.center, size, STONE, progress)
    staging.draw_shockwave(canvas, rect.center, size * 2, fire, progress * 1.5)
    _RUBBLE.draw(canvas, rect.center, size * 1.3, STONE, progress)
    staging.EMBERS.draw(canvas, rect.center, size, fire, progress)
