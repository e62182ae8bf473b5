"""The planner is the expert's own player. It prices whole rolls and rests with the network."""

from collections.abc import Sequence

from dawnhold.bots.lich import fighting, greedy
from dawnhold.bots.lich.endings import Ending, best_ending
from dawnhold.bots.lich.hands import dice_for, hand
from dawnhold.bots.lich.lookahead import look_ahead
from dawnhold.bots.lich.measures import measurable
from dawnhold.bots.lich.network import Network, fitted
from dawnhold.bots.lich.waves_ahead import healing_worths, loot_worths
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound, Recover, Strike, TakeLoot, UseItem
from dawnhold.games.lich.rules import items
from dawnhold.games.lich.rules.player_phase import Attack
from dawnhold.games.lich.state import Lich

USES_TRIED = 3
"""Of each item's uses, the network prices this many: those that the greedy player likes best."""
LONGEST_WAVE = 25
"""Greedy plays any later round, since under house rules the network might wait for ever."""


def planner(state: Lich, actions: Sequence[Action], rng: Rng) -> Action:
    """Return the planner's choice, or greedy's if that is not among these actions."""
    if len(actions) == 1:
        return actions[0]
    if not measurable(state.rules):
        own = greedy(state, actions, rng)
        best = look_ahead(state, own) if isinstance(state.steps[-1], Attack) else own
        return best if best in actions else own
    if takes := [action for action in actions if isinstance(action, TakeLoot)]:
        return max(takes, key=loot_worths(state, takes).__getitem__)
    if choices := [action for action in actions if isinstance(action, Recover)]:
        return max(choices, key=healing_worths(state, choices).__getitem__)
    if state.round <= LONGEST_WAVE and (first := plan_roll(state, fitted())[0]) in actions:
        return first
    return greedy(state, actions, rng)


def plan_roll(state: Lich, network: Network) -> list[Action]:
    """Return the use of an item, or else the strikes and the reserve that end the round."""
    if not isinstance(state.steps[-1], Attack):
        return _actions(state, best_ending(state, network, may_strike=False))
    usable = [uses for held in state.items if (uses := items.uses(state, held))]
    for uses in usable:
        if fighting.always_good(state.rules.items[uses[0].item]):
            return [uses[0]]
    best, chosen = best_ending(state, network), None
    for uses in usable:
        item = state.rules.items[uses[0].item]
        if item.verb == "reroll":
            if use := fighting.reroll(state, fighting.best_plan(state), item):
                return [use]
            continue
        for use, after in _promising(state, uses):
            if (ending := best_ending(after, network)).worth > best.worth:
                best, chosen = ending, use
    return [chosen] if chosen else _actions(state, best)


def _promising(state: Lich, uses: list[UseItem]) -> list[tuple[UseItem, Lich]]:
    """Return the uses of one item that are worth pricing, each with the position after it."""
    tried = {}
    for use in uses:
        items.use(after := state.copy(), use, [])
        tried[hand(after), use.armour, use.column] = use, after
    found = list(tried.values())
    if len(found) <= USES_TRIED or uses[0].column is not None:  # greedy cannot price a pin
        return found
    return sorted(found, key=lambda pair: fighting.best_plan(pair[1]).cost)[:USES_TRIED]


def _actions(state: Lich, ending: Ending) -> list[Action]:
    dice, actions = list(state.dice), list[Action]()
    for blow in filter(None, (*ending.blows, ending.dent)):
        for face in blow.faces:
            dice.remove(die := next(die for die in dice if die.face == face))
            actions.append(Strike(die, blow.armour))
    (after := state.copy()).dice = tuple(dice)
    keep = dice_for(after, ending.keep) if len(dice) > len(ending.keep) else ()
    return [*actions, EndRound(tuple(sorted(keep)))]
