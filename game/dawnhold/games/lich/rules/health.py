"""These rules heal the player, and give the odds of a healing roll."""

from collections import Counter
from functools import lru_cache

from dawnhold.engine.contract import Events
from dawnhold.games.lich.cards.pieces import SIDES
from dawnhold.games.lich.events import Healed, Hurt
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


def hurt(state: Lich, health: int, by: str, out: Events) -> None:
    """Take health that no guard can save, but never the last point."""
    lost = min(health, state.health - 1)
    state.health -= lost
    tally(state, "damage", lost)
    out.append(Hurt(by, lost, state.health))


def healing_odds(state: Lich, dice: int) -> dict[int, float]:
    """Return the chance of each health that a roll of so many dice can leave, lowest first."""
    ways: Counter[int] = Counter()
    change, room = state.powers.changes["healing"], state.max_health - state.health
    for pips, number in _totals(dice).items():
        ways[state.health + min(max(0, pips + change), room)] += number
    return {health: ways[health] / SIDES**dice for health in sorted(ways)}


@lru_cache(maxsize=32)
def _totals(dice: int) -> Counter[int]:
    """Return the number of ways to roll each total."""
    if not dice:
        return Counter([0])
    ways: Counter[int] = Counter()
    for total, number in _totals(dice - 1).items():
        for face in range(1, SIDES + 1):
            ways[total + face] += number
    return ways
