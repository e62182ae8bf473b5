"""Painting the board, from the ground up."""

import math

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.actions import EndTurn, Move, Victim
from dawnhold.games.lair.rules.enemy_turn import PickVictim
from dawnhold.games.lair.state import Who
from dawnhold.games.lair.view.forecast import Intent
from dawnhold.games.lair.view.summaries import GoalView
from dawnhold.ui.games.lair import style
from dawnhold.ui.games.lair.board import markings, props, tokens
from dawnhold.ui.games.lair.board.dragon import Pose, draw_dragon
from dawnhold.ui.games.lair.board.figure_positions import FigurePositions
from dawnhold.ui.games.lair.playback import animations
from dawnhold.ui.games.lair.playback.display_state import Piece
from dawnhold.ui.games.lair.preview import Preview
from dawnhold.ui.games.lair.selection import target_of
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.badges import draw_badge
from dawnhold.ui.table.staging import shake
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame, draw_brackets
from dawnhold.ui.toolkit.paint.canvas import Canvas, around

_TORCHLIGHT = "#ffb060"
_LEGIBLE = 44
"""A figure that is pointed at is drawn at least this large."""


class Painter:
    """Paints the board. One is made with each build, and serves every frame until the next."""

    def __init__(self, table: LairTable, preview: Preview) -> None:
        self.table, self.preview = table, preview
        view, moving = table.view, table.takes_input and not table.armed and not table.sight
        self.journeys = view.journeys if moving else {}
        self.aims = table.selection.aims if table.takes_input else {}
        self.props = props.props_of(table.display, view)
        self.intents = self._intents()
        prospect = view.prospect(preview.action) if preview.action else None
        self.rings: dict[object, str] = {
            **dict.fromkeys(self.aims, theme.SKY),
            **dict.fromkeys(prospect.odds if prospect else (), theme.WHITE),
        }

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        table, display = self.table, self.table.display
        event, progress = table.playback.event, table.playback.progress
        stepping = isinstance(event, ev.Moved) and event.how in ("walk", "fly")
        positions = table.positions
        if event:
            positions = table.positions_before.toward(
                positions, progress if stepping else ease(progress)
            )
        table.art.draw(canvas, frame)
        props.draw_doors_and_overlays(canvas, frame, display, table.view)
        if display.night:
            self._night(canvas, frame, positions)
        self._ground(canvas, frame)
        self._dragon(canvas, frame, positions)
        if not table.animating:
            self._covered_areas(canvas, frame, positions)
            self._routes(canvas, frame, positions)
        for piece in sorted(display.pieces.values(), key=self._height):
            if piece.who in positions.figures:
                self._figure(canvas, frame, positions, piece)
        if not table.animating:
            markings.draw_upper_hands(canvas, frame, table.panel_view)
            self._pointer(canvas, frame, positions)
            if table.hint:
                markings.draw_hint(canvas, frame, positions, table.view, table.hint)
            if table.shows_view and table.view.asking == "turn":
                markings.draw_deaths(canvas, frame, positions, table.view)
        animations.draw(canvas, frame, positions, table)

    def _intents(self) -> dict[int, Intent]:
        """Return the intent of the enemy pointed at, or of all who may act if the turn ends."""
        view, preview = self.table.view, self.preview
        if isinstance(preview.action, EndTurn):
            return {it: view.intent(it) for it, chance in view.chances_to_act.items() if chance}
        if isinstance(preview.action, Victim) and isinstance(view.step, PickVictim):
            return {view.step.enemy: view.intent_toward(preview.action)}
        if isinstance(preview.who, int) and not view.outcome:
            return {preview.who: view.intent(preview.who)}
        return {}

    def _height(self, piece: Piece) -> tuple[bool, bool, bool]:
        """Return the key by which figures are sorted, so that the later is drawn on top."""
        moving = getattr(self.table.playback.event, "who", None)
        return piece.who in (self.preview.who, moving), bool(piece.part), not piece.rank

    def _night(self, canvas: Canvas, frame: Frame, positions: FigurePositions) -> None:
        canvas.dim(frame.view, 0.3)
        for hero in self.table.view.heroes:
            if position := positions.figures.get(hero):
                canvas.glow(position.centre(frame), frame.size * 1.5, _TORCHLIGHT, 0.2)

    def _ground(self, canvas: Canvas, frame: Frame) -> None:
        table, display, view = self.table, self.table.display, self.table.panel_view
        markings.draw_destinations(canvas, frame, self.journeys)
        areas = [cell for cell in self.aims if isinstance(cell, Cell)]
        markings.draw_choices(canvas, frame, areas, numbered=view.asking != "turn")
        occupied = {it.at for it in display.pieces.values() if it.who not in display.unplaced}
        props.draw_props(canvas, frame, self.props, occupied)
        hovered = table.hovered
        markings.draw_goals(canvas, frame, view, hovered if isinstance(hovered, GoalView) else None)
        if table.sight and not table.animating:
            cell = self.preview.cell
            origin = cell if cell and cell in view.board else display.pieces[display.active].at
            markings.draw_sight(canvas, frame, view, origin)

    def _dragon(self, canvas: Canvas, frame: Frame, positions: FigurePositions) -> None:
        table, body = self.table, self.table.display.body
        event, progress = table.playback.event, table.playback.progress
        dying = isinstance(event, ev.EnemySlain) and event.part == "body"
        if not positions.dragon or not (body or dying):
            return
        centre, side = positions.dragon.centre(frame), positions.dragon.size * frame.size
        if body:
            purple = style.RANK_COLOURS["purple"]
            canvas.box(frame.rect(body.at, 0.01), purple, purple, 6, 0.25, 3)
            centre += self._jolt(body.who, frame.size, positions, frame)
        draw_dragon(canvas, Pose.of(table.display, table.view.rules, event, progress), centre, side)
        if body and body.at in self.props:
            props.draw_props(canvas, frame, {body.at: self.props[body.at]}, {body.at})
        pieces = table.display.pieces.values()
        crowd = [it for it in pieces if body and it.at == body.at and not it.part]
        if len(crowd) > 2 or (crowd and not crowd[0].at.y):
            figures = [table.positions.figures[it.who] for it in crowd]
            markings.draw_crowd_plate(canvas, frame, figures, style.RANK_COLOURS["purple"])

    def _covered_areas(self, canvas: Canvas, frame: Frame, positions: FigurePositions) -> None:
        """Draw again, over the dragon, the lit areas that her picture hides."""
        if positions.dragon and (body := self.table.display.body):
            picture = around(
                positions.dragon.centre(frame), positions.dragon.size * frame.size * 0.8
            )
            covered = (cell for cell in self.journeys if picture.colliderect(frame.rect(cell)))
            hidden = {cell: self.journeys[cell] for cell in covered if cell != body.at}
            markings.draw_destinations(canvas, frame, hidden)
            markings.draw_footprints(canvas, frame, positions, hidden)

    def _jolt(self, who: Who, size: float, positions: FigurePositions, frame: Frame) -> Vector2:
        """Return how far the present event knocks, throws or lunges a figure from its place."""
        event, progress = self.table.playback.event, self.table.playback.progress
        match event:
            case ev.HealthChanged() if event.who == who and event.by < 0:
                return shake(progress, size)
            case ev.Moved(how="leap") if event.who == who:
                return Vector2(0, -math.sin(progress * math.pi) * frame.size * 0.5)
            case ev.AttackRolled() if event.attacker == who and event.origin == event.at:
                start, end = (positions.figures[it].centre(frame) for it in (who, event.targets[0]))
                return (end - start) * 0.45 * math.sin(ease(progress * 2 - 1) * math.pi)
        return Vector2()

    def _figure(
        self, canvas: Canvas, frame: Frame, positions: FigurePositions, piece: Piece
    ) -> None:
        table, position = self.table, positions.figures[piece.who]
        event, progress = table.playback.event, table.playback.progress
        centre, size = position.centre(frame), position.size * frame.size
        arriving = isinstance(event, ev.EnemyArrived) and event.id == piece.who
        ring = self.rings.get(piece.who)
        if isinstance(event, ev.Activated) and event.enemy == piece.who:
            ring = theme.EMBER
        if piece.part:
            if ring:
                tokens.draw_ring(canvas, centre, size * 1.05, ring, 0.08)
            if not arriving:
                self._plate(canvas, piece, centre, size)
            return
        # Only a few sizes are ever rasterised: one between two seatings is a zoom of the later.
        settled = table.positions.figures[piece.who].size * frame.size
        zoom = ease(progress * 1.3) if arriving else 1
        size = max(settled, _LEGIBLE) if piece.who == self.preview.who else settled
        centre += self._jolt(piece.who, size, positions, frame)
        if arriving:
            canvas.glow(centre, frame.size, theme.EMBER, 1.5 * (1 - progress))
        acting = piece.who == table.display.active and table.display.phase == "Battle"
        if acting and not piece.ghost:
            canvas.glow(centre, size * 1.1, theme.GOLD, 0.7)
            ring = ring or theme.GLEAM
        if ring:
            tokens.draw_ring(canvas, centre, size * (1.14 if size > _LEGIBLE - 1 else 1.04), ring)
        tokens.draw_figure(canvas, piece, table.view.rules, centre, size, zoom)
        if piece.who == table.display.menace:
            corner, purple = centre - Vector2(size * 0.36), style.RANK_COLOURS["purple"]
            draw_badge(canvas, corner, tokens.badge_scale(size), purple, icon="burning-eye")

    def _plate(self, canvas: Canvas, piece: Piece, centre: Vector2, size: float) -> None:
        """Draw the HP and tokens of a part of the dragon, and the initial of a Head's colour."""
        body = piece.part == "body"
        spot = centre + Vector2(0, size * (-0.52 if body else 0.56))
        tokens.draw_health(canvas, piece, spot, size * (1 if body else 0.95))
        tokens.draw_marks(canvas, piece, centre + Vector2(0.5, -0.3) * size, size)
        head = self.table.view.rules.heads.get(piece.name)
        if head:
            corner, colour = spot - Vector2(size * 0.5, 0), style.RANK_COLOURS[head.colour]
            scale, initial = tokens.badge_scale(size) * 1.3, head.colour[0].upper()
            draw_badge(canvas, corner, scale, colour, text=initial)
        if head and head.spell and piece.name in self.table.display.spells:
            kind = "arcane" if head.colour == "blue" else "divine"
            props.draw_prop(canvas, f"spell-{kind}", spot + Vector2(0, size * 0.46), size * 0.55)

    def _routes(self, canvas: Canvas, frame: Frame, positions: FigurePositions) -> None:
        table, preview = self.table, self.preview
        for enemy, intent in self.intents.items():
            markings.draw_intent(canvas, frame, positions, enemy, intent)
        victims = (hero for intent in self.intents.values() for hero, _ in intent.odds)
        for hero in dict.fromkeys(victims):
            markings.draw_victim(canvas, frame, positions.figures[hero])
        if isinstance(preview.action, Move):
            cells = table.view.journeys[preview.action.to].route.cells
            markings.draw_route(
                canvas, frame, positions.figures[table.view.active], cells, theme.SKY
            )

    def _pointer(self, canvas: Canvas, frame: Frame, positions: FigurePositions) -> None:
        table, preview = self.table, self.preview
        hinted = target_of(table.hint.action) if table.hint else None
        for target, colour in ((preview.who or preview.cell, theme.WHITE), (hinted, theme.SOUL)):
            if isinstance(target, Cell):
                draw_brackets(canvas, frame.rect(target), colour)
            elif target and (position := positions.figures.get(target)):
                side = max(position.size * frame.size, _LEGIBLE) * 1.2
                draw_brackets(canvas, around(position.centre(frame), round(side)), colour)
