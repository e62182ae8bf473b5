"""The rest between waves brings loot, a full recharge and healing."""

from collections.abc import Sequence
from itertools import combinations

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Decision, push_steps
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import Recover, TakeLoot
from dawnhold.games.lich.cards.pieces import Held, PlayingCard
from dawnhold.games.lich.rules import deals
from dawnhold.games.lich.rules.health import heal
from dawnhold.games.lich.state import Lich


def rest(state: Lich, out: Events) -> None:
    state.healing_limit = None
    _draw_loot(state, out)
    offered = on_offer(state)
    if len(offered) > 1:
        push_steps(state, ChooseLoot())
        return
    for name in offered:
        _take(state, name, out)
    _recharge_and_heal(state, out)


def on_offer(state: Lich) -> dict[str, PlayingCard]:
    """Return the name of each item in the loot, with the monster card that carries it."""
    loot = state.rules.loot
    return {loot[card].name: card for card in state.loot if card in loot}


def healing_dice(state: Lich, action: Recover) -> int:
    return state.options.level(state.rules).healing_dice + len(action.turn_down)


@tagged("lich.choose-loot")
class ChooseLoot(Decision[Lich]):
    def prompt(self, state: Lich) -> Prompt:
        return Prompt(0, "Take one item from the loot.")

    def options(self, state: Lich) -> Sequence[Action]:
        return [TakeLoot(name) for name in on_offer(state)]

    def resolve(self, state: Lich, action: Action, out: Events) -> None:
        assert isinstance(action, TakeLoot)
        _take(state, action.item, out)
        _recharge_and_heal(state, out)


@tagged("lich.choose-healing")
class ChooseHealing(Decision[Lich]):
    def prompt(self, state: Lich) -> Prompt:
        return Prompt(0, "Each item you turn down for the next wave adds a healing die.")

    def options(self, state: Lich) -> Sequence[Action]:
        names = [held.name for held in state.items]
        return [Recover(some) for n in range(len(names) + 1) for some in combinations(names, n)]

    def resolve(self, state: Lich, action: Action, out: Events) -> None:
        assert isinstance(action, Recover)
        _recover(state, action, out)


def _draw_loot(state: Lich, out: Events) -> None:
    discards = state.monster_deck.discards
    shuffled = sorted(discards)  # the order of the kills must not matter
    deals.stream(state.deal, "loot", state.wave).shuffle(shuffled)
    state.loot = tuple(shuffled[: state.rules.numbers.loot])
    discards[:] = [card for card in discards if card not in state.loot]
    items = (state.rules.loot.get(card) for card in state.loot)
    out.append(events.LootDrawn(state.loot, tuple(item.name if item else None for item in items)))


def _take(state: Lich, name: str, out: Events) -> None:
    card = on_offer(state)[name]
    state.loot = tuple(each for each in state.loot if each != card)
    state.items += (Held(name),)
    out.append(events.LootTaken(card, state.items[-1]))
    if gain := state.rules.items[name].when_looted:
        heal(state, gain.health, gain.max_health, name, out)


def _recharge_and_heal(state: Lich, out: Events) -> None:
    if not all(held.ready for held in state.items):
        state.items = tuple(Held(held.name) for held in state.items)
        out.append(events.ItemsRecharged(state.items))
    sure_to_fill = state.health + healing_dice(state, Recover()) >= state.max_health
    if state.items and not sure_to_fill:
        push_steps(state, ChooseHealing())
    else:
        _recover(state, Recover(), out)


def _recover(state: Lich, action: Recover, out: Events) -> None:
    down = action.turn_down
    state.items = tuple(Held(held.name, face_down=held.name in down) for held in state.items)
    faces = deals.stream(state.deal, "healing", state.wave).roll(healing_dice(state, action))
    out.append(events.HealingRolled(faces, down, state.items))
    heal(state, sum(faces), 0, None, out)
    state.monster_deck.discards += state.loot
    out.append(events.LootReturned(state.loot))
    state.loot = ()
