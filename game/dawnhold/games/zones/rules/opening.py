"""The set-up decides who goes first, where the units start, and the opening hands."""

from collections import Counter

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.deck import Deck
from dawnhold.engine.game import Setup
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.engine.rng import Rng
from dawnhold.games.zones.actions import KeepHand, PlaceAngel, Redraw
from dawnhold.games.zones.board.geometry import Board
from dawnhold.games.zones.cards.models import Cards
from dawnhold.games.zones.events import FirstChosen, ShuffledBack
from dawnhold.games.zones.options import ZonesOptions
from dawnhold.games.zones.rules import piles
from dawnhold.games.zones.rules.playing import summon
from dawnhold.games.zones.rules.turns import StartTurn
from dawnhold.games.zones.rules.twists import Twist
from dawnhold.games.zones.state import Side, Zones


def deal(setup: Setup[Cards, ZonesOptions, Board], seed: int) -> Zones:
    rng = Rng.stream(seed, "zones")
    first = rng.below(2)
    decks = [sorted(Counter(deck.cards).elements()) for deck in setup.options.deck]
    state = Zones(
        options=setup.options,
        rules=setup.rules,
        board=setup.board,
        rng=rng,
        sides=[Side(Deck.shuffled(deck, rng)) for deck in decks],
        first=first,
        active=first,
    )
    push_steps(state, Begin())
    return state


@tagged("zones.begin")
class Begin(Automatic[Zones]):
    def run(self, state: Zones, out: Events) -> None:
        out.append(FirstChosen(state.first))
        for seat, deck in enumerate(state.options.deck):
            summon(state, seat, deck.character, state.board.starts[seat][1], out, waiting=False)
        order = state.first, 1 - state.first
        twist = [Twist()] if state.options.rivals else []
        hands = DealHands(), *map(Mulligan, order)
        push_steps(state, *map(TakeSides, order), *twist, *hands, StartTurn(order[0]))


@tagged("zones.take-sides")
class TakeSides(Decision[Zones]):
    """Asks on which side of the Character the Angel starts."""

    seat: int

    def prompt(self, state: Zones) -> Prompt:
        return Prompt(self.seat, "Where does your Angel start? Your Demon takes the other side.")

    def options(self, state: Zones) -> list[Action]:
        left, _, right = state.board.starts[self.seat]
        return [PlaceAngel(left), PlaceAngel(right)]

    def resolve(self, state: Zones, action: Action, out: Events) -> None:
        assert isinstance(action, PlaceAngel)
        left, _, right = state.board.starts[self.seat]
        deck, other = state.options.deck[self.seat], right if action.at == left else left
        summon(state, self.seat, deck.angel, action.at, out, waiting=False)
        summon(state, self.seat, deck.demon, other, out, waiting=False)


@tagged("zones.deal-hands")
class DealHands(Automatic[Zones]):
    def run(self, state: Zones, out: Events) -> None:
        for seat in (state.first, 1 - state.first):
            piles.draw(state, seat, state.rules.numbers.opening_hand, out)


@tagged("zones.mulligan")
class Mulligan(Decision[Zones]):
    seat: int

    def prompt(self, state: Zones) -> Prompt:
        return Prompt(self.seat, "Keep this hand, or shuffle it back and draw a new one?")

    def options(self, state: Zones) -> list[Action]:
        return [KeepHand(), Redraw()]

    def resolve(self, state: Zones, action: Action, out: Events) -> None:
        if isinstance(action, Redraw):
            side = state.sides[self.seat]
            held = len(side.hand)
            side.deck.cards += side.hand
            side.hand = []
            state.rng.shuffle(side.deck.cards)
            out.append(ShuffledBack(piles.piles(state, self.seat)))
            piles.draw(state, self.seat, held, out)
