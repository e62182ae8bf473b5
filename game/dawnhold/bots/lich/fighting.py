"""The greedy player's attack step: follow the plan, and use an item where it betters it."""

from collections.abc import Iterator

from dawnhold.bots import Advice
from dawnhold.bots.lich.planning import Blow, Faces, Plan, plan, size_up, to_reserve
from dawnhold.engine.words import listed
from dawnhold.games.lich import items
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards import Item
from dawnhold.games.lich.monster_phase import damage_of
from dawnhold.games.lich.pieces import Die, Monster
from dawnhold.games.lich.state import Lich, find_armour
from dawnhold.games.lich.verbs import Guard, Heal, Roll

WORTH_A_RECHARGE = 0.15
"""The health an item must save, for each further round that it will be out of use."""
LOW = 3


def attack(state: Lich) -> Iterator[Advice]:
    """What to do now, best first."""
    best = best_plan(state)
    for held in state.items:
        uses = items.uses(state, held)
        if uses and (advice := _item_advice(state, best, state.rules.items[held.name], uses)):
            yield advice
    if blow := best.blows[0] if best.blows else best.dent:
        die = _dice_showing(state, blow.faces)[0]
        yield Advice(Strike(die, blow.armour), _purpose(state, best, blow))
    yield from reserve(state, best.keep)
    yield Advice(EndRound(), _parting_words(state))


def reserve(state: Lich, keep: Faces) -> Iterator[Advice]:
    if keep and len(keep) < len(state.dice):
        reason = f"Reserve {_said(keep)}: of your dice, they will do the most next round."
        yield Advice(EndRound(_dice_showing(state, keep)), reason)


def best_plan(state: Lich) -> Plan:
    return plan(*size_up(state.monsters, state.rules), _faces(state), state.rules.numbers.reserve)


def best_reserve(state: Lich) -> Faces:
    foes, _ = size_up(state.monsters, state.rules)
    return to_reserve(foes, _faces(state), state.rules.numbers.reserve)


def _faces(state: Lich) -> Faces:
    return tuple(sorted((die.face for die in state.dice), reverse=True))


def _item_advice(state: Lich, best: Plan, item: Item, uses: list[UseItem]) -> Advice | None:
    effect = item.effect
    # Items that need two monsters must come before the blow that leaves fewer.
    last_chance = not best.blows or (len(best.survivors) <= 1 and len(state.monsters) == 2)
    if isinstance(effect, Heal) and not effect.costs_die:
        return Advice(uses[0], f"{item.name} is ready, and its health costs you nothing.")
    if isinstance(effect, Roll):
        return Advice(
            uses[0], f"{item.name} is best used early, so that you can plan with every die."
        )
    if isinstance(effect, Guard):
        reason = f"The monsters will strike this round, and {item.name} softens it."
        return Advice(uses[0], reason) if best.survivors and last_chance else None
    if effect.do == "pin":
        return _pin(state, best, uses) if last_chance else None
    if effect.do == "reroll":
        return _reroll(state, best, item)
    fresh_roll = len(state.dice) >= state.rules.numbers.dice
    return _best_use(state, best, item, uses) if fresh_roll or not best.blows else None


def _pin(state: Lich, best: Plan, uses: list[UseItem]) -> Advice | None:
    def harm(monster: Monster) -> float:
        repairs = monster.has("Repair") * sum(armour.damage for armour in monster.armour) / 5
        return damage_of(state.rules.numbers, monster) + 2 * monster.has("Regeneration") + repairs

    if not (free := [monster for monster in best.survivors if not monster.pinned]):
        return None
    worst = max(free, key=harm)
    use = next(use for use in uses if use.column == worst.column)
    return Advice(use, f"Of the monsters that will survive, the {worst.name} does the most harm.")


def _reroll(state: Lich, best: Plan, item: Item) -> Advice | None:
    worn = [armour for monster in best.survivors for armour in monster.armour]
    destroyed = {blow.armour for blow in best.blows if blow.destroys}
    standing = [armour for armour in worn if armour.card not in destroyed]
    spots = {armour.card.rank for armour in standing if armour.durable}
    only_durable = bool(standing) and all(armour.durable for armour in standing)
    poor = tuple(face for face in best.spare if face not in spots and (face <= LOW or only_durable))
    if not poor:
        return None
    reason = f"You have no good use for the {_said(poor)}, so roll again."
    return Advice(UseItem(item.name, _dice_showing(state, poor)), reason)


def _best_use(state: Lich, best: Plan, item: Item, uses: list[UseItem]) -> Advice | None:
    """Try each different use, and plan the roll again after it."""
    different = {(tuple(die.face for die in use.dice), use.face, use.armour): use for use in uses}
    needed = 0.01 + WORTH_A_RECHARGE * (item.recharge - 1) * bool(best.survivors)
    advice = None
    for use in different.values():
        items.use(trial := state.copy(), use, [])
        after = best_plan(trial)
        if (saved := best.cost - after.cost + trial.health - state.health) > needed:
            needed, advice = saved, Advice(use, _item_purpose(item, use, best, after))
    return advice


def _item_purpose(item: Item, use: UseItem, before: Plan, after: Plan) -> str:
    living = [monster.column for monster in after.survivors]
    if slain := [monster.name for monster in before.survivors if monster.column not in living]:
        return f"With {item.name}, this roll also defeats the {slain[0]}."
    if isinstance(item.effect, Heal):
        return f"The {use.dice[0].face} does more as health than as an attack."
    if use.armour:
        return f"{item.name} saves the most dice on {use.armour}."
    better = "weak spots and brittle armour" if after.survivors else "the next wave"
    return f"{item.name} on the {use.dice[0].face} gives you better dice for {better}."


def _purpose(state: Lich, best: Plan, blow: Blow) -> str:
    found = find_armour(state, blow.armour)
    assert found
    monster, armour = found
    whose = f"the {monster.name}'s {blow.armour}"
    if not blow.destroys and armour.durable:
        return f"This is the first of two hits on {whose}, and it will last."
    if not blow.destroys:
        return f"The reserve is full, so dent {whose}: the damage will last."
    verb = "destroys" if len(blow.faces) == 1 else "destroy"
    ending = "" if monster in best.survivors else f", and this roll defeats the {monster.name}"
    return f"The {_said(blow.faces)} {verb} {whose}{ending}."


def _parting_words(state: Lich) -> str:
    if not state.monsters:
        return "The wave is beaten, and no item would add anything."
    if not state.dice:
        return "Your dice are spent."
    return "What is left will do more from the reserve next round."


def _dice_showing(state: Lich, faces: Faces) -> tuple[Die, ...]:
    chosen: list[Die] = []
    for face in faces:
        chosen.append(next(die for die in state.dice if die.face == face and die not in chosen))
    return tuple(sorted(chosen))


def _said(faces: Faces) -> str:
    return listed(map(str, faces))
