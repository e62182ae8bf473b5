"""Heroes hold consumables in slots, discard them to make room, and trade them."""

from functools import lru_cache
from itertools import product

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.games.vanguard.actions import Discard, Trade
from dawnhold.games.vanguard.events import ItemDiscarded, Traded
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.paying import cannot_pay, spend
from dawnhold.games.vanguard.state import Hero, Vanguard, hero_named


def take_from(hero: Hero, card: str) -> None:
    slot = hero.items.index(card)
    hero.items = hero.items[:slot] + hero.items[slot + 1 :]


def put_away(state: Vanguard, card: str) -> None:
    """Discard a consumable. A class consumable is set aside instead."""
    if card in state.rules.finds:
        state.exploration.discard(card)


def equip(state: Vanguard, hero: Hero, card: str, out: Events, *, may_refuse: bool) -> None:
    if len(hero.items) < state.rules.numbers.slots:
        hero.items += (card,)
        return
    choice = MakeRoom(hero.name, card, may_refuse)
    first, *others = choice.options(state)
    if others:
        push_steps(state, choice)
    else:
        choice.resolve(state, first, out)


@tagged("vanguard.make-room")
class MakeRoom(Decision[Vanguard]):
    hero: str
    card: str
    may_refuse: bool
    """The hero may refuse a card that was found, but not one that was traded."""

    def prompt(self, state: Vanguard) -> Prompt:
        question = f"{self.hero} has no free slot for {self.card}. Which card goes?"
        return Prompt(hero_named(state, self.hero).seat, question)

    def options(self, state: Vanguard) -> list[Discard]:
        cards = hero_named(state, self.hero).items + ((self.card,) if self.may_refuse else ())
        return [Discard(self.hero, card) for card in dict.fromkeys(cards)]

    def resolve(self, state: Vanguard, action: Action, out: Events) -> None:
        assert isinstance(action, Discard)
        hero = hero_named(state, self.hero)
        hero.items += (self.card,)
        take_from(hero, action.card)
        put_away(state, action.card)
        out.append(ItemDiscarded(hero.name, action.card))


@tagged("vanguard.restock")
class Restock(Automatic[Vanguard]):
    """Before each Tier a hero may take back their class consumable."""

    hero: str

    def run(self, state: Vanguard, out: Events) -> None:
        hero = hero_named(state, self.hero)
        card = stats.card_of(state, hero).consumable.name
        if card not in hero.items:
            equip(state, hero, card, out, may_refuse=True)


def anything_to_trade(state: Vanguard) -> bool:
    """Return whether any hero holds a found card. Asking first spares most lists of trades."""
    for hero in state.heroes:  # noqa: SIM110 - `any` would slow the listing of actions
        if state.tables.tradable[hero.items]:
            return True
    return False


def trades(state: Vanguard, hero: Hero) -> list[Trade]:
    """Return the trades that are open to a hero who has the AP for one."""
    found: list[Trade] = []
    tradable = state.tables.tradable
    own = tradable[hero.items]
    for partner in state.heroes:
        if partner is not hero and partner.at and ((theirs := tradable[partner.items]) or own):
            found += _trades(hero.name, own, partner.name, theirs)
    return found


@lru_cache(maxsize=4096)
def _trades(
    hero: str, own: tuple[str, ...], partner: str, theirs: tuple[str, ...]
) -> tuple[Trade, ...]:
    pairs = product((None, *theirs), (None, *own))
    return tuple(Trade(hero, partner, give, take) for take, give in pairs if give != take)


def why_not_trade(state: Vanguard, hero: Hero, action: Trade) -> str:
    if any(other.name == action.partner and other.at is None for other in state.heroes):
        return f"{action.partner} is slain and cannot trade."
    if any(card and card not in state.rules.finds for card in (action.give, action.take)):
        return "Class consumables cannot be traded."
    return cannot_pay(state, hero, 1) or "There is no found consumable to trade."


def trade(state: Vanguard, hero: Hero, action: Trade, out: Events) -> None:
    spend(hero, 1, out)
    partner = hero_named(state, action.partner)
    both_ways = ((hero, partner, action.give), (partner, hero, action.take))
    handed = [(giver, receiver, card) for giver, receiver, card in both_ways if card]
    for giver, _, card in handed:
        take_from(giver, card)
    for giver, receiver, card in handed:
        out.append(Traded(giver.name, receiver.name, card))
        equip(state, receiver, card, out, may_refuse=False)
