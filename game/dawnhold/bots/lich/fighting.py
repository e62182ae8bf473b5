"""In the attack step, the greedy player follows its plan and uses items that improve it."""

from collections.abc import Iterator, Sequence

from dawnhold.bots.lich.plans import Faces, Plan, evaluate, plan, to_reserve
from dawnhold.engine.contract import Action
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.effect_types import Guard, Heal, Roll
from dawnhold.games.lich.cards.models import Item
from dawnhold.games.lich.cards.pieces import Die, Monster
from dawnhold.games.lich.rules import items
from dawnhold.games.lich.rules.monster_phase import damage_of
from dawnhold.games.lich.state import Lich, worn_by

WORTH_A_RECHARGE = 0.15
"""This is the health that an item must save, for each further round that it will be out of use."""
LOW = 3


def attack(state: Lich) -> Iterator[Action]:
    """Yield what to do now, best first."""
    best = best_plan(state)
    for held in state.items:
        uses = items.uses(state, held)
        if uses and (use := _item_use(state, best, state.rules.items[held.name], uses)):
            yield use
    if blow := best.blows[0] if best.blows else best.dent:
        yield Strike(dice_showing(state.dice, blow.faces)[0], blow.armour)
    yield from reserve(state, best.keep)


def reserve(state: Lich, keep: Faces) -> Iterator[Action]:
    """Yield the action that keeps these faces, if the reserve cannot hold every die."""
    if keep and len(keep) < len(state.dice):
        yield EndRound(dice_showing(state.dice, keep))


def best_plan(state: Lich) -> Plan:
    return plan(*evaluate(state.monsters, state.rules), faces(state), state.rules.numbers.reserve)


def best_reserve(state: Lich) -> Faces:
    foes, _ = evaluate(state.monsters, state.rules)
    return to_reserve(foes, faces(state), state.rules.numbers.reserve)


def faces(state: Lich) -> Faces:
    return tuple(sorted((die.face for die in state.dice), reverse=True))


def _item_use(state: Lich, best: Plan, item: Item, uses: list[UseItem]) -> UseItem | None:
    effect = item.effect
    # Items that need two monsters must come before the blow that leaves fewer.
    last_chance = not best.blows or (len(best.survivors) <= 1 and len(state.monsters) == 2)
    if isinstance(effect, Roll) or (isinstance(effect, Heal) and not effect.costs_die):
        return uses[0]
    if isinstance(effect, Guard):
        return uses[0] if best.survivors and last_chance else None
    if effect.do == "pin":
        return _pin(state, best, uses) if last_chance else None
    if effect.do == "reroll":
        return reroll(state, best, item)
    fresh_roll = len(state.dice) >= state.rules.numbers.dice
    return _best_use(state, best, item, uses) if fresh_roll or not best.blows else None


def _pin(state: Lich, best: Plan, uses: list[UseItem]) -> UseItem | None:
    def harm(monster: Monster) -> float:
        repairs = monster.has("Repair") * sum(armour.damage for armour in monster.armour) / 5
        return damage_of(state.rules.numbers, monster) + 2 * monster.has("Regeneration") + repairs

    if not (free := [monster for monster in best.survivors if not monster.pinned]):
        return None
    worst = max(free, key=harm)
    return next(use for use in uses if use.column == worst.column)


def reroll(state: Lich, best: Plan, item: Item) -> UseItem | None:
    standing = [each for _, each in worn_by(best.survivors) if each.card not in best.destroyed]
    spots = {armour.card.rank for armour in standing if armour.durable}
    only_durable = bool(standing) and all(armour.durable for armour in standing)
    poor = tuple(face for face in best.spare if face not in spots and (face <= LOW or only_durable))
    return UseItem(item.name, dice_showing(state.dice, poor)) if poor else None


def _best_use(state: Lich, best: Plan, item: Item, uses: list[UseItem]) -> UseItem | None:
    """Return the item's best use, found by planning the roll again after each different one."""
    different = {(tuple(die.face for die in use.dice), use.face, use.armour): use for use in uses}
    needed = 0.01 + WORTH_A_RECHARGE * (item.recharge - 1) * bool(best.survivors)
    chosen = None
    for use in different.values():
        items.use(trial := state.copy(), use, [])
        after = best_plan(trial)
        if (saved := best.cost - after.cost + trial.health - state.health) > needed:
            needed, chosen = saved, use
    return chosen


def dice_showing(dice: Sequence[Die], faces: Faces) -> tuple[Die, ...]:
    chosen: list[Die] = []
    for face in faces:
        chosen.append(next(die for die in dice if die.face == face and die not in chosen))
    return tuple(sorted(chosen))
