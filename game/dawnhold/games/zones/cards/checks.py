"""Finds illegal decks, and the mistakes in card files that no single field shows."""

from collections import Counter
from collections.abc import Iterator

from dawnhold.engine.cards import Problem, placed, repeated
from dawnhold.engine.text import count, did_you_mean
from dawnhold.games.zones.cards.effect_types import CHOSEN, Grant, Ready, Shatter
from dawnhold.games.zones.cards.models import AIDS, LEADERS, Cards, DeckList, Face, ZonesRival
from dawnhold.games.zones.cards.wording import a


def card_problems(rules: Cards) -> Iterator[Problem]:
    yield from repeated(rules.placed_faces())
    if rules.numbers.opening_hand > rules.numbers.deck:
        yield Problem(("numbers", "opening_hand"), "this is more than the whole Deck.")
    for place, card in rules.placed_faces():
        for field, message in (*_stray_fields(card), *_effect_problems(card)):
            yield Problem((*place, field), message)
    yield from repeated(placed(rules, "deck"))
    yield from repeated(placed(rules, "level"))
    for place, deck in rules.placed_decks():
        if rules.resolves(place):
            yield from (Problem(place, problem) for problem in deck_problems(deck, rules))
    for place, rival in placed(rules, "level"):
        if rules.resolves(place):
            for field, message in _twist_problems(rival, rules):
                yield Problem((*place, field), message)


def deck_problems(deck: DeckList, rules: Cards) -> list[str]:
    """Return every reason why a deck cannot be played."""
    faces, numbers, problems = rules.faces, rules.numbers, []
    held = {name: copies for name, copies in deck.cards.items() if copies}
    for name in (*deck.leaders, *held):
        if name and name not in faces:
            problems.append(f'There is no card called "{name}".{did_you_mean(name, faces)}')
    for kind, name in zip(LEADERS, deck.leaders, strict=True):
        if not name:
            problems.append(f"Choose {a(kind)}.")
        elif name in faces and faces[name].kind != kind:
            problems.append(f"{name} is {a(faces[name].kind)}, not {a(kind)}.")
    for name, copies in held.items():
        if name in faces and faces[name].kind in LEADERS:
            problems.append(f"{name} is {a(faces[name].kind)}, so it cannot go in the Deck.")
        elif copies > numbers.copies:
            problems.append(f"There are {copies} of {name}, and {numbers.copies} is the most.")
    if missing := numbers.deck - (size := sum(held.values())):
        mend = f"add {missing}" if missing > 0 else f"take out {-missing}"
        problems.append(f"The Deck has {count(size, 'card')} and needs {numbers.deck}: {mend}.")
    return problems


def _twist_problems(rival: ZonesRival, rules: Cards) -> Iterator[tuple[str, str]]:
    for name, copies in Counter(rival.begins_with).items():
        if rules.faces[name].kind in (*LEADERS, *AIDS):
            yield "begins_with", f"{name} is no Supporter, Fortification or equipment."
        elif copies > rival.deck.cards.get(name, 0):
            yield "begins_with", f"the rival's Deck has too few of {name}."
    if (character := rules.faces.get(rival.deck.character)) and rival.wounds >= character.health:
        yield "wounds", f"this would fell {character.name} before the game begins."


def _stray_fields(card: Face) -> Iterator[tuple[str, str]]:
    for field in card.forbidden_fields():
        if getattr(card, field) != Face.model_fields[field].default:
            yield field, f"{a(card.kind)} cannot have this."


def _effect_problems(card: Face) -> Iterator[tuple[str, str]]:
    aid, whom = card.kind in AIDS, [effect.to for effect in card.effects]
    if (aid or card.when) and not card.effects:
        yield "effects", "it must do something."
    if card.effects and not (aid or card.when):
        yield "when", "it has effects, so it must say when they happen."
    if card.when == "arrives" and card.kind != "Supporter":
        yield "when", "only a Supporter arrives."
    if "guard" in card.traits and card.kind != "Supporter":
        yield "traits", "only a Supporter can guard."
    if (card.aim or card.brings) and not (aid or card.when == "used"):
        yield "effects", 'only an Action, an Item or when = "used" can choose a target or a card.'
    if len({to for to in whom if to in CHOSEN}) > 1:
        yield "effects", "its effects must all choose the same kind of target."
    if "foe" in whom and card.when not in ("hits", "crits", "struck"):
        yield "effects", 'there is a "foe" only when a unit hits, crits or is struck.'
    if card.brings and len(card.effects) > 1:
        yield "effects", '"play" and "attach" must be the only effect on their card.'
    if any(isinstance(effect, Shatter) for effect in card.effects[:-1]):
        yield "effects", '"shatter" must come last.'
    if not aid and any(isinstance(effect, Ready) for effect in card.effects):
        yield "effects", 'only an Action or an Item can "ready", or a turn might never end.'
    if isinstance(grant := card.brings, Grant):
        if grant.pile == "discards" and set(grant.kinds) & set(AIDS):
            yield "effects", "Actions and Items cannot be played from the discards."
        if aid and grant.to == "self" and not grant.ignoring:
            yield "effects", "the unit has just used its play, so this needs ignoring = true."
