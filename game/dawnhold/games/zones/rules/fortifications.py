"""Each player has one stack of Fortifications, which any hit breaks. totals.py adds its aura."""

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Decision
from dawnhold.games.zones.actions import Break
from dawnhold.games.zones.events import FortificationBroke, Fortified
from dawnhold.games.zones.pieces import Stack
from dawnhold.games.zones.rules import piles
from dawnhold.games.zones.state import Zones


def stack_zone(state: Zones, seat: int) -> Cell | None:
    stack = state.sides[seat].stack
    return stack.at if stack else None


def stacked(state: Zones, seat: int) -> tuple[str, ...]:
    """Return the cards in a seat's stack of Fortifications, from the bottom up."""
    stack = state.sides[seat].stack
    return stack.cards if stack else ()


def fortify(state: Zones, seat: int, card: str, zone: Cell, out: Events) -> None:
    state.sides[seat].stack = stack = Stack(zone, (*stacked(state, seat), card))
    out.append(Fortified(seat, card, stack))


def demolish(state: Zones, seat: int, card: str, out: Events) -> None:
    side = state.sides[seat]
    assert side.stack
    zone, left = side.stack.at, list(side.stack.cards)
    left.remove(card)
    side.stack = Stack(zone, tuple(left)) if left else None
    out.append(FortificationBroke(seat, card, zone, side.stack))
    piles.discard_from_play(state, seat, (card,), out)


@tagged("zones.break-fortification")
class BreakFortification(Decision[Zones]):
    seat: int
    """This seat struck the stack, and chooses the card."""

    def prompt(self, state: Zones) -> Prompt:
        return Prompt(self.seat, "Which Fortification breaks?")

    def options(self, state: Zones) -> list[Action]:
        return [Break(name) for name in dict.fromkeys(stacked(state, 1 - self.seat))]

    def resolve(self, state: Zones, action: Action, out: Events) -> None:
        assert isinstance(action, Break)
        demolish(state, 1 - self.seat, action.card, out)
