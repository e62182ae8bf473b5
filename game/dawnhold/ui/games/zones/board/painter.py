"""Paints the board, from the ground up."""

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.zones import events as ev
from dawnhold.games.zones.actions import PlaceAngel
from dawnhold.games.zones.pieces import Stack, Unit
from dawnhold.ui.games.zones.board import markings, tokens
from dawnhold.ui.games.zones.board.markings import Mark
from dawnhold.ui.games.zones.playback import animations
from dawnhold.ui.games.zones.preview import Preview
from dawnhold.ui.games.zones.style import SEAT_COLOURS
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.badges import draw_selected
from dawnhold.ui.table.duel.director import director_of
from dawnhold.ui.table.staging import along, arc, ease_out
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame, draw_brackets
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Chip


class Painter:
    """Paints the board in each frame. Every build of the table makes a new one."""

    def __init__(self, table: ZonesTable, preview: Preview) -> None:
        self.table, self.preview, self.view = table, preview, table.panel_view
        self.marks = self._marks()
        self.threatened = self._threatened()
        hint, targeting = table.hint, preview.targeting
        self.plan = markings.plan_steps(hint.plan, self.view) if hint else []
        self.labels = self._labels()
        self.selected = targeting and (
            targeting.caster if targeting.selection.card else targeting.selection.unit
        )

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        with director_of(self.table).shaking(canvas, frame):
            self._paint(canvas, frame)

    def _paint(self, canvas: Canvas, frame: Frame) -> None:
        table, view = self.table, self.view
        table.art.draw(canvas, frame)
        for seat, side in enumerate(view.sides):
            markings.draw_aura(canvas, frame, side.aura, seat)
        markings.draw_threats(canvas, frame, self.threatened)
        for zone, mark in self.marks.items():
            markings.draw_mark(canvas, frame, zone, mark)
        for seat, stack in enumerate(table.display.stacks):
            if stack:
                self._stack(canvas, frame, stack, seat)
        for unit in sorted(table.display.units.values(), key=self._is_on_top):
            self._unit(canvas, frame, unit)
        if self.preview.action:
            markings.draw_intent(canvas, frame, self.preview.action, view)
        if self.preview.zone:
            hinted = table.hint and self.preview.action == table.hint.action
            colour = theme.SOUL if hinted else theme.WHITE
            draw_brackets(canvas, frame.rect(self.preview.zone), colour)
        markings.draw_plan(canvas, frame, self.plan)
        for zone, label in self.labels.items():
            label.draw_at(canvas, (frame.centre(zone).x, frame.rect(zone, 0.12).top))
        animations.draw(canvas, frame, table)

    @property
    def _label_size(self) -> int:
        return theme.BADGE if self.table.compact else theme.BODY

    def _labels(self) -> dict[Cell, Chip]:
        """Return the words over the zones. A unit that could fall says so before all else."""
        labels = {zone: mark.label for zone, mark in self.marks.items() if mark.label}
        dangers = self.view.dangers if self.table.accepts_input else {}
        return labels | {
            self.view.units[unit].at: markings.danger_label(danger.falls, self._label_size)
            for unit, danger in dangers.items()
            if danger.falls
        }

    def _marks(self) -> dict[Cell, Mark]:
        targeting, view, size = self.preview.targeting, self.view, self._label_size
        if not targeting:
            return {}
        if isinstance(placing := self.preview.action, PlaceAngel):  # the Demon shows on the other
            return {placing.at: markings.mark_for(placing, placing.at, view, size)}
        if targeting.asks_for_a_friend:
            return dict.fromkeys(targeting.stops(), markings.target_mark(theme.SKY, size))
        if targeting.casters and not targeting.caster:
            able = Mark(
                theme.SKY, label=Chip("Play", theme.SKY, "spades-card", size - 2, solid=True)
            )
            return {view.units[unit].at: able for unit in targeting.casters}
        return {
            zone: markings.mark_for(each, zone, view, size) for zone, each in targeting.aims.items()
        }

    def _threatened(self) -> list[Cell]:
        """Return the zones threatened by the enemy pointed at or selected, or by all if asked."""
        table, view = self.table, self.view
        pointed = self.preview.unit.id if self.preview.unit and not self.preview.action else None
        foes = [unit.id for unit in view.units.values() if unit.seat != view.seat]
        one = [foe for foe in foes if foe == (pointed or table.selection.unit)]
        marked = [] if table.animating else one or foes * table.threats
        return sorted({zone for foe in marked for zone in view.threat(foe)})

    def _stack(self, canvas: Canvas, frame: Frame, stack: Stack, seat: int) -> None:
        """Draw a stack of Fortifications. A new storey lifts it out of the ground."""
        director, centre = director_of(self.table), frame.centre(stack.at)
        centre += director.offset(stack.at, frame)
        if isinstance(director.event, ev.Fortified) and director.event.seat == seat:
            centre.y += frame.size * (1 - ease_out(director.progress)) / len(stack.cards)
        with canvas.clipped(frame.rect(stack.at)):
            tokens.draw_stack(canvas, stack, seat, self.view.rules, centre, frame.size)

    def _is_on_top(self, unit: Unit) -> bool:
        return self._in_motion(unit) or unit.id == self.table.display.actor

    def _in_motion(self, unit: Unit) -> bool:
        event = self.table.playback.event
        return isinstance(event, ev.UnitEvent) and event.unit.id == unit.id

    def _unit(self, canvas: Canvas, frame: Frame, unit: Unit) -> None:
        display, timeline, rules = self.table.display, self.table.playback, self.view.rules
        centre, size = frame.centre(unit.at), frame.size
        if self._in_motion(unit):
            if isinstance(timeline.event, ev.Arrived):
                canvas.glow(centre, size, SEAT_COLOURS[unit.seat], 1.5 * (1 - timeline.progress))
                card, zoom = rules.faces[unit.card], ease(timeline.progress * 1.3)
                tokens.draw_figure(canvas, card, unit.seat, centre, size, zoom=zoom)
                return
            centre = self._moving(frame, centre)
        centre += director_of(self.table).offset(unit.at, frame)
        in_action = timeline.busy and unit.id == display.actor
        if in_action or (unit.id == self.selected and not timeline.busy):
            draw_selected(canvas, centre, size)
        acting = unit.seat == display.active and display.turn > 0 and not self.view.outcome
        tokens.draw_unit(canvas, unit, rules, centre, size, acting=acting and not in_action)

    def _moving(self, frame: Frame, centre: Vector2) -> Vector2:
        event, progress = self.table.playback.event, self.table.playback.progress
        match event:
            case ev.Moved(how="push"):
                return frame.centre(event.path[0]).lerp(centre, ease_out(progress))
            case ev.Moved(how="swap"):
                return arc(frame.centre(event.path[0]), centre, ease(progress), frame.size * 0.4)
            case ev.Moved():
                return along([frame.centre(zone) for zone in event.path], progress)
        return centre
