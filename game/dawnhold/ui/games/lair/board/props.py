"""The tokens that lie on the map: doors, gates, chests, shadows, loot and the quest's own."""

from collections import defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame.typing import Point

from dawnhold.board.grid import Cell
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair.playback.display_state import DisplayState
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas

_DOORS = {"none": "door", "locked": "door-locked", "magic": "door-magic"}
_CORNERS = ((0.83, 0.17), (0.17, 0.17), (0.86, 0.5), (0.14, 0.5), (0.5, 0.14), (0.5, 0.86))
_SPREADS = {1: ((0.5, 0.5),), 2: ((0.3, 0.32), (0.68, 0.66))}
_QUARTERS = ((0.28, 0.28), (0.72, 0.28), (0.28, 0.72), (0.72, 0.72), (0.5, 0.5))


class Prop(NamedTuple):
    picture: str
    name: str
    """A key of the glossary's features, a token's or an item's name, or a sum of crowns."""
    label: str = ""
    spent: bool = False


def draw_prop(canvas: Canvas, name: str, centre: Point, size: float, opacity: float = 1) -> None:
    canvas.put(art.picture(f"tokens/lair/{name}", canvas.length(size)), centre, opacity)


def props_of(display: DisplayState, view: View) -> dict[Cell, list[Prop]]:
    found: dict[Cell, list[Prop]] = defaultdict(list)
    for cell, prop in _props(display, view):
        found[cell].append(prop)
    return dict(found)


def _props(display: DisplayState, view: View) -> Iterator[tuple[Cell, Prop]]:
    yield from ((cell, Prop("shadow", "Shadow")) for cell in display.shadows)
    for token, cell in display.tokens.items():
        kind, _, label = token.rpartition(" ")
        trigger, spent = view.quest.triggers.get(token), token in display.spent
        if trigger and trigger.deed and not spent:
            yield cell, Prop("story-event", token, "!")
        else:
            yield cell, Prop(kind.replace(" ", "-"), token, label.upper(), spent)
    gates = view.board.gates, display.gates, "gate"
    for openings, opened, name in (gates, (view.board.shrines, display.shrines, "Shrine")):
        for cell, _ in openings:
            state = "open" if cell in opened else "closed"
            yield cell, Prop(f"{name.lower()}-{state}", f"{state.title()} {name}")
    yield from ((cell, Prop("chest", "Chest")) for cell in display.chests)
    yield from ((cell, Prop("search", "Search")) for cell in display.searches)
    for cell, item in display.floor:
        yield cell, Prop(_picture_of(item, view), item)
    yield from ((cell, Prop("crowns", f"{n} crowns")) for cell, n in display.coins.items())
    yield from ((cell, Prop("caltrops", "Caltrops")) for cell in display.caltrops)


def _picture_of(item: str, view: View) -> str:
    if item in view.rules.items:
        return "treasure"
    return next((word for word in ("key", "egg") if word in item.lower().split()), "keepsake")


def draw_props(
    canvas: Canvas, frame: Frame, props: dict[Cell, list[Prop]], occupied: Container[Cell]
) -> None:
    """Draw each area's tokens, which move into the corners if figures stand there."""
    for cell, here in props.items():
        distinct = list({(prop.picture, prop.label): prop for prop in here}.values())
        spots = _SPREADS.get(len(distinct), _QUARTERS)
        share = (0.6, 0.48)[len(distinct) - 1] if len(distinct) < 3 else 0.4
        for prop, spot in zip(distinct, _CORNERS if cell in occupied else spots, strict=False):
            size = frame.size * (0.33 if cell in occupied else share)
            centre = frame.origin + (Vector2(cell) + spot) * frame.size
            draw_prop(canvas, prop.picture, centre, size, 0.45 if prop.spent else 1)
            if prop.label:
                label, ink = ("✓", theme.MUTED) if prop.spent else (prop.label[:3], theme.TEXT)
                canvas.text(label, centre, max(10, size * 0.32), ink, "bold", 0.5)


def draw_doors_and_overlays(
    canvas: Canvas, frame: Frame, display: DisplayState, view: View
) -> None:
    """Draw the overlays that have been placed, and the doors."""
    for kind, cell in sorted(display.overlays):
        draw_prop(canvas, kind, frame.centre(cell), frame.size * 0.96)
    for number, door in enumerate(view.board.doors):
        name = "door-open" if number in display.opened else _DOORS[door.lock]
        image = art.picture(f"tokens/lair/{name}", canvas.length(frame.size))
        one, other = door.edge
        if one.y == other.y:
            image = pygame.transform.rotate(image, 90)
        canvas.put(image, frame.centre(one).lerp(frame.centre(other), 0.5))
