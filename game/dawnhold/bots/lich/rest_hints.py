"""The reasons that hints give at a rest."""

from dawnhold.engine.text import count, listed, percent
from dawnhold.games.lich.actions import Recover, TakeLoot
from dawnhold.games.lich.cards.effect_types import Roll
from dawnhold.games.lich.cards.models import WAVES, Item
from dawnhold.games.lich.cards.pieces import SIDES
from dawnhold.games.lich.cards.wording import effect_text, gain_text
from dawnhold.games.lich.state import Lich
from dawnhold.games.lich.view.forecast import healing


def of_loot(state: Lich, take: TakeLoot) -> str:
    """Return what the item will do for the player, how often, and for how long."""
    item = state.rules.items[take.item]
    often = "every round" if item.recharge == 1 else f"every {item.recharge} rounds"
    text = effect_text(item.effect)
    use = f"{text[0].lower()}{text[1:-1]}"
    at_once = f"{gain_text(item.when_looted)} now, then " if item.when_looted else ""
    left = count(WAVES - state.wave, "more wave")
    return f"{item.name}, for {left}: {at_once}{use} ({often}).{_worth(state, item)}"


def _worth(state: Lich, item: Item) -> str:
    """Return a sentence of figures, for an item whose own text has none."""
    numbers, brittle = state.rules.numbers, state.rules.armour.brittle
    if item.effect.do == "pin":
        return f" That spares you at least {numbers.damage} health each time."
    if item.effect.do == "disenchant" and brittle:
        return f" An enchanted {max(brittle)} then needs {max(brittle)}, not {2 * max(brittle)}."
    return _weak_spot_odds(state, item)


def _weak_spot_odds(state: Lich, item: Item) -> str:
    """Return how much likelier the item makes a die for the highest weak spot, if it does."""
    if not state.rules.armour.durable:
        return ""
    spot, dice = max(state.rules.armour.durable), state.rules.numbers.dice
    faces, rolled = 1, dice
    match item.effect:
        case Roll():
            rolled += item.effect.dice
        case effect if effect.do == "reroll":
            rolled *= 2
        case effect if effect.do == "flip":
            faces = 2
        case effect if effect.do == "nudge":
            faces += (spot > 1) + (spot < SIDES)
        case _:
            return ""
    without, with_it = 1 - (1 - 1 / SIDES) ** dice, 1 - (1 - faces / SIDES) ** rolled
    return (
        f" A roll then finds a {spot} for durable armour {percent(with_it)} of the time, "
        f"not {percent(without)}."
    )


def of_healing(state: Lich, recover: Recover) -> str:
    """Return the mean healing of this choice, beside that of the nearest other one."""
    chosen, wave = healing(state, recover), state.wave + 1
    heal = "1 die heals" if chosen.dice == 1 else f"{chosen.dice} dice heal"
    heals = f"from {state.health} health, {heal} {chosen.expected:.1f} on average"
    if recover.turn_down:
        free = healing(state, Recover()).expected
        return f"Fight wave {wave} without {listed(recover.turn_down)}: {heals}, not {free:.1f}."
    names = [held.name for held in state.items]
    more = healing(state, Recover((names[0],))).expected
    return f"Keep {listed(names)} for wave {wave}: {heals}, against {more:.1f} with an item down."
