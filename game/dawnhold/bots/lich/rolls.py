"""This module lets the planner finish a roll, and gives the odds of dice still to roll."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import combinations_with_replacement, groupby
from math import factorial, prod

from dawnhold.bots.lich.hands import Faces, hand
from dawnhold.bots.lich.planner import planner
from dawnhold.bots.lich.plans import pips, ways
from dawnhold.engine.contract import Action, Event, Events, ends_undo
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.pieces import SIDES, Armour, Die, Monster
from dawnhold.games.lich.events import ArmourHit, MonsterRevived, Triggered
from dawnhold.games.lich.rules import items
from dawnhold.games.lich.rules.combat import weak_spot
from dawnhold.games.lich.rules.player_phase import attack
from dawnhold.games.lich.rules.reserve import obvious_reserve
from dawnhold.games.lich.state import Lich, add_dice, turn_die


@dataclass(frozen=True, slots=True)
class RollPlan:
    """A roll plan runs to the end of the round or the wave, or until dice or cards are revealed."""

    actions: tuple[Action, ...]
    after: Lich
    """This is the position before the monsters act, and before any item in `actions` rolls dice."""
    kept: tuple[Die, ...] = ()
    gamble: UseItem | None = None
    """This is the last action, if that action rolls dice."""
    risen: Monster | None = None
    """The last action makes this monster rise again. Its new armour is only a guess."""
    helpers: tuple[str, ...] = ()
    """The powers of these cards boost the plan's dice, or are set off by it."""
    blind: bool = False
    """The last action sets off a roll or raises a servant, which is only a guess in `after`."""


def follow(state: Lich, action: Action) -> RollPlan:
    """Return the plan that begins with this action of the attack step or the reserve."""
    told: Events = []
    plan = _follow(state.copy(), action, told)
    helpers = [name for event in told for name in _powers_behind(event)]
    actions = plan.actions if state.powers.active else _card_by_card(plan.actions)
    return replace(plan, actions=actions, helpers=tuple(dict.fromkeys(helpers)))


def _powers_behind(event: Event) -> tuple[str, ...]:
    if isinstance(event, Triggered):
        return (event.source,)
    return event.boosts if isinstance(event, ArmourHit) else ()


def _follow(state: Lich, action: Action, told: Events) -> RollPlan:
    actions: tuple[Action, ...] = (action,)
    while isinstance(action, Strike | UseItem):
        if isinstance(action, UseItem) and items.dice_rolled(state, action):
            return RollPlan(actions, state, gamble=action)
        attack(state, action, happened := Events())
        told += happened
        if risen := [event.monster for event in happened if isinstance(event, MonsterRevived)]:
            return RollPlan(actions, state, risen=risen[0])
        if not state.monsters and not any(items.uses(state, held) for held in state.items):
            return RollPlan(actions, state)
        if ends_undo(happened):
            return RollPlan(actions, state, blind=True)
        actions += (action := planner(state, state.legal(), Rng(0)),)
    assert isinstance(action, EndRound)
    kept = action.keep or obvious_reserve(state)
    if kept is None:  # the game will ask
        choices = [each for each in state.legal() if isinstance(each, EndRound) and each.keep]
        asked = state.copy()
        asked.apply(action)
        actions += (choice := planner(asked, choices, Rng(0)),)
        assert isinstance(choice, EndRound)
        kept = choice.keep
    return RollPlan(actions, state, kept)


def _card_by_card(actions: Iterable[Action]) -> tuple[Action, ...]:
    """Return the actions with each card's dice together, between one item and the next.

    The planner plans again after every die, and so goes back and forth. The result is the
    same, since a card that could be hit once stays open for the rest of the round.
    """
    ordered: list[Action] = []
    for _, run in groupby(actions, type):
        by_card: dict[object, list[Action]] = {}
        for action in run:
            card = action.armour if isinstance(action, Strike) else None
            by_card.setdefault(card, []).append(action)
        ordered += (action for together in by_card.values() for action in together)
    return tuple(ordered)


_Needs = tuple[tuple[int, int], ...]
"""Needs hold each card's weak spot (0 if brittle) and the damage left to do, durable first."""


def chance_to_destroy(armour: Iterable[Armour], held: Faces, rolled: int) -> float:
    """Return the chance that the `held` dice and `rolled` new ones can destroy all this armour."""
    needs = tuple(sorted(((weak_spot(each) or 0, each.left) for each in armour), reverse=True))
    enough = sum(
        orders
        for faces, orders in _rolls(rolled)
        if _suffice(tuple(sorted(held + faces, reverse=True)), needs)
    )
    return float(enough / SIDES**rolled)


def mean_damage(state: Lich, use: UseItem) -> float:
    """Return what all the dice in hand will deal on average, once an item has rolled some."""
    rolled, total = items.dice_rolled(state, use), 0
    for faces, orders in _rolls(rolled):
        after = state.copy()
        if use.dice:
            new = tuple(map(partial(turn_die, after), use.dice, faces))
        else:
            new = add_dice(after, faces)
        after.crafted += tuple(die.id for die in new)
        total += orders * pips(hand(after))
    return float(total / SIDES**rolled)


@lru_cache(maxsize=4096)
def _rolls(dice: int) -> list[tuple[Faces, int]]:
    """Return each different roll, with the number of orders in which it can fall."""
    return [
        (faces, factorial(dice) // prod(map(factorial, Counter(faces).values())))
        for faces in combinations_with_replacement(range(1, SIDES + 1), dice)
    ]


@lru_cache(maxsize=10_000)
def _suffice(faces: Faces, needs: _Needs) -> bool:
    if not needs:
        return True
    if sum(faces) < sum(left * (spot or 1) for spot, left in needs):
        return False
    return any(_suffice(rest, needs[1:]) for _, rest in ways(faces, *needs[0]))
