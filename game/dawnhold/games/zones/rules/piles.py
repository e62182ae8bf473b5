"""Moves cards between the Deck, the hand and the Discard Pile. No Deck is ever reshuffled."""

from collections.abc import Sequence

from dawnhold.engine.contract import Events
from dawnhold.games.zones.events import Discarded, Drew, Milled, Piles, Removed
from dawnhold.games.zones.state import Zones


def piles(state: Zones, seat: int) -> Piles:
    """Return the sizes of a seat's piles."""
    side = state.sides[seat]
    deck = side.deck
    return Piles(seat, len(deck.cards), len(side.hand), len(deck.discards), len(side.removed))


def deck_size(state: Zones, seat: int) -> int:
    return len(state.sides[seat].deck.cards)


def draw(state: Zones, seat: int, number: int, out: Events) -> int:
    """Draw what there is, and return how many cards were missing."""
    if cards := _off_the_top(state, seat, number):
        state.sides[seat].hand += cards
        out.append(Drew(piles(state, seat), len(cards), cards))
    return number - len(cards)


def mill(state: Zones, seat: int, number: int, cause: str, out: Events) -> None:
    """Discard off the top of the Deck, as far as it goes."""
    if cards := _off_the_top(state, seat, number):
        state.sides[seat].deck.discards += cards
        out.append(Milled(piles(state, seat), cards, cause))


def discard_from_play(state: Zones, seat: int, cards: Sequence[str], out: Events) -> None:
    if cards:
        state.sides[seat].deck.discards += cards
        out.append(Discarded(piles(state, seat), tuple(cards), "play"))


def remove_discards(state: Zones, seat: int, cards: Sequence[str], out: Events) -> None:
    side = state.sides[seat]
    for name in cards:
        side.deck.discards.remove(name)
    if cards:
        side.removed += tuple(cards)
        out.append(Removed(piles(state, seat), tuple(cards), "discards"))


def _off_the_top(state: Zones, seat: int, number: int) -> tuple[str, ...]:
    cards = state.sides[seat].deck.cards
    return tuple(cards.pop() for _ in range(min(number, len(cards))))
