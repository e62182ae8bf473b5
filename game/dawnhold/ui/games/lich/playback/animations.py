"""This module draws over the table: the aim, its callout, dice in flight, blows and banners."""

from pygame import FRect, Vector2

from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.pieces import Die
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels import armour_faces, consequences
from dawnhold.ui.games.lich.panels.tray import IN_HAND, die_size
from dawnhold.ui.games.lich.playback.event_styles import IMPACT
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.staging import draw_banner
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Widget

_CALLOUT_WIDTH = 236
_CHIP_ROOM = 26
_SHARDS = 14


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
            width = min(callout.width(), _CALLOUT_WIDTH)
            rect = FRect(0, 0, width, callout.height(width))
            on_die = self.aiming.above.startswith("die")
            foot = anchor.bottom - (_CHIP_ROOM if self.table.view.cost.overrun else 4)
            rect.midbottom = anchor.centerx, anchor.top - 6 if on_die else foot
            callout.place(rect.clamp(self.rect))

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
        self._draw_event(canvas, table.playback.progress)
        for floater in table.playback.floaters:
            landed = floater.age >= 0 or floater.still
            if landed and (place := self.found.get(str(floater.place))):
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

    def _draw_event(self, canvas: Canvas, progress: float) -> None:
        room, playback = self.found[widget_ids.HORDE], self.table.playback
        match event := playback.event:
            case ev.ArmourHit(monster, armour) | ev.ArmourDisenchanted(monster, armour):
                target = widget_ids.armour(monster.column, armour.slot)
                self._draw_blow(canvas, event, target, progress)
            case ev.MonsterAttacked(monster):
                start = self._centre(widget_ids.monster(monster.column))
                end = self._centre(widget_ids.HEALTH)
                if playback.still:
                    canvas.line(start, end, theme.EMBER, 3)
                elif progress < IMPACT:
                    _draw_bolt(canvas, start, end, theme.EMBER, progress / IMPACT)
                else:
                    canvas.glow(end, 90, theme.EMBER, 1.5 * (1 - progress))
            case ev.MonsterDefeated(monster):
                centre = self._centre(widget_ids.monster(monster.column))
                _draw_shards(canvas, centre, 120, theme.SOUL, progress)
            case ev.ArmourRepaired(monster):
                for armour in monster.armour:
                    centre = self._centre(widget_ids.armour(monster.column, armour.slot))
                    canvas.glow(centre, 70, theme.ARCANE, 1 - progress)
            case ev.WaveSummoned(wave):
                name = "The last wave" if wave == WAVES else f"Wave {'I' * wave}"
                draw_banner(canvas, room, name, theme.GOLD, playback.passing)
            case ev.WaveCleared(wave):
                name = "Dawn breaks" if wave == WAVES else "The wave is beaten"
                draw_banner(canvas, room, name, theme.SOUL, playback.passing)
            case ev.Overrun():
                draw_banner(canvas, room, "Overrun", theme.EMBER, playback.passing)

    def _draw_blow(
        self, canvas: Canvas, hit: ev.ArmourHit | ev.ArmourDisenchanted, at: str, progress: float
    ) -> None:
        end, by = self._centre(at), hit.by if isinstance(hit, ev.ArmourHit) else None
        if progress >= IMPACT:
            since = (progress - IMPACT) / (1 - IMPACT)
            canvas.glow(end, 80, theme.GOLD if by else theme.ARCANE, 1.2 * (1 - since))
            if not hit.armour.left:
                colour = (armour_faces.STEEL if hit.armour.durable else armour_faces.PARCHMENT)[0]
                _draw_shards(canvas, end, 95, colour, since)
        elif isinstance(by, Die):
            start = self.table.dropped_at or self._centre(widget_ids.die_place(by.id))
            share = progress / IMPACT
            canvas.die(by.face, start.lerp(end, share**2), 52, IN_HAND, 180 * share)
        elif by:
            start = self._centre(widget_ids.item(by))
            _draw_bolt(canvas, start, end, theme.GOLD, progress / IMPACT)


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


def _draw_bolt(canvas: Canvas, start: Vector2, end: Vector2, colour: str, share: float) -> None:
    for lag in range(5):
        canvas.glow(start.lerp(end, max(0.0, share - lag * 0.04)), 40 - 5 * lag, colour, 1.5)
    canvas.disc(start.lerp(end, share), 6, theme.WHITE)


def _draw_shards(canvas: Canvas, centre: Vector2, reach: float, colour: str, share: float) -> None:
    for number in range(_SHARDS):
        way = Vector2(1, 0).rotate(number * 137.5)
        flown = way * reach * (0.4 + number % 4 * 0.2) * ease(0.25 + share * 0.75)
        place = centre + flown + Vector2(0, 45 * share**2)
        spin = way.rotate(300 * share) * 10 * (1 - share)
        canvas.line(place - spin, place + spin, colour, 8 * (1 - share))
