"""This module gives a hero's cards with the numbers that they have in play."""

from dataclasses import replace

from dawnhold.engine.contract import value
from dawnhold.engine.text import count
from dawnhold.games.vanguard.cards.hero_cards import Power, StatCard
from dawnhold.games.vanguard.rules import combat, stats
from dawnhold.games.vanguard.state import Hero, Vanguard, hero_named, in_church


@value
class Standing:
    """A hero's Basic Attacks roll these extra dice until the hero moves, thanks to these cards."""

    dice: int
    cards: tuple[str, ...]


def standing(state: Vanguard, hero: Hero) -> Standing | None:
    """Return the dice that a hero would give up by moving. Nobody in the church can roll them."""
    dice, passive = stats.numbers(state, hero).braced, stats.card_of(state, hero).passive
    if dice <= 0 or hero.turn.moved or hero.at is None or in_church(state, hero):
        return None
    own = (passive.name,) if passive.braced else ()
    return Standing(dice, (*own, *state.in_force.bracing))


def volley(state: Vanguard, hero: Hero, power: Power) -> combat.Volley:
    """Return a hero's next attack with a power. One who is in the church will have moved first."""
    assert power.attack
    fighter = _moved(hero) if hero.at is None or in_church(state, hero) else hero
    return combat.volley_of(state, fighter, power, power.attack)


def _moved(hero: Hero) -> Hero:
    return replace(hero, turn=replace(hero.turn, moved=True))


def stat_card(state: Vanguard, name: str, ranked: bool) -> StatCard:
    """Return a side of a hero's stat card, with its numbers in play once they have moved."""
    hero = replace(_moved(hero_named(state, name)), ranked_stats=ranked)
    own, weapon = stats.numbers(state, hero), stats.basic_attack(state, hero)
    roll = volley(state, hero, weapon)
    body = {"hp": own.hp, "ap": own.ap, "speed": own.speed, "range": stats.reach(state, weapon)}
    attack = {"dice": roll.dice, "accuracy": roll.accuracy}
    return stats.stat_card(state, hero).model_copy(update=body | attack)


def changed_numbers(state: Vanguard, name: str, power: Power) -> str:
    """Return those of a power's numbers that differ from its card, such as "Range 2, 7 dice"."""
    if not (printed := power.attack):
        return ""
    roll = volley(state, hero_named(state, name), power)
    reach = stats.reach(state, power)
    changes = {
        f"Range {reach}": not power.anywhere and reach != power.range,
        count(roll.dice, "die", "dice"): roll.dice != printed.dice,
        f"hit on {roll.accuracy}+": roll.accuracy != printed.accuracy,
        f"Pierce {roll.pierce}": roll.pierce != printed.pierce,
    }
    return ", ".join(change for change, differs in changes.items() if differs)
