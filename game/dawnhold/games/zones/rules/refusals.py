"""Says why something cannot be done in a turn, in a player's words."""

from dawnhold.board.grid import Cell
from dawnhold.engine.text import listed
from dawnhold.games.zones.actions import Attack, Move, Play, UnitAction, Use
from dawnhold.games.zones.cards.effect_types import Attach
from dawnhold.games.zones.cards.models import AIDS, EQUIPMENT, Face
from dawnhold.games.zones.cards.wording import a
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import combat, legal_plays, movement
from dawnhold.games.zones.rules.equipment import why_not_equip
from dawnhold.games.zones.rules.fortifications import stack_zone
from dawnhold.games.zones.rules.position_index import PositionIndex
from dawnhold.games.zones.state import Zones, find, in_reach, unit_at

_WANTS = {
    "enemy": "an enemy",
    "friend": "one of your units",
    "other friend": "another of your units",
}


def why_not(state: Zones, action: UnitAction) -> str | None:
    unit = find(state, action.unit)
    if not unit or unit.seat != state.active:
        return f"You have no unit called {action.unit} in play."
    match action:
        case Move():
            return movement.why_not_move(state, unit, action.to)
        case Attack():
            return combat.why_not_attack(state, unit, action.target)
        case Play():
            if action.card not in state.sides[unit.seat].hand:
                return f"{action.card} is not in your hand."
            card = state.rules.faces[action.card]
            return legal_plays.why_cannot_play(state, unit, card) or _misaimed(
                state, unit, card, action.target
            )
        case Use():
            for card in legal_plays.powers(state, unit):
                if card.name == action.card:
                    reason = combat.why_no_attack_left(state, unit)
                    return reason or _off_target(state, unit, card, action.target)
            return f"{unit.card} has no power from {action.card}."
    return None


def why_not_play(state: Zones, unit: Unit, card: Face) -> str | None:
    """Return why a unit can play a card on no target at all."""
    if reason := legal_plays.why_cannot_play(state, unit, card):
        return reason
    if legal_plays.targets(PositionIndex(state, unit.seat), unit, in_reach(state, unit), card):
        return None
    if card.kind in EQUIPMENT:
        return f"{why_not_equip(unit, card)} No unit in {unit.card}'s reach can take it."
    if card.kind == "Fortification" and stack_zone(state, unit.seat):
        return f"It must join your other Fortifications, which are out of {unit.card}'s reach."
    if card.kind in ("Supporter", "Fortification"):
        return f"There is no empty zone in {unit.card}'s reach."
    return _no_aim(unit, card)


def why_not_use(state: Zones, unit: Unit, card: Face) -> str | None:
    if reason := combat.why_no_attack_left(state, unit):
        return reason
    aims = legal_plays.aims(PositionIndex(state, unit.seat), unit, in_reach(state, unit), card)
    return None if aims else _no_aim(unit, card)


def _no_aim(unit: Unit, card: Face) -> str:
    if not card.brings:
        return f"It needs {_WANTS[card.aim or 'friend']} in {unit.card}'s reach."
    wanted = a(listed(card.brings.kinds, "or"))
    who = f"{_WANTS[card.aim]} in reach" if card.aim else unit.card
    if isinstance(card.brings, Attach):
        return f"It needs {wanted} in your hand that {who} could wear."
    pile = "hand" if card.brings.pile == "hand" else "Discard Pile"
    return f"It needs {wanted} in your {pile} that {who} could still play."


def _misaimed(state: Zones, unit: Unit, card: Face, target: Cell | None) -> str:
    if card.kind in AIDS:
        return _off_target(state, unit, card, target)
    if target and (reason := combat.why_out_of_reach(state, unit, target)):
        return reason
    if card.kind in EQUIPMENT:
        bearer = unit_at(state, target)
        unfit = bearer and bearer.seat == unit.seat and why_not_equip(bearer, card)
        return unfit or "It must go on one of your units."
    if card.kind == "Fortification" and stack_zone(state, unit.seat):
        return "It must join your other Fortifications."
    return "It needs an empty zone."


def _off_target(state: Zones, unit: Unit, card: Face, target: Cell | None) -> str:
    if target and not card.aim:
        return f"{card.name} takes no target."
    if target and (reason := combat.why_out_of_reach(state, unit, target)):
        return reason
    if card.brings or not card.aim:
        return _no_aim(unit, card)
    a_unit = card.aim == "enemy" and not card.breaks_fortifications
    return f"It must be aimed at {_WANTS[card.aim]}{' unit' if a_unit else ''}."
