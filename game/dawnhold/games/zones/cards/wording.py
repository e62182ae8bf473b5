"""Builds the text of every card from its effects, so that the two cannot drift apart."""

import re
from collections.abc import Iterator
from typing import assert_never

from dawnhold.engine.text import capitalised, count, listed
from dawnhold.games.zones.cards import effect_types
from dawnhold.games.zones.cards.models import (
    ADORNED,
    AIDS,
    ARMED,
    EQUIPMENT,
    EVERY_UNIT,
    Face,
    Stats,
    UnitFace,
)

KEYWORDS = {
    "Health": "A unit falls once its damage reaches this, even if it is the total that drops.",
    "Attack": "The damage of an attack, before Resist.",
    "Luck": "A die at or under this is a critical. Each point over 6 also costs a damaged enemy"
    " the top card of their Deck, in attacks.",
    "Resist": "Comes off the damage of each attack and effect, unless that is critical.",
    "reach": "How many steps away a unit attacks and plays cards. The steps may turn, but go"
    " through empty zones only.",
    "movement": "How many steps a unit takes in its one move, through empty zones only.",
    "Cost": "Discard this many cards off the top of your Deck to play the card.",
    "critical": "A Luck roll that succeeds. The damage ignores Resist.",
    "Burn": "Base Attack −1 for two of its turns. Burned again, it may lose an Accessory of the"
    " enemy's choice, or takes 1 damage if it has none.",
    "Hex": "Base Luck −1 for two of its turns. Each attack removes one of its owner's discards from"
    " the game; Hexed again, as many go as that lowered Luck. With too few, it takes 1 damage.",
    "Poison": "Base Resist −1 for two of its turns. Each move, attack or play costs the top card of"
    " its owner's Deck. Poisoned again, 2 cards go, or failing that it takes 1 damage.",
    "Blind": "Base reach −1 until the end of its next turn. With reach 0 it reaches only itself.",
    "Cursed": "Only a Demon can wear it, unless a card says otherwise.",
    "Blessed": "Only an Angel can wear it, unless a card says otherwise.",
    "Guard": "While it is in play, wherever it stands, its Character has +1 Resist.",
    "Power": "Used in place of the unit's attack.",
    "Push": "Straight away from the user, until something is in the way.",
    "conditions": "The unit plays even if it has played this turn or has only just arrived.",
}
KINDS: dict[effect_types.Kind, str] = {
    "Character": "Starts in play. If it falls, you lose.",
    "Angel": "Starts in play, and can wear Blessed equipment. If it falls, it leaves the game.",
    "Demon": "Starts in play, and can wear Cursed equipment. If it falls, it leaves the game.",
    "Supporter": "Arrives in an empty zone in reach, and waits a turn if paid for."
    " You can have three in play.",
    "Weapon": "Equips your unit in reach. Having any Weapon gives +1 reach.",
    "Accessory": "Equips your unit in reach. Having any Accessory gives +1 movement.",
    "Action": "Costs nothing but the unit's play, and uses its reach.",
    "Item": "Costs nothing but the unit's play, and draws a card afterwards. One a turn.",
    "Fortification": "Adds its stats to your units in its reach, which is the height of the stack."
    " You can have three in play, in one zone. Any damage or status breaks it.",
}
TRAITS: dict[effect_types.Trait, str] = {
    "diagonal move": "Can move diagonally.",
    "diagonal reach": "Can reach diagonally.",
    "cursed": "Can wear Cursed equipment.",
    "blessed": "Can wear Blessed equipment.",
    "pierce": "Its attacks ignore Resist.",
    "steadfast": "Enemies cannot move it.",
    "immune": "Gains no statuses.",
    "guard": "Guard.",
}
_WHEN: dict[effect_types.Trigger, str] = {
    "used": "Power",
    "arrives": "On arrival",
    "turn": "As your turn starts",
    "hits": "When its attack does damage",
    "crits": "On a critical attack",
    "struck": "When it survives an attack",
    "falls": "When it falls",
}
_WHOM: dict[effect_types.Whom, str] = {
    "enemy": "an enemy in reach",
    "friend": "a friendly unit in reach",
    "other friend": "another friendly unit in reach",
    "self": "this unit",
    "foe": "the target",
    "enemies": "each enemy in reach",
    "friends": "each friendly unit in reach",
    "characters": "each Character",
}


def a(kind: str) -> str:
    """Return a kind with its article, such as "an Angel"."""
    return f"{'an' if kind[0] in 'AEIOU' else 'a'} {kind}"


def keywords_in(text: str) -> dict[str, str]:
    found = (word for word in KEYWORDS if re.search(rf"\b{word}", text, re.IGNORECASE))
    return {word.capitalize(): KEYWORDS[word] for word in found}


def type_line(card: Face) -> str:
    """Return a card's grade and kind, such as "Cursed Weapon"."""
    return f"{card.grade} {card.kind}" if card.kind in EQUIPMENT else card.kind


def stat_name(stat: str) -> str:
    return stat if stat in ("reach", "movement") else stat.capitalize()


def stats_text(stats: Stats) -> str:
    """Return changes to stats in words, such as "+2 Attack, −1 Health"."""
    changes = (f"{n:+} {stat_name(stat)}" for stat, n in stats._asdict().items() if n)
    return ", ".join(changes).replace("-", "−")


def card_text(card: Face) -> str:
    """Return all that a card does, but for a unit's Health, Attack, Luck and Resist."""
    draws = "Draw a card." if card.kind == "Item" else ""
    parts = [*_stat_lines(card), *(TRAITS[t] for t in card.traits), effects_text(card), draws]
    return " ".join(part for part in parts if part)


def worn_text(card: Face) -> str:
    """Return what a card does while it is equipped, whatever its kind."""
    if card.kind in EQUIPMENT:
        return card_text(card)
    return " ".join(["Worn as a Basic Accessory.", *_equipment_lines(card)])


def _stat_lines(card: Face) -> Iterator[str]:
    if card.kind in EQUIPMENT:
        yield from _equipment_lines(card)
    elif isinstance(card, UnitFace):
        for stat in ("reach", "movement"):
            if more := getattr(card, stat):
                yield f"{stat.capitalize()} {getattr(EVERY_UNIT.stats, stat) + more}."
    elif added := stats_text(card.stats):
        yield f"Your units in its reach have {added}."


def _equipment_lines(card: Face) -> Iterator[str]:
    """Yield the stats of equipment, counting the point for a first Weapon or Accessory."""
    kind, stat, first = (
        ("Weapon", "reach", ARMED) if card.kind == "Weapon" else ("Accessory", "movement", ADORNED)
    )
    own = getattr(card, stat)
    if others := stats_text(card.stats._replace(**{stat: 0})):
        yield f"{others}."
    line = f"{own + getattr(first.stats, stat):+} {stat} if first {kind}"
    yield (f"{line}, else {own:+}." if own else f"{line}.").replace("-", "−")


def effects_text(card: Face) -> str:
    if not card.effects:
        return ""
    text = ", then ".join(_clauses(card))
    return f"{_WHEN[card.when]}: {text}." if card.when else f"{capitalised(text)}."


def _clauses(card: Face) -> Iterator[str]:
    named = None
    for effect in card.effects:
        whom = _WHOM[effect.to]
        if effect.to == named:
            whom = "them all" if effect.to in ("enemies", "friends", "characters") else "it"
        elif effect.to == "foe" and card.when == "struck":
            whom = "the attacker if in reach"
        named = effect.to
        yield _clause(effect, whom)


def _clause(effect: effect_types.Effect, whom: str) -> str:
    match effect:
        case effect_types.Damage():
            more = f", and {effect.per_status} more for each status on it"
            return f"deal {effect.amount} damage to {whom}{more if effect.per_status else ''}"
        case effect_types.Heal():
            return f"heal {whom} by {effect.amount}"
        case effect_types.Inflict():
            return f"{effect.status} {whom}"
        case effect_types.Cure():
            return f"end every status on {whom}"
        case effect_types.Boost():
            return f"give {whom} +{effect.amount} {stat_name(effect.stat)} this turn"
        case effect_types.Ready():
            return f"let {whom} {effect.what} again"
        case effect_types.Push():
            return f"push {whom} {count(effect.zones, 'zone')}"
        case effect_types.Swap():
            return f"swap zones with {whom}"
        case effect_types.Shatter():
            return f"break a card equipped to {whom}"
        case effect_types.Draw():
            return f"draw {count(effect.cards, 'card')}"
        case effect_types.Mill():
            return f"make your opponent discard {count(effect.cards, 'card')} off their Deck"
        case effect_types.Grant():
            pile = "hand" if effect.pile == "hand" else "Discard Pile"
            free = " at no Cost" if set(effect.kinds) - set(AIDS) else ""
            extra = ", beyond the one Item a turn" if "Item" in effect.kinds else ""
            ignoring = ", ignoring conditions" if effect.ignoring else ""
            what = a(listed(effect.kinds, "or"))
            return f"{whom} plays {what} from your {pile}{free}{extra}{ignoring}"
        case effect_types.Attach():
            what = a(listed(effect.kinds, "or"))
            return f"equip {what} from your hand to {whom} as an Accessory, adding its stats"
    assert_never(effect)
