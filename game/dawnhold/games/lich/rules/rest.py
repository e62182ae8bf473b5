"""The rest between waves brings loot, a full recharge and healing."""

from collections.abc import Sequence
from itertools import combinations

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Decision, push_steps
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import Recover, TakeLoot
from dawnhold.games.lich.cards.models import COLUMNS, Hunt
from dawnhold.games.lich.cards.pieces import Held, PlayingCard
from dawnhold.games.lich.rules import deals
from dawnhold.games.lich.rules.health import heal, healing_odds
from dawnhold.games.lich.state import Lich


def rest(state: Lich, out: Events) -> None:
    """Rest after a wave. The Hunt also comes here before its first, for an item alone."""
    state.healing_limit = None
    if hunt := state.rules.hunt:
        _draw_offers(state, hunt, out)
    else:
        _draw_loot(state, out)
    offered = on_offer(state)
    if len(offered) > 1:
        push_steps(state, ChooseLoot())
        return
    for name in offered:
        _take(state, name, out)
    _recharge_and_heal(state, out)


def on_offer(state: Lich) -> dict[str, PlayingCard | None]:
    """Return the name of each item on offer, with the monster card that carries it, if any does."""
    loot = state.rules.loot
    carried = {loot[card].name: card for card in state.loot if card in loot}
    return {**carried, **dict.fromkeys(state.offers)}


def healing_dice(state: Lich, action: Recover) -> int:
    """Return the dice of a rest. Items that are being turned down still count for it."""
    free = state.options.difficulty_in(state.rules).healing_dice
    return max(0, free + state.powers.changes["healing_dice"]) + len(action.turn_down)


def may_turn_down(state: Lich) -> list[str]:
    return [held.name for held in state.items if held.name not in state.rules.bound]


@tagged("lich.choose-loot")
class ChooseLoot(Decision[Lich]):
    def prompt(self, state: Lich) -> Prompt:
        if not state.wave:
            return Prompt(0, "Take one item to begin the Hunt with.")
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
        names = may_turn_down(state)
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


def _draw_offers(state: Lich, hunt: Hunt, out: Events) -> None:
    """Offer items that have not been offered before. A Wraith in the wave makes the last cursed."""
    rules = state.rules
    unseen = [item for item in rules.hunt_item if item.name not in state.offered]
    deals.stream(state.deal, "offers", state.wave).shuffle(unseen)
    slain = {rules.monsters[card].name for card in state.monster_deck.discards[-COLUMNS:]}
    cursed = [item.name for item in unseen if item.curse][: int(hunt.cursed_by in slain)]
    plain = [item.name for item in unseen if not item.curse]
    state.offers = (*plain[: hunt.offers - len(cursed)], *cursed)
    state.offered += state.offers
    out.append(events.ItemsOffered(state.offers))


def _take(state: Lich, name: str, out: Events) -> None:
    card = on_offer(state)[name]
    state.loot = tuple(each for each in state.loot if each != card)
    state.offers = ()
    state.items += (Held(name),)
    out.append(events.LootTaken(card, state.items[-1]))
    if gain := state.rules.items[name].when_looted:
        heal(state, gain.health, gain.max_health, name, out)


def _recharge_and_heal(state: Lich, out: Events) -> None:
    if not state.wave:
        return
    if not all(held.ready and not held.used for held in state.items):
        state.items = tuple(Held(held.name) for held in state.items)
        out.append(events.ItemsRecharged(state.items))
    if (
        may_turn_down(state)
        and min(healing_odds(state, healing_dice(state, Recover()))) < state.max_health
    ):
        push_steps(state, ChooseHealing())
    else:
        _recover(state, Recover(), out)


def _recover(state: Lich, action: Recover, out: Events) -> None:
    down = action.turn_down
    faces = deals.stream(state.deal, "healing", state.wave).roll(healing_dice(state, action))
    healed = max(0, sum(faces) + state.powers.changes["healing"])
    state.items = tuple(Held(held.name, face_down=held.name in down) for held in state.items)
    out.append(events.HealingRolled(faces, down, state.items))
    heal(state, healed, 0, None, out)
    state.monster_deck.discards += state.loot
    out.append(events.LootReturned(state.loot))
    state.loot = ()
