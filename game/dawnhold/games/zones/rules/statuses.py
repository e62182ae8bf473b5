"""Burn, Hex, Poison and Blind. totals.py takes off the point that each one saps."""

from dawnhold.engine.contract import Events
from dawnhold.engine.machine import push_steps
from dawnhold.engine.text import count
from dawnhold.games.zones.cards.effect_types import Status
from dawnhold.games.zones.events import StatusChanged
from dawnhold.games.zones.pieces import Affliction, Unit
from dawnhold.games.zones.rules import piles
from dawnhold.games.zones.rules.choices import Ask
from dawnhold.games.zones.rules.damage import hurt
from dawnhold.games.zones.rules.equipment import BreakEquipment, accessories
from dawnhold.games.zones.rules.hexes import take_discards
from dawnhold.games.zones.state import Zones, put, units_of

LASTS: dict[Status, int] = {"Burn": 2, "Hex": 2, "Poison": 2, "Blind": 1}
SECOND_POISON = 2


def inflict(state: Zones, seat: int, unit: Unit, status: Status, out: Events) -> None:
    """`seat` is the inflicter's."""
    if "immune" in unit.traits:
        out.append(StatusChanged(unit, status, "shrugged off"))
        return
    again = unit.has(status)
    unit = _set(state, unit, status, LASTS[status])
    out.append(StatusChanged(unit, status, "renewed" if again else "gained"))
    if again and not _pay_for_repeat(state, seat, unit, status, out):
        hurt(state, unit, 1, status, out)


def cure(state: Zones, unit: Unit, out: Events) -> None:
    for status, _ in unit.statuses:
        unit = _set(state, unit, status, 0)
        out.append(StatusChanged(unit, status, "ended"))


def age(state: Zones, seat: int, out: Events) -> None:
    for unit in units_of(state, seat):
        for status, turns in unit.statuses:
            unit = _set(state, unit, status, turns - 1)
            out.append(StatusChanged(unit, status, "aged" if turns > 1 else "ended"))


def spendable(state: Zones, unit: Unit) -> int:
    """The cards in the Deck, less the one that Poison would take."""
    left = len(state.sides[unit.seat].deck.cards)
    return left - 1 if unit.statuses and unit.has("Poison") else left


def why_not_pay(state: Zones, unit: Unit, cost: int = 0) -> str | None:
    """Why the Deck cannot pay for a unit's move, attack or play."""
    if cost <= spendable(state, unit):
        return None
    if not cost:
        return f"{unit.card} is Poisoned, and your Deck has no card to pay for it."
    toll = ", Poison takes 1 more" if unit.has("Poison") else ""
    left = piles.deck_size(state, unit.seat)
    return f"It costs {cost}{toll}, and your Deck has {count(left, 'card')}."


def pay_poison(state: Zones, unit: Unit, out: Events) -> None:
    if unit.has("Poison"):
        piles.mill(state, unit.seat, 1, "Poison", out)


def pay_hex(state: Zones, unit: Unit, out: Events) -> None:
    if unit.has("Hex") and not take_discards(state, unit.seat, 1, out):
        hurt(state, unit, 1, "Hex", out)


def _pay_for_repeat(state: Zones, seat: int, unit: Unit, status: Status, out: Events) -> bool:
    """Whether the price of a repeated status can be met. If not, the unit takes 1 damage."""
    match status:
        case "Burn" if accessories(state, unit):
            push_steps(state, Ask(BreakEquipment(seat, unit.id, burning=True)))
            return True
        case "Hex":
            base_luck = max(0, state.rules.faces[unit.card].luck - 1)
            return take_discards(state, unit.seat, base_luck, out)
        case "Poison" if piles.deck_size(state, unit.seat) >= SECOND_POISON:
            piles.mill(state, unit.seat, SECOND_POISON, "Poison", out)
            return True
    return status == "Blind"


def _set(state: Zones, unit: Unit, status: Status, turns: int) -> Unit:
    counters = sorted({**dict(unit.statuses), status: turns}.items())
    return put(state, unit.but(statuses=tuple(Affliction(*c) for c in counters if c[1])))
