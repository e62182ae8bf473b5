"""A hint describes the whole roll that an action begins, or weighs a choice at a rest."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from dawnhold.bots import Advice
from dawnhold.bots.lich import fighting
from dawnhold.bots.lich.hands import hand
from dawnhold.bots.lich.measures import measurable
from dawnhold.bots.lich.plans import Plan, pips
from dawnhold.bots.lich.rest_hints import healing_reason, loot_reason
from dawnhold.bots.lich.rolls import RollPlan, chance_to_destroy, follow, mean_damage
from dawnhold.engine.contract import Action
from dawnhold.engine.text import capitalised, count, listed, percent
from dawnhold.games.lich.actions import EndRound, Recover, Strike, TakeLoot, UseItem
from dawnhold.games.lich.cards.pieces import SIDES, Armour, Die, Monster
from dawnhold.games.lich.cards.wording import called, faces_text
from dawnhold.games.lich.rules.combat import covering, lock, strikes
from dawnhold.games.lich.rules.items import dice_rolled
from dawnhold.games.lich.rules.monster_phase import monster_phase
from dawnhold.games.lich.state import Lich, find_armour, worn_by
from dawnhold.games.lich.view import next_curse
from dawnhold.games.lich.view.forecast import damage_lasts, round_cost

_Goals = Mapping[str, Sequence[Armour]]
"""Goals map a phrase, such as "break 9♠", to the armour that must be destroyed."""
_LONG_SHOT = 0.1
"""A kill that is less likely than this gives way to the chance of breaking one card."""


def explain(state: Lich, action: Action, among: Sequence[Action]) -> Advice:
    """Return the plan that any legal action begins, and what it achieves in this position."""
    if isinstance(action, TakeLoot):
        return Advice(action, loot_reason(state, action, among))
    if isinstance(action, Recover):
        return Advice(action, healing_reason(state, action))
    plan = follow(state, action)
    steps = ", ".join(_steps(state, plan)) or "end the round"
    if isinstance(action, EndRound) and state.monsters and state.dice and not strikes(state):
        steps = f"no die can hit, so {steps}"
    own = [name for name in plan.helpers if name in state.rules.items]
    helped = f" {listed(own)} play{'s its' if len(own) == 1 else ' their'} part." if own else ""
    return Advice(action, f"{capitalised(steps)}: {_result(state, plan)}{helped}", plan.actions[1:])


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
        yield f"keep {faces_text(plan.kept)}"


def _blow(run: list[Strike | UseItem]) -> str:
    faces = (str(each.die.face) for each in run if isinstance(each, Strike))
    return f"{run[0].armour} ({'+'.join(faces)})"


def _use(state: Lich, use: UseItem) -> str:
    match state.rules.items[use.item].verb:
        case "reroll":
            return f"reroll {faces_text(use.dice)} with {use.item}"
        case "nudge" | "flip":
            face = use.dice[0].face
            return f"turn a {face} to {use.face or SIDES + 1 - face} with {use.item}"
        case "split" if use.face:
            face = use.dice[0].face
            return f"split a {face} into {use.face} and {face - use.face} with {use.item}"
        case "join":
            return f"join {faces_text(use.dice)} with {use.item}"
        case "copy":
            return f"copy a {faces_text(use.dice)} with {use.item}"
        case "pin":
            pinned = (monster for monster in state.monsters if monster.column == use.column)
            return f"pin {_names(state, pinned)} with {use.item}"
    if use.dice:
        return f"give a {faces_text(use.dice)} to {use.item}"
    return f"use {use.item} on {use.armour}" if use.armour else f"use {use.item}"


# What they achieve


def _result(state: Lich, plan: RollPlan) -> str:
    after = plan.after
    standing = {monster.card for monster in after.monsters}
    slain = [monster for monster in state.monsters if monster.card not in standing]
    gains = [f"{_names(state, slain)} fall{'s' * (len(slain) == 1)}"] if slain else []
    if not after.monsters:
        return f"{_pips(after, plan.gamble)}, for the reserve." if plan.gamble else _beaten(plan)
    if healed := after.health - state.health:
        gains.append(f"you heal {healed}" if healed > 0 else f"you pay {-healed} health")
    if lifted := [
        name
        for name in (state.curse, state.next_curse)
        if name and name not in (after.curse, after.next_curse)
    ]:
        gains.append(
            f"{listed(dict.fromkeys(lifted))} {'is' if len(set(lifted)) == 1 else 'are'} lifted"
        )
    if plan.gamble:
        return f"{_joined([*gains, _gamble(state, after, plan.gamble)])}."
    if plan.risen:
        gains.append(
            f"{_names(state, [plan.risen])} loses its mentor, and rises again with "
            f"{len(plan.risen.armour)} new armour"
        )
        return f"{_joined(gains)}." + (
            f" You have {_dice(after)} left for it." if after.dice else ""
        )
    if plan.blind:
        before = {monster.card for monster in state.monsters}
        servants = (each for each in after.monsters if each.card not in before)
        gains += [f"a {each.name} rises with {len(each.armour)} armour" for each in servants]
        return f"{_joined([*gains, f'you go on with {_dice(after)}'])}."
    sentence = f"{_joined([*gains, _price(state, after)])}."
    if _ends_the_game(after):
        return sentence
    if (
        plan.kept
        and not (state.last_fight or state.options.hunt)
        and not fighting.best_plan(state).survivors
    ):
        return f"{sentence} You could end the wave now, but waiting can leave a better reserve."
    return " ".join(
        [
            sentence,
            *_undone(state, after),
            *_spoiled(after, plan.kept),
            *(() if slain else _next_roll_odds(state, plan)),
        ]
    )


def _dice(state: Lich) -> str:
    return count(len(state.dice), "die", "dice")


def _beaten(plan: RollPlan) -> str:
    after = plan.after
    if after.last_fight:
        return f"you win the game, with {after.health} health."
    beaten = f"wave {after.wave} is beaten, with {after.health} health left"
    if not plan.kept:
        return f"{beaten}."
    if fitting := [die for die in plan.kept if die.face in after.rules.armour.durable]:
        return f"{beaten}. The {faces_text(fitting)} may fit durable armour in the next."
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
    """Yield a warning if Repair or a curse will mend damage that the plan itself does."""
    cursed = next_curse.mends(after)
    wasted = [
        str(armour.card)
        for threat in round_cost(after).threats
        for armour in threat.monster.armour
        if (cursed or threat.repairs) and (was := find_armour(state, armour.card))
        if armour.damage > was[1].damage
    ]
    if wasted:
        yield f"{after.next_curse if cursed else 'Repair'} will mend {listed(wasted)}."


def _spoiled(after: Lich, kept: Sequence[Die]) -> Iterator[str]:
    """Yield a warning if the next curse will spoil kept dice, and why they are kept even so."""
    if not (warning := next_curse.reserve_warning(after, kept)):
        return
    yield warning
    fates = next_curse.spoiled(after, after.dice)
    dice = [die for die in kept if die in fates]
    face, worn = fates[dice[0]], list(worn_by(after.monsters))
    lasting = {armour.card for monster, armour in worn if damage_lasts(after, monster)}
    could_strike = any(it.die in dice and it.armour in lasting for it in strikes(after))
    if fits := [armour.card for _, armour in worn if armour.durable and armour.card.rank == face]:
        yield f"A {face} fits {fits[0]}."
    elif not could_strike and all(die in kept or die in fates for die in after.dice):
        yield f"{'They have' if dice[1:] else 'It has'} no lasting use this round."
    elif face:
        yield f"A kept {face} deals {after.powers.read(face, frozenset(('any', 'kept'))).damage}."


def _next_roll_odds(state: Lich, plan: RollPlan) -> Iterator[str]:
    """Yield the best chance of the next roll. Armour that is still to be drawn plays no part."""
    if not measurable(state.rules):  # powers would make these odds untrue
        return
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
        for monster, armour in worn_by(later.monsters)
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
    if not measurable(state.rules):
        return _pips(before, use) + _price_of_dice(before, sure, use)
    doomed = [monster for monster in before.monsters if monster not in sure.survivors]
    broken = [armour for armour in _worn(before.monsters) if armour.card in sure.destroyed]
    held = tuple(die.face for die in before.dice if die not in use.dice)
    rolled = dice_rolled(before, use)
    kills = {
        f"defeat {_names(state, [*doomed, monster])}": _worn([*doomed, monster])
        for monster in sure.survivors
        if not (covering(sure.survivors, monster) or monster.has("Resistive"))
    }
    cards = {
        f"break {listed(str(each.card) for each in (*broken, armour))}": (*broken, armour)
        for monster, armour in worn_by(sure.survivors)
        if armour not in broken and not lock(before, monster, armour)
    }
    if best := _likeliest(kills, cards, held, rolled):
        return f"{best} with the dice you then have"
    if doomed and chance_to_destroy(_worn(doomed), held, 0):
        return f"{_pips(before, use)}, and your other dice can defeat {_names(state, doomed)}"
    return _pips(before, use)


def _price_of_dice(state: Lich, sure: Plan, use: UseItem) -> str:
    """Return a clause on the health that dice cost and should save, if they cost any."""
    if not (price := state.rules.items[use.item].costs_health):
        return ""
    saved = fighting.saved_by_rolling(state, sure, use)
    if round(saved, 1) <= price:  # the expert has seen more than this estimate does
        return f", for {price} health"
    return f", which should save about {saved:.1f} health for the {price} that it costs"


def _pips(state: Lich, use: UseItem) -> str:
    if state.powers.modifiers:  # a face then says little: a lone 6 may deal less than a paired 2
        now, then = pips(hand(state)), mean_damage(state, use)
        return f"your dice then deal {then:.1f} on average, against {now} now"
    average = f"you roll {dice_rolled(state, use) * (SIDES + 1) / 2:g} on average"
    return f"{average}, in place of {sum(die.face for die in use.dice)}" if use.dice else average


def _likeliest(kills: _Goals, cards: _Goals, held: tuple[int, ...], rolled: int) -> str | None:
    """Return the likeliest kill with its chance, or failing that the likeliest card."""
    for goals, least in ((kills, _LONG_SHOT), (cards, 0)):
        chances = {goal: chance_to_destroy(armour, held, rolled) for goal, armour in goals.items()}
        if chances and chances[goal := max(chances, key=chances.__getitem__)] > least:
            return f"{percent(chances[goal])} chance to {goal}"
    return None


def _worn(monsters: Iterable[Monster]) -> list[Armour]:
    return [armour for _, armour in worn_by(monsters)]


def _ends_the_game(state: Lich) -> bool:
    return bool(round_cost(state).ending) if state.monsters else state.last_fight


def _joined(clauses: list[str]) -> str:
    return ", and ".join(filter(None, [", ".join(clauses[:-1]), clauses[-1]]))


def _names(state: Lich, monsters: Iterable[Monster]) -> str:
    return "the " + listed(called(monster, state.monsters) for monster in monsters)
