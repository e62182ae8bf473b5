"""The deck editor, which picks a champion for each role, and Tools, Weapons and Summons."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import cast

from dawnhold.engine.loadouts import Loadout
from dawnhold.games.citadel.cards import wording
from dawnhold.games.citadel.cards.models import ROLES, Cards, ChampionCard, Deck, Role
from dawnhold.ui.games.citadel import faces
from dawnhold.ui.games.citadel.board import tokens
from dawnhold.ui.screens.builders.deck_builder import DeckBuilder, Section
from dawnhold.ui.screens.builders.editor import Draft
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.widgets import (
    CardFace,
    Centre,
    Column,
    Drawn,
    Icon,
    Label,
    Row,
    Widget,
    card,
)

_FIGURE_SIZE = theme.TITLE + 2


class DeckEditor(DeckBuilder[Deck]):
    def __init__(self, app: App, draft: Draft) -> None:
        self.rules = rules = cast(Cards, draft.store.rules)
        sections = [_role_section(role, rules) for role in ROLES]
        keywords, slots = wording.keywords(rules), rules.numbers.slots
        kinds = ("Tool", rules.tool), ("Weapon", rules.weapon), ("Summon", rules.summon)
        for kind, cards in kinds:
            choices = [faces.effect_face(each.name, rules) for each in cards]
            sections.append(Section(f"{kind}s", choices, keywords[kind], room=slots))
        super().__init__(app, draft, sections)

    def held(self) -> Counter[str]:
        return Counter((*self.loadout.champions, *self.loadout.support))

    def holding(self, cards: Counter[str]) -> Deck:
        known = {*self.rules.champions, *self.loadout.champions}
        champions = tuple(name for name in cards.elements() if name in known)
        support = tuple(name for name in cards.elements() if name not in known)
        return self.loadout.model_copy(update={"champions": champions, "support": support})

    def tally(self) -> Widget:
        return Centre(_champions(self.loadout, self.rules, 42 if self.compact else 52))

    def face(self, face: CardFace, width: float) -> Widget:
        """Return a card's widget. There are few of each kind, so they are large, three abreast."""
        width = min((self.workbench_width - 100) // 3, 420)
        if not (champion := self.rules.champions.get(face.name)):
            return card(face, width, 60 if self.compact else 190)
        picture = 150 if self.compact else 400
        size = theme.NAME if self.compact else _FIGURE_SIZE
        columns = (
            Column(
                Label(str(value), size, face="bold", align=0.5),
                Label(name, theme.CAPTION, theme.MUTED, align=0.5),
                gap=-3,
            ).grows()
            for name, value in (("HP", champion.hp), ("AC", champion.ac), ("Speed", champion.speed))
        )
        figures = Row(_token(champion, self.rules, 40 if self.compact else 64), *columns)
        return Column(card(replace(face, footer=""), width, picture).grows(), figures).sized(width)


def picture(rules: Cards, loadout: Loadout) -> Widget:
    """Return a deck's thumbnail: its six champions over the icons of its other cards."""
    deck = cast(Deck, loadout)
    support = (rules.support[name] for name in deck.support[:6] if name in rules.support)
    icons = Row(*(Icon(each.icon, 18, faces.kind_of(each)[1]) for each in support), gap=7)
    return Column(_champions(deck, rules, 31), Centre(icons).sized(height=20)).sized(186)


def _role_section(role: Role, rules: Cards) -> Section:
    choices = [faces.champion_face(each, rules) for each in rules.champion if each.role == role]
    return Section(role, choices, wording.role_text(rules.roles[role], rules), room=1)


def _champions(deck: Deck, rules: Cards, size: float) -> Widget:
    """Return a row with a token for each role, or its bare shape if the role is not filled."""
    cards = (rules.champions[name] for name in deck.champions if name in rules.champions)
    taken: Mapping[Role, ChampionCard] = {each.role: each for each in cards}
    shapes = (
        _token(taken[role], rules, size)
        if role in taken
        else Drawn(partial(tokens.draw_vacancy, shape=rules.roles[role].token)).sized(size, size)
        for role in ROLES
    )
    return Row(*shapes, gap=0)


def _token(champion: ChampionCard, rules: Cards, size: float) -> Widget:
    shape = rules.roles[champion.role].token
    token = Drawn(lambda canvas, rect: tokens.draw_token(canvas, champion, shape, None, rect))
    return token.sized(size, size)
