"""In the player phase, the player rolls and then attacks with dice and items."""

from collections.abc import Sequence
from dataclasses import replace

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Decision, push_steps
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.events import RoundBegan
from dawnhold.games.lich.rules import boss, combat, deals, dice, items, reserve, triggers
from dawnhold.games.lich.state import Lich, add_dice, put_monster, tally

_END = EndRound()


def prepare(state: Lich, out: Events) -> None:
    state.round += 1
    state.guard, state.defeated_this_round = 0, False
    for monster in state.monsters:
        if monster.pinned:
            put_monster(state, replace(monster, pinned=False))
    tally(state, "rounds")
    if state.wave > WAVES:
        boss.turn_curses(state, out)
    reserved, powers = state.dice, state.powers
    roller = deals.stream(state.deal, "dice", state.wave, state.round)
    rolled = add_dice(state, roller.roll(powers.dice))
    out.append(RoundBegan(state.round, reserved, rolled))
    state.spent = state.crafted = state.fired = state.kept = ()
    if powers.active:
        state.kept = tuple(die.id for die in reserved)
        triggers.begin_round(state, out)


@tagged("lich.attack")
class Attack(Decision[Lich]):
    """The player attacks. The step waits after the last die, so that it can be taken back."""

    def prompt(self, state: Lich) -> Prompt:
        if not state.monsters:
            return Prompt(0, "The wave is beaten. Use an item, or end the round.")
        if not state.dice:
            return Prompt(0, "Your dice are spent. End the round when you are ready.")
        return Prompt(0, "Spend dice on armour, or end the round.")

    def options(self, state: Lich) -> Sequence[Action]:
        uses = _item_uses(state) if state.items else ()
        return [*combat.strikes(state), *uses, _END, *reserve.reserves(state)]

    def refusal(self, state: Lich, action: Action) -> str | None:
        if isinstance(action, Strike):
            return combat.why_not_strike(state, action)
        if isinstance(action, UseItem):
            return items.why_not_use(state, action)
        return reserve.why_not_keep(state, action) if isinstance(action, EndRound) else None

    def resolve(self, state: Lich, action: Action, out: Events) -> None:
        if isinstance(action, EndRound):
            reserve.reserve(state, action.keep, out)
            return
        attack(state, action, out)
        if state.monsters:
            push_steps(state, self)
        else:
            after_the_last_kill(state, out)


def after_the_last_kill(state: Lich, out: Events) -> None:
    """Let the player use any item that still can be, or else go on to the reserve."""
    if _item_uses(state):
        push_steps(state, Attack())
    else:
        reserve.reserve(state, (), out)


def attack(state: Lich, action: Action, out: Events) -> None:
    """Spend a die or use an item, fire the triggers that this sets off, and go no further."""
    chain = triggers.Chain(state, out, action) if state.powers.active else None
    if isinstance(action, Strike):
        combat.strike(state, action, out, dice.reading(state, action.die) if chain else None)
    else:
        assert isinstance(action, UseItem)
        items.use(state, action, out)
    if chain:
        chain.follow()


def _item_uses(state: Lich) -> list[UseItem]:
    return [use for held in state.items for use in items.uses(state, held)]
