"""Paints the battlefield, from the ground up."""

from pygame import Vector2

from dawnhold.engine.text import percent
from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.actions import Deploy
from dawnhold.games.citadel.state import Who
from dawnhold.ui.games.citadel.board import banners, markings, tokens
from dawnhold.ui.games.citadel.panels.consequences import PERIL
from dawnhold.ui.games.citadel.playback import animations
from dawnhold.ui.games.citadel.preview import Preview
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.badges import draw_selected
from dawnhold.ui.table.duel.director import director_of
from dawnhold.ui.table.staging import along
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame, draw_brackets
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Chip


class Painter:
    """The painter of the board. One is made for each layout, and paints all of its frames."""

    def __init__(self, table: CitadelTable, preview: Preview) -> None:
        self.table, self.preview = table, preview
        self.selection = table.selection if table.accepts_input else None
        hint = table.hint if table.shows_view else None
        self.plan = table.view.marks(hint.plan) if hint else []

    def paint(self, canvas: Canvas, cells: Frame) -> None:
        with director_of(self.table).shaking(canvas, cells):
            self._paint(canvas, cells)

    def _paint(self, canvas: Canvas, cells: Frame) -> None:
        table, preview = self.table, self.preview
        frame, view = table.background.rotation.frame(cells), table.panel_view
        table.background.draw(canvas, cells, table.display.rooms)
        self._veil(canvas, frame)
        flags = [(each, table.display.holders.get(each)) for each in view.banners]
        for banner, holder in flags:
            banners.draw_ground(canvas, frame, banner, holder)
        if self.selection:
            markings.draw_destinations(
                canvas, frame, self.selection.destinations, self.selection.ways
            )
            markings.draw_aims(canvas, frame, self.selection.aims)
        for trap in table.display.traps.values():
            markings.draw_trap(canvas, frame, trap, view, known=table.traps_showing)
        for banner, holder in flags:
            banners.draw_flag(canvas, frame, banner, holder)
        for who in sorted(table.display.places, key=self._is_acting):
            self._champion(canvas, frame, who)
        if self.plan:
            markings.draw_plan(canvas, frame, self.plan, preview.action if preview.way else None)
        if preview.way:
            markings.draw_way(canvas, frame, preview.way, view.champions[table.selected])
        elif isinstance(preview.action, Deploy):
            ghost = frame.rect(preview.action.to, 0.08)
            tokens.draw_figure(canvas, view.champions[table.selected], ghost, 0.8)
        self._odds(canvas, frame)
        self._perils(canvas, frame)
        if preview.square:
            hinted = table.hint and preview.action == table.hint.action
            draw_brackets(canvas, frame.rect(preview.square), theme.SOUL if hinted else theme.WHITE)
        if self.plan:
            markings.draw_numbers(canvas, frame, self.plan)
        animations.draw(canvas, frame, table)

    def _veil(self, canvas: Canvas, frame: Frame) -> None:
        table, other = self.table, 1 - self.table.viewing_seat
        if isinstance(table.playback.event, ev.Revealed):
            plot = frame.area(table.view.board.plots[other].squares)
            canvas.dim(plot.clip(frame.view), 1 - ease(table.playback.progress * 1.6))
            return
        for seat in (0, 1):
            if all(room.seat != seat for room in table.display.rooms):
                plot = frame.area(table.view.board.plots[seat].squares)
                markings.draw_unseen(canvas, plot, seat, frame.size)

    def _is_acting(self, who: Who) -> bool:
        """Return whether a champion is lit: as its action is shown, or else as the one selected."""
        table = self.table
        if table.animating and table.display.actor:
            return who == table.display.actor
        return who == table.featured and table.display.mover == who.seat and not table.view.outcome

    def _champion(self, canvas: Canvas, frame: Frame, who: Who) -> None:
        table, size = self.table, frame.size
        champion, (centre, zoom) = table.panel_view.champions[who], self._pose(frame, who)
        if not frame.view.colliderect(around(centre, 4 * size)):
            return
        if self._is_acting(who):
            draw_selected(canvas, centre, size)
        elif self.selection and (strike := self.selection.strikes.get(who)):
            ring = around(centre, size * 0.98)
            canvas.box(ring, theme.INK, theme.EMBER, 7, 0.7, 2.5, dashed=bool(strike.move))
        body = around(centre - (0, size * 0.04), size * 0.95)
        aims = self.selection.aims if self.selection else {}
        aside = aims and champion.at not in aims and who != table.selected
        tokens.draw_figure(canvas, champion, body, 0.45 if aside else 1, zoom)
        if zoom < 1 or aside:
            return
        tokens.draw_marks(canvas, champion, table.panel_view, table.display, centre, size)
        rolling = isinstance(table.playback.event, ev.StridesRolled)
        to_move = champion.stride and not champion.moved and who.seat == table.display.mover
        if to_move and not rolling:
            corner = centre + Vector2(-0.3, -0.33) * size
            stride = Chip(f"+{champion.stride}", theme.PAPER, size=size * 0.21, solid=True)
            stride.draw_at(canvas, (corner.x, corner.y))

    def _pose(self, frame: Frame, who: Who) -> tuple[Vector2, float]:
        """Return a champion's position and zoom at this moment of the current event."""
        table, progress = self.table, self.table.playback.progress
        centre = frame.centre(table.display.places[who])
        match event := table.playback.event:
            case ev.Moved(blinked=True) if event.who == who:
                return frame.centre(event.path[progress > 0.5]), abs(1 - 2 * progress)
            case ev.Moved() if event.who == who:
                return along([frame.centre(square) for square in event.path], progress), 1
            case ev.Deployed() if event.who == who:
                return centre, 0.6 + 0.4 * ease(progress)
            case ev.Revealed() if who.seat != table.viewing_seat:
                return centre, ease(progress * 3 - 1.5)
        return centre + director_of(table).offset(table.display.places[who], frame), 1

    def _odds(self, canvas: Canvas, frame: Frame) -> None:
        for who, strike in self.selection.strikes.items() if self.selection else ():
            corner = frame.centre(self.table.display.places[who]) - Vector2(0.24, 0.37) * frame.size
            chance = Chip(_brief(strike.odds.hit), theme.EMBER, size=frame.size * 0.18, solid=True)
            chance.draw_at(canvas, (corner.x, corner.y))

    def _perils(self, canvas: Canvas, frame: Frame) -> None:
        """Draw a skull and a chance on each champion who may fall if the turn ends now."""
        places, size = self.table.display.places, frame.size
        for who, danger in self.table.view.dangers.items() if self.selection else ():
            if danger.falls >= PERIL:
                chip = Chip(_brief(danger.falls), theme.BLOOD, "skull", size * 0.18, solid=True)
                x, y = frame.centre(places[who]) - Vector2(0, 0.05) * size
                chip.draw_at(canvas, (x, y))


def _brief(chance: float) -> str:
    """Return a whole percentage, unless that would be a false 100%."""
    return percent(round(chance, 2) if chance < 0.99 else chance)
