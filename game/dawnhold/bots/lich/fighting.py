"""In the attack step, the greedy player follows its plan and uses items that improve it."""

from collections.abc import Iterator
from heapq import nlargest

from dawnhold.bots.lich.hands import FACE, PIERCES, Faces, codes, damage, dice_for, force, hand
from dawnhold.bots.lich.plans import Keeping, Plan, plan, to_reserve
from dawnhold.bots.lich.prices import CARRIED_PIP, PIP, evaluate
from dawnhold.bots.lich.sparring import health_of, strike_worth
from dawnhold.engine.caching import cached
from dawnhold.engine.contract import Action
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.effect_types import Guard, Roll
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.pieces import SIDES, Monster
from dawnhold.games.lich.cards.powers import Powers
from dawnhold.games.lich.rules import items, player_phase
from dawnhold.games.lich.rules.monster_phase import damage_of
from dawnhold.games.lich.state import Lich, add_dice, worn_by
from dawnhold.games.lich.view.next_curse import spoiled_faces

WORTH_A_RECHARGE = 0.15
"""This is the health that an item must save, for each further round that it will be out of use."""
BEAM = 6
"""Where powers are in play, a plan follows this many lines."""
USES_PLANNED = 2
"""Where powers are in play, a plan is made for this many uses of each trick."""
LOW = 3
"""A spare die that deals no more than this is rolled again."""
PIERCING = 4
"""A die that will fit every weak spot is worth this many more pips."""
_SAMPLE_ROLLS = [(1, 5, 3), (2, 6, 4), (3, 4, 5)]


def attack(state: Lich) -> Iterator[Action]:
    """Yield what to do now, best first."""
    best = best_plan(state)
    for held in state.items:
        uses = items.uses(state, held)
        if uses and (use := _item_use(state, best, state.rules.items[held.name], uses)):
            yield use
    if blow := best.blows[0] if best.blows else best.dent:
        yield Strike(min(dice_for(state, blow.faces)), blow.armour)
    yield from reserve(state, best.keep)


def reserve(state: Lich, keep: Faces) -> Iterator[Action]:
    """Yield the action that keeps these faces, if the reserve cannot hold every die."""
    if keep and len(keep) < len(state.dice):
        yield EndRound(tuple(sorted(dice_for(state, keep))))


def best_plan(state: Lich) -> Plan:
    beam = None if state.rules.fixed_powers else BEAM
    return plan(*evaluate(state), hand(state), keeping(state), beam)


def best_reserve(state: Lich) -> Faces:
    full = keeping(state)._replace(room=state.powers.reserve)
    return to_reserve(evaluate(state)[0], hand(state), full)


def keeping(state: Lich) -> Keeping:
    """Return what spare dice are good for. There is no use in a reserve that a curse will take."""
    usual = _keeping(state.powers, state.options.hunt)
    if not (state.next_curse and (spoiled := spoiled_faces(state))):
        return usual
    if list(spoiled.values()).count(0) == SIDES:
        return Keeping(0, outlasts=False)
    return usual._replace(spoiled=tuple(spoiled.items()))


@cached(2)
def _keeping(powers: Powers, hunt: bool) -> Keeping:
    carried = [powers.read(face, frozenset(("any", "kept"))) for face in range(1, SIDES + 1)]
    ends = [armed.trigger for armed in powers.triggers.get("end", ())]
    idle = (sum(health_of(it) for it in ends if n < (it.limit or SIDES)) for n in range(SIDES))
    return Keeping(
        powers.reserve,
        (0, *(read.damage + PIERCING * read.pierces for read in carried)),
        tuple(worth for worth in idle if worth > 0),
        outlasts=not hunt,
    )


def _item_use(state: Lich, best: Plan, item: Gear, uses: list[UseItem]) -> UseItem | None:
    effect = item.effect
    # Items that need two monsters must come before the blow that leaves fewer.
    last_chance = not best.blows or (len(best.survivors) <= 1 and len(state.monsters) == 2)
    if isinstance(effect, Roll) and item.costs_health:
        in_time = best.survivors and not state.spent
        pays = in_time and saved_by_rolling(state, best, uses[0]) > item.costs_health
        return uses[0] if pays else None
    if always_good(item):
        return uses[0]
    if isinstance(effect, Guard):
        return uses[0] if best.survivors and last_chance else None
    if item.verb == "pin":
        return _pin(state, best, uses) if last_chance else None
    if item.verb == "reroll":
        return reroll(state, best, item)
    fresh_roll = len(state.dice) >= state.powers.dice and not state.spent
    return _best_use(state, best, item, uses) if fresh_roll or not best.blows else None


def always_good(item: Gear) -> bool:
    """Return whether an item gives dice or health without taking a die."""
    return item.verb in ("roll", "heal") and item.aim == "nothing"


def saved_by_rolling(state: Lich, best: Plan, use: UseItem) -> float:
    """Return the health that an item's new dice should save, by planning with some rolls."""
    rolled, after = items.dice_rolled(state, use), []
    for faces in _SAMPLE_ROLLS if rolled > 1 else [(face,) for face in range(1, SIDES + 1)]:
        add_dice(trial := state.copy(), faces[:rolled])
        trial.crafted += tuple(die.id for die in trial.dice[-rolled:])
        after.append(cost_of(trial, best_plan(trial)))
    return cost_of(state, best) - sum(after) / len(after)


def cost_of(state: Lich, best: Plan) -> float:
    """Return the health that a plan leaves the wave to cost, less what triggers add to it."""
    if not state.powers.triggers:
        return best.cost
    guard = state.guard if best.survivors else 0
    return best.cost - guard - strike_worth(state, PIP * len(state.monsters))


def _pin(state: Lich, best: Plan, uses: list[UseItem]) -> UseItem | None:
    def harm(monster: Monster) -> float:
        repairs = monster.has("Repair") * sum(armour.damage for armour in monster.armour) / 5
        return damage_of(state, [monster])[0] + 2 * monster.has("Regeneration") + repairs

    free = [monster for monster in best.survivors if not monster.pinned and harm(monster)]
    if not free:
        return None
    worst = max(free, key=harm)
    return next(use for use in uses if use.column == worst.column)


def reroll(state: Lich, best: Plan, item: Gear) -> UseItem | None:
    standing = [each for _, each in worn_by(best.survivors) if each.card not in best.destroyed]
    spots = {armour.card.rank for armour in standing if armour.durable}
    only_durable = bool(standing) and all(armour.durable for armour in standing)
    useless = (it for it in best.spare if it & FACE not in spots and not it & PIERCES)
    poor = [code for code in useless if damage(code) <= LOW or only_durable]
    return UseItem(item.name, tuple(sorted(dice_for(state, poor)))) if poor else None


def _best_use(state: Lich, best: Plan, item: Gear, uses: list[UseItem]) -> UseItem | None:
    """Return the item's best use, found by planning the roll again after each different one."""
    needed = 0.01 + WORTH_A_RECHARGE * (item.recharge - 1) * bool(best.survivors)
    chosen, before = None, cost_of(state, best)
    for use, trial in _tried(state, uses):
        saved = before - cost_of(trial, best_plan(trial)) + trial.health - state.health
        if saved > needed:
            needed, chosen = saved, use
    return chosen


def likely_uses(state: Lich, uses: list[UseItem]) -> list[UseItem]:
    """Return the few uses of one item that are worth a closer look."""
    item = state.rules.items[uses[0].item]
    if item.verb == "reroll":  # the weakest die, the two weakest, and so on
        ranked = sorted(zip(map(damage, codes(state)), state.dice, strict=True))
        weak = [die for dealt, die in ranked if dealt <= LOW + 1]
        return [UseItem(item.name, tuple(sorted(weak[: n + 1]))) for n in range(len(weak))][-3:]
    return uses if item.verb == "pin" else [use for use, _ in _tried(state, uses)]


def _tried(state: Lich, uses: list[UseItem]) -> list[tuple[UseItem, Lich]]:
    """Return an item's different uses, each with the position after it."""
    different = {(tuple(die.face for die in use.dice), use.face, use.armour): use for use in uses}
    trials = []
    for use in different.values():
        player_phase.attack(trial := state.copy(), use, [])
        trials.append((use, trial))
    if len(trials) > USES_PLANNED and not state.rules.fixed_powers:
        return nlargest(USES_PLANNED, trials, key=lambda pair: _promise(pair[1]))
    return trials


def _promise(state: Lich) -> float:
    """Return a quick guess at a position's worth, in which each weak spot takes a die that fits."""
    foes, cost = evaluate(state)
    dice, worth = codes(state)[::-1], strike_worth(state, PIP * len(foes)) - cost
    for foe in foes:
        for _, spot, left, whole in foe.targets:
            for code in [code for code in dice if force(code, spot)][:left] if spot else ():
                dice.remove(code)
                worth += whole / left
    pip = PIP * foes[0].urgency if foes else CARRIED_PIP
    # High dice are better than their sum, since the reserve counts dice and not pips.
    return worth + pip * sum(damage(code) ** 1.1 for code in dice)
