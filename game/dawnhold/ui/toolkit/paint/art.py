"""Portraits, tokens, dice and scenery."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pygame

from dawnhold.paths import shipped
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import fonts, vector
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.generated_portraits import generated_portrait
from dawnhold.ui.toolkit.theme import darker

# A token's outline, in a space of 100 by 100.
CIRCLE = vector.circle(50, 50, 44)
HEXAGON_POINTS = (50, 3), (91, 24), (91, 72), (50, 97), (9, 72), (9, 24), (50, 3)
HEXAGON = vector.line(HEXAGON_POINTS[:-1]) + "Z"
PLAQUE = vector.chamfered(1, 1, 98, 98, 6)
TOKEN_MARGIN = 0.12
"""A token's sprite is larger than the token by this share on each side, for its shadow."""
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def asset(name: str) -> Path:
    return shipped() / "assets" / f"{name}.svg"


@cache
def portraits() -> dict[str, Path]:
    """Return the portraits' files by their paths under assets/portraits/, and by bare name."""
    folder = shipped() / "assets" / "portraits"
    files = sorted(folder.rglob("*.svg"))
    by_path = {path.relative_to(folder).with_suffix("").as_posix(): path for path in files}
    return {path.stem: path for path in files} | by_path


@sprite
def bust(name: str, pixels: int) -> pygame.Surface:
    """Return a shipped portrait, or else one that is generated from the name."""
    surface = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    bare = name.rpartition("/")[2]
    if path := portraits().get(name) or portraits().get(bare):
        image = pygame.image.load_sized_svg(path, surface.size)
    elif bare:
        image = generated_portrait(bare, pixels)
    else:
        image = fonts.icon("hood", round(pixels * 0.8), theme.PAPER)
    surface.blit(image, image.get_rect(midbottom=surface.get_rect().midbottom))
    return surface


@sprite
def picture(name: str, pixels: int) -> pygame.Surface:
    """Return a square SVG from assets/, on a clear background."""
    return pygame.image.load_sized_svg(asset(name), (pixels, pixels)).convert_alpha()


@sprite
def token(name: str, colour: str, outline: str, pixels: int) -> pygame.Surface:
    """Return a portrait on a shaped base. Horns and hats may rise above the rim."""
    scale = pixels / 100
    plaque = outline == PLAQUE
    ground = vector.gradient("g", darker(colour, 0.75), darker(colour, 0.32))
    base = ground + vector.path(outline, "url(#g)", colour, 1.6 if plaque else 4.5)
    inside = vector.placed(vector.path(outline, theme.WHITE), 2, 2, scale=0.96)
    above = "" if plaque else vector.path(vector.box(0, 0, 100, 46), theme.WHITE)
    margin = round(pixels * TOKEN_MARGIN)
    image = pygame.Surface((pixels + 2 * margin,) * 2, pygame.SRCALPHA)
    image.blit(vector.shape(base, 100, 100, scale), (margin, margin))
    figure = vector.masked(bust(name, pixels), vector.shape(inside + above, 100, 100, scale))
    image.blit(figure, (margin, margin))
    return image if plaque else vector.with_halo(image, pixels // 28, theme.BLACK, pixels // 20)


@sprite
def die(face: int, pixels: int, colour: str) -> pygame.Surface:
    """Return a die's face, with pips up to six and the number itself beyond."""
    body = vector.path(vector.box(4, 8, 92, 90, 19), darker(colour, 0.5), theme.INK, 2)
    body += vector.path(vector.box(4, 2, 92, 88, 19), colour)
    body += vector.path("M12 32V22Q12 10 24 10H62", stroke=theme.WHITE, width=3, opacity=0.6)
    for place in map(int, _PIPS.get(face, "")):
        body += vector.path(
            vector.circle(27 + place % 3 * 23, 24 + place // 3 * 22, 8.6), theme.PIP
        )
    image = vector.rasterise(body, 100, 100, pixels / 100)
    if face not in _PIPS:
        number = fonts.lettering(str(face), pixels * 0.6, theme.PIP, "bold")
        image.blit(number, number.get_rect(center=(pixels * 0.53, pixels * 0.42)))
    return image


@sprite
def illustration(name: str, width: int, height: int) -> pygame.Surface:
    """Return an SVG from assets/, cropped to fill the size."""
    return _filling(name, (width, height))


def backdrop(name: str, size: tuple[int, int]) -> pygame.Surface:
    """Return a picture that fills the window, darker toward its corners."""
    surface = _filling(f"scenes/{name}", size)
    shade(surface, 0.35)
    return surface


def shade(surface: pygame.Surface, strength: float) -> None:
    """Darken a surface toward its corners."""
    surface.blit(_vignette(surface.size, strength), (0, 0), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(1)
def _vignette(size: tuple[int, int], strength: float) -> pygame.Surface:
    """Return the light for `shade`. The last is kept, since a board is shaded as it is panned."""
    span = np.linspace(-1, 1, 32) ** 2
    light = 255 * (1 - strength * (span[:, None] + span) / 2)
    small = pygame.surfarray.make_surface(light[..., None].repeat(3, axis=2).astype(np.uint8))
    return pygame.transform.smoothscale(small.convert(), size)


def _filling(name: str, size: tuple[int, int]) -> pygame.Surface:
    shape = pygame.image.load_sized_svg(asset(name), (160, 160)).get_rect()
    zoom = max(size[0] / shape.width, size[1] / shape.height) * 1.01
    image = pygame.image.load_sized_svg(asset(name), (shape.width * zoom, shape.height * zoom))
    surface = pygame.Surface(size).convert()
    surface.blit(image.convert_alpha(), image.get_rect(center=surface.get_rect().center))
    return surface
