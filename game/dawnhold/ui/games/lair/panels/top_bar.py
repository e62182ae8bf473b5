"""The top bar: the round, the Event clock, Day or Night, and the Soul Points."""

from functools import partial

from pygame import FRect

from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.rules.clock import event_round
from dawnhold.games.lair.view.glossary import HURRIED
from dawnhold.ui.games.lair import dialogs, faces
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    CardFace,
    Chip,
    Drawn,
    Icon,
    IconButton,
    Label,
    Row,
    Space,
    Widget,
    caption,
    card_tip,
    explanation,
)

_BEADS, _LATE = 9, 3
_ROUND = "A Time Phase, each hero's turn with their enemies' after it, and an Event Phase."


def bar(table: LairTable) -> Widget:
    display = table.display
    key = (
        display.round,
        display.night,
        display.soul_points,
        display.events_revealed,
        display.event_up,
        display.last_round,
        _hurried(table),
    )
    return table.cached_image("status", key, partial(_bar, table))


def soul_points(table: LairTable) -> Widget:
    words = strong(table.display.soul_points), " SP" if table.compact else " Soul Points"
    row = Row(Icon("crystal-ball", 22, theme.SOUL), Label(words, colour=theme.MUTED), gap=5)
    return row.explains(partial(faces.keyword_tip, "Soul Points", table.view.rules))


def _bar(table: LairTable) -> Widget:
    app, display, last = table.app, table.display, table.display.last_round
    ink = theme.EMBER if last - display.round < _LATE else theme.TEXT
    rounds = Label(
        ("Round ", strong(max(1, display.round), ink), f" of {last}"), theme.LARGE, theme.MUTED
    )
    limit = f"The quest fails at the end of round {last}, when the last Event is discarded."
    if table.view.quest.waking_hurries:
        limit += f" {HURRIED}"
    difficulty = f"{table.view.options.difficulty.title()} difficulty."
    strength = f"{difficulty} {wording.strength(table.view.strength)}"
    light = Chip("Day", theme.GOLD, "sun").explains("At Night heroes' attacks have 1 hit less.")
    if display.night:
        light = Chip("Night", theme.ARCANE, "moon", solid=True)
        light.explains(partial(faces.keyword_tip, "Night", table.view.rules))
    return Row(
        rounds.explains(partial(explanation, "A round", _ROUND, limit, strength)),
        Space(),
        _clock(table),
        _next_event(table),
        Space(),
        light,
        Space().grows(0.5),
        soul_points(table),
        Space().grows(0.5),
        IconButton("spades-card", "Decks", lambda: app.push(dialogs.Decks(app, table.view)), "d"),
    )


def _event_tip(face: CardFace, when: str) -> Widget:
    return card_tip(face, caption(when, theme.TEXT))


def _hurried(table: LairTable) -> bool:
    return table.view.quest.waking_hurries and bool(table.display.heads)


def _when(table: LairTable, place: int) -> str:
    """Return when the Event card at this place in the deck, which is still to come, is revealed."""
    quest, hurried = table.view.quest, _hurried(table)
    ends = event_round(quest, place, table.display.last_round, hurried=hurried)
    sooner = ", or sooner if she wakes" * (quest.waking_hurries and not hurried)
    return f"Comes at the end of round {ends}{sooner}."


def _clock(table: LairTable) -> Widget:
    """Return a bead for each Event card, in the deck's printed order."""
    display, deck = table.display, table.view.quest.events
    first = max(0, min(display.events_revealed - 1, len(deck) - _BEADS))
    beads = []
    for place, number in list(enumerate(deck))[first : first + _BEADS]:
        face, preview = faces.event(number, table.view), place - display.events_revealed
        when = _when(table, place) if preview >= 0 else "It has come already."
        bead = Drawn(partial(_draw_bead, face, preview)).sized(30, 30)
        beads.append(bead.explains(partial(_event_tip, face, when)))
    return Row(*beads, gap=1)


def _draw_bead(face: CardFace, preview: int, canvas: Canvas, rect: FRect) -> None:
    if preview == 0:
        canvas.disc(rect.center, 15, theme.ARCANE, theme.WHITE)
        canvas.icon(face.icon, rect.center, 20, theme.INK)
    elif preview > 0:
        canvas.disc(rect.center, 13, theme.RAISED, theme.BRASS)
        canvas.icon(face.icon, rect.center, 17, theme.PAPER)
    else:
        canvas.disc(rect.center, 5, theme.BRASS)


def _next_event(table: LairTable) -> Widget:
    display, deck = table.display, table.view.quest.events
    if display.events_revealed == len(deck):
        return Label("Time is nearly out", theme.SMALL, theme.EMBER, "semibold")
    face = faces.event(deck[display.events_revealed], table.view)
    when = "after next round" if display.event_up and not _hurried(table) else "after this round"
    kind = "" if " " in face.name else "Event: "  # "Day after this round" would be a riddle
    words = Label((kind, strong(face.name, theme.ARCANE), f" {when}"), theme.SMALL, theme.MUTED)
    return words.explains(partial(card_tip, face))
