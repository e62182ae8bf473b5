"""Builds the set-up screen of Zones, and its editor for a deck's leaders and cards."""

from collections import Counter
from typing import cast, get_args

from dawnhold.engine.loadouts import Loadout
from dawnhold.games.zones.cards import wording
from dawnhold.games.zones.cards.effect_types import Kind
from dawnhold.games.zones.cards.models import LEADERS, Cards, DeckList
from dawnhold.ui.games.zones.faces import PlayingCard, face_of, portrait_of
from dawnhold.ui.games.zones.style import KIND_COLOURS
from dawnhold.ui.screens.builders.chooser import LoadoutUI
from dawnhold.ui.screens.builders.deck_builder import DeckBuilder, Section
from dawnhold.ui.screens.builders.editor import Draft
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.setup.duel import DuelSetup
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import CardFace, Column, Label, Meter, Portrait, Row, Widget


class DeckEditor(DeckBuilder[DeckList]):
    def __init__(self, app: App, draft: Draft) -> None:
        self.rules = cast(Cards, draft.store.rules)
        super().__init__(app, draft, [_section(kind, self.rules) for kind in get_args(Kind)])

    def held(self) -> Counter[str]:
        return self.loadout.held()

    def holding(self, cards: Counter[str]) -> DeckList:
        faces, deck = self.rules.faces, dict(cards)
        leaders = {}
        for kind, before in zip(LEADERS, self.loadout.leaders, strict=True):
            fitting = (name for name in cards if name in faces and faces[name].kind == kind)
            leaders[kind.lower()] = name = next(fitting, before if before not in faces else "")
            if not deck.pop(name, 0):
                leaders[kind.lower()] = ""
        return self.loadout.model_copy(update={**leaders, "cards": deck})

    def tally(self) -> Widget:
        faces, cards, wanted = self.rules.faces, self.loadout.cards, self.rules.numbers.deck
        size = sum(cards.values())
        cost = sum(faces[name].cost * copies for name, copies in cards.items() if name in faces)
        colour = theme.SOUL if size == wanted else theme.EMBER if size > wanted else theme.GOLD
        costs = Label(("Total Cost ", strong(cost)), theme.CAPTION, theme.MUTED)
        return Column(
            Row(
                Label((strong(size, colour), f" of {wanted} cards"), theme.NAME).grows(),
                costs.explains("Costs are paid off your Deck, so a dear Deck runs out sooner."),
            ),
            Meter(min(1.0, size / wanted), colour),
            gap=3,
        )

    def face(self, face: CardFace, width: float) -> Widget:
        return PlayingCard(self.rules.faces[face.name]).sized(width, round(width * 1.5))


def picture(rules: Cards, deck: Loadout) -> Widget:
    """Return the portraits of a deck's three leaders."""
    assert isinstance(deck, DeckList)
    cards = (rules.faces.get(name) for name in deck.leaders)
    portraits = (
        Portrait(portrait_of(card) if card else "", KIND_COLOURS[kind], 58, faded=not card)
        for kind, card in zip(LEADERS, cards, strict=True)
    )
    return Row(*portraits, gap=0)


def _section(kind: Kind, rules: Cards) -> Section:
    faces = [face_of(card) for card in rules.faces.values() if card.kind == kind]
    if kind in LEADERS:
        return Section(kind, faces, wording.KINDS[kind], room=1)
    return Section(kind, faces, wording.KINDS[kind], rules.numbers.copies)


class ZonesSetup(DuelSetup):
    width = 1400  # for the six boards in one row

    def __init__(self, app: App, game_ui: GameUI) -> None:
        super().__init__(app, game_ui, {"deck": LoadoutUI(DeckEditor, picture)})
