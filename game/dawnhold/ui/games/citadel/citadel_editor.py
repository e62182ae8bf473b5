"""The citadel editor, in which rooms are laid on the plot and their cost is shown."""

from functools import partial
from typing import cast

from pygame import FRect, Vector2

from dawnhold.board.grid import Cell, Grid
from dawnhold.engine.loadouts import Loadout
from dawnhold.games.citadel.board.building import PLOT_DEPTH, PLOT_WIDTH, Plan, cost
from dawnhold.games.citadel.board.geometry import FRONTAGE, ROOM_SIDE, Plot, Room
from dawnhold.games.citadel.cards import wording
from dawnhold.games.citadel.cards.models import ROOM_KINDS, Cards, RoomKind, room_cost
from dawnhold.ui.games.citadel.board import citadels
from dawnhold.ui.games.citadel.style import ROOMS
from dawnhold.ui.screens.builders.editor import Draft, Editor
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.board_art import BoardArt
from dawnhold.ui.toolkit.board_view import BoardView, Camera, Frame, draw_brackets
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.prompts import by_device
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Chip,
    Column,
    Drawn,
    Icon,
    KeyCap,
    Label,
    Pressable,
    Row,
    Segments,
    Widget,
    caption,
    heading,
)

_PLOT_LINES, _THUMBNAIL_FILL = "#4a5a80", "#161b2a"
_GRID = Grid(PLOT_WIDTH, PLOT_DEPTH + 1)
"""The editor's grid has one cell for each room, under one row of courtyard."""
_PLOT = Plot(Cell(0, ROOM_SIDE), "up")
_COURTYARD = [Cell(x, y) for x in range(FRONTAGE) for y in range(ROOM_SIDE)]
_ADVICE = (
    "Rooms join edge to edge, and those in the front row open on the courtyard. Unbuilt ground is"
    " solid. Hazards harm your own champions too."
)


class CitadelEditor(Editor[Plan]):
    first_focus = "board"

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, draft)
        self.rules = cast(Cards, draft.store.rules)
        self.kind: RoomKind | None = "standard" if self.loadout.rooms else "command"
        """The kind of room that a click builds. With None, a click removes a room."""
        self.camera = Camera(_GRID, cursor=Cell(PLOT_WIDTH // 2, 1))
        self._clicked: Cell | None = None
        """The place last clicked. It shows no preview until the pointer has left it."""

    def workbench(self) -> Widget:
        if self._pointed() != self._clicked:
            self._clicked = None
        return self.cached("plot", (self.loadout, self.kind), self._workbench)

    def summary(self) -> Widget:
        spent, budget = cost(self.loadout, self.rules), self.rules.numbers.tile_points
        colour = theme.EMBER if spent > budget else theme.GOLD
        left = f"{spent - budget} too many" if spent > budget else f"{budget - spent} left"
        purse = Row(
            Label((strong(spent, colour), f" of {budget} Tile Points"), theme.NAME).grows(),
            Label(left, theme.SMALL, colour, "semibold"),
        )
        rooms = list(self.loadout.rooms.values())
        bill = (self._bill_line(kind, rooms.count(kind)) for kind in ROOM_KINDS if kind in rooms)
        does = "Choose a room to pull it down. " + by_device(
            "A right click does that with any tool.",
            gamepad="Pressing the left stick does that with any tool.",
        )
        lines = Column(
            *bill,
            heading(f"{ROOMS[self.kind].name} room" if self.kind else "Pull down"),
            caption(wording.room_text(self.kind, self.rules) if self.kind else does, theme.TEXT),
            caption(_ADVICE),
        )
        gauge = Segments(min(spent, budget), budget, colour)
        return Column(purse, gauge, self.scroll("bill", lines).grows(), gap=8)

    def on_key(self, key: str) -> bool:
        if key in ("backspace", "delete"):
            self.right_click()
            return True
        return super().on_key(key)

    def right_click(self) -> None:
        if place := self._pointed():
            self.change(self.loadout.with_room(place, None))

    def _workbench(self) -> Widget:
        art = BoardArt(None, light=partial(_draw_plot, self.loadout))
        board = BoardView(self.camera, self.app.scale, partial(self._paint, art), self._click)
        tools = (self._tool(n, kind) for n, kind in enumerate((*ROOM_KINDS, None), start=1))
        return Column(board.grows(), Row(*tools, gap=6, align=None), gap=10)

    def _tool(self, number: int, kind: RoomKind | None) -> Widget:
        size, name = (30 if self.compact else 52), ROOMS[kind].name if kind else "Pull down"
        sample: Widget = Centre(Icon("demolish", size * 0.8, theme.PAPER))
        if kind:
            sample = Drawn(partial(citadels.draw_tile, kind=kind))
        price = f"Costs {room_cost(kind, self.rules)}" if kind else "Refunds"
        words = Column(
            Label(name, face="semibold"), Label(price, theme.CAPTION, theme.GOLD), gap=-2
        )
        key = str(number)
        face = Row(
            sample.sized(size, size), words.grows(), None if self.compact else KeyCap(key), gap=6
        )
        choose, on = partial(setattr, self, "kind", kind), kind == self.kind
        tool = Pressable(f"room:{name}", face, choose, key=key, on=on, padding=7).grows()
        return tool.explains(wording.room_text(kind, self.rules) if kind else None)

    def _bill_line(self, kind: RoomKind, number: int) -> Widget:
        style = ROOMS[kind]
        return Row(
            Icon(style.icon, 18, style.colour),
            Label(f"{number} × {style.name}").grows(),
            Label(str(number * room_cost(kind, self.rules)), face="bold"),
        )

    def _pointed(self) -> Cell | None:
        return _place(self.hovered) if isinstance(self.hovered, Cell) else None

    def _after(self, place: Cell) -> Plan:
        """Return the plan after a click, which builds, removes or moves the chosen room."""
        plan, rooms = self.loadout, self.loadout.rooms
        if rooms.get(place) == self.kind:
            return plan.with_room(place, None)
        for other in (each for each in rooms if rooms[each] == self.kind == "command"):
            plan = plan.with_room(other, None)
        return plan.with_room(place, self.kind)

    def _click(self, cell: Cell) -> None:
        if not (place := _place(cell)):
            self.notify("That is the courtyard, where nobody builds.")
            return
        first, self._clicked = not self.loadout.rooms, place
        self.change(self._after(place))
        if first and self.kind == "command":
            self.kind = "standard"

    def _paint(self, art: BoardArt, canvas: Canvas, frame: Frame) -> None:
        art.draw(canvas, frame)
        if not (place := self._pointed()):
            return
        rect, after = frame.rect(Cell(place.x, place.y + 1)), self._after(place)
        draw_brackets(canvas, rect)
        if after == self.loadout or place == self._clicked:
            return
        spent, budget = cost(after, self.rules), self.rules.numbers.tile_points
        style = ROOMS[kind] if (kind := after.rooms.get(place)) else None
        middle, colour = Vector2(rect.center), style.colour if style else theme.PAPER
        canvas.box(rect.inflate(-16, -16), theme.INK, colour, 8, 0.6, 2, dashed=True)
        canvas.icon(
            style.icon if style else "demolish", middle - (0, 12), frame.size * 0.36, colour
        )
        total = Chip(f"{spent} of {budget}", theme.EMBER if spent > budget else theme.GOLD)
        total.draw_at(canvas, (middle.x, middle.y + frame.size * 0.26))


def picture(rules: Cards, loadout: Loadout) -> Widget:
    return Drawn(partial(_draw_small, cast(Plan, loadout))).sized(105, 63)


def _place(cell: Cell) -> Cell | None:
    """Return a cell's place in the plan, or None if the cell is courtyard."""
    return Cell(cell.x, cell.y - 1) if cell.y else None


def _draw_plot(plan: Plan, canvas: Canvas, cells: Frame) -> None:
    frame = Frame(cells.origin, cells.cell / ROOM_SIDE, cells.view)
    for kind, squares in (("courtyard", _COURTYARD), ("plot", _PLOT.squares)):
        for square in squares:
            citadels.draw_tile(canvas, frame.rect(square), kind, square.x * 3 + square.y * square.x)
    for cell in _GRID.cells[PLOT_WIDTH:]:
        canvas.box(cells.rect(cell, 0.05), edge=_PLOT_LINES, radius=6, dashed=True)
    rooms = [Room(kind, 0, _PLOT.room(place)) for place, kind in plan.rooms.items()]
    citadels.draw_citadels(canvas, frame, rooms, _COURTYARD)
    top = frame.area(_COURTYARD)
    words = "The courtyard: the enemy comes this way"
    canvas.text(words, top.center, frame.size * 0.36, theme.TEXT, "display", 0.5, outlined=True)


def _draw_small(plan: Plan, canvas: Canvas, rect: FRect) -> None:
    side = rect.width / PLOT_WIDTH
    canvas.box(rect.inflate(4, 4), _THUMBNAIL_FILL, theme.LINE, 3)
    for (x, y), kind in plan.rooms.items():
        citadels.draw_tile(canvas, FRect(rect.x + x * side, rect.y + y * side, side, side), kind)
