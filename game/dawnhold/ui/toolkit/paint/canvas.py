"""The window's surface, drawn on in layout units."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art, fonts, panels, vector
from dawnhold.ui.toolkit.paint.fonts import Face
from dawnhold.ui.toolkit.theme import Skin

_MIDDLE_OF_CAPITALS = 0.33


class Canvas:
    """A surface that is drawn on at `scale` pixels a unit, so that it is sharp at any size."""

    def __init__(self, surface: Surface, scale: float) -> None:
        self._surface, self._clip = surface, surface.get_clip()
        self.scale = scale
        self.visible = FRect(0, 0, surface.width / scale, surface.height / scale)
        """The part of the layout that can show."""
        self._lift = 0

    @property
    def surface(self) -> Surface:
        return self._surface

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale), round(point[1] * self.scale) - self._lift

    def pixels(self, rect: FRect) -> pygame.Rect:
        size = round(rect.width * self.scale), round(rect.height * self.scale)
        return pygame.Rect(self.pixel(rect.topleft), size)

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    @contextmanager
    def clipped(self, rect: FRect, scrolled: float = 0) -> Iterator[None]:
        """Draw only within `rect`, and everything higher by `scrolled`."""
        before = self._clip, self.visible, self._lift
        self._clip = self.pixels(rect).clip(self._clip)
        self._surface.set_clip(self._clip)
        self.visible = self.visible.clip(rect).move(0, scrolled)
        self._lift += round(scrolled * self.scale)
        try:
            yield
        finally:
            self._clip, self.visible, self._lift = before
            self._surface.set_clip(self._clip)

    def stroke(self, area: pygame.Rect, paint: Callable[..., object], *arguments: object) -> None:
        """Call `paint(surface, *arguments)`, cut to an area of pixels. All drawing ends here."""
        self._surface.set_clip(area.clip(self._clip))
        paint(self._surface, *arguments)
        self._surface.set_clip(self._clip)

    def blit(self, image: Surface, corner: tuple[int, int], blend: int = 0) -> None:
        """Draw a picture with its top left corner at a pixel."""
        self.stroke(pygame.Rect(corner, image.size), Surface.blit, image, corner, None, blend)

    def put(self, image: Surface, centre: Point, opacity: float = 1, zoom: float = 1) -> None:
        if zoom != 1:
            image = pygame.transform.smoothscale_by(image, max(zoom, 0.05))
        x, y = self.pixel(centre)
        corner = x - image.width // 2, y - image.height // 2
        if opacity < 1:
            alpha = round(255 * max(opacity, 0))
            self.stroke(pygame.Rect(corner, image.size), _paint_faded, image, corner, alpha)
        else:
            self.blit(image, corner)

    def fill(self, rect: FRect, colour: str) -> None:
        area = self.pixels(rect)
        area.size = max(1, area.width), max(1, area.height)
        self.stroke(area, Surface.fill, colour)

    def dim(self, rect: FRect, share: float) -> None:
        light = (round(255 * (1 - share)),) * 3
        self.stroke(self.pixels(rect), Surface.fill, light, None, pygame.BLEND_RGB_MULT)

    def text(
        self,
        text: str,
        at: Point,
        size: float = theme.BODY,
        colour: str = theme.TEXT,
        face: Face = "regular",
        align: float = 0,
        outlined: bool = False,
    ) -> float:
        """Draw a line of text, and return the x at which it ends.

        `at` is level with the middle of the capitals. `align` is 0 for left and 1 for right.
        """
        width = fonts.em_width(text, face) * size
        left = at[0] - width * align
        if text.strip():
            x, y = self.pixel((left, at[1] - (fonts.ASCENT - _MIDDLE_OF_CAPITALS) * size))
            pixels = round(size * self.scale, 1)
            if outlined:
                shadow, step = fonts.lettering(text, pixels, theme.INK, face), self.length(1.3)
                for dx, dy in _AROUND:
                    self.blit(shadow, (x + dx * step, y + dy * step))
            self.blit(fonts.lettering(text, pixels, colour, face), (x, y))
        return left + width

    def icon(self, name: str, centre: Point, size: float, colour: str = theme.TEXT) -> None:
        self.put(fonts.icon(name, self.length(size), colour), centre)

    def panel(self, rect: FRect, skin: Skin = theme.PANEL) -> None:
        area, margin = self.pixels(rect), round(panels.SHADOW * self.scale)
        if area.width > 0 and area.height > 0:
            image = panels.panel(skin, area.width, area.height, self.scale)
            self.blit(image, (area.x - margin, area.y - margin))

    def shape(self, body: str, rect: FRect, space: tuple[float, float] | None = None) -> None:
        """Draw SVG shapes whose coordinates span `space`, or else the rectangle's own size."""
        width, height = space or (round(rect.width, 1), round(rect.height, 1))
        if width > 0 and height > 0:
            scale = round(self.scale * rect.width / width, 3) if space else self.scale
            self.blit(vector.shape(body, width, height, scale), self.pixel(rect.topleft))

    def box(
        self,
        rect: FRect,
        fill: str = "none",
        edge: str = "none",
        radius: float = 5,
        opacity: float = 1,
        width: float = 1.3,
        dashed: bool = False,
    ) -> None:
        """Draw a rounded rectangle. `opacity` applies to the fill alone."""
        size = round(rect.width, 1), round(rect.height, 1)
        self.shape(_box(size, fill, edge, radius, opacity, width, dashed), rect)

    def disc(self, centre: Point, radius: float, fill: str, edge: str = "none") -> None:
        self.box(around(centre, 2 * radius), fill, edge, radius, width=1.5)

    def glow(self, centre: Point, radius: float, colour: str, strength: float = 0.5) -> None:
        reach = self.length(radius)
        area = pygame.Rect(self.pixel(centre), (0, 0)).inflate(2 * reach, 2 * reach)
        if area.colliderect(self._clip):  # on a zoomed board, one out of sight may be huge
            image = vector.glow(reach, colour, round(strength, 1))
            self.blit(image, area.topleft, pygame.BLEND_RGB_ADD)

    def line(self, start: Point, end: Point, colour: str, width: float = 1.5) -> None:
        """Draw a straight line. It is not cached, so it may change every frame."""
        a, b, thickness = self.pixel(start), self.pixel(end), max(0.0, width * self.scale - 1)
        if a != b:
            area = pygame.Rect(a, (1, 1)).union(b, (1, 1)).inflate(thickness + 6, thickness + 6)
            self.stroke(area, paint_line, a, b, colour, thickness)

    def arrow(
        self, points: Sequence[Point], colour: str, width: float, dotted: bool = False
    ) -> None:
        """Draw a bent arrow whose tip is the last point."""
        margin = 3 * width
        left, top = (min(point[axis] for point in points) - margin for axis in (0, 1))
        local = tuple((round(point[0] - left), round(point[1] - top)) for point in points)
        size = [max(point[axis] for point in local) + margin for axis in (0, 1)]
        self.shape(_arrow(local, colour, round(width, 1), dotted), FRect((left, top), size))

    def token(
        self,
        portrait: str,
        colour: str,
        outline: str,
        centre: Point,
        size: float,
        opacity: float = 1,
        zoom: float = 1,
    ) -> None:
        self.put(art.token(portrait, colour, outline, self.length(size)), centre, opacity, zoom)

    def die(self, face: int, centre: Point, size: float, colour: str, turn: float = 0) -> None:
        image = art.die(face, self.length(size), colour)
        self.put(pygame.transform.rotozoom(image, turn, 1) if turn else image, centre)


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def paint_line(surface: Surface, start: Point, end: Point, colour: str, thickness: float) -> None:
    a, b = Vector2(start), Vector2(end)
    side = (b - a).normalize().rotate(90) * thickness / 2
    corners = [a + side, b + side, b - side, a - side]
    pygame.draw.polygon(surface, colour, corners)
    pygame.draw.aalines(surface, colour, True, corners)


def _paint_faded(surface: Surface, image: Surface, corner: Point, alpha: int) -> None:
    faded = image.subsurface(image.get_rect())  # it shares the pixels, but has its own alpha
    faded.set_alpha(alpha)
    surface.blit(faded, corner)


_AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, 1))


@lru_cache(maxsize=2000)
def _box(
    size: tuple[float, float],
    fill: str,
    edge: str,
    radius: float,
    opacity: float,
    width: float,
    dashed: bool,
) -> str:
    inset = 0 if edge == "none" else width / 2
    place = inset, inset, size[0] - 2 * inset, size[1] - 2 * inset, radius
    outline = vector.box(*place)
    rim = vector.dashed(vector.round_box(*place), 5, 7) if dashed else outline
    return vector.path(outline, fill, opacity=opacity) + vector.path(rim, stroke=edge, width=width)


@lru_cache(maxsize=500)
def _arrow(points: tuple[tuple[int, int], ...], colour: str, width: float, dotted: bool) -> str:
    tip = Vector2(points[-1])
    heading = (tip - points[-2]).normalize() if points[-1] != points[-2] else Vector2(1, 0)
    neck = tip - heading * width * 2.6
    course = [*points[:-1], (neck.x, neck.y)]
    shaft = vector.dashed(course, 0.3, width * 2) if dotted else vector.line(course)
    dark = theme.darker(colour, 0.85)
    head = vector.path("M-0.6 -2L2.6 0L-0.6 2L0 0Z", colour, dark, 0.35)
    turn = math.degrees(math.atan2(heading.y, heading.x))
    return (
        vector.path(shaft, stroke=dark, width=width * 1.7)
        + vector.path(shaft, stroke=colour, width=width)
        + vector.path(shaft, stroke=theme.lighter(colour, 0.6), width=width / 4)
        + vector.placed(head, neck.x, neck.y, turn, width)
    )
