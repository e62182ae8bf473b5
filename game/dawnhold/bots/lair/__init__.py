"""The Lair's greedy player stays with the party, fights what is near, and tours the goals."""

from collections.abc import Sequence
from functools import partial

from dawnhold.board.grid import FAR
from dawnhold.bots.lair import blows, turn
from dawnhold.bots.lair.aims import aim_of
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.rules import auto_equip, combat, ranks
from dawnhold.games.lair.rules.hero_turn import HeroTurn
from dawnhold.games.lair.rules.outfitting import Outfit
from dawnhold.games.lair.state import Lair, hero_named


def greedy(state: Lair, actions: Sequence[Action], rng: Rng) -> Action:
    step = state.steps[-1]
    if isinstance(step, HeroTurn):
        return turn.choose(state, actions)
    if isinstance(step, Outfit):
        more_to_share = do.ShareOut() in actions and state.copy().apply(do.ShareOut())
        return do.ShareOut() if more_to_share else actions[0]
    return max(actions, key=partial(_worth, state))


def _worth(state: Lair, action: Action) -> float:
    """Return the worth of one answer to any of the small questions."""
    match action:
        case do.Spend():
            return _spending_worth(state, action)
        case do.Victim():
            return combat.guard(state, hero_named(state, action.hero)).armor
        case do.Jump(to=at) | do.Start(at=at):
            return -aim_of(state).steps.get(at, FAR)
        case do.Resurrect():
            return 2
        case do.RankUp():
            price = ranks.next_rank_price(state, hero_named(state, action.hero))
            resurrections = sum(hero.rank - 1 for hero in state.heroes)
            return 1 if state.soul_points - price >= resurrections else -1
        case do.Learn():
            return auto_equip.talent_worth(state, hero_named(state, action.hero), action.talent)
    return 0


def _spending_worth(state: Lair, action: do.Spend) -> float:
    step = state.steps[-1]
    assert isinstance(step, combat.BuyExtras)
    sure = step.struck(action).as_blow()
    return sum(blows.blow_worth(state, sure, it) for it in state.enemies if it.id in step.targets)
