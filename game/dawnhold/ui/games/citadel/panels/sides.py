"""A player's panel, above their citadel: their points, their capture, their Summon and hand."""

from functools import partial

from dawnhold.engine.text import count, listed
from dawnhold.games.citadel.cards.wording import duration_text
from dawnhold.games.citadel.view.summaries import WHOLE_GAME
from dawnhold.ui.games.citadel import faces
from dawnhold.ui.games.citadel.style import SEAT_COLOURS
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.duel.rival import rival_portrait
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Chip,
    Column,
    Diamonds,
    Icon,
    Label,
    Meter,
    Panel,
    Row,
    Space,
    Widget,
    caption,
    card_tip,
    explanation,
)

_MOST_ICONS = 6


def panel(table: CitadelTable, seat: int) -> Widget:
    display = table.display
    key = table.panel_view, display.points[seat], display.capture_count(seat), display.mover
    return table.cached(f"side {seat}", key, partial(_panel, table, seat))


def _panel(table: CitadelTable, seat: int) -> Widget:
    colour, moving = SEAT_COLOURS[seat], table.display.mover == seat
    name = Label(table.match.players[seat].name, theme.LEAD, colour, "bold")
    lines = Column(
        Row(name.grows(), _race(table, seat).grows(1.5 if table.compact else 2.4), gap=10),
        Row(_capture(table, seat), _summon(table, seat), Space(), *_hand(table, seat), gap=5),
        gap=0 if table.compact else 2,
    )
    skin = theme.Skin(theme.darker(colour, 0.78), edge=colour) if moving else theme.PANEL
    rival = rival_portrait(table.match, seat, colour, 40 if table.compact else 50)
    side = Panel(Row(rival, lines.grows()), skin, (10, 3) if table.compact else (14, 5)).grows()
    side.id = f"score:{seat}"
    return side


def _race(table: CitadelTable, seat: int) -> Widget:
    view, points = table.panel_view, table.display.points[seat]
    side, target = view.sides[seat], view.rules.numbers.points_to_win
    income = f"+{side.income}" + " a turn" * (not table.compact)
    sage = side.income - side.from_banners
    pace = f"The Sage earns {sage} as each turn begins." if sage else "The Sage has fallen."
    if view.holders:
        pace += f" As things stand, banners earn {side.from_banners or 'nothing'}."
    if side.turns_to_target:
        pace += f" That alone reaches {target} in {count(side.turns_to_target, 'turn')}."
    race = Row(
        Meter(min(1, points / target), SEAT_COLOURS[seat]).grows(),
        Label((strong(points), f" / {target}"), theme.LEAD, theme.MUTED),
        Label(income, theme.CAPTION, theme.SOUL if side.income else theme.FAINT, "semibold"),
    )
    return race.explains(partial(explanation, "Points", view.keywords["Points"], pace))


def _capture(table: CitadelTable, seat: int) -> Widget:
    held, needed = table.display.capture_count(seat), table.view.rules.numbers.turns_to_capture
    words: Widget = Label("Capture", theme.CAPTION, theme.MUTED)
    if held is not None:
        words = Chip(f"Capturing {held}/{needed}", theme.GOLD, size=theme.BADGE, solid=True)
    tally = Row(words, Diamonds(held or 0, needed), gap=5).sized(height=22)
    return tally.explains(partial(explanation, "Capture", table.view.keywords["Capture"]))


def _summon(table: CitadelTable, seat: int) -> Widget | None:
    rules = table.view.rules
    if not (summon := table.panel_view.sides[seat].summon):
        return None
    left = duration_text(summon.turns_left) if summon.turns_left else WHOLE_GAME
    text = left if table.compact else f"{summon.card}: {left}"
    face = faces.summon_face(summon, rules)
    note = f"In force for {left}. A round is a turn of each player."
    chip = Chip(text, theme.ARCANE, rules.summons[summon.card].icon, theme.BADGE)
    return chip.explains(lambda: card_tip(face, caption(note, theme.TEXT)))


def _hand(table: CitadelTable, seat: int) -> list[Widget]:
    """Return the icons of a player's hand, which is face up, and a count of any that do not fit."""
    rules, hand = table.view.rules, table.panel_view.sides[seat].hand
    size = 17 if table.compact else 20
    icons: list[Widget] = []
    shown = _MOST_ICONS - (len(hand) > _MOST_ICONS)
    for name in hand[:shown]:
        icon = Icon(rules.support[name].icon, size, faces.kind_of(rules.support[name])[1])
        icons.append(icon.explains(partial(faces.effect_tip, name, rules)))
    words = Label("In hand" if hand else "No cards in hand", theme.CAPTION, theme.MUTED)
    if rest := hand[shown:]:
        more = Label(f"+{len(rest)}", theme.CAPTION, theme.TEXT, "bold")
        icons.append(more.explains(f"Also in hand: {listed(rest)}."))
    return icons if table.compact else [words, *icons]
