"""This module paints the large pictures: a niche, a banner, the felt and the orb of health."""

from functools import lru_cache

from pygame import FRect, Surface

from dawnhold.games.lich.cards.models import Figure
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art, vector
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.vector import circle, gradient, path, placed
from dawnhold.ui.toolkit.theme import INK, darker, lighter

GRAVE = "#262b3a"
"""A column takes this colour once its monster has fallen."""
WITCHFIRE = "#4fe0a4"
"""This is the colour of the Lich's magic."""
_COLOURS = {
    "skeleton": "#5f9a8a",
    "zombie": "#8a9440",
    "ghoul": "#c8443c",
    "wraith": "#3f86b8",
    "lich": "#2fb884",
}
_OTHER_MONSTER = "#7d63b8"
_STONE, _STONE_EDGE = ("#6a6f80", "#2a2d3a"), "#a9adba"
_FELT, _FELT_EDGE = ("#0d2226", "#1a4444"), "#120c0a"
_BLOOD, _BLOOD_AT_RISK = ("#e2404c", "#5e0f22"), "#6e2a22"
_EMPTY_ORB, _ORB_RING = "#1a0d16", "#6b4c1f"
_HALO = 20
_RIM = 9


def colour_of(card: Figure) -> str:
    return _COLOURS.get(card.portrait, _OTHER_MONSTER)


@sprite
def niche(colour: str, width: int, height: int, scale: float, light: str | None) -> Surface:
    """Return a stone arch round a stained window. `light` makes it glow."""
    image = _frame(width, height, scale, light).copy()
    glass = _glass(colour, width, height, scale)
    image.blit(glass, glass.get_rect(center=image.get_rect().center))
    return image


@sprite
def _glass(colour: str, width: int, height: int, scale: float) -> Surface:
    rose = width / 2, height * 0.52
    radius = min(width * 0.35, height * 0.33)
    glass = gradient("w", darker(colour, 0.78), darker(colour, 0.22), darker(colour, 0.62))
    glass += path(vector.box(0, 0, width, height), "url(#w)")
    gleam = 0.03 if colour == GRAVE else 0.1
    for ring in (1.37, 1.16, 0.95):
        glass += path(circle(*rose, radius * ring), lighter(colour, 0.4), opacity=gleam)
    leading = path(f"M0 {-radius}V{-height}", stroke=INK, width=1.5, opacity=0.35)
    glass += "".join(placed(leading, *rose, turn) for turn in range(-105, 106, 30))
    glass += path(circle(*rose, radius), stroke=INK, width=1.5, opacity=0.35)
    return vector.masked(vector.rasterise(glass, width, height, scale), _pane(width, height, scale))


@sprite
def _frame(width: int, height: int, scale: float, light: str | None) -> Surface:
    frame = gradient("f", *_STONE) + path(_arch(width, height, 1), "url(#f)", INK, 2)
    frame += path(_arch(width, height, _RIM), stroke=INK, width=4)
    frame += path(_arch(width, height, 4.5), stroke=light or _STONE_EDGE, width=2 if light else 0.8)
    size = width + 2 * _HALO, height + 2 * _HALO
    image = vector.rasterise(placed(frame, _HALO, _HALO), *size, scale)
    return vector.with_halo(image, round(7 * scale), light or theme.BLACK)


@sprite
def figure(portrait: str, width: int, height: int, scale: float) -> Surface:
    """Return a monster's bust, cut to fit its niche. A low niche shows the head alone."""
    pane = _pane(width, height, scale)
    side = min(width - 14, height * 1.12)
    bust = art.bust(portrait, round(side * scale))
    top = max(height - side + 6, height * 0.03)
    image = pane.copy()
    image.fill((0, 0, 0, 0))
    image.blit(bust, bust.get_rect(midtop=(pane.width / 2, top * scale)))
    return vector.masked(image, pane)


@sprite
def ward(layers: int, width: int, height: int, scale: float) -> Surface:
    """Return the barrier across the Lich's niche: a ring of runes for each phylactery."""
    x, y, body = width / 2, height * 0.55, ""
    for layer in range(layers):
        radius = min(width, height) * (0.4 + 0.08 * layer)
        body += path(circle(x, y, radius), theme.ARCANE, opacity=0.1)
        body += path(circle(x, y, radius), stroke=lighter(theme.ARCANE, 0.3), width=2)
        rune = path(f"M0 {-radius - 6}l4 6l-4 6l-4 -6z", theme.IVORY, INK)
        body += "".join(placed(rune, x, y, turn + 15 * layer) for turn in range(0, 360, 45))
    return vector.masked(vector.rasterise(body, width, height, scale), _pane(width, height, scale))


def _pane(width: int, height: int, scale: float) -> Surface:
    return vector.shape(path(_arch(width, height, _RIM), theme.WHITE), width, height, scale)


def _arch(width: float, height: float, inset: float) -> str:
    spring, right = min(width * 0.47, height * 0.62), width - inset
    bend = spring * 0.29 + inset * 0.7
    return (
        f"M{inset} {height}V{spring}Q{inset} {bend} {width / 2} {inset * 1.1}"
        f"Q{right} {bend} {right} {spring}V{height}Z"
    )


@lru_cache(maxsize=40)
def banner(colour: str, width: int, height: int) -> str:
    """Return the SVG of the cloth on which a monster's armour lies."""
    hem, middle = height - height * 0.055, width / 2
    cloth = gradient("n", darker(colour, 0.74), darker(colour, 0.6), darker(colour, 0.78))
    cloth += path(f"M1 0H{width - 1}V{hem}L{middle} {height - 1}L1 {hem}Z", "url(#n)", INK, 2)
    for fold in range(5):
        stripe = vector.box(width * (0.08 + fold * 0.195), 0, width * 0.055, hem)
        cloth += path(stripe, theme.BLACK, opacity=0.12)
    braid = f"M6 0V{hem - 4}L{middle} {height - 7}L{width - 6} {hem - 4}V0"
    return cloth + path(braid, stroke=theme.BRASS, opacity=0.75)


def draw_felt(canvas: Canvas, rect: FRect, edge: str = theme.BRASS) -> None:
    width, height = round(rect.width), round(rect.height)
    felt = gradient("f", *_FELT)
    felt += path(vector.box(1, 1, width - 2, height - 2, 10), "url(#f)", _FELT_EDGE, 2)
    lit = edge != theme.BRASS
    stitch = vector.box(4, 4, width - 8, height - 8, 7)
    canvas.shape(felt + path(stitch, "none", edge, 2 if lit else 0.8, 1 if lit else 0.5), rect)


@sprite
def orb(health: int, safe: int, most: int, pixels: int) -> Surface:
    """Return a globe of blood, hatched from `health` down to what is `safe` this round."""
    top, line = (182 - 164 * amount / most for amount in (health, safe))
    blood = path(vector.box(0, 0, 200, 200), _EMPTY_ORB)
    if health > safe:
        blood += path(_ripple(top), _BLOOD_AT_RISK)
        hatching = "".join(f"M{x} 200L{x + 197 - top} {top + 3}" for x in range(-180, 200, 11))
        blood += path(hatching, stroke=theme.EMBER, width=2, opacity=0.55)
    if safe:
        blood += gradient("b", *_BLOOD) + path(_ripple(line), "url(#b)")
    blood += path("M42 80Q52 42 90 34Q60 52 42 80Z", theme.WHITE, opacity=0.35)
    scale = pixels / 200
    globe = vector.shape(path(circle(100, 100, 80), theme.WHITE), 200, 200, scale)
    image = vector.masked(vector.rasterise(blood, 200, 200, scale), globe)
    ring = gradient("r", theme.GOLD, _ORB_RING) + path(circle(100, 100, 82), stroke=INK, width=9)
    ring += path(circle(100, 100, 82), stroke="url(#r)", width=5)
    stud = path("M0 -93L6 -82L0 -74L-6 -82Z", theme.GOLD, INK)
    ring += "".join(placed(stud, 100, 100, turn) for turn in range(0, 360, 90))
    image.blit(vector.shape(ring, 200, 200, scale), (0, 0))
    return image


def _ripple(y: float) -> str:
    return f"M0 {y}Q25 {y - 6} 50 {y}T100 {y}T150 {y}T200 {y}V200H0Z"
