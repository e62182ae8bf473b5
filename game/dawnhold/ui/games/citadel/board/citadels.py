"""Draws a citadel: the floors of its rooms, and the wall round them."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from xml.etree import ElementTree

import pygame
from pygame import FRect, Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.board.geometry import ROOM_SIDE, Room
from dawnhold.paths import shipped
from dawnhold.ui.games.citadel.style import ROOMS, SEAT_COLOURS
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas, around

_STONE = "#8a90a3"
_VARIANTS = 4
"""The tileset has this many tiles of each room, and the dark standard ones after the light."""
_FLOOR_LIGHT = {"standard": 205, "dark": 255, "command": 225}


def draw_citadels(
    canvas: Canvas, frame: Frame, rooms: Collection[Room], outside: Collection[Cell] = ()
) -> None:
    """Draw these rooms and their walls. `outside` is the ground on which front rooms open."""
    for room in rooms:
        _draw_floor(canvas, frame, room)
    for room in rooms:
        if room.kind != "standard":
            centre = frame.area(room.squares).center
            canvas.glow(centre, frame.size * 2.1, ROOMS[room.kind].colour, 0.2)
    floor = {*outside, *(square for room in rooms for square in room.squares)}
    walls = [(room, *wall) for room in rooms for wall in _walls(frame, room, floor)]
    thick = frame.size * 0.17
    for _, start, end in walls:
        canvas.fill(_span(start, end, thick * 1.5).move(0, thick * 0.15), theme.INK)
    for _, start, end in walls:
        canvas.fill(_span(start, end, thick), theme.darker(_STONE, 0.5))
    for _, start, end in walls:
        for share in (0, 1 / 3, 2 / 3, 1):
            canvas.box(around(start.lerp(end, share), thick * 1.15), _STONE, theme.INK, 1, width=1)
    for (x, y), seat in _corners(walls).items():
        canvas.disc((x, y), thick * 1.25, _STONE, theme.INK)
        canvas.disc((x, y), thick * 0.8, theme.darker(SEAT_COLOURS[seat], 0.25), theme.INK)


def draw_tile(canvas: Canvas, rect: FRect, kind: str, variant: int = 0) -> None:
    area = canvas.pixels(rect)
    canvas.blit(_tile(kind, variant % _VARIANTS, max(1, area.width)), area.topleft)


def _draw_floor(canvas: Canvas, frame: Frame, room: Room) -> None:
    """Draw a room's floor. Standard rooms alternate light and dark, to tell them apart."""
    x, y = min(room.squares)
    dark = room.kind == "standard" and (x // ROOM_SIDE + y // ROOM_SIDE) % 2
    for variant, square in enumerate(room.squares):
        draw_tile(canvas, frame.rect(square), "dark" if dark else room.kind, variant)
    canvas.box(frame.area(room.squares), edge=theme.INK, radius=0, width=2)


def _walls(frame: Frame, room: Room, floor: Collection[Cell]) -> Iterator[tuple[Vector2, Vector2]]:
    """Yield the two ends of each edge between a room's floor and solid ground."""
    for square in room.squares:
        for other in square.beside():
            if other not in floor:
                here, there = frame.centre(square), frame.centre(other)
                middle, half = (here + there) / 2, (there - here).rotate(90) / 2
                yield middle - half, middle + half


def _span(start: Vector2, end: Vector2, thick: float) -> FRect:
    return around(start, thick).union(around(end, thick))


def _corners(walls: Iterable[tuple[Room, Vector2, Vector2]]) -> dict[tuple[int, int], int]:
    """Return the points where a wall turns or ends, each with the seat that owns the turret."""
    ends: dict[tuple[tuple[int, int], bool], int] = {}
    for room, start, end in walls:
        for point in (start, end):
            key = (round(point.x + 0.01), round(point.y + 0.01)), abs(start.x - end.x) < 1
            if ends.pop(key, None) is None:
                ends[key] = room.seat or 0
    return {point: seat for (point, _), seat in ends.items()}


@sprite
def _tile(kind: str, variant: int, pixels: int) -> pygame.Surface:
    tiles = _tileset()
    source = tiles["standard"][_VARIANTS + variant] if kind == "dark" else tiles[kind][variant]
    image = pygame.transform.smoothscale(source, (pixels, pixels)).convert()
    image.fill([_FLOOR_LIGHT.get(kind, 205)] * 3, special_flags=pygame.BLEND_RGB_MULT)
    return image


@cache
def _tileset() -> dict[str, list[pygame.Surface]]:
    """Return the game's own tiles, by their class."""
    path = shipped() / "maps" / "citadel" / "citadel.tsx"
    tileset, sheet = ElementTree.parse(path).getroot(), pygame.image.load(path.with_suffix(".png"))
    sheet = sheet.convert_alpha()
    side, columns = int(tileset.attrib["tilewidth"]), int(tileset.attrib["columns"])
    tiles: dict[str, list[pygame.Surface]] = {}
    for tile in tileset.iter("tile"):
        row, column = divmod(int(tile.attrib["id"]), columns)
        image = sheet.subsurface(column * side, row * side, side, side)
        tiles.setdefault(tile.attrib["type"], []).append(image)
    return tiles
