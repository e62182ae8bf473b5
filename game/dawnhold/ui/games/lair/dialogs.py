"""The dialogs over the table: the decks, a hero's items, and the choice of a Talent or Action."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import starmap

from dawnhold.engine.contract import Action
from dawnhold.engine.view import Pile
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.cards.hero_cards import SLOTS
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair import faces
from dawnhold.ui.games.lair.panels import consequences
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.decks import DecksScreen
from dawnhold.ui.table.picker import Option, Picker
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.widgets import (
    Button,
    CardFace,
    Column,
    Flow,
    Widget,
    caption,
    card,
    explanation,
    heading,
)

ITEM_ACTIONS = (do.Equip, do.HandOver, do.PickUp, do.Drop)
_WAYS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}
_SHADOWS = {
    "Citizen": ("Saved at once, for Soul Points.", "player"),
    "Enemy": ("The top card of the enemy deck.", "monster-skull"),
    "2 Enemies": ("The top two cards of the enemy deck.", "double-team"),
    "Champion": ("The quest's champion appears.", "wyvern"),
    "Quest Shadow": ("A part of the story.", "book"),
}
_ITEM_WIDTH = 196


def show_items(table: LairTable) -> None:
    table.app.push(Items(table))


def ask_talent(table: LairTable, hero: str | None = None) -> None:
    """Ask for the Talent of Soulrank VII or, before the quest, another first Talent for a hero."""
    view = table.view
    offers = [it for it in view.legal if isinstance(it, do.Learn) and hero in (None, it.hero)]

    def options() -> list[Option]:
        tiles = {it: card(faces.talent(it.talent, view.rules), 160, 52) for it in offers}
        return [Option(it.talent, tile, partial(table.order, it)) for it, tile in tiles.items()]

    assert view.prompt
    swap = f"In place of {view.heroes[hero].piece.talents[0]}." if hero else None
    hint = None if hero else table.ask_hint
    table.app.push(Picker(table.app, "A Talent", swap or view.prompt.question, options, hint))


def ask_action(table: LairTable, other_actions: Sequence[Action]) -> None:
    view = table.view
    here = view.heroes[view.active].piece.at

    def option(action: Action) -> Option:
        name, text = view.about_action(action)
        if isinstance(action, do.OpenDoor):
            name += f", {_WAYS[action.toward.x - here.x, action.toward.y - here.y]}"
        cost, refusal = view.other_actions[action].title(), view.why_not(action)
        notes = (refusal,) if refusal else view.side_effects(action)
        face = explanation(name, cost, text, *(caption(note, theme.EMBER) for note in notes))
        return Option(str(action), face.sized(200), partial(table.order, action))

    question = f"What does {view.active} do here?"
    table.app.push(
        Picker(table.app, "In this area", question, lambda: [*map(option, other_actions)])
    )


def ask_which(table: LairTable, meanings: Mapping[str, Action]) -> None:
    """Ask what a click meant, where a figure stands in front of a lit area."""

    def option(name: str, action: Action) -> Option:
        face = Column(heading(name), *consequences.of(table, action), gap=3).sized(260)
        return Option(name, face, partial(table.order, action))

    question = "A figure stands in front of that area."
    table.app.push(
        Picker(table.app, "Which one?", question, lambda: [*starmap(option, meanings.items())])
    )


class Decks(DecksScreen):
    def __init__(self, app: App, view: View) -> None:
        numbers, seen = [str(it) for it in view.quest.events], view.events_revealed
        events = Pile(Counter(numbers[seen:]), Counter(numbers[:seen]))
        super().__init__(app, {**view.decks, "Event": events})
        self.view = view

    def face(self, name: str) -> CardFace:
        rules = self.view.rules
        match self.shown:
            case "Encounter":
                return faces.encounter(name, rules)
            case "Enemy":
                cards = {f"{it} ({rank})": (it, rank) for it, rank in self.view.quest.enemy_cards}
                return faces.enemy_card(*cards[name], self.view)
            case "Shadow":
                text, icon = _SHADOWS[name]
                return CardFace(name, "Shadow", text, theme.ARCANE, icon)
            case "Event":
                return faces.event(int(name), self.view)
        return faces.item(name, rules)

    def note(self, name: str) -> str:
        if self.shown != "Event":
            return ""
        place = self.view.quest.events.index(int(name), self.view.events_revealed)
        return f", after round {self.view.event_round(place)}"


class Items(Dialog):
    """The active hero's belongings and what lies at their feet, with all that can be done."""

    width = 900

    def __init__(self, table: LairTable) -> None:
        super().__init__(table.app)
        self.table, self.view = table, table.view
        self.heading = f"{self.view.active}'s items"

    def body(self) -> Widget:
        view = self.view
        hero = view.heroes[view.active].piece
        here = dict.fromkeys(item for at, item in view.floor if at == hero.at)
        lying = [self._item(item, floor=True) for item in here]
        carried = [self._item(it, floor=False) for it in dict.fromkeys(hero.pack + hero.keepsakes)]
        worn = [self._card(item) for slot in SLOTS if (item := getattr(hero, slot))]
        room = caption(f"{len(hero.pack)} of {view.rules.numbers.inventory}")
        return Column(
            *([heading("On the floor"), Flow(*lying, gap=10)] if lying else []),
            heading("Inventory", room),
            Flow(*carried, gap=10) if carried else caption("Nothing."),
            heading("Equipped"),
            Flow(*worn, gap=10),
            gap=8,
        )

    def on_key(self, key: str) -> bool:
        if key == "i":
            self.back()
        return key == "i"

    def _card(self, item: str) -> Widget:
        face = faces.item(item, self.view.rules)
        return card(face, _ITEM_WIDTH, 48).explains(faces.keywords_tip(face))

    def _item(self, item: str, *, floor: bool) -> Widget:
        other_actions = [
            it for it in self.view.other_actions if isinstance(it, ITEM_ACTIONS) and it.item == item
        ]
        buttons = [self._button(it) for it in other_actions if isinstance(it, do.PickUp) == floor]
        return Column(self._card(item).grows(), *buttons, gap=4).sized(_ITEM_WIDTH)

    def _button(self, action: do.Equip | do.HandOver | do.PickUp | do.Drop) -> Widget:
        label = str(action).replace(f" {action.item}", "", 1)
        cost = self.view.other_actions[action]
        play, why_not = self.closing(partial(self.table.order, action)), self.view.why_not(action)
        button = Button(label, play, why_not=why_not, id=str(action))
        return button.explains("It is free." if cost == "free" else "It takes an Action.")
