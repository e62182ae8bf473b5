"""The places on the bar of effects. Each keeps its position and its number key all game."""

from typing import NamedTuple

from dawnhold.games.citadel.cards.models import Usable
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.view import View
from dawnhold.ui.games.citadel import faces
from dawnhold.ui.toolkit import theme

NO_TRAIT = "No trait"


class Slot(NamedTuple):
    name: str
    icon: str
    colour: str
    why_not: str | None


def slots(view: View, who: Who) -> list[Slot]:
    """Return the role's trait, the champion's ability, and every card that its side began with.

    What cannot be used keeps its place, so that no key or click comes to mean another card.
    """
    champion = view.champions[who]
    refusals = {choice.card.name: choice.why_not for choice in view.choices(who)}

    def slot(card: Usable, otherwise: str) -> Slot:
        return Slot(
            card.name, card.icon, faces.kind_of(card)[1], refusals.get(card.name, otherwise)
        )

    no_trait, trait = f"A {who.role} has no trait to use.", champion.role.trait
    cards = view.sides[who.seat].cards
    return [
        slot(trait, no_trait) if trait else Slot(NO_TRAIT, "crystal-wand", theme.FAINT, no_trait),
        slot(champion.ability, f"{champion.ability.name} works without being used."),
        *(slot(view.rules.support[name], f"{name} has been played.") for name in cards),
    ]
