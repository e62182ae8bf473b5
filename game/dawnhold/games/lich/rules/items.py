"""These rules cover the use of items in the attack step."""

from dataclasses import replace
from itertools import combinations

from dawnhold.engine.contract import Events
from dawnhold.engine.text import count
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import UseItem
from dawnhold.games.lich.cards.effect_types import Guard, Heal, Roll, Smash
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.pieces import SIDES, Armour, Held, Monster
from dawnhold.games.lich.cards.powers import MOST_DICE
from dawnhold.games.lich.rules import combat
from dawnhold.games.lich.rules.health import heal, hurt, room_to_heal
from dawnhold.games.lich.state import (
    Lich,
    add_dice,
    find_armour,
    put_monster,
    remove_die,
    tally,
    turn_die,
    worn_by,
)

_ADD_DICE = ("roll", "copy", "split")


def uses(state: Lich, held: Held) -> list[UseItem]:
    """Return every way of using this item now."""
    return [] if _why_barred(state, held) else _aimed_uses(state, state.rules.items[held.name])


def why_unusable(state: Lich, held: Held) -> str | None:
    item = state.rules.items[held.name]
    if barred := _why_barred(state, held):
        return barred
    if _aimed_uses(state, item):
        return None
    if item.aim == "armour":
        kind = "brittle" if isinstance(item.effect, Smash) else "enchanted"
        return f"There is no {kind} armour that it can reach."
    if item.aim == "monster":
        return "There is no monster to stop."
    if not state.dice:
        return "You have no dice left."
    return "A 1 cannot be split." if item.verb == "split" else f"It needs two dice below {SIDES}."


def why_not_use(state: Lich, action: UseItem) -> str:
    held = next((held for held in state.items if held.name == action.item), None)
    if held is None:
        return f"You do not have {action.item}."
    item = state.rules.items[held.name]
    if barred := _why_barred(state, held):
        return barred
    if not set(action.dice) <= set(state.dice):
        return combat.NO_SUCH_DIE
    if item.aim == "armour" and action.armour:
        found = find_armour(state, action.armour)
        if refusal := _out_of_reach(state, item, *found) if found else combat.NO_SUCH_ARMOUR:
            return refusal
    return why_unusable(state, held) or f"{item.name} cannot be used in that way."


def use(state: Lich, action: UseItem, out: Events) -> None:
    item = state.rules.items[action.item]
    used = 1 + next(held.used for held in state.items if held.name == item.name)
    turned = Held(item.name, used=used) if used < item.uses else Held(item.name, item.recharge)
    state.items = tuple(turned if held.name == item.name else held for held in state.items)
    tally(state, "items")
    out.append(events.ItemUsed(turned))
    if item.costs_health:
        hurt(state, item.costs_health, item.name, out)
    effect = item.effect
    assert effect
    if isinstance(effect, Heal):
        for die in action.dice:
            remove_die(state, die)
            out.append(events.DieDiscarded(die))
        heal(state, effect.health, effect.max_health, item.name, out)
    elif isinstance(effect, Guard):
        state.guard += effect.damage
        out.append(events.Guarded(state.guard))
    elif isinstance(effect, Roll):
        out.append(events.DiceRolled(add_dice(state, state.rng.roll(dice_rolled(state, action)))))
    elif found := find_armour(state, action.armour):
        if isinstance(effect, Smash):
            combat.hit(state, *found, effect.damage, item.name, out)
        else:
            combat.disenchant(state, *found, out)
    elif effect.do == "pin":
        monster = next(each for each in state.monsters if each.column == action.column)
        out.append(events.MonsterPinned(put_monster(state, replace(monster, pinned=True))))
    else:
        _change_dice(state, effect.do, action, out)


def dice_rolled(state: Lich, action: UseItem) -> int:
    """Return how many dice this use of an item rolls."""
    item = state.rules.items[action.item]
    if not isinstance(item.effect, Roll):
        return len(action.dice) if item.verb == "reroll" else 0
    room = MOST_DICE - len(state.dice) if state.options.hunt else item.effect.dice
    return min(item.effect.dice, room)


def _change_dice(state: Lich, verb: str, action: UseItem, out: Events) -> None:
    die = action.dice[0]
    if verb == "copy":
        out.append(events.DieCopied(add_dice(state, (die.face,))[0]))
    elif verb == "reroll":
        out.append(
            events.DiceRolled(tuple(turn_die(state, each, state.rng.die()) for each in action.dice))
        )
    elif verb == "join":
        other = action.dice[1]
        total = die.face + other.face
        out.append(events.DieTurned(turn_die(state, die, min(total, SIDES)), die.face))
        if total > SIDES:
            out.append(events.DieTurned(turn_die(state, other, total - SIDES), other.face))
        else:
            remove_die(state, other)
            out.append(events.DieDiscarded(other))
    else:
        face = action.face or SIDES + 1 - die.face
        out.append(events.DieTurned(turn_die(state, die, face), die.face))
        if verb == "split":
            out.append(events.DieCopied(add_dice(state, (die.face - face,))[0]))


def _why_barred(state: Lich, held: Held) -> str | None:
    item = state.rules.items[held.name]
    if held.face_down:
        return "Face down until the next rest."
    if not item.effect:
        return "It works by itself."
    if held.turned:
        return f"Recharging: ready in {count(held.turned, 'round')}."
    if item.not_on_last_monster and len(state.monsters) <= 1:
        return "It needs at least two monsters standing."
    if item.costs_health and item.costs_health >= state.health:
        return "You cannot pay with your last health."
    if item.verb in _ADD_DICE and state.options.hunt and len(state.dice) >= MOST_DICE:
        return f"You already hold {MOST_DICE} dice."
    if isinstance(item.effect, Heal):
        return _why_not_heal(state, item.effect)
    if not state.dice_matter or (not state.monsters and isinstance(item.effect, Guard)):
        return "No monster is left."
    return None


def _why_not_heal(state: Lich, effect: Heal) -> str | None:
    if effect.after_kill and not state.defeated_this_round:
        return "First defeat a monster this round."
    if effect.max_health or room_to_heal(state):
        return None
    if state.health == state.max_health:
        return "You are at full health."
    return "You have regained all that the last monster phase took."


def _aimed_uses(state: Lich, item: Gear) -> list[UseItem]:
    name, dice = item.name, state.dice
    match item.aim:
        case "nothing":
            return [UseItem(name)]
        case "die":
            return [UseItem(name, (die,)) for die in dice]
        case "dice" if item.verb == "join":
            low = [die for die in dice if die.face < SIDES]
            return [UseItem(name, pair) for pair in combinations(low, 2)]
        case "face" if item.verb == "split":
            return [UseItem(name, (die,), n) for die in dice for n in range(1, die.face // 2 + 1)]
        case "dice":
            sizes = range(1, len(dice) + 1)
            return [UseItem(name, some) for size in sizes for some in combinations(dice, size)]
        case "face":
            turns = ((die, die.face + step) for die in dice for step in (1, -1))
            return [UseItem(name, (die,), face) for die, face in turns if 1 <= face <= SIDES]
        case "monster":
            return [UseItem(name, column=m.column) for m in state.monsters if not m.pinned]
        case "armour":
            reached = (
                pair for pair in worn_by(state.monsters) if not _out_of_reach(state, item, *pair)
            )
            return [UseItem(name, armour=armour.card) for _, armour in reached]


def _out_of_reach(state: Lich, item: Gear, monster: Monster, armour: Armour) -> str | None:
    """Return why the item cannot touch this armour. Imposing stops items, but Protect does not."""
    if (locked := combat.lock(state, monster, armour)) and locked.label != "Protected":
        return locked.reason
    if isinstance(item.effect, Smash):
        return f"{item.name} harms only brittle armour." if armour.durable else None
    return None if armour.enchanted else "That armour is not enchanted."
