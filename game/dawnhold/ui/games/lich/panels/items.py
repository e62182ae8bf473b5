"""This module builds the panel of the player's items."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from typing import Literal

from pygame import FRect, Vector2

from dawnhold.engine.text import count
from dawnhold.games.lich import events as ev
from dawnhold.games.lich.actions import Strike
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.models import WAVES, Hunter
from dawnhold.games.lich.cards.pieces import Die, Held
from dawnhold.games.lich.cards.power_wording import powers_text
from dawnhold.games.lich.cards.wording import hunter_text, item_gist, item_text, keywords_in
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.faces import item_face
from dawnhold.ui.games.lich.panels import consequences
from dawnhold.ui.games.lich.selection import ITEM_KEYS
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Column,
    Drawn,
    Flow,
    Icon,
    KeyCap,
    Label,
    Layers,
    Panel,
    Portrait,
    Pressable,
    Row,
    Text,
    Widget,
    caption,
    explanation,
    glossary,
    heading,
)

Detail = Literal["text", "name", "icon"]
"""A card's row shows this much of it."""
_GAP = 3
_EFFECT_SIZE = (theme.BADGE + theme.CAPTION) / 2


def panel(table: LichTable) -> Widget:
    view, compact = table.view, table.compact
    held = list(zip_longest(table.display.items, ITEM_KEYS[: len(table.display.items)]))
    if compact and table.hint and not view.hunter:  # there is then room for only one or two
        marked = table.selection.plan.marks(view)
        held.sort(key=lambda pair: widget_ids.item(pair[0].name) not in marked)
    rows = [partial(_row, table, each, key) for each, key in held]
    if view.hunter:
        column: Widget = Shelf(table, [partial(_hunter, table, view.hunter), *rows])
    else:
        first_to_come = table.display.wave + table.traces.looted
        to_come = [_to_come(wave, compact) for wave in range(first_to_come, WAVES)]
        lines = [row("name" if compact and table.hint else "text") for row in rows] + to_come
        column = table.scroll("items", Column(*lines or [caption("You carry nothing.")], gap=6))
    if compact or view.hunter:
        return Panel(column, padding=6 if compact else 8)
    return Panel(Column(heading("Items"), column.grows()), padding=(14, 10))


class Shelf(Widget):
    """A shelf keeps all of a hunter's cards in sight.

    Short of room, the oldest give up their text. At the last they are all shown as icons.
    """

    def __init__(self, table: LichTable, rows: Sequence[Callable[[Detail], Widget]]) -> None:
        self.table, self._rows = table, rows

    def arrange(self) -> None:
        width, room = self.rect.width, self.rect.height - _GAP * (len(self._rows) - 1)
        rows = [row("name") for row in self._rows]
        room -= sum(row.height(width) for row in rows)
        if room < 0:
            icons = Flow(*(row("icon") for row in self._rows), gap=_GAP)
            self.children = [self.table.scroll("items", icons)]
        else:
            for n in reversed(range(len(rows))):
                whole = self._rows[n]("text")
                if (more := whole.height(width) - rows[n].height(width)) <= room:
                    rows[n], room = whole, room - more
            self.children = [Column(*rows, gap=_GAP)]
        self.children[0].place(self.rect)


def _at_work(table: LichTable, name: str) -> bool:
    """Return whether a card is acting, or adds to the die that is flying or about to be spent."""
    event, selection = table.playback.event, table.selection
    if event:
        return name == table.traces.cause or (
            isinstance(event, ev.ArmourHit) and name in event.boosts
        )
    move = selection.move_for(table.hovered) if table.accepts_input else None
    die = move.die if isinstance(move, Strike) else selection.die or table.hovered
    reading = selection.view.readings.get(die) if isinstance(die, Die) else None
    return reading is not None and name in reading.sources


def _hunter(table: LichTable, hunter: Hunter, detail: Detail) -> Widget:
    text = hunter_text(table.view.rules, hunter, table.view.hardships)
    rule = Text(powers_text(hunter.always), _EFFECT_SIZE) if detail == "text" else None
    body: Widget = Portrait(hunter.portrait, theme.GOLD, _side(table, detail))
    if detail != "icon":
        words = Column(Label(f"The {hunter.name}", face="semibold"), rule, gap=-1)
        body = Row(body, words.grows(), gap=7)
    row = Pressable(
        widget_ids.item(hunter.name),
        body,
        partial(table.notify, text),
        on=_at_work(table, hunter.name),
        padding=_padding(table, detail),
    )
    return row.explains(lambda: explanation(hunter.name, text, *_meanings(table.view, text)))


def _row(table: LichTable, held: Held, key: str | None, detail: Detail) -> Widget:
    selection, card = table.selection, table.view.rules.items[held.name]
    item, place = selection.item_named(held.name), widget_ids.item(held.name)
    shown = Held(held.name, face_down=True) if held.name in selection.turned_down else held
    keyed = key if card.effect or table.panel_view.stage == "heal" else None
    mark = selection.plan.marks(table.view).get(place)
    dial = partial(_draw_dial, card, shown, mark, keyed if detail == "icon" else None)
    body: Widget = Drawn(dial).sized(_side(table, detail), _side(table, detail))
    if detail != "icon":
        colour = theme.ARCANE if card.curse else theme.TEXT
        name = Label(held.name, colour=colour, face="semibold").grows()
        skull = Icon("skull", theme.BODY, colour) if card.curse else None
        state = _state(table, card, shown)
        ink = theme.SOUL if state.startswith("Ready") and shown.ready else theme.MUTED
        brief = detail == "name" and table.view.hunter
        curse = strong(f" {powers_text(card.curse)}", theme.EMBER) if card.curse else ""
        words = Column(
            Row(name, skull, KeyCap(keyed) if keyed else None, gap=2),
            Text((item_gist(card), curse), _EFFECT_SIZE) if detail == "text" else None,
            Label(state, theme.CAPTION, ink, "semibold") if state and not brief else None,
            gap=-1,
        )
        body = Row(body, words.grows(), gap=7)
    row = Pressable(
        place,
        body,
        partial(table.click_item, held.name),
        key=key,
        on=(bool(item) and selection.item == item) or _at_work(table, held.name),
        padding=_padding(table, detail),
    )
    return row.about(shown).explains(None if selection.item else partial(_tip, table, card, shown))


def _side(table: LichTable, detail: Detail) -> float:
    if table.view.hunter:
        return {"text": 38, "name": 24 if table.compact else 30, "icon": 40}[detail]
    return 40 if table.compact else 52


def _padding(table: LichTable, detail: Detail) -> tuple[float, float]:
    if table.view.hunter:
        return (5, 2) if table.compact else (7, 3)
    return 7, 4 if table.compact else 6


def _state(table: LichTable, card: Gear, held: Held) -> str:
    """Return whether an item can be used. One that is always on has nothing to say."""
    item = table.selection.item_named(held.name)
    if table.traces.stage == "loot" and (held.used or not held.ready):
        return "Ready after the rest"
    if held.face_down or not card.effect:
        return "Face down" * held.face_down
    if held.turned:
        return f"Ready in {count(held.turned, 'round')}"
    if (item and item.uses) or table.panel_view.stage != "attack" or table.animating:
        return f"Ready: {count(card.uses - held.used, 'use')} left" if card.uses > 1 else "Ready"
    alone = card.not_on_last_monster and len(table.display.monsters) < 2
    return "Needs two monsters" if alone else "Not now"


def _tip(table: LichTable, card: Gear, held: Held) -> Widget:
    selection = table.selection
    item, move = selection.item_named(held.name), selection.move_for(held)
    view, text = selection.view, item_text(card)
    if view.stage == "heal" and held.name in view.may_turn_down:
        return explanation(card.name, text, caption("Choose it to turn it down, or up."))
    refusing = item and item.why_not if card.effect or held.face_down else None
    refusal = caption(refusing, theme.EMBER) if refusing else None
    meanings = _meanings(view, text) if card.always else []
    preview = consequences.of_move(selection, move) if card.effect else []
    return explanation(card.name, item_face(card).text, refusal, *preview, *meanings)


def _meanings(view: View, text: str) -> list[Widget]:
    return glossary(keywords_in(text, view.keywords))


def _to_come(wave: int, compact: bool) -> Widget:
    outline = Drawn(lambda canvas, rect: canvas.box(rect, edge=theme.LINE, dashed=True))
    words = Label(f"Loot after wave {wave}", theme.CAPTION, theme.FAINT)
    return Layers(outline, Centre(words)).sized(height=46 if compact else 62)


def _draw_dial(
    card: Gear, held: Held, mark: str | None, key: str | None, canvas: Canvas, rect: FRect
) -> None:
    """Draw the icon. An item that is used has an arc for each round of its recharge round it."""
    charged = 0 if held.face_down else card.recharge - held.turned
    sweep = 360 / card.recharge
    start, end = (Vector2(0, -28).rotate(angle) for angle in (6, sweep - 6))
    arc = f"M{start.x:.1f} {start.y:.1f}A28 28 0 {int(sweep > 192)} 1 {end.x:.1f} {end.y:.1f}"
    ring = vector.path(vector.circle(32, 32, 24 if card.effect else 31), theme.INK)
    for step in range(card.recharge if card.effect else 0):
        colour = theme.GOLD if step < charged else theme.LINE
        ring += vector.placed(vector.path(arc, stroke=colour, width=3.5), 32, 32, step * sweep)
    canvas.shape(ring, around(rect.center, rect.width), (64, 64))
    ink = theme.FAINT if not held.ready else theme.ARCANE if card.curse else theme.GOLD
    canvas.icon(card.icon, rect.center, rect.width * (0.54 if card.effect else 0.7), ink)
    if key:
        cap = KeyCap(key)
        cap.place(around((rect.right - 6, rect.y + 8), 20))
        cap.draw(canvas)
    if mark:
        consequences.plan_chip(mark).draw_at(canvas, (rect.centerx, rect.bottom - 9))
