"""Chooses a champion's effect. Each is valued by what it does, so house rules' cards work too."""

from collections.abc import Sequence

from dawnhold.board.grid import Cell
from dawnhold.bots.citadel.evaluation import HELPERS, Evaluation
from dawnhold.games.citadel.actions import Move, Use
from dawnhold.games.citadel.cards import effect_types
from dawnhold.games.citadel.cards.models import Power, Summon, Tool, Weapon
from dawnhold.games.citadel.rules import movement
from dawnhold.games.citadel.rules.effects import affected
from dawnhold.games.citadel.rules.health import can_be_poisoned
from dawnhold.games.citadel.rules.stats import max_hp
from dawnhold.games.citadel.state import Champion, square_of

_CLOSE = 7
"""An enemy this near can be fought within a turn."""
_BEARERS = ("Marshall", "Divine Slayer", "Successor", "Spymaster", "Commander", "Sage")


def best_effect(
    evaluation: Evaluation, user: Champion, uses: Sequence[Use], move: Move | None
) -> Use | None:
    """Return the use most worth making, if any is. `move` is the one that the user intends."""
    rules, best, most = evaluation.state.rules, None, 0.0
    bound_for = move.to if move else square_of(user)
    for use in uses:
        card = rules.usable[use.card]
        if isinstance(card, Weapon):
            value = _weapon(evaluation, user, card)
        elif isinstance(card, Summon):
            value = evaluation.style.summoning * _summon(evaluation, card)
        else:
            value = _power(evaluation, user, card, use.target or square_of(user), bound_for)
        if not isinstance(card, Power) or isinstance(card, Tool) or card.once:
            value -= evaluation.style.saving
        if value > most:
            best, most = use, value
    return best


def _weapon(evaluation: Evaluation, user: Champion, weapon: Weapon) -> float:
    state = evaluation.state
    in_hand = sum(name in state.rules.weapons for name in state.sides[user.seat].hand)
    unarmed = [each.role for each in evaluation.allies if not each.weapon]
    if user.role not in sorted(unarmed, key=_BEARERS.index)[:in_hand]:
        return 0
    return 20 + weapon.damage


def _summon(evaluation: Evaluation, summon: Summon) -> float:
    engaged = [each for each in evaluation.allies if evaluation.distance(square_of(each)) <= _CLOSE]
    if summon.boon.regain:
        return (
            sum(_healing(evaluation, each, 2 * summon.boon.regain) for each in evaluation.allies)
            / 3
        )
    return len(engaged) * (1.5 if summon.boon.speed else 1.2)


def _power(
    evaluation: Evaluation, user: Champion, power: Power, square: Cell, bound_for: Cell
) -> float:
    if power.trap:
        return _trap(evaluation, square)
    if power.to == "square":
        return _blink(evaluation, user, square, bound_for)
    return sum(
        _effect(evaluation, user, effect, it, bound_for if it is user else square_of(it))
        for it in affected(evaluation.state, power, square)
        for effect in power.effects
    )


def _effect(
    evaluation: Evaluation,
    user: Champion,
    effect: effect_types.Effect,
    subject: Champion,
    square: Cell,
) -> float:
    sign = 1 if subject.seat != user.seat else -1
    match effect:
        case effect_types.Heal():
            return -sign * _healing(evaluation, subject, effect.amount)
        case effect_types.Harm():
            return sign * evaluation.harm(subject, effect.amount)
        case effect_types.Poison() if can_be_poisoned(evaluation.state, subject):
            return sign * evaluation.harm(subject, 3)
        case effect_types.Grant() if sign > 0:
            return _bane(evaluation, subject, effect)
        case effect_types.Grant():
            return _boon(evaluation, subject, effect, square)
        case effect_types.AttackAgain():
            subject.attacked, attacked = False, subject.attacked
            worth, _ = evaluation.attack_from(subject, square_of(subject))
            subject.attacked = attacked
            return worth
        case effect_types.Bestow():
            return _bestowing(evaluation, subject)
    return 0


def _healing(evaluation: Evaluation, champion: Champion, amount: int) -> float:
    missing = max_hp(evaluation.state, champion) - champion.hp
    gained = min(amount, missing) + 2 * champion.poisoned
    return (
        evaluation.worth(champion) * gained / (champion.hp + gained) * min(1, gained / amount) ** 2
    )


def _boon(
    evaluation: Evaluation, champion: Champion, boon: effect_types.Grant, square: Cell
) -> float:
    stats, card = evaluation.stats(champion), evaluation.state.rules.champions[champion.name]
    attack = evaluation.attack_from(champion, square)[0]
    value = attack * (max(0, boon.strength - stats.strength) / 8)
    value += attack * 0.4 * (boon.advantage and not stats.advantage)
    if gain := max(0, boon.ac - max(0, stats.ac - card.ac)) + boon.guard:
        at_risk = evaluation.harm(champion, evaluation.danger(champion)(square))
        value += evaluation.style.shielding * at_risk * gain / 25
    if (gain := boon.speed - max(0, stats.speed - card.speed)) > 0 and not champion.moved:
        reach = movement.allowance(evaluation.state, champion) + stats.range
        short = evaluation.distance(square_of(champion)) - reach
        fighter = champion.role not in HELPERS and not champion.attacked
        if fighter and (0 < short <= gain or (boon.rounds > 0 and short <= 0)):
            value += 5 * evaluation.style.hastening
    return value


def _bane(evaluation: Evaluation, enemy: Champion, bane: effect_types.Grant) -> float:
    steps = evaluation.floor.steps(square_of(enemy))
    attackers = sum(
        not ally.attacked
        and steps[square_of(ally)] <= (evaluation.stats(ally).range if ally.moved else 6)
        for ally in evaluation.allies
    )
    return evaluation.harm(enemy, attackers * -bane.ac * 0.4 - bane.strength - bane.speed / 2)


def _bestowing(evaluation: Evaluation, ally: Champion) -> float:
    """Return the value of bestowing. It is highest on a fighter who loses little by it."""
    own = evaluation.state.rules.abilities[ally.ability]
    spent = own.name in ally.spent
    idle = bool(own.passives) and all(passive.when != "always" for passive in own.passives)
    if ally.role == "Sage" or not (spent or idle):
        return 0
    return 4 + spent + evaluation.stats(ally).damage / 10


def _trap(evaluation: Evaluation, square: Cell) -> float:
    """Return the value of a trap on a square. It is highest where an enemy would attack from."""
    distance = evaluation.distance(square)
    beside = sum(
        ally.at in evaluation.floor.beside[square] and ally.moved for ally in evaluation.allies
    )
    return 3 + beside - distance / 4 if beside and distance > 0 else 0


def _blink(evaluation: Evaluation, user: Champion, square: Cell, bound_for: Cell) -> float:
    if not user.moved:
        return 0
    value = evaluation.square_scorer(user)
    return (value(square) - value(bound_for)) / 2
