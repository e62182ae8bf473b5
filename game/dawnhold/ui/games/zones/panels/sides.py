"""Builds a player's panel: their Character, their piles, and the rest of their units."""

from functools import partial

from pygame import FRect

from dawnhold.games.zones.pieces import Unit
from dawnhold.ui.games.zones import dialogs
from dawnhold.ui.games.zones.board import tokens
from dawnhold.ui.games.zones.faces import portrait_of, seat_portrait
from dawnhold.ui.games.zones.style import SEAT_COLOURS, STATUSES
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.duel.rival import rival_portrait
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import (
    Chip,
    Column,
    Drawn,
    Icon,
    Label,
    Panel,
    Portrait,
    Pressable,
    Row,
    Segments,
    Widget,
)

_LOW_DECK = 4
_PILE_TIPS = {
    "Deck": "It pays Costs and is never reshuffled. Open it to see what may be left in it.",
    "Hand": "How many cards this player holds.",
    "Discards": "Open the pile to look through it, and through what has left the game.",
}


def panel(table: ZonesTable, seat: int) -> Widget:
    display = table.display
    side = tuple(display.units_of(seat)), display.piles[seat]
    key = side, display.active, display.turn, table.panel_view, table.selection.unit
    return table.cached(f"side {seat}", key, partial(_panel, table, seat))


def _panel(table: ZonesTable, seat: int) -> Widget:
    display = table.display
    units = display.units_of(seat)
    acting = display.active == seat and display.turn > 0 and not table.panel_view.outcome
    lines = Column(*(_line(table, unit) for unit in units[1:]), gap=1)
    body = Column(
        _header(table, seat, units[0] if units else None, acting),
        _piles(table, seat),
        table.scroll(f"units {seat}", lines).grows(),
        gap=6,
    )
    return Panel(body, theme.SELECTED if acting else theme.PANEL, (10, 9 if table.compact else 11))


def _header(table: ZonesTable, seat: int, character: Unit | None, acting: bool) -> Widget:
    name = Label(
        table.names[seat],
        theme.LEAD if table.compact else theme.SUBHEAD,
        SEAT_COLOURS[seat],
        "bold",
    )
    if not character:
        return name
    portrait = portrait_of(table.view.rules.faces[character.card])
    health, most = character.health, character.totals.health
    turn = Label("To play", theme.CAPTION, theme.GOLD, "semibold")
    rival = rival_portrait(table.match, seat, SEAT_COLOURS[seat], 24 if table.compact else 30)
    words = Column(
        Row(rival, name.grows(), turn if acting and not table.compact else None),
        None
        if table.compact
        else Row(
            Label(character.card, theme.SMALL, theme.MUTED).grows(),
            _actions_left(table, character),
            gap=2,
        ),
        Row(Segments(health, most).grows(), Label(f"{health} / {most}", face="bold"), gap=6),
        gap=1,
    )
    face = Portrait(portrait, SEAT_COLOURS[seat], 46 if table.compact else 70, art.PLAQUE)
    return _selecting(table, character, Row(face, words.grows(), gap=9))


def _piles(table: ZonesTable, seat: int) -> Widget:
    piles, compact = table.display.piles[seat], table.compact
    tiles = []
    for name, number in (("Deck", piles.deck), ("Hand", piles.hand), ("Discards", piles.discards)):
        low = name == "Deck" and number <= _LOW_DECK
        amount = Label(
            str(number),
            theme.LEAD if compact else theme.SUBHEAD,
            theme.EMBER if low else theme.TEXT,
            "bold",
        )
        words = Label(name, theme.BADGE, theme.MUTED)
        content: Widget = Column(amount, words, gap=-4)
        if not compact:
            picture = Drawn(partial(_draw_pile, name, number)).sized(27, 34)
            content = Row(picture, content.grows(), gap=5)
        page = "Discards" if name == "Discards" else "Deck"
        look = partial(dialogs.show_piles, table, seat, page)
        key = "d" if seat == table.viewing_seat and name == "Deck" else None
        tile = Pressable(f"{name} {seat}", content, look, key=key, padding=(7, 2))
        tiles.append(tile.grows(1.2 if name == "Discards" else 1).explains(_PILE_TIPS[name]))
    return Row(*tiles, gap=4, align=None)


def _draw_pile(name: str, number: int, canvas: Canvas, rect: FRect) -> None:
    size = 21, 29
    if not number:
        canvas.box(FRect((0, 0), size).move_to(center=rect.center), edge=theme.LINE, radius=3)
    for layer in range(min(number, 3)):
        back = art.illustration("card-back", canvas.length(size[0]), canvas.length(size[1]))
        way = (3, 0) if name == "Hand" else (1.5, -1.5)
        centre = rect.centerx + (layer - 1) * way[0], rect.centery + (layer - 1) * way[1]
        canvas.put(back, centre, 0.45 if name == "Discards" else 1)


def _line(table: ZonesTable, unit: Unit) -> Widget:
    colour = theme.GOLD if unit.id == table.selection.unit else theme.TEXT
    ailments = [Icon(STATUSES[s][0], 13, STATUSES[s][1]) for s, _ in unit.statuses]
    row = Row(
        seat_portrait(table.view.rules.faces[unit.card], unit.seat, 26),
        Label(unit.card, theme.SMALL, colour, "semibold").grows(),
        *(() if table.compact else (*ailments, _actions_left(table, unit))),
        Icon("hearts", 13, theme.BLOOD),
        Label(f"{unit.health} / {unit.totals.health}", theme.SMALL, align=1).sized(46),
        gap=4,
    )
    return _selecting(table, unit, row)


def _actions_left(table: ZonesTable, unit: Unit) -> Widget | None:
    """Return the icons of what a unit has left to do this turn."""
    if unit.seat != table.display.active or not table.display.turn:
        return None
    if unit.waiting:
        return Chip("Waits", theme.MUTED, size=theme.TINY)
    left = tokens.action_icons_left(unit)
    icons = (Icon(icon, 15, theme.GOLD) for icon in left)
    return Row(*icons, gap=2) if left else Label("Done", theme.BADGE, theme.FAINT)


def _selecting(table: ZonesTable, unit: Unit, widget: Widget) -> Widget:
    return widget.clicks(f"unit:{unit.id}", partial(table.click_line, unit.id)).about(unit.id)
