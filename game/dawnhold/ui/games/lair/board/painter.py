"""Painting the board, from the ground up."""

from pygame import FRect, Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.actions import EndTurn, Move, Victim
from dawnhold.games.lair.rules.enemy_turn import PickVictim
from dawnhold.games.lair.state import Who
from dawnhold.games.lair.view.forecast import Intent
from dawnhold.games.lair.view.summaries import GoalView
from dawnhold.ui.games.lair import style
from dawnhold.ui.games.lair.board import markings, perils, props, tokens
from dawnhold.ui.games.lair.board.dragon import Pose, draw_dragon
from dawnhold.ui.games.lair.board.figure_positions import FigurePositions
from dawnhold.ui.games.lair.playback import animations
from dawnhold.ui.games.lair.playback.display_state import Piece
from dawnhold.ui.games.lair.playback.fight import Fight
from dawnhold.ui.games.lair.preview import Preview
from dawnhold.ui.games.lair.selection import Figure, target_of
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.badges import draw_badge
from dawnhold.ui.table.staging import ease_out, span
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame, draw_brackets
from dawnhold.ui.toolkit.paint.canvas import Canvas, around

_TORCHLIGHT = "#ffb060"
_LEGIBLE = 44
"""A figure that is pointed at is drawn at least this large."""
_FANNED = 60
"""The size of the figures of a crowd that is pointed at."""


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
        table = self.table
        event, progress = table.playback.event, table.playback.progress
        positions, fan = table.positions, self.fan(frame)
        if event:
            how = event.how if isinstance(event, ev.Moved) else None
            pace = ease_out if how == "push" else float if how in ("walk", "fly") else ease
            positions = table.positions_before.toward(positions, pace(progress))
        elif fan:
            positions = self.fanned(frame, fan)
        fight = Fight(table, frame, positions)
        with fight.shaking(canvas):
            self._scene(canvas, fight, fan)
        animations.draw(canvas, fight)

    def fan(self, frame: Frame) -> list[Who]:
        """Return the figures in the area that is pointed at, if they are small and many."""
        table, pointed = self.table, self._pointed()
        if pointed is None or table.animating:
            return []
        figures, pieces = table.positions.figures, table.display.pieces.values()
        cell = pointed if isinstance(pointed, Cell) else table.display.pieces[pointed].at
        crowd = [it.who for it in pieces if it.at == cell and not it.part and it.who in figures]
        small = len(crowd) > 2 and figures[crowd[0]].size * frame.size < _LEGIBLE + 2
        return crowd if small and (isinstance(pointed, Cell) or pointed in crowd) else []

    def fanned(self, frame: Frame, crowd: list[Who]) -> FigurePositions:
        """Return the positions with a crowd spread out round what is pointed at.

        Clicks go by the unspread positions, so a fan never stands between the pointer and an area.
        """
        positions, pointed = self.table.positions, self._pointed()
        around_it = [pointed] if pointed in crowd else crowd
        spots = (Vector2(positions.figures[who][:2]) for who in crowd if who in around_it)
        view = frame.view.inflate(-8, -12)
        room = FRect((view.topleft - frame.origin) / frame.size, Vector2(view.size) / frame.size)
        anchor = sum(spots, Vector2()) / len(around_it)
        return positions.fanned(crowd, anchor, _FANNED / frame.size, room)

    def _pointed(self) -> Cell | Who | None:
        hovered = self.table.hovered
        if isinstance(hovered, Figure):
            return hovered.who if hovered.who in self.table.display.pieces else None
        return hovered if isinstance(hovered, Cell) else None

    def _scene(self, canvas: Canvas, fight: Fight, fan: list[Who]) -> None:
        table, display = self.table, self.table.display
        frame, positions = fight.frame, fight.positions
        table.art.draw(canvas, frame)
        props.draw_doors_and_overlays(canvas, frame, display, table.view)
        if display.night:
            self._night(canvas, frame, positions)
        self._ground(canvas, frame)
        self._dragon(canvas, fight)
        if not table.animating:
            self._covered_areas(canvas, frame, positions)
            self._routes(canvas, frame, positions)
        placed = (it for it in display.pieces.values() if it.who in positions.figures)
        pieces = sorted(placed, key=self._height)
        self._figures(canvas, fight, [it for it in pieces if it.who not in fan])
        if not table.animating:
            markings.draw_upper_hands(canvas, frame, table.panel_view)
            if peril := table.view.quest.peril:
                near = {*self.journeys, *(piece.at for piece in pieces)}
                marked = [at for at in table.panel_view.marked if at in near]
                perils.draw_warnings(canvas, frame, peril, marked)
        if fan:
            spots = [positions.figures[who] for who in fan]
            markings.draw_crowd_plate(canvas, frame, spots, theme.BRASS, 0.92)
            self._victims(canvas, frame, positions)
            self._figures(canvas, fight, [it for it in pieces if it.who in fan])
        if not table.animating:
            self._pointer(canvas, frame, positions)
            if table.hint:
                markings.draw_hint(canvas, frame, positions, table.view, table.hint)
            if table.shows_view and table.view.asking == "turn":
                markings.draw_deaths(canvas, frame, positions, table.view)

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
        if peril := view.quest.peril:
            perils.draw_marks(canvas, frame, peril, view.marked)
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

    def _dragon(self, canvas: Canvas, fight: Fight) -> None:
        frame, positions = fight.frame, fight.positions
        table, body = self.table, self.table.display.body
        event, progress = table.playback.event, table.playback.progress
        dying = isinstance(event, ev.EnemySlain) and event.part == "body"
        if not positions.dragon or not (body or dying):
            return
        centre, side = positions.dragon.centre(frame), positions.dragon.size * frame.size
        if body:
            purple = style.RANK_COLOURS["purple"]
            canvas.box(frame.rect(body.at, 0.01), purple, purple, 6, 0.25, 3)
            centre += fight.jolt(body.who)
        striker = fight.striker if fight.landing else None
        pose = Pose.of(table.display, table.view.rules, event, progress, striker)
        draw_dragon(canvas, pose, centre, side)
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

    def _figures(self, canvas: Canvas, fight: Fight, pieces: list[Piece]) -> None:
        """Draw figures, and then all their badges, so that a neighbour hides nobody's health."""
        drawn = [(piece, *self._figure(canvas, fight, piece)) for piece in pieces]
        event = fight.event
        for piece, centre, size in drawn:
            if isinstance(event, ev.EnemyArrived) and event.id == piece.who and fight.progress < 1:
                continue
            if piece.part:
                self._plate(canvas, piece, centre, size)
            else:
                tokens.draw_badges(canvas, piece, centre, size)
            if piece.who == self.table.display.menace:
                corner, purple = centre - Vector2(size * 0.36), style.RANK_COLOURS["purple"]
                draw_badge(canvas, corner, tokens.badge_scale(size), purple, icon="burning-eye")

    def _figure(self, canvas: Canvas, fight: Fight, piece: Piece) -> tuple[Vector2, float]:
        """Draw a figure without its badges, and return its centre and size."""
        table, frame, position = self.table, fight.frame, fight.positions.figures[piece.who]
        event, activation = fight.event, table.display.activation
        centre, size = position.centre(frame), position.size * frame.size
        ring = self.rings.get(piece.who)
        if event and activation and activation.enemy == piece.who:
            ring = theme.EMBER
        if piece.part:
            if ring:
                tokens.draw_ring(canvas, centre, size * 1.05, ring, 0.08)
            return centre, size
        if event:  # only a few sizes are ever rasterised: a moving figure has that of its next seat
            size = table.positions.figures[piece.who].size * frame.size
        size = max(size, _LEGIBLE) if piece.who == self.preview.who else size
        centre, zoom = centre + fight.jolt(piece.who), 1.0
        if isinstance(event, ev.EnemyArrived) and event.id == piece.who:
            coming = span(fight.progress, 0.78 * (event.id in table.script.newcomers), 1)
            zoom = ease(coming * 1.3)
            canvas.glow(centre, frame.size, theme.EMBER, 1.5 * (1 - coming))
        acting = piece.who == table.display.active and table.display.phase == "Battle"
        if acting and not piece.ghost:
            canvas.glow(centre, size * 1.1, theme.GOLD, 0.7)
            ring = ring or theme.GLEAM
        if ring:
            tokens.draw_ring(canvas, centre, size * (1.14 if size > _LEGIBLE - 1 else 1.04), ring)
        tokens.draw_figure(canvas, piece, table.view.rules, centre, size, zoom)
        return centre, size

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

    def _victims(self, canvas: Canvas, frame: Frame, positions: FigurePositions) -> None:
        victims = (hero for intent in self.intents.values() for hero, _ in intent.odds)
        for hero in dict.fromkeys(victims):
            markings.draw_victim(canvas, frame, positions.figures[hero])

    def _routes(self, canvas: Canvas, frame: Frame, positions: FigurePositions) -> None:
        table, preview = self.table, self.preview
        for enemy, intent in self.intents.items():
            markings.draw_intent(canvas, frame, positions, enemy, intent)
        self._victims(canvas, frame, positions)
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
