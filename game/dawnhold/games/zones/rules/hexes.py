"""A Hex takes discards out of the game. Their owner chooses which, if it can matter."""

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Decision, push_steps
from dawnhold.games.zones.actions import Remove
from dawnhold.games.zones.cards.effect_types import Grant, Kind
from dawnhold.games.zones.cards.models import AIDS
from dawnhold.games.zones.rules import piles
from dawnhold.games.zones.rules.choices import Ask
from dawnhold.games.zones.state import Zones, texts_of, units_of


def take_discards(state: Zones, seat: int, number: int, out: Events) -> bool:
    """Returns whether there were that many. Those that nothing could bring back go first."""
    discards = state.sides[seat].deck.discards
    if number > len(discards):
        return False
    wanted = _kinds_that_can_return(state, seat) if number < len(discards) else set()
    spare = [name for name in reversed(discards) if state.rules.faces[name].kind not in wanted]
    piles.remove_discards(state, seat, spare[:number], out)
    push_steps(state, *[Ask(RemoveDiscard(seat))] * (number - len(spare)))
    return True


def _kinds_that_can_return(state: Zones, seat: int) -> set[Kind]:
    """The Deck and the hand count as one, so that being asked gives away nothing of either."""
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
