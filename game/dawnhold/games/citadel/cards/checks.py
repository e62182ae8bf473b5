"""Checks the card files for mistakes that no single field shows, and checks decks."""

from collections.abc import Iterator

from dawnhold.engine.cards import Problem, placed, repeated
from dawnhold.engine.text import did_you_mean, listed
from dawnhold.games.citadel.cards.effect_types import Bestow, Blink, SetTrap
from dawnhold.games.citadel.cards.models import (
    ROLES,
    Ability,
    Cards,
    Deck,
    Power,
    Summon,
    Tool,
    Weapon,
)


def card_problems(rules: Cards) -> Iterator[Problem]:
    if sorted(card.name for card in rules.role) != sorted(ROLES):
        yield Problem(("role",), f"there must be one each of {listed(ROLES)}.")
    yield from repeated((*placed(rules, "champion", "weapon", "summon"), *rules.placed_powers()))
    for place, power in rules.placed_powers():
        yield from (Problem(place, message) for message in _power_problems(power))
    for n, card in enumerate(rules.champion):
        if card.role == "Commander" and card.ability.effects:
            yield Problem(("champion", n, "ability"), "a Commander's ability must be passive.")
    yield from repeated(placed(rules, "deck"))
    yield from repeated(placed(rules, "level"))
    for place, deck in rules.placed_decks():
        if rules.resolves(place):
            yield from (Problem(place, problem) for problem in deck_problems(deck, rules))


def _power_problems(power: Power) -> Iterator[str]:
    if not (power.effects or (isinstance(power, Ability) and power.passives)):
        yield "it must do something."
    if power.to != "self" and not (power.range or power.anywhere):
        yield "it chooses a target, so it needs a range."
    if any(isinstance(each, SetTrap | Blink) != (power.to == "square") for each in power.effects):
        yield 'to = "square" goes with a trap or a blink, and with nothing else.'
    if power.trap and not isinstance(power, Tool):
        yield "only a Tool can be a trap."
    if len({each.do for each in power.effects}) < len(power.effects):
        yield "it can have only one effect of each kind."
    if power.to != "ally" and any(isinstance(each, Bestow) for each in power.effects):
        yield 'bestowing needs to = "ally".'


def deck_problems(deck: Deck, rules: Cards) -> list[str]:
    """Return every reason why a deck is illegal."""
    problems = [
        f'There is no {kind} called "{name}".{did_you_mean(name, known)}'
        for kind, names, known in (
            ("champion", deck.champions, list(rules.champions)),
            ("Tool, Weapon or Summon", deck.support, list(rules.support)),
        )
        for name in dict.fromkeys(names)
        if name not in known
    ]
    roles = [rules.champions[name].role for name in deck.champions if name in rules.champions]
    if missing := [f"a {role}" for role in ROLES if role not in roles]:
        problems.append(f"It needs {listed(missing)}.")
    problems += [
        f"It has {roles.count(role)} {role}s, and can have only one."
        for role in ROLES
        if roles.count(role) > 1
    ]
    problems += [
        f"It can have only one {name}."
        for name in dict.fromkeys(deck.support)
        if deck.support.count(name) > 1
    ]
    for kind in (Tool, Weapon, Summon):
        held = sum(isinstance(rules.support.get(name), kind) for name in deck.support)
        if held > rules.numbers.slots:
            problems.append(f"It has {held} {kind.__name__}s, and room for {rules.numbers.slots}.")
    return problems
