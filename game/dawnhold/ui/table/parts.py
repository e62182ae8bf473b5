"""The widgets that every table has."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from dawnhold.engine.text import percent, percentages
from dawnhold.ui.screens.rulebook.screen import RulesScreen
from dawnhold.ui.screens.settings import SettingsScreen
from dawnhold.ui.table import undo
from dawnhold.ui.table.board_table import BasePreview
from dawnhold.ui.table.chronicle import ChronicleScreen
from dawnhold.ui.table.replay import controls
from dawnhold.ui.table.table import Table
from dawnhold.ui.table.tutorial.spotlight import Spotlight
from dawnhold.ui.table.tutorial.strip import strip
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.prompts import Prompts
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Button,
    Chip,
    Column,
    IconButton,
    KeyCap,
    Label,
    Layers,
    Meter,
    Panel,
    PrimaryButton,
    Row,
    Text,
    Widget,
    caption,
    heading,
    title,
)
from dawnhold.ui.toolkit.widgets.top_bar import under_bar

LEAST_CHRONICLE = 110
"""The least height at which the chronicle is worth showing."""


@dataclass(frozen=True, slots=True)
class AboutCard:
    """What is hovered when the pointer is on a card or a power that the player can pick."""

    name: str


def framed(table: Table[Any], status: Widget, body: Widget) -> Widget:
    """Return a whole table: the top bar with the game's own `status`, and the body below."""
    app, game = table.app, table.match.setup.game
    cards = table.match.setup.rules
    failure = table.autosave.failure
    words = {"saved": "✓ Saved", "saving": "Saving…"}.get(table.autosave.status, "")
    note: Widget | None = None
    if failure:
        note = Label("Not saved", theme.CAPTION, theme.EMBER).explains(str(failure))
    elif Prompts.gamepad and not table.compact:
        note = Row(KeyCap("commands"), Label("Commands", theme.CAPTION, theme.MUTED), gap=4)
    elif table.mode.saves and not table.compact:
        note = Label(words, theme.CAPTION, theme.MUTED)
    bar = Row(
        None if table.compact else title(game.title, theme.TITLE).sized(340),
        status.grows(),
        note,
        IconButton(
            "book",
            "Chronicle",
            lambda: app.push(ChronicleScreen(app, table.playback.chronicle)),
            "c",
        ),
        IconButton("help", "Rules", lambda: app.push(RulesScreen(app, table.game_ui, cards)), "f1"),
        IconButton("cog", "Settings", lambda: app.push(SettingsScreen(app)))
        if table.replay
        else IconButton("cog", "Menu", table.pause),
    )
    if tutor := table.tutor:
        tutor.bring_into_view()
        gap = 6 if table.compact else theme.GAP
        lesson = Column(
            strip(tutor).sized(height=table.mode.strip_height - gap), body.grows(), gap=gap
        )
        return Layers(under_bar(bar, lesson, table.compact), Spotlight(tutor))
    whole = under_bar(bar, body, table.compact)
    if not table.replay:
        return whole
    buttons = controls.strip(table.replay).sized(height=table.mode.strip_height)
    return Column(whole.grows(), buttons, gap=0)


def body_height(table: Table[Any]) -> float:
    """Return the height that a column has within `framed`."""
    return table.height - theme.TOP_BAR - 2 * theme.GAP


def undo_button(table: Table[Any]) -> Widget:
    if table.replay:
        close = Button("Close", table.app.pop, key=None if table.compact else "escape")
        close.key = None  # the table takes Escape itself, and first puts away a hint or a selection
        return close.grows().explains("Leave the replay")
    why_not = undo.why_not(table)
    if undo.would_rewind(table) and not why_not:
        rewind = Button("Rewind", table.undo, key="z", id="Undo")
        return rewind.grows().explains("Go back past a roll or reveal. The game will be marked")
    return Button("Undo", table.undo, key="z", why_not=why_not).grows()


def hint_button(table: Table[Any]) -> Widget:
    if replay := table.replay:
        why_not = replay.why_not_review()
        return Button("Review", replay.show_review, key="v", why_not=why_not).grows(1.2)
    label = "Hint…" if table.bot_runner.on_a_hint else "Hint"
    why_not = table.why_not_hint()
    return Button(label, table.ask_hint, key="h", why_not=why_not, id="Hint").grows()


def hint_panel(table: Table[Any]) -> Widget | None:
    if not table.hint:
        return None
    words = Column(
        caption(table.replay.flag_title) if table.replay and not table.compact else None,
        Text(strong(table.hint_label(table.hint.action), theme.SOUL)),
        caption(table.hint.reason, theme.TEXT),
        Button(
            "Play on with this" if table.replay else "Play the hint", table.play_hint, key="return"
        ),
        gap=4,
    )
    words.id = "hint"
    return Panel(words, theme.HINT, (14, 10))


def chronicle_panel(table: Table[Any]) -> Widget:
    lines = table.cached(
        "chronicle", table.playback.chronicle.edition, table.playback.chronicle.recent
    )
    log = table.scroll("chronicle", lines, log=True)
    return Panel(Column(heading("Chronicle"), log.grows()), padding=(16, 10))


def looking_back_button(table: Table[Any]) -> Widget | None:
    """Return the gold button of a replay or a finished game, or None during play."""
    if replay := table.replay:
        why_not, note = replay.why_not_play_on(), "as a new game"
        return PrimaryButton(
            "Play on from here", replay.play_on, note=note, key="o", why_not=why_not
        )
    over = table.panel_view.outcome
    return PrimaryButton("See the result", table.show_result, key="space") if over else None


def header(name: str, badge: str = "", colour: str = theme.GOLD) -> Widget:
    """Return the first line of a panel of details. Numbers avoid Cinzel, whose 1 is like an I."""
    numbered = any(character.isdigit() for character in name)
    words = Text(name, theme.SUBHEAD, theme.GOLD, "semibold" if numbered else "display")
    return Row(words.grows(), Chip(badge, colour, size=theme.BADGE) if badge else None)


def chance_row(
    what: str, chance: float, colour: str, lead: str = "", *, wraps: bool = False, printed: str = ""
) -> Widget:
    """Return the row for one outcome, such as "Wave slain", with its bar and its percentage."""
    words = (Text if wraps else Label)(what, theme.SMALL, colour, "semibold")
    return Row(
        Label(lead, theme.CAPTION, theme.MUTED).sized(54) if lead else None,
        words.grows(3.4 if wraps else 3),
        Meter(chance, colour).grows(1.4),
        Label(printed or percent(chance), theme.SMALL, face="bold", align=1).sized(46),
        gap=6,
    )


def outcome_rows(
    outcomes: Iterable[tuple[str, float, str, str]], *, wraps: bool = False
) -> list[Widget]:
    """Return a `chance_row` for each outcome of one roll, with percentages that add up."""
    rows = list(outcomes)
    figures = percentages([chance for _, chance, _, _ in rows])
    return [
        chance_row(*row, wraps=wraps, printed=figure)
        for row, figure in zip(rows, figures, strict=True)
    ]


def commits_note(why: str = "Rolls dice") -> Widget:
    return caption((strong(f"{why}:", theme.EMBER), " this cannot be undone."))


def details_panel(
    table: Table[Any],
    content: Widget,
    preview: BasePreview,
    padding: tuple[float, float] | None = None,
    skin: theme.Skin = theme.PANEL,
) -> Widget:
    """Return the side column's panel of details, which is lit while it previews an action."""
    scroll, skin = table.scroll("details", content), theme.CALLOUT if preview.action else skin
    return Panel(scroll, skin, padding) if padding else Panel(scroll, skin)


def side_room(table: Table[Any], width: float, gap: float, *fixed: Widget | None) -> float:
    """Return the height that these widgets, each with its gap, leave in a side column."""
    return body_height(table) - sum(each.height(width) + gap for each in fixed if each)


def chronicle_below(
    table: Table[Any], details: Widget, height: float, room: float
) -> Widget | None:
    """Size the details, and return the chronicle if they leave enough of the room for it."""
    if room - height < LEAST_CHRONICLE:
        details.grows()
        return None
    details.sized(height=height)
    return chronicle_panel(table).grows()
