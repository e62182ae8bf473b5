"""A style holds the weights in which the expert differs from greedy in a Crusade.

They are in the units of `weights`, which has those that the two share.
"""

from dataclasses import dataclass

from dawnhold.bots.styles import fitted_style, positive_weight
from dawnhold.games.vanguard.state import Vanguard


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    """A style is part of many cache keys, so it is compared by identity, which is quick."""

    desperation: float = positive_weight(9)
    """A point of the church's health costs 0.3, and this much more over the health to spare."""
    hit: float = positive_weight(0.22)
    """Each hit that a wave still needs is work for somebody."""
    overlord: float = positive_weight(1)
    """This multiplies the cost of the Overlord's HP."""
    hero_fall: float = positive_weight(5)
    essence: float = positive_weight(0.45)
    item: float = positive_weight(1.1)
    """A consumable is kept until it would gain more than this."""
    exploring: float = positive_weight(0.45)
    toll: float = positive_weight(0.5)
    """Each HP that a prize gives the Overlord costs this."""


GREEDY = Style()
CRUSADER = fitted_style("vanguard", Style)


def expert_style(state: Vanguard) -> Style:
    """Return the style in which the expert plans, and its hints with it."""
    return CRUSADER if state.options.crusade else GREEDY
