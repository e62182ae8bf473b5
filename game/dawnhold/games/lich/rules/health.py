"""These rules heal the player, and give the odds of a healing roll."""

from collections import Counter

from dawnhold.engine.contract import Events
from dawnhold.games.lich.cards.pieces import SIDES
from dawnhold.games.lich.events import Healed
from dawnhold.games.lich.state import Lich, tally


def room_to_heal(state: Lich) -> int:
    """Return the most health that the player can regain now.

    In combat, items give back no more than the last monster phase took: stalling never pays.
    """
    limit = state.max_health if state.healing_limit is None else state.healing_limit
    return min(limit, state.max_health) - state.health


def heal(state: Lich, health: int, max_health: int, by: str | None, out: Events) -> None:
    state.max_health += max_health
    gained = min(health, room_to_heal(state))
    state.health += gained
    tally(state, "healed", gained)
    out.append(Healed(by, gained, state.health, state.max_health))


def healing_odds(state: Lich, dice: int) -> dict[int, float]:
    """Return the chance of each health that a roll of so many dice can leave, lowest first."""
    ways = Counter({state.health: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for health, number in before.items():
            for face in range(1, SIDES + 1):
                ways[min(health + face, state.max_health)] += number
    return {health: ways[health] / SIDES**dice for health in sorted(ways)}
