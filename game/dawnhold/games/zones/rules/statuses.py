"""Handles Burn, Hex, Poison and Blind. totals.py takes off the point that each one saps."""

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Decision, push_steps
from dawnhold.engine.text import count
from dawnhold.games.zones.actions import Remove
from dawnhold.games.zones.cards.effect_types import Grant, Kind, Status
from dawnhold.games.zones.cards.models import AIDS
from dawnhold.games.zones.events import StatusChanged
from dawnhold.games.zones.pieces import Affliction, Unit
from dawnhold.games.zones.rules import piles
from dawnhold.games.zones.rules.choices import Ask
from dawnhold.games.zones.rules.damage import hurt
from dawnhold.games.zones.rules.equipment import BreakEquipment, accessories
from dawnhold.games.zones.state import Zones, put, texts_of, units_of

LASTS: dict[Status, int] = {"Burn": 2, "Hex": 2, "Poison": 2, "Blind": 1}
SECOND_POISON = 2


def inflict(state: Zones, seat: int, unit: Unit, status: Status, out: Events) -> None:
    """Give a unit a status. `seat` inflicts it, and makes the choice that a second Burn brings."""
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
    """Count down the statuses of a seat's units, at the end of that seat's turn."""
    for unit in units_of(state, seat):
        for status, turns in unit.statuses:
            unit = _set(state, unit, status, turns - 1)
            out.append(StatusChanged(unit, status, "aged" if turns > 1 else "ended"))


def spendable(state: Zones, unit: Unit) -> int:
    """Return how many cards a unit can spend: the Deck, less the one that Poison would take."""
    left = len(state.sides[unit.seat].deck.cards)
    return left - 1 if unit.statuses and unit.has("Poison") else left


def why_not_pay(state: Zones, unit: Unit, cost: int = 0) -> str | None:
    """Return why the Deck cannot pay for a unit's move, attack or play."""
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
    """Pay the price of a repeated status, and return False if it cannot be paid."""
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


def take_discards(state: Zones, seat: int, number: int, out: Events) -> bool:
    """Remove discards for a Hex, and return False if there are too few.

    Those that nothing could bring back go first, and their owner chooses among the rest.
    """
    discards = state.sides[seat].deck.discards
    if number > len(discards):
        return False
    wanted = _kinds_that_can_return(state, seat) if number < len(discards) else set()
    spare = [name for name in reversed(discards) if state.rules.faces[name].kind not in wanted]
    piles.remove_discards(state, seat, spare[:number], out)
    push_steps(state, *[Ask(RemoveDiscard(seat))] * (number - len(spare)))
    return True


def _kinds_that_can_return(state: Zones, seat: int) -> set[Kind]:
    """Return the kinds of card that a seat could play from its discards.

    The Deck and the hand count as one, so that being asked gives away nothing of either.
    """
    side, faces = state.sides[seat], state.rules.faces
    cards = [faces[name] for name in (*side.deck.cards, *side.hand)]
    cards += [card for unit in units_of(state, seat) for card in texts_of(state, unit)]
    cards += [faces[name] for name in side.deck.discards if faces[name].kind not in AIDS]
    grants = (card.brings for card in cards if isinstance(card.brings, Grant))
    return {kind for grant in grants if grant.pile == "discards" for kind in grant.kinds}


@tagged("zones.remove-discard")
class RemoveDiscard(Decision[Zones]):
    seat: int

    def prompt(self, state: Zones) -> Prompt:
        return Prompt(self.seat, "Which of your discards does the Hex take out of the game?")

    def options(self, state: Zones) -> list[Action]:
        return [Remove(name) for name in dict.fromkeys(state.sides[self.seat].deck.discards)]

    def resolve(self, state: Zones, action: Action, out: Events) -> None:
        assert isinstance(action, Remove)
        piles.remove_discards(state, self.seat, [action.card], out)
