"""The greedy bot plans one hero's whole activation, and plans again after every roll."""

from collections.abc import Sequence
from itertools import repeat
from operator import is_

from dawnhold.bots.vanguard import choices
from dawnhold.bots.vanguard.plans import best_opening, best_plan
from dawnhold.bots.vanguard.style import GREEDY, Style
from dawnhold.engine.caching import cached
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.actions import (
    Buy,
    Choose,
    Discard,
    EndActivation,
    Explore,
    Fortify,
    Move,
    TakeRelic,
    Upgrade,
    Use,
)
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.state import Vanguard, hero_named


def greedy(state: Vanguard, actions: Sequence[Action], rng: Rng, style: Style = GREEDY) -> Action:
    if isinstance(actions[0], Choose | Discard):
        return choices.card(state, [each for each in actions if isinstance(each, Choose | Discard)])
    kinds = set(map(type, actions))
    if TakeRelic in kinds:
        return choices.relic(state, [each for each in actions if isinstance(each, TakeRelic)])
    if Upgrade in kinds:
        upgrades = [each for each in actions if isinstance(each, Upgrade)]
        if upgrade := choices.upgrade(state, upgrades, must=len(kinds) == 1):
            return upgrade
        actions = [each for each in actions if not isinstance(each, Upgrade)]
    if Buy in kinds or Fortify in kinds:
        return choices.purchase(state, actions) or actions[-1]
    if state.active and EndActivation in kinds:
        hero = hero_named(state, state.active)
    elif ready := [each.hero for each in actions if type(each) is EndActivation] or [
        each.hero for each in actions if isinstance(each, Move | Use | Explore)
    ]:
        heroes = (hero_named(state, name) for name in ready)
        hero = min(heroes, key=lambda it: _place_in_order(state.rules, it.name, it.ranked_stats))
    else:
        return actions[0]
    plan = best_plan(state, hero, style)
    first = plan[0] if plan else EndActivation(hero.name)
    # The rules make most actions only once, and comparing two by value is slow.
    if any(map(is_, actions, repeat(first))) or first in actions:
        return first
    return best_opening(state, hero, actions, style) or actions[0]


@cached()
def _place_in_order(rules: Cards, hero: str, ranked: bool) -> tuple[bool, bool, bool, int]:
    """Return a sort key: whoever strips Armor goes first, and long Range late, to finish off.

    Traps and lent AP come last of all, when it is known which waves are left.
    """
    card = rules.heroes[hero]
    does = [effect.do for skill in card.skills for effect in skill.effects]
    return "lend" in does, "trap" in does, "expose" not in does, card.basic_attacks[ranked].range
