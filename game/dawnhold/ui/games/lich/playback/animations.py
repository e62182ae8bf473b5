"""This module draws over the table: the aim, its callout, the plan, and the present event."""

from pygame import FRect, Vector2

from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels import consequences
from dawnhold.ui.games.lich.panels.tray import IN_HAND, die_size
from dawnhold.ui.games.lich.playback import occasions
from dawnhold.ui.games.lich.playback.blows import Blows
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Widget

_CALLOUT_WIDTH, _WIDE_CALLOUT = 236, 420
_CHIP_ROOM = 26


class Overlay(Widget):
    """The overlay is laid out after `content`, and draws over the widgets that it finds there."""

    def __init__(self, table: LichTable, content: Widget) -> None:
        self.table, self.content = table, content
        self.aiming = consequences.aiming(table)
        self.children = [self.aiming.callout] if self.aiming else []
        self.found: dict[str, FRect] = {}

    def arrange(self) -> None:
        self.found = widget_ids.rects_by_id(self.content)
        if self.aiming:
            callout, anchor = self.aiming.callout, self.found.get(self.aiming.above, self.rect)
            on_die = self.aiming.above.startswith("die")
            foot = anchor.bottom - (_CHIP_ROOM if self.table.view.cost.overrun else 4)
            room = self.rect.copy()
            if curses := self.found.get(widget_ids.CURSES):
                room.top, room.height = curses.bottom + 2, room.bottom - curses.bottom - 2
            width = min(callout.width(), _CALLOUT_WIDTH)
            if callout.height(width) > foot - room.top:
                width = min(callout.width(), _WIDE_CALLOUT)
            rect = FRect(0, 0, width, callout.height(width))
            rect.midbottom = anchor.centerx, anchor.top - 6 if on_die else foot
            callout.place(rect.clamp(room))

    def draw(self, canvas: Canvas) -> None:
        table, selection = self.table, self.table.selection
        if self.aiming and self.aiming.die and not selection.carried:
            target = self.found.get(self.aiming.target, self.rect)
            cards = [rect for id, rect in self.found.items() if id.startswith("armour")]
            # It leaves from the horde's edge, so as to cross no words on the way there.
            edge = self.found[widget_ids.HORDE].inflate(24, 28)
            die = FRect(self._centre(widget_ids.die(self.aiming.die.id)), (0, 0))
            _draw_aim(canvas, Vector2(die.clamp(edge).center), target, cards)
        if not table.animating:
            self._draw_plan(canvas)
        super().draw(canvas)
        if event := table.playback.event:
            frame = Blows(table, canvas, self.found, self.rect)
            frame.draw(event)
            occasions.draw(frame, event)
        for floater in table.playback.floaters:
            if place := self.found.get(str(floater.place)):
                # Clear of the number that it changes.
                aside = min(place.size) * 0.42 if floater.place == widget_ids.HEALTH else 0
                at = place.centerx + aside, place.y + place.height * 0.3
                floater.draw(canvas, at, self.rect)
        if selection.carried and selection.die and (pointer := table.app.pointer):
            canvas.glow(pointer, 56, theme.SKY, 0.8)
            canvas.die(selection.die.face, pointer, 48, IN_HAND, 8)

    def _draw_plan(self, canvas: Canvas) -> None:
        """Draw the marks of dice, cards and monsters. An item draws its own, as it may scroll."""
        for place, mark in self.table.selection.plan.marks(self.table.view).items():
            rect, chip = self.found.get(place), consequences.plan_chip(mark)
            if rect and place.startswith("die"):
                chip.draw_at(canvas, (rect.centerx, rect.centery + die_size(rect) / 2 + 5))
            elif rect and place.startswith("armour"):
                chip.draw_at(canvas, (rect.right - chip.natural_width() / 2, rect.bottom - 31))
            elif rect and place.startswith("monster"):
                chip.draw_at(canvas, (rect.centerx, rect.y + 14))

    def _centre(self, place: str) -> Vector2:
        return Vector2(self.found.get(place, self.rect).center)


def _draw_aim(canvas: Canvas, start: Vector2, target: FRect, cards: list[FRect]) -> None:
    """Draw a curve of dots from a die to the foot of its target, passing under cards."""
    end = Vector2(target.centerx, target.bottom - 2)
    bend = Vector2(end.x, max(end.y + 30, (start.y + end.y) / 2))
    dots = max(4, int(start.distance_to(end) / 17))
    for number in range(dots):
        share = number / dots
        dot = start.lerp(bend, share).lerp(bend.lerp(end, share), share)
        if dot.distance_to(end) > 18 and not any(card.collidepoint(dot) for card in cards):
            canvas.disc(dot, 3.5 + round(share * 3) / 2, theme.WHITE, theme.INK)
    canvas.arrow([end + Vector2(0, 14), end], theme.WHITE, 4.5)
