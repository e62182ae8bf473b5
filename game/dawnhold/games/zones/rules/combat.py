"""Carries out attacks, and says why a unit cannot make one."""

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Events
from dawnhold.engine.machine import Automatic, push_steps
from dawnhold.games.zones.events import Attacked
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import damage, piles, statuses
from dawnhold.games.zones.rules.choices import Ask
from dawnhold.games.zones.rules.effects import Settle, triggers
from dawnhold.games.zones.rules.fortifications import BreakFortification
from dawnhold.games.zones.rules.movement import just_arrived
from dawnhold.games.zones.rules.position_index import PositionIndex
from dawnhold.games.zones.state import Zones, find, in_reach, put, unit_at


def why_no_attack_left(state: Zones, unit: Unit) -> str | None:
    """Return why a unit has no attack to make, or to give up for a power."""
    if state.turn == 1:
        return "There are no attacks or powers in the first turn of the game."
    if unit.attacked:
        return f"{unit.card} has already attacked or used a power this turn."
    return just_arrived(unit) if unit.waiting else None


def why_cannot_attack(state: Zones, unit: Unit) -> str | None:
    return why_no_attack_left(state, unit) or statuses.why_not_pay(state, unit)


def why_out_of_reach(state: Zones, unit: Unit, zone: Cell) -> str | None:
    if zone in in_reach(state, unit):
        return None
    if zone in state.board.within(unit.at, unit.totals.reach, (), "diagonal reach" in unit.traits):
        return f"Something stands in the way of {unit.card}'s reach."
    return f"That is beyond {unit.card}'s reach of {unit.totals.reach}."


def why_not_attack(state: Zones, unit: Unit, zone: Cell) -> str | None:
    if zone not in PositionIndex(state, unit.seat).enemies:
        return why_cannot_attack(state, unit) or "There is no enemy there."
    return why_cannot_attack(state, unit) or why_out_of_reach(state, unit, zone)


def attack(state: Zones, unit: Unit, zone: Cell, out: Events) -> None:
    """Make an attack. Poison and Hex are paid first, and a unit felled by Hex strikes no blow."""
    push_steps(state, *([Settle()] if unit.has("Hex") else []), Strike(unit.id, zone))
    statuses.pay_poison(state, unit, out)
    statuses.pay_hex(state, unit, out)


@tagged("zones.strike")
class Strike(Automatic[Zones]):
    unit: str
    zone: Cell

    def run(self, state: Zones, out: Events) -> None:
        if not (unit := find(state, self.unit)):
            return
        unit = put(state, unit.but(attacked=True))
        foe = unit_at(state, self.zone)
        out.append(Attacked(unit, self.zone, foe))
        if foe:
            _strike(state, unit, foe, out)
        elif unit.totals.attack:
            push_steps(state, Ask(BreakFortification(unit.seat)), Settle("an attack"))


def _strike(state: Zones, unit: Unit, foe: Unit, out: Events) -> None:
    critical = damage.roll_luck(state, unit, out)
    resist = 0 if critical or "pierce" in unit.traits else foe.totals.resist
    dealt = damage.hurt(state, foe, unit.totals.attack, "attack", out, resist)
    if dealt and unit.totals.luck > damage.FACES:
        piles.mill(state, foe.seat, unit.totals.luck - damage.FACES, "Luck", out)
    push_steps(
        state,
        Settle("an attack"),
        *(triggers(state, unit, "crits", foe.id) if critical else ()),
        *(triggers(state, unit, "hits", foe.id) if dealt else ()),
        *triggers(state, foe, "struck", unit.id),
    )
