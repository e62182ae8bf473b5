"""The top bar: the round, the Event clock, Day or Night, and the Soul Points."""

from functools import partial

from pygame import FRect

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
    shown = table.display
    key = shown.round, shown.night, shown.soul_points, shown.events_revealed, shown.event_up
    return table.cached_image("status", key, partial(_bar, table))


def soul_points(table: LairTable) -> Widget:
    words = strong(table.display.soul_points), " SP" if table.compact else " Soul Points"
    row = Row(Icon("crystal-ball", 22, theme.SOUL), Label(words, colour=theme.MUTED), gap=5)
    return row.explains(partial(faces.keyword_tip, "Soul Points", table.view.rules))


def _bar(table: LairTable) -> Widget:
    shown, last = table.display, table.view.quest.rounds
    ink = theme.EMBER if last - shown.round < _LATE else theme.TEXT
    rounds = Label(("Round ", strong(max(1, shown.round), ink), f" of {last}"), 18, theme.MUTED)
    limit = f"The quest fails at the end of round {last}, when the last Event is discarded."
    light = Chip("Day", theme.GOLD, "sun").explains("At Night heroes' attacks have 1 hit less.")
    if shown.night:
        light = Chip("Night", theme.ARCANE, "moon-sun", solid=True)
        light.explains(partial(faces.keyword_tip, "Night", table.view.rules))
    return Row(
        rounds.explains(partial(explanation, "A round", _ROUND, limit)),
        Space(),
        _clock(table),
        _next_event(table),
        Space(),
        light,
        Space().grows(0.5),
        soul_points(table),
        Space().grows(0.5),
        IconButton("spades-card", "Decks", partial(dialogs.show_decks, table), "d"),
    )


def _clock(table: LairTable) -> Widget:
    """Return a bead for each Event card, in the deck's printed order."""
    shown, deck = table.display, table.view.quest.events
    first = max(0, min(shown.events_revealed - 1, len(deck) - _BEADS))
    beads = []
    for place, number in list(enumerate(deck))[first : first + _BEADS]:
        face, preview = faces.event(number, table.view), place - shown.events_revealed
        when = f"{'Comes' if preview >= 0 else 'Came'} at the end of round {2 * place + 1}."
        bead = Drawn(partial(_draw_bead, face, preview)).sized(30, 30)
        beads.append(bead.explains(partial(_event_tip, face, when)))
    return Row(*beads, gap=1)


def _event_tip(face: CardFace, when: str) -> Widget:
    return card_tip(face, caption(when, theme.TEXT))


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
    shown, deck = table.display, table.view.quest.events
    if shown.events_revealed == len(deck):
        return Label("Time is nearly out", 15, theme.EMBER, "semibold")
    face = faces.event(deck[shown.events_revealed], table.view)
    when = "after next round" if shown.event_up else "after this round"
    kind = "" if " " in face.name else "Event: "  # "Day after this round" would be a riddle
    words = Label((kind, strong(face.name, theme.ARCANE), f" {when}"), 15, theme.MUTED)
    return words.explains(partial(card_tip, face))
