"""Vanguard's dialogs: choices among cards, and the decks."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from dawnhold.engine.contract import Action
from dawnhold.engine.words import count, listed
from dawnhold.games.vanguard.actions import Choose, Discard, Revive, Trade, Upgrade
from dawnhold.games.vanguard.view import View
from dawnhold.ui import theme
from dawnhold.ui.screens.dialog import Dialog, Do
from dawnhold.ui.tables.vanguard import faces
from dawnhold.ui.tabletop.dialogs import Option, Picker
from dawnhold.ui.widgets import (
    CardFace,
    Centre,
    Column,
    Flow,
    Icon,
    Portrait,
    Row,
    Text,
    Widget,
    card,
    card_tip,
    choice,
    glossary,
    heading,
)

if TYPE_CHECKING:
    from dawnhold.ui.app import App
    from dawnhold.ui.tables.vanguard.table import VanguardTable

Chosen = TypeVar("Chosen", bound=Action)


def ask_about_card(table: "VanguardTable") -> None:
    """The choice that a card is waiting for."""
    view = table.view
    assert view.prompt
    offered = [action for action in view.legal if isinstance(action, Choose | Discard)]

    def face(action: Choose | Discard) -> Widget:
        shown = faces.item_face(action.card, view.rules)
        return Column(card(shown).sized(230, 226), *glossary(shown.keywords)).sized(230)

    name = "Discard a card" if isinstance(offered[0], Discard) else "Choose a card"
    _pick(table, name, view.prompt.question, {a: partial(face, a) for a in offered}, table.ask_hint)


def ask_upgrade(table: "VanguardTable", name: str) -> None:
    hero, numbers = table.view.heroes[name].card, table.view.rules.numbers
    stats = f"Now: {faces.stat_text(hero.unranked)}\nRanked: {faces.stat_text(hero.ranked)}"
    sides = {
        Upgrade(name, "stat"): CardFace(
            hero.title, "Stat card", stats, hero.colour, portrait=hero.portrait
        ),
        Upgrade(name, "skill"): faces.power_face(
            hero.ranked_skill,
            "Skill card: a new skill",
            hero.colour,
            faces.cost_text(hero.ranked_skill),
        ),
    }
    question = (
        f"For {numbers.upgrade_essence} Essence and {numbers.upgrade_ascension} Ascension,"
        f" flip a card. It also heals all of {name}'s damage."
    )
    options = {a: partial(card, face, 250) for a, face in sides.items() if a in table.view.legal}
    _pick(table, "Upgrade", question, options)


def ask_revive(table: "VanguardTable") -> None:
    def face(name: str) -> Widget:
        hero = table.view.heroes[name].card
        return card(CardFace(hero.title, hero.role, "", hero.colour, portrait=hero.portrait), 170)

    revivals = [a for a in table.view.legal if isinstance(a, Revive) and a.hero == table.selected]
    _pick(table, "Revive", "Who comes back?", {a: partial(face, a.fallen) for a in revivals})


def ask_trade(table: "VanguardTable") -> None:
    view = table.view

    def face(trade: Trade) -> Widget:
        partner = view.heroes[trade.partner].card
        cards = [view.rules.items[name] for name in (trade.give, trade.take) if name]
        pictures = Row(
            Portrait(partner.portrait, partner.colour, 40), *(Icon(c.icon, 26) for c in cards)
        )
        words = Text(str(trade), theme.CAPTION, theme.TEXT, align=0.5)
        return Column(Centre(pictures), words).sized(190)

    trades = [a for a in view.legal if isinstance(a, Trade) and a.hero == table.selected]
    question = "For 1 AP, at any distance."
    _pick(table, "Trade", question, {a: partial(face, a) for a in trades}, even_one=True)


def _pick(
    table: "VanguardTable",
    name: str,
    question: str,
    options: Mapping[Chosen, Callable[[], Widget]],
    hint: Do | None = None,
    *,
    even_one: bool = False,
) -> None:
    if len(options) == 1 and not even_one:
        table.order(next(iter(options)))
        return

    def tiles() -> list[Option]:
        return [Option(str(a), face(), partial(table.order, a)) for a, face in options.items()]

    table.app.push(Picker(table.app, name, question, tiles, hint))


class Decks(Dialog):
    heading = "Decks"
    width = 960
    tall = True

    def __init__(self, app: "App", view: View) -> None:
        super().__init__(app)
        self.view, self.shown = view, next(iter(view.decks))

    def page(self) -> str:
        return self.shown

    def above(self) -> Widget:
        tabs = {name: name for name in self.view.decks}
        return Centre(choice("deck", tabs, self.shown, partial(setattr, self, "shown")))

    def body(self) -> Widget:
        return self.kept(self.shown, None, self._page)

    def _page(self) -> Widget:
        pile, rules = self.view.decks[self.shown], self.view.rules
        others: list[Widget] = []
        if self.shown == "Abomination":
            overlord = faces.demon_face(rules.overlord, self.view.tier)
            rest = (overlord, *map(faces.minion_face, rules.minions.values()))
            others = [heading("The Overlord and the Minions"), Flow(*map(_tile, rest), gap=10)]
        return Column(
            heading("Still to be drawn", Text(count(pile.unseen.total(), "card"))),
            self._cards(pile.unseen, unseen=True),
            heading("Discarded", Text(count(pile.discards.total(), "card"))),
            self._cards(pile.discards, unseen=False),
            *others,
            gap=10,
        )

    def _cards(self, cards: Counter[str], *, unseen: bool) -> Widget:
        tiles = (
            _tile(self._face(name), f"× {copies}{self._points(name) if unseen else ''}")
            for name, copies in sorted(cards.items())
        )
        return Flow(*tiles, gap=10)

    def _face(self, name: str) -> CardFace:
        rules = self.view.rules
        if self.shown == "Abomination":
            return faces.demon_face(rules.demons[name], self.view.tier)
        return (faces.item_face if self.shown == "Exploration" else faces.omen_face)(name, rules)

    def _points(self, demon: str) -> str:
        points = sorted(point for name, point in self.view.spawn_points if name == demon)
        return f", at {listed(map(str, points), 'or')}" if points else ""


def _tile(face: CardFace, footer: str = "") -> Widget:
    return card(replace(face, footer=footer), picture=64).explains(partial(card_tip, face))
