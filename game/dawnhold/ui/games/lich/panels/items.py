"""This module builds the panel of the player's items, and the face of one as a card."""

from functools import partial

from pygame import FRect, Vector2

from dawnhold.engine.text import count
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.cards.wording import item_gist, item_text
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels import consequences
from dawnhold.ui.games.lich.selection import ITEM_KEYS
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import (
    CardFace,
    Centre,
    Column,
    Drawn,
    KeyCap,
    Label,
    Layers,
    Panel,
    Pressable,
    Row,
    Text,
    Widget,
    caption,
    explanation,
    heading,
)

_ITEM_COLOUR = "#c9a04e"
_EFFECT_SIZE = (theme.BADGE + theme.CAPTION) / 2


def face(item: Gear, kind: str = "Item", colour: str = _ITEM_COLOUR) -> CardFace:
    return CardFace(item.name, kind, item_text(item), colour, icon=item.icon)


def panel(table: LichTable) -> Widget:
    held = list(zip(table.display.items, ITEM_KEYS, strict=False))
    if table.compact and table.hint:  # there is then room for only one or two
        marked = table.selection.plan.marks(table.view)
        held.sort(key=lambda pair: widget_ids.item(pair[0].name) not in marked)
    rows = [_row(table, each, key) for each, key in held]
    first_to_come = table.display.wave + table.traces.looted
    rows += [_to_come(wave, table.compact) for wave in range(first_to_come, WAVES)]
    column = table.scroll("items", Column(*rows or [caption("You carry nothing.")], gap=6))
    if table.compact:
        return Panel(column, padding=6)
    return Panel(Column(heading("Items"), column.grows()), padding=(14, 10))


def _row(table: LichTable, held: Held, key: str) -> Widget:
    selection, card, compact = table.selection, table.view.rules.items[held.name], table.compact
    item = selection.item_named(held.name)
    if held.name in selection.turned_down:
        held = Held(held.name, face_down=True)
    usable = held.ready and bool(item and item.uses)
    state = "Face down" if held.face_down else "Ready" if usable else "Not now"
    if state == "Not now" and card.not_on_last_monster and len(table.display.monsters) < 2:
        state = "Needs two monsters"
    if held.turned:
        state = f"Ready in {count(held.turned, 'round')}"
    elif held.ready and (table.panel_view.stage != "attack" or table.animating):
        state = "Ready"
    words = Column(
        Row(Label(held.name, face="semibold").grows(), KeyCap(key), gap=2),
        None if compact and table.hint else Text(item_gist(card), _EFFECT_SIZE),
        Label(state, theme.CAPTION, theme.SOUL if state == "Ready" else theme.MUTED, "semibold"),
        gap=-1,
    )
    side = 40 if compact else 52
    mark = selection.plan.marks(table.view).get(widget_ids.item(held.name))
    dial = Drawn(partial(_draw_dial, card, held, mark)).sized(side, side)
    row = Pressable(
        widget_ids.item(held.name),
        Row(dial, words.grows(), gap=7),
        partial(table.click_item, held.name),
        key=key,
        on=(bool(item) and selection.item == item) or held.name == table.traces.cause,
        padding=(7, 4 if compact else 6),
    )
    return row.about(held).explains(None if selection.item else partial(_tip, table, card, held))


def _tip(table: LichTable, card: Gear, held: Held) -> Widget:
    selection = table.selection
    item, move = selection.item_named(held.name), selection.move_for(held)
    if selection.view.stage == "heal":
        return explanation(card.name, item_text(card), caption("A click turns it down, or up."))
    refusal = caption(item.why_not, theme.EMBER) if item and item.why_not else None
    return explanation(card.name, item_text(card), refusal, *consequences.of_move(selection, move))


def _to_come(wave: int, compact: bool) -> Widget:
    outline = Drawn(lambda canvas, rect: canvas.box(rect, edge=theme.LINE, dashed=True))
    words = Label(f"Loot after wave {wave}", theme.CAPTION, theme.FAINT)
    return Layers(outline, Centre(words)).sized(height=46 if compact else 62)


def _draw_dial(card: Gear, held: Held, mark: str | None, canvas: Canvas, rect: FRect) -> None:
    """Draw a ring with an arc for each round of the item's recharge, lit as they pass."""
    charged = 0 if held.face_down else card.recharge - held.turned
    sweep = 360 / card.recharge
    start, end = (Vector2(0, -28).rotate(angle) for angle in (6, sweep - 6))
    arc = f"M{start.x:.1f} {start.y:.1f}A28 28 0 {int(sweep > 192)} 1 {end.x:.1f} {end.y:.1f}"
    ring = vector.path(vector.circle(32, 32, 24), theme.INK)
    for step in range(card.recharge):
        colour = theme.GOLD if step < charged else theme.LINE
        ring += vector.placed(vector.path(arc, stroke=colour, width=3.5), 32, 32, step * sweep)
    canvas.shape(ring, around(rect.center, rect.width), (64, 64))
    canvas.icon(card.icon, rect.center, rect.width * 0.5, theme.GOLD if held.ready else theme.FAINT)
    if mark:
        consequences.plan_chip(mark).draw_at(canvas, (rect.centerx, rect.bottom - 9))
