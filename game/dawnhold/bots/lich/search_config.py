"""This module sets up the search, which takes the planner's choice, and judges for the review."""

from collections.abc import Hashable, Sequence

from dawnhold.bots.lich import greedy
from dawnhold.bots.lich.fighting import best_plan, cost_of
from dawnhold.bots.lich.hints import explain
from dawnhold.bots.lich.measures import Horde, measurable
from dawnhold.bots.lich.network import fitted
from dawnhold.bots.lich.planner import planner
from dawnhold.bots.lich.resting import found_items, saves
from dawnhold.bots.search_config import Features, SearchConfig
from dawnhold.engine.contract import Action
from dawnhold.games.lich import LICH
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.state import Lich


def features(state: Lich) -> Features:
    """Measure a round as it was before its roll, whose luck would only blur a comparison.

    Where powers are in play, greedy's estimate stands in for the network's, and counts the roll.
    """
    wave, numbers = min(max(1, state.wave), WAVES), state.rules.numbers
    if measurable(state.rules):
        kept = tuple(die.face for die in state.dice[: -numbers.dice])
        position = Horde(state).before_roll(kept, [state.items])
        cost = numbers.damage * float(fitted().cost(position)[0])
    else:
        held = [each.name for each in state.items if not each.face_down]
        found = [name for name in found_items(state) if name in held]
        saved = sum(saves(state, name, wave) for name in found)
        cost = cost_of(state, best_plan(state)) - saved
    return {
        f"stage: wave {wave}": 1.0,
        f"health: to spare in wave {wave}": (state.health - cost) / 10,
        f"monsters: cost in wave {wave}": cost / 10,
    }


def alternatives(state: Lich, actions: Sequence[Action], choice: Action) -> list[list[Action]]:
    """Return none, since the planner has priced every kind of choice, with no dice to blur it."""
    return []


def dice_of(state: Lich, action: Action) -> Hashable:
    return action.card_used()


SEARCH_CONFIG: SearchConfig[Lich] = SearchConfig(
    game=LICH,
    greedy=greedy,
    own_play=planner,
    explain=explain,
    features=features,
    alternatives=alternatives,
    dice_of=dice_of,
    budget=100,
)
