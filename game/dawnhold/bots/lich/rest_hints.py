"""These hints weigh a choice at a rest: the item to take, and the items to turn down."""

from collections.abc import Sequence

from dawnhold.bots.lich import resting, sparring
from dawnhold.bots.lich.measures import measurable
from dawnhold.bots.lich.waves_ahead import face_up, loot_worths, wave_costs
from dawnhold.engine.contract import Action
from dawnhold.engine.text import count, listed, percent, uncapitalised
from dawnhold.games.lich.actions import Recover, TakeLoot
from dawnhold.games.lich.cards.effect_types import Roll
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.pieces import SIDES
from dawnhold.games.lich.cards.wording import gain_text, item_gist
from dawnhold.games.lich.rules.rest import may_turn_down
from dawnhold.games.lich.state import Lich
from dawnhold.games.lich.view.forecast import healing

_WORTH_SAYING = 0.3
"""Two items are said to combine if that saves at least this much health in a fight."""


def loot_reason(state: Lich, take: TakeLoot, among: Sequence[Action]) -> str:
    """Return what the item is worth, and how it compares with the best other one."""
    reason = _loot_reason if measurable(state.rules) else _sparring_reason
    return reason(state, take) + _loot_edge(state, take, among)


def _sparring_reason(state: Lich, take: TakeLoot) -> str:
    """Return the health that the item should save, and the item that it best combines with."""
    worth, left = resting.loot_worth(state, take.item), count(state.fights - state.wave, "fight")
    curse = ", curse and all" if state.rules.items[take.item].curse else ""
    saves = f"{'save' if worth >= 0 else 'cost'} about {abs(worth):.0f} health"
    reason = f"{take.item} should {saves} over the {left} to come{curse}."
    held = resting.found_items(state, but=take.item)
    gains = {other: sparring.together(state, take.item, other) for other in held}
    partners = [other for other in held if gains[other] >= _WORTH_SAYING]
    return f"{reason} It combines with your {listed(partners)}." if partners else reason


def _loot_reason(state: Lich, take: TakeLoot) -> str:
    """Return what the item will do for the player, how often, and for how long."""
    item = state.rules.items[take.item]
    often = "every round" if item.recharge == 1 else f"every {item.recharge} rounds"
    use = uncapitalised(item_gist(item)[:-1])
    at_once = f"{gain_text(item.when_looted)} now, then " if item.when_looted else ""
    left = count(WAVES - state.wave, "more wave")
    return f"{item.name}, for {left}: {at_once}{use} ({often}).{_item_figures(state, item)}"


def _loot_edge(state: Lich, take: TakeLoot, among: Sequence[Action]) -> str:
    """Return a sentence that weighs the item against the best other one, if there is another."""
    others = [each for each in among if isinstance(each, TakeLoot) and each != take]
    if not others:
        return ""
    if measurable(state.rules):
        worths = loot_worths(state, [take, *others])
    else:
        worths = {each: resting.loot_worth(state, each.item) for each in (take, *others)}
    rival = max(others, key=worths.__getitem__)
    edge = round(worths[take] - worths[rival], 1)
    if not edge:
        return f" {rival.item} should do about as well."
    more = "more" if edge > 0 else "less"
    return f" It should be worth about {abs(edge):.1f} health {more} than {rival.item}."


def _item_figures(state: Lich, item: Gear) -> str:
    """Return a sentence of figures, for an item whose own text has none."""
    numbers, brittle = state.rules.numbers, state.rules.armour.brittle
    if item.verb == "pin":
        return f" That spares you at least {numbers.damage} health each time."
    if item.verb == "disenchant" and brittle:
        return f" An enchanted {max(brittle)} then needs {max(brittle)}, not {2 * max(brittle)}."
    return _weak_spot_odds(state, item)


def _weak_spot_odds(state: Lich, item: Gear) -> str:
    """Return how much likelier the item makes a die for the highest weak spot, if it does."""
    if not state.rules.armour.durable:
        return ""
    spot, dice = max(state.rules.armour.durable), state.rules.numbers.dice
    faces, rolled = 1, dice
    match item.effect:
        case Roll(dice=more):
            rolled += more
        case _ if item.verb == "reroll":
            rolled *= 2
        case _ if item.verb == "flip":
            faces = 2
        case _ if item.verb == "nudge":
            faces += (spot > 1) + (spot < SIDES)
        case _:
            return ""
    without, with_it = 1 - (1 - 1 / SIDES) ** dice, 1 - (1 - faces / SIDES) ** rolled
    return (
        f" A roll then finds a {spot} for durable armour {percent(with_it)} of the time, "
        f"not {percent(without)}."
    )


def healing_reason(state: Lich, recover: Recover) -> str:
    """Return the mean healing of this choice, beside that of the nearest other one."""
    chosen = healing(state, recover)
    wave = f"wave {state.wave + 1}" if state.wave < WAVES else "the Lich"
    heal = "1 die heals" if chosen.dice == 1 else f"{chosen.dice} dice heal"
    heals = f"from {state.health} health, {heal} {chosen.expected:.1f} on average"
    if recover.turn_down:
        free = healing(state, Recover()).expected
        return (
            f"Fight {wave} without {listed(recover.turn_down)}: {heals}, not {free:.1f}. "
            f"That should cost about {_extra_cost(state, [recover]):.1f} health in the fight."
        )
    names = may_turn_down(state)
    more = healing(state, Recover((names[0],))).expected
    least = _extra_cost(state, [Recover((name,)) for name in names])
    return (
        f"Keep {listed(names)} for {wave}: {heals}, against {more:.1f} with an item down, "
        f"which should cost about {least:.1f} health in the fight."
    )


def _extra_cost(state: Lich, choices: Sequence[Recover]) -> float:
    """Return the least that any of these choices should add to the cost of the next wave."""
    if not measurable(state.rules):
        wave = state.wave + 1
        lost = (sum(resting.saves(state, name, wave) for name in it.turn_down) for it in choices)
        return max(0, min(lost))
    whole, *fewer = sets = [face_up(state, choice) for choice in (Recover(), *choices)]
    (costs,) = wave_costs(state, sets, state.wave + 1)
    return max(0, min(costs[names] for names in fewer) - costs[whole])
