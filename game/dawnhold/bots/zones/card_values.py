"""Estimates what a card is worth to greedy, played here and now."""

from dawnhold.board.grid import Cell
from dawnhold.bots.zones.evaluation import GUARD, WIN, Evaluation, stats_worth
from dawnhold.games.zones.cards import effect_types
from dawnhold.games.zones.cards.models import ADORNED, AIDS, ARMED, Face, Stats
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import damage, effects, movement
from dawnhold.games.zones.rules.equipment import accessories
from dawnhold.games.zones.rules.fortifications import stacked

STARTERS = ("Supporter", "Weapon")
"""The kinds of card by which an opening hand is judged."""
STATUSES: dict[effect_types.Status, float] = {"Burn": 1.3, "Hex": 0.6, "Poison": 1.8, "Blind": 1.3}


def card_worth(card: Face) -> float:
    """Return a card's worth in any position, before its Cost."""
    if card.kind in AIDS:
        return 2.0
    traits = len(card.traits) - ("guard" in card.traits)  # Guard counts only once it is in play
    return stats_worth(card.stats) + 0.6 * traits + bool(card.effects)


def play_worth(now: Evaluation, unit: Unit, card: Face, target: Cell | None) -> float:
    """Return the worth of playing a card on a target now, before its Cost."""
    if card.kind in AIDS:
        keeps = 0.1 if card.kind == "Item" else now.style.card_in_hand
        last_cards = 2 * now.card_price(now.seat) - 1 if card.kind == "Item" else 0
        return effects_worth(now, unit, card, target) - keeps - max(0, last_cards)
    assert target
    if card.kind == "Supporter":
        worth = now.style.supporter * card_worth(card) + GUARD * ("guard" in card.traits)
        return worth - now.style.supporter_gap * now.gap(target) - _in_the_way(now, target)
    if card.kind == "Fortification":
        return _fortification_worth(now, card, target)
    return equipment_worth(now, now.at[target], card)


def equipment_worth(now: Evaluation, bearer: Unit, card: Face) -> float:
    if bearer.health + card.health <= 0:
        return -WIN
    worn = len(accessories(now.state, bearer))
    arms = card.kind == "Weapon" and worn == len(bearer.equipment)
    first = ARMED.stats if arms else ADORNED.stats if card.kind != "Weapon" and not worn else None
    lasting = card_worth(card) + (stats_worth(first) if first else 0)
    worth = now.style.equipment * lasting * (0.45 + min(bearer.health, 12) / 20)
    worth += bearer.totals.attack / 10 + now.style.sturdy_bearer * bearer.health
    if now.can_attack(bearer) and (card.attack or arms):
        boost = card.stats._replace(reach=card.reach + arms)
        worth += _boost_worth(now, bearer, boost) / 2
    return worth


def effects_worth(now: Evaluation, user: Unit, card: Face, target: Cell | None) -> float:
    if card.brings:
        return _bringing_worth(now, card.brings, now.at[target] if target else user)
    if target and target == now.their_stack:
        return now.fortification_worth
    worth = 0.0
    for effect in card.effects:
        units = effects.struck(now.state, user, effect.to, target)
        worth += sum(_effect_worth(now, user, effect, unit) for unit in units)
    return worth


def _effect_worth(now: Evaluation, user: Unit, effect: effect_types.Effect, unit: Unit) -> float:
    friendly = unit.seat == now.seat
    match effect:
        case effect_types.Damage():
            amount = effect.amount + effect.per_status * len(unit.statuses)
            return now.blow(user.totals.luck, amount, unit) * (-0.7 if friendly else 1)
        case effect_types.Heal():
            healed = min(effect.amount, damage.healable(now.state, unit))
            return (
                now.style.healing
                * healed
                * (0.6 + (4 if unit.kind == "Character" else 1) / unit.health)
            )
        case effect_types.Inflict():
            return 0 if "immune" in unit.traits else STATUSES[effect.status]
        case effect_types.Cure():
            return sum(STATUSES[status] for status, _ in unit.statuses)
        case effect_types.Boost() if now.can_attack(unit):
            return _boost_worth(now, unit, Stats(**{effect.stat: effect.amount}))
        case effect_types.Ready():
            return _ready_worth(now, effect, unit)
        case effect_types.Push():
            return 0.2 * (len(movement.pushed_along(now.state, user.at, unit, effect.zones)) - 1)
        case effect_types.Swap():
            worth = now.danger(user, user.at) - now.danger(user, unit.at)
            return worth + (now.danger(unit, unit.at) - now.danger(unit, user.at)) * friendly
        case effect_types.Shatter():
            return max((card_worth(now.state.rules.faces[n]) for n in unit.equipment), default=0)
        case effect_types.Draw():
            return effect.cards * (1.2 - now.card_price(now.seat))
        case effect_types.Mill():
            return effect.cards * now.card_price(1 - now.seat)
    return 0


def _boost_worth(now: Evaluation, unit: Unit, boost: Stats) -> float:
    return now.best_attack(unit, unit.at, boost) - now.best_attack(unit, unit.at)


def _ready_worth(now: Evaluation, effect: effect_types.Ready, unit: Unit) -> float:
    if effect.what == "attack":
        return now.best_attack(unit, unit.at) if unit.attacked else 0
    if not unit.moved:
        return 0
    zones = movement.destinations(now.state, unit)
    worth = now.best_attack if now.can_attack(unit) else now.footing
    return max((worth(unit, zone) for zone in zones), default=0) - worth(unit, unit.at)


def _bringing_worth(
    now: Evaluation, effect: effect_types.Grant | effect_types.Attach, unit: Unit
) -> float:
    if isinstance(effect, effect_types.Attach):
        worn = (equipment_worth(now, unit, card) for card in now.hand if card.kind in effect.kinds)
        return max(worn, default=0) - now.style.card_in_hand
    price, cards = now.card_price(now.seat), now.hand
    if effect.pile == "discards":
        cards = [now.state.rules.faces[n] for n in now.state.sides[now.seat].deck.discards]
    gains = (
        0.75 * card_worth(card) + (card.cost * price if effect.pile == "hand" else 0)
        for card in cards
        if card.kind in effect.kinds
    )
    return max(gains, default=0)


def _fortification_worth(now: Evaluation, card: Face, zone: Cell) -> float:
    height = len(stacked(now.state, now.seat)) + 1
    reach = now.state.board.within(zone, height, now.filled)
    covered = sum(unit.at in reach for unit in now.ours)
    # The fight decides where units stand, so a stack far from it is soon left behind.
    useful = now.style.fortification * (0.7 if now.gap(zone) <= height + 2 else 0.3)
    return useful * covered * stats_worth(card.stats) + height / 2 - _in_the_way(now, zone)


def _in_the_way(now: Evaluation, zone: Cell) -> float:
    """Return the worth of the attacks that a new piece in a zone would block."""
    if now.gap(zone) > 2:
        return 0
    beside = zone.beside()
    near = [unit for unit in now.ours if unit.at in beside and now.can_attack(unit)]
    before = sum(now.best_attack(unit, unit.at) for unit in near)
    now.filled.add(zone)
    after = sum(now.best_attack(unit, unit.at) for unit in near)
    now.filled.remove(zone)
    return before - after
