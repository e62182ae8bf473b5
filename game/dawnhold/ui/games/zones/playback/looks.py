"""Says how each card looks: as it names, or else as suits what it does."""

from dawnhold.engine.cards import Look, default_look
from dawnhold.games.zones.cards.effect_types import Inflict, Status
from dawnhold.games.zones.cards.models import Cards, Face
from dawnhold.games.zones.pieces import Unit
from dawnhold.ui.games.zones.style import KIND_COLOURS
from dawnhold.ui.table.staging import LOOKS

OF_STATUS: dict[Status, Look] = {
    "Burn": "fire",
    "Hex": "shadow",
    "Poison": "acid",
    "Blind": "storm",
}


def of_attack(unit: Unit, rules: Cards) -> Look:
    """Return the look of a unit's strongest Weapon, the latest of equals, or else its own."""
    worn = (rules.faces[name] for name in reversed(unit.equipment))
    weapons = (card for card in worn if card.kind == "Weapon")
    card = max(weapons, key=lambda it: it.attack, default=rules.faces[unit.card])
    return card.look or default_look(1 + card.reach, monster=card.kind == "Demon")


def of_harm(card: Face) -> Look:
    """Return the look of a card's harmful effects."""
    if card.look:
        return card.look
    if status := next((it.status for it in card.effects if isinstance(it, Inflict)), None):
        return OF_STATUS[status]
    if any(effect.do in ("push", "shatter") for effect in card.effects):
        return "smash"
    return "thrust" if card.when in ("struck", "crits", "hits") else "lightning"


def colour_of(card: Face) -> str:
    return LOOKS[card.look].colours.main if card.look else KIND_COLOURS[card.kind]
