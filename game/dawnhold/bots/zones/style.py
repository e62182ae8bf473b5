"""The weights of Zones' greedy player. Worths are in points of damage to the enemy Character."""

from dataclasses import dataclass

from dawnhold.bots.styles import fitted_style, weight


@dataclass(frozen=True, slots=True)
class Style:
    character_damage: float = weight(1, step=0.3)
    """The worth of a point of damage to a Character in good health."""
    character_frailty: float = weight(5, step=3)
    """A point is worth this much more, divided by the Character's Health."""
    unit_damage: float = weight(0.6, step=0.3)
    """The worth of a point of damage to another unit, beside its share of felling the unit."""
    felling: float = weight(1.5, step=2)
    """The worth of felling any unit but a Character."""
    felling_per_attack: float = weight(1, step=0.6)

    mortal_danger: float = weight(12, step=6)
    """The cost of leaving the Character where it may fall."""
    character_danger: float = weight(2.5, step=3)
    """The cost of exposing the Character, for each share of its Health at risk."""
    unit_danger: float = weight(0.2, step=0.15)
    """The share of a threatened wound that another unit heeds."""
    pull: float = weight(0.45, step=0.3)
    """The worth of a step towards having an enemy in reach."""
    pull_to_character: float = weight(0.25, step=0.2)
    character_reserve: float = weight(0.3, step=0.3)
    """The share of both pulls that the Character ignores."""
    aura: float = weight(0.3, step=0.2)
    """The worth of standing in an aura, as a share of the worth of its stats."""

    card: float = weight(0.15, step=0.2)
    """The worth of a card in a Deck. With the next weight added, it counts as at least 0."""
    last_cards: float = weight(7, step=3)
    """A card is worth this much more, divided by the size of the Deck."""
    card_in_hand: float = weight(0.9, step=0.6)
    """An Action is kept until it is worth more than this."""
    supporter: float = weight(0.75, step=0.3)
    """This and the next three multiply the worth of a kind of play."""
    equipment: float = weight(1, step=0.4)
    fortification: float = weight(1, step=0.5)
    healing: float = weight(1, step=0.4)
    supporter_gap: float = weight(0.3, step=0.3)
    """The cost of each step between a new Supporter and the enemy."""
    sturdy_bearer: float = weight(0, step=0.08)
    """The worth of each point of Health of the unit that is to be equipped."""
    starters: float = weight(1.5, step=1)
    """An opening hand is kept if it has more Supporters and Weapons than this."""


GREEDY = Style()
EXPERT = fitted_style("zones", Style)
EASY = Style(character_frailty=0, mortal_danger=0, character_danger=0, unit_danger=0)
"""A beginner's style, which sees no danger."""
RIVALS = {
    # Runs at the other Character, and heeds nothing short of losing the game.
    "brawler": Style(character_damage=2, pull_to_character=0.8, character_danger=0, unit_danger=0),
    # Builds Fortifications, and is slow to leave them.
    "sentry": Style(pull=0.3, pull_to_character=0.1, aura=1, fortification=2, healing=1.5),
    # Keeps the Character back, spares the Deck and picks off the other side's units.
    "schemer": Style(character_reserve=0.8, character_danger=8, character_damage=0.7, card=0.3),
    # Arms its units, hoards its Actions and waits for a blow at the other Character.
    # It suits the last rival's deck better than the expert's style does.
    "tactician": Style(
        character_damage=1.36,
        character_frailty=4.952,
        unit_damage=0.299,
        felling=-0.705,
        felling_per_attack=0.83,
        mortal_danger=9.603,
        character_danger=5.678,
        unit_danger=0.172,
        pull=0.188,
        pull_to_character=0.212,
        character_reserve=0.417,
        aura=0.358,
        card=0.236,
        last_cards=5.853,
        card_in_hand=1.459,
        supporter=0.587,
        equipment=1.484,
        fortification=0.513,
        healing=0.907,
        supporter_gap=0.35,
        starters=0.541,
    ),
}
"""The rivals' ways of playing, by the names that their cards give."""
