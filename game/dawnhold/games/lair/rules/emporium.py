"""Before a quest: taking items from the draw, buying them, and the Blacksmith."""

from itertools import compress

from dawnhold.engine.contract import Events
from dawnhold.games.lair.actions import PutBack, Take
from dawnhold.games.lair.events import Outfitted, Repaired
from dawnhold.games.lair.rules import loot, stats
from dawnhold.games.lair.state import Hero, Lair, hero_named, without


def belongings(hero: Hero) -> list[str]:
    return [*stats.worn(hero), *hero.pack]


def in_stock(state: Lair) -> dict[str, int]:
    """Return the copies left of each Emporium card."""
    stock = state.rules.stock.copy()
    held: list[str | None] = [*state.stash]
    for hero in state.heroes:
        held += hero.weapon, hero.armour, hero.trinket, *hero.pack
    for item in filter(stock.__contains__, held):
        if item and stock[item]:
            stock[item] -= 1
    return stock


def on_offer(state: Lair) -> list[str]:
    stock = in_stock(state)
    return list(dict.fromkeys((*state.stash, *compress(stock, stock.values()))))


def price(state: Lair, item: str) -> int:
    free = item in state.stash or state.board.quest.free_emporium
    return 0 if free else state.rules.items[item].price


def why_not_get(state: Lair, item: str, worn: bool) -> str | None:
    """Return why nobody can take an item that is `on_offer`."""
    card = state.rules.items[item]
    if price(state, item) > state.crowns:
        return f"It costs {card.price} crowns, and the party has {state.crowns}."
    if worn and card.kind == "consumable":
        return "A consumable is carried, not equipped."
    if worn and item not in state.stash and state.board.quest.free_emporium:
        return "The Emporium's free cards go into an inventory."
    return None


def why_not_take(state: Lair, hero: Hero, item: str, worn: bool) -> str | None:
    """Return why a hero cannot take an item that is `on_offer`."""
    if reason := why_not_get(state, item, worn):
        return reason
    if not worn:
        return None if loot.has_room(state, hero) else f"{hero.name}'s inventory is full."
    suited = stats.suits(state.rules, hero, state.rules.items[item])
    return None if suited else f"{item} does not suit {hero.name}'s fighting style."


def take(state: Lair, action: Take, out: Events) -> None:
    hero, item = hero_named(state, action.hero), action.item
    if item in state.stash:
        state.stash = without(state.stash, item)
    else:
        state.crowns -= price(state, item)
        state.bought += (item,)
    if action.worn:
        slot = state.rules.items[item].kind
        if old := getattr(hero, slot):
            put_back(state, PutBack(hero.name, old), out)
        setattr(hero, slot, item)
    else:
        hero.pack += (item,)
    out.append(Outfitted(hero.name, item, taken=True))


def put_back(state: Lair, action: PutBack, out: Events) -> None:
    hero, item = hero_named(state, action.hero), action.item
    if item in stats.worn(hero):
        setattr(hero, state.rules.items[item].kind, None)
    else:
        hero.pack = without(hero.pack, item)
    if item in state.bought:
        state.bought = without(state.bought, item)
        state.crowns += 0 if state.board.quest.free_emporium else state.rules.items[item].price
    else:
        state.stash += (item,)
    out.append(Outfitted(hero.name, item, taken=False))


def repair_price(state: Lair) -> int:
    return 0 if state.board.quest.free_blacksmith else state.rules.numbers.repair_price


def repairable(state: Lair) -> list[str]:
    return sorted(state.breaks) if repair_price(state) <= state.crowns else []


def repair(state: Lair, armour: str, out: Events) -> None:
    state.crowns -= repair_price(state)
    if left := state.breaks.pop(armour) - 1:
        state.breaks[armour] = left
    out.append(Repaired(armour, left))
