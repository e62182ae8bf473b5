"""The Decks dialog shows what may be left in each deck, and what lies in its discard."""

from collections.abc import Callable, Sequence
from functools import partial

from dawnhold.games.lich.cards.pieces import PlayingCard
from dawnhold.games.lich.cards.wording import item_text
from dawnhold.games.lich.view.view import Pile, View
from dawnhold.ui.games.lich.panels import armour_faces, scenery
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.widgets import (
    Column,
    Flow,
    Label,
    Panel,
    Portrait,
    Row,
    Widget,
    caption,
    explanation,
    glossary,
    heading,
)

_ORDER = "Cards are listed by rank, not as they will come. Each wave shuffles all the armour anew."


class DecksDialog(Dialog):
    heading = "Decks"
    width = 980

    def __init__(self, app: App, view: View) -> None:
        super().__init__(app)
        self.view = view

    def body(self) -> Widget:
        view = self.view
        return Column(
            caption(_ORDER, align=0.5),
            _pile("Armour", view.armour_deck, self._armour),
            _pile("Monsters", view.monster_deck, self._monster),
            _pile("Mentors", view.mentor_deck, self._mentor),
            gap=14,
        )

    def on_key(self, key: str) -> bool:
        if key == "d":
            self.back()
        return key == "d"

    def _armour(self, card: PlayingCard) -> Widget:
        durable = card.rank in self.view.rules.armour.durable
        kind = "Durable" if durable else "Brittle"
        stock = armour_faces.STEEL if durable else armour_faces.PARCHMENT
        skin = theme.Skin(*stock, theme.INK, chamfer=4)
        ink = armour_faces.RED if card.red else armour_faces.BLACK
        rank = Label(str(card), theme.LARGE, ink, "bold", 0.5)
        tip = partial(explanation, self.view.card_name(card), self.view.keywords[kind])
        return Panel(rank, skin, (2, 12)).sized(44).explains(tip)

    def _monster(self, card: PlayingCard) -> Widget:
        monster, item = self.view.rules.monsters[card], self.view.rules.loot.get(card)
        loot = {item.name: item_text(item)} if item else {}
        carries = f"Wears {monster.armour} armour, and carries {item.name if item else 'no loot'}."
        if self.view.hunter:  # the Hunt's items do not come from its monsters
            loot, carries = {}, f"Wears {monster.armour} armour."
        face = Portrait(monster.portrait, scenery.colour_of(monster), 34)
        return self._figure(card, face, carries, loot)

    def _mentor(self, card: PlayingCard) -> Widget:
        rules = self.view.rules
        mentor, trait = rules.mentors[card], rules.traits.of(card.suit)
        powers = {str(power): self.view.keywords[power] for power in (mentor.skill, trait)}
        teaches = f"Teaches {mentor.skill}, and in the last wave {trait} too."
        return self._figure(card, Portrait(mentor.portrait, theme.ARCANE, 34), teaches, powers)

    def _figure(self, card: PlayingCard, face: Widget, text: str, words: dict[str, str]) -> Widget:
        name = self.view.card_name(card)
        row = Row(face, Label(name, theme.SMALL, armour_faces.suit_colour(card)), gap=4)
        tile = Panel(row, theme.BUTTON, (6, 3))
        return tile.explains(lambda: explanation(name, text, *glossary(words)))


def _pile(name: str, pile: Pile, tile: Callable[[PlayingCard], Widget]) -> Widget:
    def cards(label: str, these: Sequence[PlayingCard]) -> Widget:
        words = Label(f"{label}: {len(these)}", theme.SMALL, theme.MUTED).sized(112)
        return Row(words, Flow(*map(tile, these), gap=5).grows())

    return Column(
        heading(name), cards("In the deck", pile.unseen), cards("Discarded", pile.discards)
    )
