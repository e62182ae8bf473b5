"""Chamfered panels of any size, stretched from one small picture for each skin."""

import pygame

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.theme import Skin

SHADOW = 12
"""How far a panel's sprite reaches beyond its rectangle."""


@sprite
def panel(skin: Skin, width: int, height: int, scale: float) -> pygame.Surface:
    """Return a panel with its shadow. `width` and `height` are in pixels, without the shadow."""
    margin = round(SHADOW * scale)
    pattern = _pattern(skin, scale)
    size = width + 2 * margin, height + 2 * margin
    corner = min(margin + round(_corner(skin) * scale), min(size) // 2)
    whole = pygame.Surface(size, pygame.SRCALPHA)
    for source_x, target_x in zip(
        _thirds(pattern.width, corner), _thirds(size[0], corner), strict=True
    ):
        for source_y, target_y in zip(
            _thirds(pattern.height, corner), _thirds(size[1], corner), strict=True
        ):
            piece = pattern.subsurface(source_x[0], source_y[0], source_x[1], source_y[1])
            place = whole.subsurface(target_x[0], target_y[0], target_x[1], target_y[1])
            pygame.transform.scale(piece, place.size, place)
    return whole


def _corner(skin: Skin) -> int:
    return 26 if skin.ornate else skin.chamfer + 2


def _thirds(length: int, corner: int) -> list[tuple[int, int]]:
    return [(0, corner), (corner, length - 2 * corner), (length - corner, corner)]


@sprite
def _pattern(skin: Skin, scale: float) -> pygame.Surface:
    margin = round(SHADOW * scale) / scale
    side, cut = round(5 * _corner(skin) * scale) / scale, skin.chamfer
    outline = vector.chamfered(0.7, 0.7, side - 1.4, side - 1.4, cut)
    # The corners are not stretched, so the colour changes only between them.
    shades = (theme.mix(skin.top, skin.bottom, third / 3) for third in (0, 0, 1, 2, 3, 3))
    body = vector.gradient("g", *shades)
    body += vector.path(outline, "url(#g)", skin.edge, 1.3)
    if skin.ornate:
        trim = theme.GOLD if skin.edge in (theme.LINE, theme.BRASS) else skin.edge
        inner = vector.chamfered(5, 5, side - 10, side - 10, cut - 2)
        body += vector.path(inner, stroke=skin.edge, width=0.8, opacity=0.4)
        bracket = vector.path(f"M1 24V{cut + 1}L{cut + 1} 1H24", stroke=trim, width=2, opacity=0.85)
        for turn, (x, y) in enumerate(((0, 0), (side, 0), (side, side), (0, side))):
            body += vector.placed(bracket, x, y, 90 * turn)
    whole = side + 2 * margin
    image = vector.rasterise(vector.placed(body, margin, margin), whole, whole, scale)
    drop = 0 if skin.glow else round(2 * scale)
    return vector.with_halo(image, round(4 * scale), skin.glow or theme.BLACK, drop)
