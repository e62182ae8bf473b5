"""At a rest, the greedy player chooses an item to take and items to give up for healing."""

from collections.abc import Sequence

from dawnhold.bots.lich import sparring
from dawnhold.bots.lich.measures import measurable
from dawnhold.games.lich.actions import Recover, TakeLoot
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
_HARDNESS = (0.6, 0.75, 0.9, 1.4, 1.4)
"""Each fight costs this many times as much as the one that `sparring` imagines."""


def choose_loot(state: Lich, actions: Sequence[TakeLoot]) -> TakeLoot:
    return max(actions, key=lambda action: loot_worth(state, action.item))


def loot_worth(state: Lich, name: str) -> float:
    """Return roughly the health that an item will save over the rest of the game."""
    gain = state.rules.items[name].when_looted
    saved = (saves(state, name, wave) for wave in range(state.wave + 1, state.fights + 1))
    if not measurable(state.rules):
        return sum(saved) + ((gain.health + gain.max_health) / 2 if gain else 0)
    bonus = gain.health + gain.max_health / 10 if gain else 0
    # A hurt player can always trade it for a healing die.
    return bonus + sum((each + max(each, HEALING_DIE)) / 2 for each in saved)


def choose_healing(state: Lich, actions: Sequence[Recover]) -> Recover:
    def worth(action: Recover) -> float:
        odds = healing_odds(state, healing_dice(state, action))
        lost = sum(saves(state, name, state.wave + 1) for name in action.turn_down)
        return sum(health * chance for health, chance in odds.items()) - lost

    return max(actions, key=worth)


def saves(state: Lich, name: str, wave: int) -> float:
    """Return roughly the health that an item saves in this wave, beside the others in hand."""
    if measurable(state.rules):
        return _WORTH[state.rules.items[name].verb or ""][wave - 2]
    return _HARDNESS[wave - 1] * sparring.saves(state, name, found_items(state, but=name))


def found_items(state: Lich, but: str | None = None) -> list[str]:
    """Return the items in hand, without the hunter's tools and the one named."""
    hunter = state.rules.hunter_called(state.options.hunter)
    tools = [tool.name for tool in hunter.tools] if hunter else []
    return [held.name for held in state.items if held.name not in (but, *tools)]
