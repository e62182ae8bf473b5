"""The rest of a roll, as the greedy player would play it after a given first action."""

from dataclasses import dataclass
from itertools import groupby

from dawnhold.bots.lich import greedy
from dawnhold.engine.contract import Action, Events
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.effect_types import Roll
from dawnhold.games.lich.cards.pieces import Die, Monster
from dawnhold.games.lich.events import DiceRolled, MonsterRevived
from dawnhold.games.lich.rules import items
from dawnhold.games.lich.rules.player_phase import attack
from dawnhold.games.lich.rules.reserve import plain_best
from dawnhold.games.lich.state import Lich


@dataclass(frozen=True, slots=True)
class RollPlan:
    """It runs to the end of the round or the wave, or stops where dice or cards are revealed."""

    actions: tuple[Action, ...]
    after: Lich
    """The position before the monsters act, and before any item in `actions` rolls dice."""
    kept: tuple[Die, ...] = ()
    gamble: UseItem | None = None
    """The last action, if it rolls dice."""
    risen: Monster | None = None
    """The monster that the last action makes rise again. Its new armour is only a guess."""


def follow(state: Lich, action: Action) -> RollPlan:
    """Return the plan that begins with this action of the attack step or the reserve."""
    state, actions = state.copy(), [action]
    while isinstance(action, Strike | UseItem):
        happened: Events = []
        attack(after := state.copy(), action, happened)
        if isinstance(action, UseItem) and any(isinstance(e, DiceRolled) for e in happened):
            return RollPlan(_card_by_card(actions), state, gamble=action)
        state = after
        if isinstance(last := happened[-1], MonsterRevived):
            return RollPlan(_card_by_card(actions), state, risen=last.monster)
        if not state.monsters and not any(items.uses(state, held) for held in state.items):
            return RollPlan(_card_by_card(actions), state)
        actions.append(action := greedy(state, state.legal(), Rng(0)))
    assert isinstance(action, EndRound)
    kept = action.keep or plain_best(state)
    if kept is None:  # the game will ask
        choices = [each for each in state.legal() if isinstance(each, EndRound) and each.keep]
        asked = state.copy()
        asked.apply(action)
        actions.append(choice := greedy(asked, choices, Rng(0)))
        assert isinstance(choice, EndRound)
        kept = choice.keep
    return RollPlan(_card_by_card(actions), state, kept)


def _card_by_card(actions: list[Action]) -> tuple[Action, ...]:
    """Return the actions with each card's dice together, between one item and the next.

    The greedy player plans again after every die, and so goes back and forth. The result is the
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


def dice_rolled(state: Lich, use: UseItem) -> int:
    effect = state.rules.items[use.item].effect
    return effect.dice if isinstance(effect, Roll) else len(use.dice)
