"""Lays out the table: the board between the two sides, and the explanations on the right."""

from functools import partial

from dawnhold.ui.games.citadel import last_turn
from dawnhold.ui.games.citadel.board.painter import Painter
from dawnhold.ui.games.citadel.panels import commands, inspector, primary_button, roster, sides
from dawnhold.ui.games.citadel.preview import Preview, preview_of
from dawnhold.ui.games.citadel.style import SEAT_COLOURS
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table import parts
from dawnhold.ui.table.duel.director import director_of
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import BoardView
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Button,
    Chip,
    Column,
    Drawn,
    Label,
    Layers,
    Panel,
    Row,
    Space,
    Text,
    Widget,
    switch,
)


def build(table: CitadelTable) -> Widget:
    preview, compact = preview_of(table), table.compact
    width, gap = (270, 5) if compact else (330, 8)
    left, right = table.background.seats_from_the_left()
    board = BoardView(
        table.camera, table.app.scale, Painter(table, preview).paint, table.click_cell
    )
    field = Row(
        roster.column(table, left), board.grows(), roster.column(table, right), gap=gap, align=None
    )
    question = Label(
        commands.question(table), theme.SMALL if compact else theme.LEAD, theme.TEXT, align=0.5
    )
    middle = Column(
        Row(sides.panel(table, left), sides.panel(table, right), gap=gap, align=None),
        _last_turn(table),
        field.grows(),
        question,
        commands.bar(table),
        gap=gap - 2,
    )
    body = Row(
        middle.grows(), _right(table, preview, width, gap).sized(width), gap=gap + 4, align=None
    )
    flying = Drawn(lambda canvas, _: director_of(table).draw_over_all(canvas))
    top = Row(_top_bar(table).grows(), *_lookups(table))
    return parts.framed(table, top, Layers(body, flying))


def _last_turn(table: CitadelTable) -> Widget | None:
    if not (warning := last_turn.warning(table)):
        return None
    words = Text(
        strong(warning, theme.WHITE), theme.SMALL if table.compact else theme.LEAD, align=0.5
    )
    return Panel(words, theme.Skin(theme.darker(theme.BLOOD, 0.5), edge=theme.BLOOD), (10, 3))


def _lookups(table: CitadelTable) -> list[Widget | None]:
    secret = table.hot_seat and any(trap.at for trap in table.display.traps.values())
    traps = switch("My traps", table.switch_traps, "t", on=table.peeking)
    traps.explains("Shows where they lie. Have your opponent look away.")
    return [traps if secret else None, Button("Cards", table.show_hands, key="d")]


def _right(table: CitadelTable, preview: Preview, width: float, gap: float) -> Widget:
    """Return the right column. The details take the room they need, and the chronicle the rest."""
    playing = table.animating, table.revealing, table.bot_runner.on_a_move
    moment = table.panel_view, *playing, *table.display.hp.values()
    pointing = preview.square, preview.action, preview.refusal, table.hovered, table.traps_showing
    key = *moment, *pointing, table.featured, table.armed, table.planned
    content = table.cached("explained", key, partial(inspector.content, table, preview))
    details = parts.details_panel(table, content, preview, (12, 9) if table.compact else (16, 11))
    hint = parts.hint_panel(table)
    primary = table.cached("primary", moment, partial(primary_button.button, table))
    buttons = Column(
        Row(parts.undo_button(table), parts.hint_button(table)),
        primary.sized(height=58 if table.compact else 72),
        gap=gap,
    )
    selected = None
    if not table.compact:
        selected = table.cached("selected", (*moment, table.featured), partial(_selected, table))
    room = parts.side_room(table, width, gap, selected, hint, buttons)
    height = max(details.height(width), 200 if table.compact else 240)
    chronicle = parts.chronicle_below(table, details, height, room)
    return Column(selected, details, hint, chronicle, buttons, gap=gap)


def _selected(table: CitadelTable) -> Widget:
    sheet = Column(*inspector.sheet(table, table.featured), gap=4)
    panel = Panel(table.scroll("selected", sheet), theme.SELECTED, (16, 11))
    return panel.sized(height=min(max(panel.height(330), 196), 270))


def _top_bar(table: CitadelTable) -> Widget:
    """Return the top bar, which shows the round and whose turn it is."""
    display, limit = table.display, table.view.round_limit
    name = table.names[display.mover]
    words = f"{name}’s turn" if display.round else f"{name} deploys"
    doing = Chip(words, SEAT_COLOURS[display.mover], size=theme.SMALL, solid=True)
    if table.panel_view.outcome:
        doing = Chip("The battle is over", theme.GOLD, size=theme.SMALL, solid=True)
    if table.revealing and not display.round:
        return Label("The reveal", theme.LARGE, face="semibold")
    if not display.round:
        return Row(Label("Deployment", theme.LARGE, face="semibold"), doing, Space(), gap=18)
    of, about = " · by the book", "By the book, there is no round limit."
    if limit:
        of = f" of {limit}"
        about = f"After round {limit} the most points win, and then the most HP left."
    rounds = Label((strong(f"Round {display.round}"), of), theme.LARGE, theme.MUTED).explains(about)
    return Row(rounds, doing, Space(), gap=18)
