"""Shows the hand as a row of cards. Copies of one card lie on each other."""

from collections import Counter
from functools import partial

from pygame import FRect

from dawnhold.games.zones import events as ev
from dawnhold.ui.games.zones.faces import PlayingCard
from dawnhold.ui.games.zones.preview import BEFORE_PLAY
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.parts import AboutCard
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Centre, Chip, KeyCap, Label, Panel, Widget

_KEYS = "1234567890"
_FELT = theme.Skin("#1b2140", "#10132a", theme.BRASS, ornate=True, chamfer=10)
_LIFT = 8


def tray(table: ZonesTable) -> Widget:
    display = tuple(table.display.hand), table.display.turn, table.playback.event
    key = display, table.view, table.selection, table.accepts_input
    return table.cached("hand", key, partial(_tray, table))


def _tray(table: ZonesTable) -> Widget:
    cards = Counter(table.display.hand)
    if table.accepts_input and table.view.playing_from == "discards":
        cards = Counter(table.cards_on_offer())
    elif table.accepts_input and table.view.asking == "sides":
        deck = table.view.options.deck[table.viewing_seat]
        cards = Counter((deck.angel, deck.demon))
    elif isinstance(event := table.playback.event, ev.Drew):
        cards -= Counter(event.cards)  # they are still in the air
    held = [_Held(table, name, copies, n) for n, (name, copies) in enumerate(cards.items())]
    dealt = table.display.turn > 0
    words = "No cards in hand" if dealt else "Hands are dealt once the units stand ready"
    if table.veiled:
        words = "Both hands stay hidden until the game is over"
    empty = Label("" if table.display.hand else words, colour=theme.FAINT)
    content = _Fan(held) if held else Centre(empty)
    return Panel(content, _FELT, (12, 6))


class _Fan(Widget):
    """Lays cards side by side. The more there are, the narrower each becomes."""

    def __init__(self, cards: list["_Held"]) -> None:
        self.children = cards

    def arrange(self) -> None:
        room, number = self.rect, len(self.children)
        pitch = int(min(room.width / number, max(122, room.height * 0.8)))
        gap = 6 if pitch > 70 else 2
        left = room.centerx - (pitch * number - gap) / 2
        height = min(room.height, round(pitch * 1.85))
        for place, card in enumerate(self.children):
            card.place(FRect(left + place * pitch, room.centery - height / 2, pitch - gap, height))


class _Held(PlayingCard):
    def __init__(self, table: ZonesTable, name: str, copies: int, place: int) -> None:
        super().__init__(table.view.rules.faces[name])
        chosen = table.selection
        self.copies = copies
        self.picked = table.accepts_input and chosen.card == name and not chosen.power
        asked = table.accepts_input and table.view.asking not in BEFORE_PLAY
        self.playable = asked and not isinstance(table.targeting.picking(name), str)
        self.barred = asked and not self.playable
        self.clicks(f"card:{name}", partial(table.pick, name)).about(AboutCard(name))
        self.key = _KEYS[place] if place < len(_KEYS) else None
        self.on_drag = lambda point, moved: table.drag(name)
        self.on_drop = partial(table.drop, name)

    def draw(self, canvas: Canvas) -> None:
        rect = FRect(self.rect.x, self.rect.y + 3, self.rect.width, self.rect.height - 4)
        rect.y -= 2 * _LIFT if self.picked else _LIFT * self.hot
        rim = theme.GOLD if self.picked else theme.SKY if self.playable else None
        self.draw_in(canvas, rect, rim)
        if self.picked:
            canvas.box(rect.inflate(3, 3), edge=theme.GOLD, radius=9, width=3)
        if self.barred:
            canvas.dim(rect.inflate(-4, -4), 0.25 if self.hot else 0.48)
        elif self.playable and self.key and rect.width > 56:
            cap = KeyCap(self.key)
            cap.place(around((rect.right - 16, rect.y + 16), 20))
            cap.draw(canvas)
        if self.copies > 1:
            copies = Chip(f"×{self.copies}", theme.PAPER, size=theme.BADGE, solid=True)
            copies.draw_at(canvas, (rect.right - 20, rect.y + (40 if rect.width > 56 else 12)))
