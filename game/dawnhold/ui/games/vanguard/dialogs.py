"""These dialogs offer choices among cards, and show the decks."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from dawnhold.engine.contract import Action
from dawnhold.engine.text import listed
from dawnhold.games.vanguard.actions import Choose, Discard, Revive, Trade, Upgrade
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import faces, lineup
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.decks import DecksScreen, card_tile
from dawnhold.ui.table.picker import Option, Picker
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    CardFace,
    Column,
    Do,
    Flow,
    Icon,
    Label,
    Row,
    Text,
    Widget,
    caption,
    card,
    glossary,
    heading,
)

Chosen = TypeVar("Chosen", bound=Action)


def ask_about_card(table: VanguardTable) -> None:
    """Offer the choice that a card is waiting for."""
    view = table.view
    assert view.prompt
    offered = [action for action in view.legal if isinstance(action, Choose | Discard)]

    def face(action: Choose | Discard) -> Widget:
        found = faces.held_face(action.card, view, action.hero)
        return Column(card(found).sized(230, 226), *glossary(found.keywords)).sized(230)

    name = "Discard a card" if isinstance(offered[0], Discard) else "Choose a card"
    _pick(table, name, view.prompt.question, {a: partial(face, a) for a in offered}, table.ask_hint)


def ask_upgrade(table: VanguardTable, name: str) -> None:
    view = table.view

    def priced(upgrade: Upgrade, face: CardFace) -> Widget:
        price = Label(
            faces.upgrade_price(view.upgrade_cost(upgrade.card)),
            colour=theme.SOUL,
            face="semibold",
            align=0.5,
        )
        why_not = view.why_not(upgrade)
        notes = [caption(why_not, theme.EMBER, 0.5)] if why_not else glossary(face.keywords)
        return Column(card(face, 250), price, *notes).sized(250)

    options = {a: partial(priced, a, face) for a, face in faces.upgrade_faces(view, name).items()}
    one = " A hero learns only one new skill." * (len(options) > 1 and view.options.crusade)
    _pick(table, "Upgrade", f"Flip a card. It also heals all of {name}'s damage.{one}", options)


def ask_revive(table: VanguardTable) -> None:
    def face(name: str) -> Widget:
        hero = table.view.heroes[name].card
        return card(CardFace(hero.title, hero.role, "", hero.colour, portrait=hero.portrait), 170)

    revivals = [a for a in table.view.legal if isinstance(a, Revive) and a.hero == table.selected]
    if len(revivals) == 1:
        table.order(revivals[0])
    else:
        cost = f"1 AP and {table.view.rules.numbers.revive_essence} Essence"
        question = f"For {cost}, who comes back to the church at full HP?"
        _pick(table, "Revive", question, {a: partial(face, a.fallen) for a in revivals})


def ask_trade(table: VanguardTable) -> None:
    """Ask with whom to trade, and then what."""
    view = table.view
    trades = [a for a in view.legal if isinstance(a, Trade) and a.hero == table.selected]
    partners = list(dict.fromkeys(trade.partner for trade in trades))

    def holdings(name: str) -> Widget:
        hero = view.heroes[name]
        holds = f"Holds {listed(hero.items) or 'nothing'}."
        return card(
            CardFace(name, hero.card.role, holds, hero.card.colour, portrait=hero.card.portrait)
        )

    def ask_what(partner: str) -> None:
        offers = {a: partial(_trade_face, view, a) for a in trades if a.partner == partner}
        _pick(table, f"Trade with {partner}", "For 1 AP, at any distance.", offers)

    def tiles() -> list[Option]:
        return [Option(name, holdings(name), partial(ask_what, name)) for name in partners]

    if len(partners) == 1:
        ask_what(partners[0])
    else:
        table.app.push(Picker(table.app, "Trade", "With whom?", tiles))


def _trade_face(view: View, trade: Trade) -> Widget:
    lines: list[Widget] = []
    for verb, name in (("Give", trade.give), ("Take", trade.take)):
        if name:
            face = faces.held_face(name, view, trade.hero)
            words = Column(Text((f"{verb} ", strong(name)), theme.SMALL), caption(face.text), gap=0)
            lines.append(Row(Icon(face.icon, 28, face.colour), words.grows(), align=0))
    receiver = view.heroes[trade.partner if trade.give else trade.hero]
    if len(lines) == 1 and len(receiver.items) == view.rules.numbers.slots:
        lines.append(caption(f"{receiver.card.name} must discard a card first.", theme.EMBER))
    return Column(*lines).sized(208)


def _pick(
    table: VanguardTable,
    name: str,
    question: str,
    options: Mapping[Chosen, Callable[[], Widget]],
    hint: Do | None = None,
) -> None:
    def tiles() -> list[Option]:
        return [Option(str(a), face(), partial(table.order, a)) for a, face in options.items()]

    table.app.push(Picker(table.app, name, question, tiles, hint))


class Decks(DecksScreen):
    def __init__(self, app: App, view: View) -> None:
        super().__init__(app, view.decks)
        self.view = view

    def face(self, name: str) -> CardFace:
        rules = self.view.rules
        if self.shown == "Abomination":
            return faces.demon_face(lineup.demon(self.view, name), self.view.tier, rules)
        return (faces.item_face if self.shown == "Exploration" else faces.omen_face)(name, rules)

    def note(self, name: str) -> str:
        points = sorted(point for demon, point in self.view.spawn_points if demon == name)
        return f", at {listed(map(str, points), 'or')}" if points else ""

    def beside(self) -> list[Widget]:
        if self.shown != "Abomination":
            return []
        rules, tier = self.view.rules, self.view.tier
        overlord = faces.demon_face(lineup.overlord(self.view, tier), tier, rules)
        minions = lineup.lasting(self.view).minions
        rest = (overlord, *(faces.minion_face(it, minions[it.name].armor) for it in rules.minion))
        return [heading("The Overlord and the Minions"), Flow(*map(card_tile, rest), gap=10)]
