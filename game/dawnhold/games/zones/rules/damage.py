"""Handles Luck rolls, damage counters, healing and Lethal Damage."""

from typing import Literal

from dawnhold.engine.contract import Events, Outcome
from dawnhold.games.zones.events import Damaged, Fell, Healed, Removed, Rolled
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import piles
from dawnhold.games.zones.rules.totals import recount
from dawnhold.games.zones.state import Zones, character_of, put

FACES = 6
Cause = Literal["an attack", "an effect", "an empty Deck"]
_ENDINGS = {"an attack": "attack", "an effect": "effect", "an empty Deck": "empty-deck"}


def critical_chance(luck: int) -> float:
    return min(luck, FACES) / FACES


def roll_luck(state: Zones, unit: Unit, out: Events) -> bool:
    """Roll against a unit's Luck, and return whether the blow is critical."""
    face, luck = state.rng.die(FACES), unit.totals.luck
    out.append(Rolled(unit, face, luck, face <= luck))
    return face <= luck


def hurt(state: Zones, unit: Unit, amount: int, cause: str, out: Events, resist: int = 0) -> int:
    """Place damage counters, and return how many. Nobody falls until `check_lethal`."""
    dealt = max(0, amount - resist)
    unit = put(state, unit.but(damage=unit.damage + dealt))
    out.append(Damaged(unit, dealt, amount - dealt, cause))
    return dealt


def healable(state: Zones, unit: Unit) -> int:
    """Return the damage that can be healed. A Character with no Deck has none, so games end."""
    return unit.damage if unit.kind != "Character" or piles.deck_size(state, unit.seat) else 0


def heal(state: Zones, unit: Unit, amount: int, out: Events) -> None:
    if healed := min(amount, healable(state, unit)):
        out.append(Healed(put(state, unit.but(damage=unit.damage - healed)), healed))


def draw_or_suffer(state: Zones, seat: int, number: int, out: Events) -> bool:
    """Draw cards. Each one that is missing hurts the Character; returns whether any was."""
    if missing := piles.draw(state, seat, number, out):
        amount = missing * state.rules.numbers.exhaustion
        hurt(state, character_of(state, seat), amount, "empty Deck", out)
    return missing > 0


def check_lethal(state: Zones, cause: Cause, out: Events) -> list[Unit]:
    """Recount totals and remove the fallen until nothing changes, and return the fallen."""
    fallen: list[Unit] = []
    while not state.result:
        recount(state, out)
        if not (dying := [unit for unit in state.units if unit.damage >= unit.totals.health]):
            break
        for unit in dying:
            if unit.kind != "Character":
                _fall(state, unit, out)
                fallen.append(unit)
        if losers := [unit.seat for unit in dying if unit.kind == "Character"]:
            winner = state.active if len(losers) > 1 else 1 - losers[0]
            reason = f"Lethal Damage from {cause}"
            state.result = Outcome((winner,), _ENDINGS[cause], state.first, reason=reason)
    return fallen


def _fall(state: Zones, unit: Unit, out: Events) -> None:
    state.units = [other for other in state.units if other.id != unit.id]
    out.append(Fell(unit))
    if unit.kind == "Supporter":
        piles.discard_from_play(state, unit.seat, (*unit.equipment, unit.card), out)
    else:
        piles.discard_from_play(state, unit.seat, unit.equipment, out)
        state.sides[unit.seat].removed += (unit.card,)
        out.append(Removed(piles.piles(state, unit.seat), (unit.card,), "play"))
