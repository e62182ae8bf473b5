"""Plainly good moves that ending the round would pass up, so that the table can ask first."""

from collections.abc import Collection, Iterator

from dawnhold.games.lich.actions import UseItem
from dawnhold.games.lich.cards.effect_types import Guard, Heal
from dawnhold.games.lich.cards.models import Item
from dawnhold.games.lich.cards.pieces import Armour, Die, Monster
from dawnhold.games.lich.cards.wording import called
from dawnhold.games.lich.rules import combat, items
from dawnhold.games.lich.state import Lich, find_armour
from dawnhold.games.lich.view import forecast


def good_left(state: Lich, reserved: Collection[Die]) -> Iterator[str]:
    """`reserved` are dice that the player means to keep. They count only if there is no next
    round to keep them for."""
    fatal = forecast.round_cost(state).ending is not None
    loose = [die for die in state.dice if fatal or die not in reserved]
    spare_die = len(state.dice) > state.rules.numbers.reserve
    for monster, armour in _open_armour(state):
        faces = [die.face for die in loose if combat.fits(die.face, armour)]
        name = called(monster, state.monsters)
        if (len(faces) if armour.durable else sum(faces)) >= armour.left:
            yield f"Your dice can still destroy the {name}'s {armour.card}."
        elif faces and spare_die and _damage_lasts(monster):
            yield f"A die that you cannot reserve could still damage the {name}."
    for held in state.items:
        item, uses = state.rules.items[held.name], items.uses(state, held)
        if uses and fatal:
            yield f"You would lose the game, and {item.name} is still ready."
        elif any(_helps(state, item, use, spare_die) for use in uses):
            yield f"{item.name} is ready, and would help."


def _open_armour(state: Lich) -> list[tuple[Monster, Armour]]:
    worn = ((monster, armour) for monster in state.monsters for armour in monster.armour)
    return [pair for pair in worn if not combat.lock(state, *pair)]


def _helps(state: Lich, item: Item, use: UseItem, spare_die: bool) -> bool:
    if isinstance(item.effect, Heal):
        return spare_die or not item.effect.costs_die
    if isinstance(item.effect, Guard):
        return forecast.round_cost(state).damage > 0
    if not (found := find_armour(state, use.armour)):
        return False
    result = forecast.preview(state, use)
    free_damage = result.damage > 0 and item.recharge == 1
    return result.left == 0 or (free_damage and _damage_lasts(found[0]))


def _damage_lasts(monster: Monster) -> bool:
    return monster.pinned or not monster.has("Repair")
