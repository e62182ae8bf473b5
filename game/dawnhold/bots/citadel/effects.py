"""Choosing a champion's effect. Each is valued by what it does, so house rules' cards work too."""

from collections.abc import Sequence

from dawnhold.board.grid import Cell
from dawnhold.bots.citadel.outlook import Outlook
from dawnhold.games.citadel.actions import Move, Use
from dawnhold.games.citadel.cards import effect_types
from dawnhold.games.citadel.cards.models import Power, Summon, Tool, Weapon
from dawnhold.games.citadel.rules import movement
from dawnhold.games.citadel.rules.effects import affected
from dawnhold.games.citadel.rules.health import can_be_poisoned
from dawnhold.games.citadel.rules.stats import max_hp
from dawnhold.games.citadel.state import Champion, square_of

_KEEP = 2.5
"""What a card must be worth now to be better spent than kept."""
_CLOSE = 7
"""An enemy this near can be fought within a turn."""
_BEARERS = ("Marshall", "Divine Slayer", "Successor", "Spymaster", "Commander", "Sage")


def best_effect(
    outlook: Outlook, user: Champion, uses: Sequence[Use], move: Move | None
) -> Use | None:
    """Return the use most worth making, if any is. `move` is the one that the user intends."""
    rules, best, most = outlook.state.rules, None, 0.0
    bound_for = move.to if move else square_of(user)
    for use in uses:
        card = rules.usable[use.card]
        if isinstance(card, Weapon):
            value = _weapon(outlook, user, card)
        elif isinstance(card, Summon):
            value = _summon(outlook, card)
        else:
            value = _power(outlook, user, card, use.target or square_of(user), bound_for)
        if not isinstance(card, Power) or isinstance(card, Tool) or card.once:
            value -= _KEEP
        if value > most:
            best, most = use, value
    return best


def _weapon(outlook: Outlook, user: Champion, weapon: Weapon) -> float:
    in_hand = sum(
        name in outlook.state.rules.weapons for name in outlook.state.sides[user.seat].hand
    )
    unarmed = [each.role for each in outlook.allies if not each.weapon]
    if user.role not in sorted(unarmed, key=_BEARERS.index)[:in_hand]:
        return 0
    return 20 + weapon.damage


def _summon(outlook: Outlook, summon: Summon) -> float:
    engaged = [each for each in outlook.allies if outlook.distance(square_of(each)) <= _CLOSE]
    if summon.boon.regain:
        return sum(_healing(outlook, each, 2 * summon.boon.regain) for each in outlook.allies) / 3
    return len(engaged) * (1.5 if summon.boon.speed else 1.2)


def _power(outlook: Outlook, user: Champion, power: Power, square: Cell, bound_for: Cell) -> float:
    if power.trap:
        return _trap(outlook, square)
    if power.to == "square":
        return _blink(outlook, user, square, bound_for)
    return sum(
        _effect(
            outlook, user, effect, subject, bound_for if subject is user else square_of(subject)
        )
        for subject in affected(outlook.state, power, square)
        for effect in power.effects
    )


def _effect(
    outlook: Outlook, user: Champion, effect: effect_types.Effect, subject: Champion, square: Cell
) -> float:
    sign = 1 if subject.seat != user.seat else -1
    match effect:
        case effect_types.Heal():
            return -sign * _healing(outlook, subject, effect.amount)
        case effect_types.Harm():
            return sign * outlook.harm(subject, effect.amount)
        case effect_types.Poison() if can_be_poisoned(outlook.state, subject):
            return sign * outlook.harm(subject, 3)
        case effect_types.Grant() if sign > 0:
            return _bane(outlook, subject, effect)
        case effect_types.Grant():
            return _boon(outlook, subject, effect, square)
        case effect_types.AttackAgain():
            subject.attacked, attacked = False, subject.attacked
            worth, _ = outlook.attack_from(subject, square_of(subject))
            subject.attacked = attacked
            return worth
        case effect_types.Bestow():
            return _bestowing(outlook, subject)
    return 0


def _healing(outlook: Outlook, champion: Champion, amount: int) -> float:
    missing = max_hp(outlook.state, champion) - champion.hp
    gained = min(amount, missing) + 2 * champion.poisoned
    return outlook.worth(champion) * gained / (champion.hp + gained) * min(1, gained / amount) ** 2


def _boon(outlook: Outlook, champion: Champion, boon: effect_types.Grant, square: Cell) -> float:
    stats, card = outlook.stats(champion), outlook.state.rules.champions[champion.name]
    attack = outlook.attack_from(champion, square)[0]
    value = attack * (max(0, boon.strength - stats.strength) / 8)
    value += attack * 0.4 * (boon.advantage and not stats.advantage)
    if gain := max(0, boon.ac - max(0, stats.ac - card.ac)) + boon.guard:
        value += outlook.harm(champion, outlook.danger(champion)(square)) * gain / 25
    if (gain := boon.speed - max(0, stats.speed - card.speed)) > 0 and not champion.moved:
        reach = movement.allowance(outlook.state, champion) + stats.range
        short = outlook.distance(square_of(champion)) - reach
        fighter = champion.role not in ("Commander", "Sage") and not champion.attacked
        value += 5 * (fighter and (0 < short <= gain or (boon.rounds > 0 and short <= 0)))
    return value


def _bane(outlook: Outlook, enemy: Champion, bane: effect_types.Grant) -> float:
    steps = outlook.floor.steps(square_of(enemy))
    attackers = sum(
        not ally.attacked
        and steps[square_of(ally)] <= (outlook.stats(ally).range if ally.moved else 6)
        for ally in outlook.allies
    )
    return outlook.harm(enemy, attackers * -bane.ac * 0.4 - bane.strength - bane.speed / 2)


def _bestowing(outlook: Outlook, ally: Champion) -> float:
    """Best on a fighter, and on one who loses little by it."""
    own = outlook.state.rules.abilities[ally.ability]
    spent = own.name in ally.spent
    idle = bool(own.passives) and all(passive.when != "always" for passive in own.passives)
    if ally.role == "Sage" or not (spent or idle):
        return 0
    return 4 + spent + outlook.stats(ally).damage / 10


def _trap(outlook: Outlook, square: Cell) -> float:
    """Best where an enemy would step to attack."""
    distance = outlook.distance(square)
    beside = sum(ally.at in outlook.floor.beside[square] and ally.moved for ally in outlook.allies)
    return 3 + beside - distance / 4 if beside and distance > 0 else 0


def _blink(outlook: Outlook, user: Champion, square: Cell, bound_for: Cell) -> float:
    if not user.moved:
        return 0
    value = outlook.appraiser(user)
    return (value(square) - value(bound_for)) / 2
