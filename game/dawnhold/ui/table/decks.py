"""Looking through decks: what may still be drawn, and what has been discarded."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Protocol

from dawnhold.engine.text import count
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.widgets import (
    CardFace,
    Centre,
    Column,
    Flow,
    Text,
    Widget,
    card,
    card_tip,
    choice,
    heading,
)


class Pile(Protocol):
    @property
    def unseen(self) -> Counter[str]: ...

    @property
    def discards(self) -> Counter[str]: ...


class DecksScreen(Dialog, ABC):
    """A dialog with a tab for each deck. Each game supplies the cards' faces."""

    heading = "Decks"
    width = 960
    tall = True

    def __init__(self, app: App, piles: Mapping[str, Pile]) -> None:
        super().__init__(app)
        self.piles, self.shown = piles, next(iter(piles))

    @abstractmethod
    def face(self, name: str) -> CardFace:
        """Return the face of a card in the deck that is shown."""

    def note(self, name: str) -> str:
        """Return what else is known of a card that is still to be drawn."""
        return ""

    def beside(self) -> list[Widget]:
        """Return whatever belongs with the deck that is shown, without being in it."""
        return []

    def page(self) -> str:
        return self.shown

    def above(self) -> Widget:
        tabs = {name: name for name in self.piles}
        return Centre(choice("deck", tabs, self.shown, partial(setattr, self, "shown")))

    def body(self) -> Widget:
        return self.cached(self.shown, None, self._page)

    def _page(self) -> Widget:
        pile = self.piles[self.shown]
        return Column(
            heading("Still to be drawn", Text(count(pile.unseen.total(), "card"))),
            self._cards(pile.unseen, unseen=True),
            heading("Discarded", Text(count(pile.discards.total(), "card"))),
            self._cards(pile.discards, unseen=False),
            *self.beside(),
            gap=10,
        )

    def _cards(self, cards: Counter[str], *, unseen: bool) -> Widget:
        tiles = (
            card_tile(self.face(name), f"× {copies}{self.note(name) if unseen else ''}")
            for name, copies in sorted(cards.items())
        )
        return Flow(*tiles, gap=10)


def card_tile(face: CardFace, footer: str = "") -> Widget:
    return card(replace(face, footer=footer), picture=64).explains(partial(card_tip, face))
