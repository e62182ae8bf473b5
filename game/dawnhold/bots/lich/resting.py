"""At a rest, the greedy player chooses an item to take and items to give up for healing."""

from collections.abc import Sequence

from dawnhold.games.lich.actions import Recover, TakeLoot
from dawnhold.games.lich.cards.models import WAVES, Item
from dawnhold.games.lich.rules.health import healing_odds
from dawnhold.games.lich.rules.rest import healing_dice
from dawnhold.games.lich.state import Lich

HEALING_DIE = 3.5
_WORTH = {
    "heal": (2.4, 2.6, 3.2),
    "guard": (2.2, 2.5, 3.8),
    "reroll": (1.7, 2.1, 4.7),
    "smash": (1.6, 2.0, 4.2),
    "nudge": (2.4, 2.6, 5.4),
    "roll": (2.1, 2.4, 5.3),
    "flip": (2.3, 2.6, 5.3),
    "copy": (1.9, 2.2, 4.9),
    "disenchant": (2.0, 2.5, 5.5),
    "pin": (2.0, 2.5, 5.4),
}
"""Each kind of item saves roughly this much health in waves 2, 3 and 4."""


def choose_loot(state: Lich, actions: Sequence[TakeLoot]) -> TakeLoot:
    def worth(action: TakeLoot) -> float:
        item = state.rules.items[action.item]
        later = range(state.wave + 1, WAVES + 1)
        bonus = (
            item.when_looted.health + item.when_looted.max_health / 10 if item.when_looted else 0
        )
        # A hurt player can always trade it for a healing die.
        return bonus + sum((saves(item, w) + max(saves(item, w), HEALING_DIE)) / 2 for w in later)

    return max(actions, key=worth)


def choose_healing(state: Lich, actions: Sequence[Recover]) -> Recover:
    def worth(action: Recover) -> float:
        odds = healing_odds(state, healing_dice(state, action))
        lost = sum(saves(state.rules.items[name], state.wave + 1) for name in action.turn_down)
        return sum(health * chance for health, chance in odds.items()) - lost

    return max(actions, key=worth)


def saves(item: Item, wave: int) -> float:
    """Return roughly the health that the item saves in this wave."""
    return _WORTH[item.effect.do][wave - 2]
