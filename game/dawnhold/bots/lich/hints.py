"""Hints: the whole roll that an action begins, and what it achieves."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from dawnhold.bots import Advice
from dawnhold.bots.lich import fighting, rest_hints
from dawnhold.bots.lich.odds import chance_to_destroy
from dawnhold.bots.lich.rolls import RollPlan, dice_rolled, follow
from dawnhold.engine.contract import Action
from dawnhold.engine.text import capitalised, count, listed, percent
from dawnhold.games.lich.actions import EndRound, Recover, Strike, TakeLoot, UseItem
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.pieces import SIDES, Armour, Die, Monster, PlayingCard
from dawnhold.games.lich.cards.wording import called
from dawnhold.games.lich.rules.combat import covering, lock, strikes
from dawnhold.games.lich.rules.monster_phase import monster_phase
from dawnhold.games.lich.state import Lich, find_armour
from dawnhold.games.lich.view.forecast import round_cost

_LONG_SHOT = 0.1
"""A kill that is less likely than this gives way to the chance of breaking one card."""


def explain(state: Lich, action: Action, among: Sequence[Action]) -> Advice:
    """Return the plan that any legal action begins, and what it achieves in this position."""
    if isinstance(action, TakeLoot):
        return Advice(action, rest_hints.of_loot(state, action))
    if isinstance(action, Recover):
        return Advice(action, rest_hints.of_healing(state, action))
    plan = follow(state, action)
    steps = ", ".join(_steps(state, plan)) or "end the round"
    if isinstance(action, EndRound) and _stuck(state):
        steps = f"no die can hit, so {steps}"
    return Advice(action, f"{capitalised(steps)}: {_result(state, plan)}", plan.actions[1:])


# The steps


def _steps(state: Lich, plan: RollPlan) -> Iterator[str]:
    """Yield a phrase for each item, for each run of cards broken or dented, and for the reserve."""
    moves = [each for each in plan.actions if isinstance(each, Strike | UseItem)]
    last_on = {move.armour: move for move in moves}
    runs = [list(run) for _, run in groupby(moves, lambda m: m.card_used() or m.armour)]

    def verb(run: list[Strike | UseItem]) -> str | None:
        last = run[-1]
        if isinstance(last, UseItem):
            return None
        breaks = last is last_on[last.armour] and not find_armour(plan.after, last.armour)
        return "break" if breaks else "dent"

    for word, alike in groupby(runs, verb):
        if word:
            yield f"{word} {listed(map(_blow, alike))}"
        else:
            yield from (_use(state, use) for (use,) in alike if isinstance(use, UseItem))
    if plan.kept and not _ends_the_game(plan.after):
        yield f"keep {_faces(plan.kept)}"


def _stuck(state: Lich) -> bool:
    return bool(state.monsters and state.dice and not strikes(state))


def _blow(run: list[Strike | UseItem]) -> str:
    faces = (str(each.die.face) for each in run if isinstance(each, Strike))
    return f"{run[0].armour} ({'+'.join(faces)})"


def _use(state: Lich, use: UseItem) -> str:
    match state.rules.items[use.item].effect.do:
        case "reroll":
            return f"reroll {_faces(use.dice)} with {use.item}"
        case "nudge" | "flip":
            face = use.dice[0].face
            return f"turn a {face} to {use.face or SIDES + 1 - face} with {use.item}"
        case "copy":
            return f"copy a {_faces(use.dice)} with {use.item}"
        case "pin":
            pinned = (monster for monster in state.monsters if monster.column == use.column)
            return f"pin {_names(state, pinned)} with {use.item}"
    if use.dice:
        return f"give a {_faces(use.dice)} to {use.item}"
    return f"use {use.item} on {use.armour}" if use.armour else f"use {use.item}"


# What they achieve


def _result(state: Lich, plan: RollPlan) -> str:
    after = plan.after
    standing = {monster.column for monster in after.monsters}
    slain = [monster for monster in state.monsters if monster.column not in standing]
    gains = [f"{_names(state, slain)} fall{'s' * (len(slain) == 1)}"] if slain else []
    if not after.monsters:
        return f"{_pips(after, plan.gamble)}, for the reserve." if plan.gamble else _beaten(plan)
    if healed := after.health - state.health:
        gains.append(f"you heal {healed}")
    if plan.gamble:
        return f"{_joined([*gains, _gamble(state, after, plan.gamble)])}."
    if plan.risen:
        gains.append(
            f"{_names(state, [plan.risen])} loses its mentor, and rises again with "
            f"{len(plan.risen.armour)} new armour"
        )
        left = count(len(after.dice), "die", "dice")
        return f"{_joined(gains)}." + (f" You have {left} left for it." if after.dice else "")
    sentence = f"{_joined([*gains, _price(state, after)])}."
    if _ends_the_game(after):
        return sentence
    return " ".join([sentence, *_undone(state, after), *(() if slain else _outlook(state, plan))])


def _beaten(plan: RollPlan) -> str:
    after = plan.after
    if after.wave == WAVES:
        return f"you win the game, with {after.health} health."
    beaten = f"wave {after.wave} is beaten, with {after.health} health left"
    if not plan.kept:
        return f"{beaten}."
    if fitting := [die for die in plan.kept if die.face in after.rules.armour.durable]:
        return f"{beaten}. The {_faces(fitting)} may fit durable armour in the next."
    return f"{beaten} and {count(sum(die.face for die in plan.kept), 'pip')} in hand for the next."


def _price(state: Lich, after: Lich) -> str:
    """Return what the monster phase will take, beside what it would take if nothing were done."""
    was, cost = round_cost(state), round_cost(after)
    if cost.overrun:
        overrunning = (threat.monster for threat in cost.threats if threat.overruns)
        return f"{_names(state, overrunning)} overruns you, with 0 armour left to draw"
    if cost.ending:
        return f"you still die, taking {cost.damage} damage with {after.health} health left"
    if was.ending:
        return f"you {'escape the Overrun' if was.overrun else 'survive'} with {cost.health} health"
    if cost.damage != was.damage:
        return f"you lose {cost.damage} health instead of {was.damage}"
    return f"you lose {cost.damage} health"


def _undone(state: Lich, after: Lich) -> Iterator[str]:
    """Yield a warning if Repair will mend damage that the plan itself does."""
    wasted = [
        str(armour.card)
        for threat in round_cost(after).threats
        for armour in threat.monster.armour
        if threat.repairs and (was := find_armour(state, armour.card))
        if armour.damage > was[1].damage
    ]
    if wasted:
        yield f"Repair will mend {listed(wasted)}."


def _outlook(state: Lich, plan: RollPlan) -> Iterator[str]:
    """Yield the best chance of the next roll. Armour that is still to be drawn plays no part."""
    monster_phase(later := plan.after.copy(), [])
    growing = {each.monster.column for each in round_cost(plan.after).threats if each.regenerates}
    known = [monster for monster in later.monsters if monster.column not in growing]
    held, rolled = tuple(die.face for die in plan.kept), state.rules.numbers.dice
    kills = {
        f"defeat {_names(state, [monster])}": monster.armour
        for monster in known
        if not (covering(later.monsters, monster) or monster.has("Resistive"))
    }
    cards = {
        f"break {armour.card}": (armour,)
        for monster in later.monsters
        for armour in monster.armour
        if find_armour(state, armour.card) and not covering(later.monsters, monster)
        if not lock(later, monster, armour)
        if monster in known or not armour.durable
    }
    if best := _likeliest(kills, cards, held, rolled):
        aside = ", without items" if any(held.ready for held in later.items) else ""
        yield f"Next roll: {best}{aside}."


def _gamble(state: Lich, before: Lich, use: UseItem) -> str:
    """Return the best chance that the item's dice add a kill or a card to the plan without them."""
    sure = fighting.best_plan(before)
    doomed = [monster for monster in before.monsters if monster not in sure.survivors]
    broken = _worn(before.monsters, [blow.armour for blow in sure.blows if blow.destroys])
    held = tuple(die.face for die in before.dice if die not in use.dice)
    rolled = dice_rolled(before, use)
    kills = {
        f"defeat {_names(state, [*doomed, monster])}": _worn([*doomed, monster])
        for monster in sure.survivors
        if not (covering(sure.survivors, monster) or monster.has("Resistive"))
    }
    cards = {
        f"break {listed(str(each.card) for each in (*broken, armour))}": (*broken, armour)
        for monster in sure.survivors
        for armour in monster.armour
        if armour not in broken and not lock(before, monster, armour)
    }
    if best := _likeliest(kills, cards, held, rolled):
        return f"{best} with the dice you then have"
    if doomed and chance_to_destroy(_worn(doomed), held, 0):
        return f"{_pips(before, use)}, and your other dice can defeat {_names(state, doomed)}"
    return _pips(before, use)


def _pips(state: Lich, use: UseItem) -> str:
    average = f"you roll {dice_rolled(state, use) * (SIDES + 1) / 2:g} on average"
    return f"{average}, in place of {sum(die.face for die in use.dice)}" if use.dice else average


def _likeliest(
    kills: Mapping[str, Sequence[Armour]],
    cards: Mapping[str, Sequence[Armour]],
    held: tuple[int, ...],
    rolled: int,
) -> str | None:
    """Return the likeliest kill with its chance, or failing that the likeliest card."""
    for goals, least in ((kills, _LONG_SHOT), (cards, 0)):
        chances = {goal: chance_to_destroy(armour, held, rolled) for goal, armour in goals.items()}
        if chances and chances[goal := max(chances, key=chances.__getitem__)] > least:
            return f"{percent(chances[goal])} chance to {goal}"
    return None


def _worn(
    monsters: Iterable[Monster], only: Sequence[PlayingCard] | None = None
) -> tuple[Armour, ...]:
    worn = (armour for monster in monsters for armour in monster.armour)
    return tuple(armour for armour in worn if only is None or armour.card in only)


def _ends_the_game(state: Lich) -> bool:
    return bool(round_cost(state).ending) if state.monsters else state.wave == WAVES


def _joined(clauses: list[str]) -> str:
    return ", and ".join(filter(None, [", ".join(clauses[:-1]), clauses[-1]]))


def _names(state: Lich, monsters: Iterable[Monster]) -> str:
    return "the " + listed(called(monster, state.monsters) for monster in monsters)


def _faces(dice: Iterable[Die]) -> str:
    return listed(str(die.face) for die in dice)
