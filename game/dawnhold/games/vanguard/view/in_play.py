"""This module gives a hero's cards with the numbers that they have in play."""

from dawnhold.engine.text import count
from dawnhold.games.vanguard.cards.hero_cards import Power, StatCard
from dawnhold.games.vanguard.rules import combat, stats
from dawnhold.games.vanguard.state import Vanguard, hero_named


def stat_card(state: Vanguard, name: str, ranked: bool) -> StatCard:
    """Return a side of a hero's stat card, with the numbers that it would have in play now."""
    hero = hero_named(state := state.copy(), name)
    hero.ranked_stats = ranked
    own, weapon = stats.numbers(state, hero), stats.basic_attack(state, hero)
    assert weapon.attack
    volley = combat.volley_of(state, hero, weapon, weapon.attack)
    body = {"hp": own.hp, "ap": own.ap, "speed": own.speed, "range": stats.reach(state, weapon)}
    attack = {"dice": volley.dice, "accuracy": volley.accuracy}
    return stats.stat_card(state, hero).model_copy(update=body | attack)


def changed_numbers(state: Vanguard, name: str, power: Power) -> str:
    """Return those of a power's numbers that differ from its card, such as "Range 2, 7 dice"."""
    if not (printed := power.attack):
        return ""
    volley = combat.volley_of(state, hero_named(state, name), power, printed)
    reach = stats.reach(state, power)
    changes = {
        f"Range {reach}": not power.anywhere and reach != power.range,
        count(volley.dice, "die", "dice"): volley.dice != printed.dice,
        f"hit on {volley.accuracy}+": volley.accuracy != printed.accuracy,
        f"Pierce {volley.pierce}": volley.pierce != printed.pierce,
    }
    return ", ".join(change for change, differs in changes.items() if differs)
