"""The acts that do no harm: an aura, a Summon's apparition, a card played and points scored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pygame
from pygame import FRect, Surface, Vector2

from dawnhold.board.grid import Cell
from dawnhold.ui.table import staging
from dawnhold.ui.table.badges import draw_badge
from dawnhold.ui.table.duel.act import Act, Locate, Shot
from dawnhold.ui.table.staging import Colours, brush, ease_out, span, swell
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import fonts
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.panels import SHADOW
from dawnhold.ui.toolkit.sound import Effect

_READING, _FLYING = 1.1, 0.4
"""The seconds for which a card is held up, and for which it flies."""


@dataclass(frozen=True)
class Aura(Act):
    """Light and an icon that rise from some figures, sent by another if there is a `source`."""

    targets: tuple[Cell, ...]
    icon: str
    colour: str
    sound: Effect = "magic"
    source: Cell | None = None

    lands = 0.35

    @property
    def seconds(self) -> float:
        return 0.85 if self.source else 0.55

    @property
    def cells(self) -> Sequence[Cell]:
        return (self.source, *self.targets) if self.source else self.targets

    def sounds(self) -> Sequence[tuple[float, Effect]]:
        return ((0.1, self.sound),)

    def draw(self, canvas: Canvas, shot: Shot) -> None:
        size, colours = shot.size, Colours.of(self.colour)
        age = 0.5 if shot.still else span(shot.progress, self.lands if self.source else 0, 1)
        for target in self.targets:
            centre = shot.frame.centre(target)
            if self.source and self.source != target:
                start, sent = shot.frame.centre(self.source), shot.progress / self.lands
                staging.draw_flight(canvas, start, centre, size * 0.3, self.colour, sent)
            if not 0 < age < 1:
                continue
            brush.glow(canvas, centre, size * 1.1, self.colour, swell(age) * 0.8)
            staging.draw_shockwave(canvas, centre, size * 0.85, colours, age)
            for n in range(-2, 3):
                head = centre + Vector2(n * 0.2, 0.3 - age * (1.3 - 0.2 * abs(n))) * size
                tail = head + Vector2(0, size * 0.5)
                brush.streak(canvas, tail, head, size * 0.06 * swell(age), colours.core)
            staging.GLINTS.draw(canvas, centre, size, colours, age)
            above = centre - (0, size * (0.3 + 0.35 * ease_out(age)))
            above.y = max(above.y, shot.frame.view.top + size * 0.3)
            draw_badge(canvas, above, size * 1.9, self.colour, icon=self.icon)


@dataclass(frozen=True)
class Apparition(Act):
    """A great shape that looms over the field, and sends its light to some figures."""

    name: str
    icon: str
    colour: str
    sound: Effect
    targets: tuple[Cell, ...]

    lands = 0.7

    @property
    def seconds(self) -> float:
        return 1.4

    def sounds(self) -> Sequence[tuple[float, Effect]]:
        return (0, "summon"), (0.45, self.sound)

    def draw(self, canvas: Canvas, shot: Shot) -> None:
        room, colours = shot.frame.view, Colours.of(self.colour)
        progress = 0.5 if shot.still else shot.progress
        there = round(8 * ease(progress * 5) * (1 - span(progress, 0.7, 0.95))) / 8
        side = min(190, round(room.height * 0.42))
        middle = Vector2(room.center) + Vector2(0, 30 * (1 - ease_out(progress * 2)) - 24)
        brush.puff(canvas, middle, side, theme.INK, there)
        brush.glow(canvas, middle, side * 0.9, self.colour, there * 0.7)
        staging.draw_shockwave(canvas, middle, side * 1.4, colours, progress * 1.6)
        canvas.put(fonts.icon(self.icon, canvas.length(side), colours.core), middle, there)
        if there > 0.4:
            under = middle + Vector2(0, side * 0.62)
            canvas.text(self.name, under, theme.FIGURE, colours.core, "display", 0.5, outlined=True)
        for target in self.targets:
            centre, sent = shot.frame.centre(target), span(progress, 0.35, self.lands)
            staging.draw_flight(canvas, middle, centre, shot.size * 0.22, self.colour, sent)
            landed = 0.3 if shot.still else span(progress, self.lands, 1)
            staging.draw_shockwave(canvas, centre, shot.size * 0.8, colours, landed)


@dataclass(frozen=True)
class CardPlay(Act):
    """A card that leaves a panel, may be held up to be read, and flies to its target."""

    paint: Callable[[Canvas, FRect], object]
    size: tuple[float, float]
    colour: str
    origin: str
    """The id of the widget that it leaves."""
    user: Cell
    target: Cell
    held: bool
    shelf: str | None = None
    """The id of a widget in line with which it is held. Otherwise it is held clear of its user."""
    _pictures: dict[float, Surface] = field(default_factory=dict, compare=False)

    @property
    def seconds(self) -> float:
        return _READING * self.held + _FLYING

    @property
    def cells(self) -> Sequence[Cell]:
        return self.user, self.target

    def sounds(self) -> Sequence[tuple[float, Effect]]:
        return ((0, "card"),)

    def draw_over_all(self, canvas: Canvas, shot: Shot, locate: Locate) -> None:
        start, end = locate(self.origin), shot.frame.centre(self.target)
        flown = 0 if shot.still else span(shot.progress, 1 - _FLYING / self.seconds, 1)
        if self.held:
            start = start.lerp(self._holding_place(canvas, shot, locate), ease(shot.progress * 7))
            if not flown:
                canvas.put(self._picture(canvas), start)
        if 0 < flown < 1:
            staging.draw_flight(canvas, start, end, shot.size * 0.4, self.colour, flown, bow=0.15)
            here = staging.arc(start, end, ease(flown), 0.15 * start.distance_to(end))
            small, large = shot.size * 0.8 / self.size[1], 0.9 if self.held else 0.45
            canvas.put(self._picture(canvas), here, zoom=large + (small - large) * ease_out(flown))

    def _holding_place(self, canvas: Canvas, shot: Shot, locate: Locate) -> Vector2:
        if self.shelf:
            return Vector2(locate(self.shelf).x, canvas.visible.height * 0.4)
        room = shot.frame.view
        side = 1 if shot.frame.centre(self.user).x < room.centerx else -1
        return Vector2(room.centerx + side * room.width * 0.32, room.centery)

    def _picture(self, canvas: Canvas) -> Surface:
        """Return the card as one picture, which is painted once."""
        if canvas.scale not in self._pictures:
            picture = Surface([canvas.length(it + 2 * SHADOW) for it in self.size], pygame.SRCALPHA)
            self.paint(Canvas(picture, canvas.scale), FRect((SHADOW, SHADOW), self.size))
            self._pictures[canvas.scale] = picture
        return self._pictures[canvas.scale]


@dataclass(frozen=True)
class Points(Act):
    """Points that fly from a cell to the widget with the id `score`."""

    points: int
    source: Cell
    score: str

    lands = 0.72

    @property
    def seconds(self) -> float:
        return 0.75

    def sounds(self) -> Sequence[tuple[float, Effect]]:
        return ((self.lands, "essence"),)

    def draw_over_all(self, canvas: Canvas, shot: Shot, locate: Locate) -> None:
        start, end, gold = shot.frame.centre(self.source), locate(self.score), theme.GOLD
        flown, landed = span(shot.progress, 0.12, self.lands), span(shot.progress, self.lands, 1)
        staging.draw_flight(canvas, start, end, 24, gold, flown, bow=0.08)
        staging.draw_shockwave(canvas, end, 60, Colours.of(gold), landed)
        staging.GLINTS.draw(canvas, end, 70, Colours.of(gold), landed)
        here = staging.arc(start, end, ease(flown), 0.08 * start.distance_to(end))
        age = 0.5 if shot.still else shot.progress
        staging.draw_number(canvas, f"+{self.points} points", here, gold, age, theme.BANNER)
