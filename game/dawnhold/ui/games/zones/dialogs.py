"""These dialogs lay cards out, to be looked through or chosen from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.text import count
from dawnhold.games.zones.actions import Break, Remove
from dawnhold.games.zones.cards.models import Face
from dawnhold.ui.games.zones.faces import PlayingCard, card_tip
from dawnhold.ui.games.zones.panels import consequences
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.picker import Option, Picker
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Chip,
    Column,
    Flow,
    Label,
    Layers,
    Text,
    Widget,
    caption,
    heading,
)

_CARD = 150, 208
_PAGES = [(seat, pile) for seat in (0, 1) for pile in ("Deck", "Discards")]


def show_piles(table: ZonesTable, seat: int, pile: str) -> None:
    table.app.push(PilesDialog(table, seat, pile))


def show_unit_cards(table: ZonesTable) -> None:
    """Show the cards of the unit or stack that is pointed at, or else of the selected unit."""
    view, hovered = table.view, table.hovered
    zone = hovered if isinstance(hovered, Cell) else None
    stack = next((s.stack for s in view.sides if s.stack and s.stack.at == zone), None)
    pointed = view.unit_at(zone) if zone else view.units.get(str(hovered))
    if stack:
        table.app.push(CardsDialog(table, "Fortifications", stack.cards))
    elif unit := pointed or view.units.get(table.selection.unit or ""):
        table.app.push(CardsDialog(table, unit.card, (unit.card, *unit.equipment)))


def ask_which_card(table: ZonesTable) -> None:
    """Ask which card breaks, or which discard a Hex takes."""
    view = table.view

    def option(action: Action) -> Option:
        if isinstance(action, Remove):
            card = PlayingCard(view.rules.faces[action.card]).sized(*_CARD)
            return Option(str(action), card, partial(table.play, action))
        face: Widget = Centre(Label(str(action), face="semibold")).sized(180, 250)
        if isinstance(action, Break):
            face = PlayingCard(view.rules.faces[action.card]).sized(180, 250)
        face = Column(face, *consequences.in_brief(action, view), gap=3).sized(180)
        return Option(str(action), face, partial(table.order, action))

    question = view.prompt.question if view.prompt else ""
    title = "Break a card" if view.asking == "break" else "Pay the Hex"
    picker = Picker(table.app, title, question, lambda: [*map(option, view.legal)], table.ask_hint)
    table.app.push(picker)


class PilesDialog(Dialog):
    heading = "Decks and discards"
    width = 1020
    tall = True

    def __init__(self, table: ZonesTable, seat: int, pile: str) -> None:
        super().__init__(table.app)
        self.view, self.names, self.open = table.view, table.names, (seat, pile)
        self.veiled = table.veiled
        self.first_focus = self.input.focus = f"{pile} {seat}"

    def above(self) -> Widget:
        tabs = (
            Button(
                f"{self.names[seat]}: {pile}",
                partial(setattr, self, "open", (seat, pile)),
                on=(seat, pile) == self.open,
                id=f"{pile} {seat}",
            )
            for seat, pile in _PAGES
        )
        return Flow(*tabs, gap=6, align=0.5)

    def page(self) -> str:
        return str(self.open)

    def body(self) -> Widget:
        seat, pile = self.open
        side, faces = self.view.sides[seat], self.view.rules.faces
        if pile == "Discards":
            newest_first = [_tile(faces[name]) for name in reversed(side.discards)]
            removed = [_tile(faces[name]) for name in side.removed]
            return Column(
                caption("The newest comes first." if newest_first else "No discards.", align=0.5),
                _spread(newest_first),
                *((heading("Out of the game"), _spread(removed)) if removed else ()),
                gap=8,
            )
        piles, unseen = side.piles, Counter(side.unseen)
        about = f"{count(piles.deck, 'card')}, sorted here by kind. Their order is unknown."
        if seat != self.view.seat or self.veiled:
            about = f"The {piles.deck} in the Deck and the {piles.hand} in hand, sorted together."
        tiles = (_tile(card, unseen[name]) for name, card in faces.items() if unseen[name])
        return Column(Text(about, theme.CAPTION, align=0.5), _spread(tiles), gap=8)


class CardsDialog(Dialog):
    """Shows a few cards at a large size."""

    def __init__(self, table: ZonesTable, name: str, cards: Sequence[str]) -> None:
        super().__init__(table.app)
        self.heading, self.cards = name, [table.view.rules.faces[card] for card in cards]
        self.width = max(420, 228 * len(cards) + 60)

    def body(self) -> Widget:
        return _spread(_tile(card).sized(216, 300) for card in self.cards)


def _spread(tiles: Iterable[Widget]) -> Widget:
    return Flow(*tiles, gap=8, align=0.5)


def _tile(card: Face, copies: int = 1) -> Widget:
    badge = Centre(Chip(f"×{copies}", theme.PAPER, solid=True), 0.95, 0.03) if copies > 1 else None
    return Layers(PlayingCard(card), badge).sized(*_CARD).explains(partial(card_tip, card))
