"""Set-up, the turn and the empty Deck."""

from collections import Counter

import pytest

from dawnhold.engine.match import start
from dawnhold.games.zones.actions import Discard, EndTurn, KeepHand, PlaceAngel, Redraw
from dawnhold.games.zones.events import TurnBegan
from dawnhold.games.zones.state import unit_at
from tests.games.helpers import of
from tests.games.zones.duel import Duel, at, setup

rule = pytest.mark.rule


def placed(seed=1):
    state, _ = start(setup(), seed)
    for _ in range(2):
        state.apply(state.legal()[0])
    return state


@rule("ZON-23", "ZON-26", "ZON-27", "ZON-R20", "ZON-B9")
@pytest.mark.parametrize(("first", "angel", "demon"), [(0, "b", "d"), (1, "d", "b")])
def test_the_character_starts_in_the_middle_and_the_first_player_picks_sides(first, angel, demon):
    deals = (start(setup(), seed)[0] for seed in range(8))
    state = next(each for each in deals if each.first == first)
    assert len(state.board.zones) == 25
    for seat in (first, 1 - first):
        row = "15"[seat]
        assert state.prompt().seat == seat
        assert state.legal() == [PlaceAngel(at("b" + row)), PlaceAngel(at("d" + row))]
        state.apply(PlaceAngel(at(angel + row)))
        units = [unit_at(state, at(column + row)) for column in ("c", angel, demon)]
        assert tuple(unit.card for unit in units) == state.options.deck[seat].leaders


@rule("ZON-30", "ZON-B12")
def test_everything_else_starts_in_the_deck_and_five_are_drawn():
    state = placed()
    for side, deck in zip(state.sides, state.options.deck, strict=True):
        assert len(side.hand) == 5
        assert Counter(side.hand + side.deck.cards) == deck.cards
    assert {start(setup(), seed)[0].first for seed in range(8)} == {0, 1}


@rule("ZON-B12")
def test_each_player_may_redraw_once():
    state = placed()
    first, second = state.sides[state.first], state.sides[1 - state.first]
    old, kept = first.hand[:], second.hand[:]
    state.apply(Redraw())
    assert (len(first.hand), len(first.deck.cards)) == (5, 35)
    assert sorted(first.hand) != sorted(old)
    assert state.prompt().seat != state.first
    state.apply(KeepHand())
    assert (second.hand, state.turn, state.active) == (kept, 1, state.first)


@rule("ZON-B13")
def test_a_turn_draws_two_but_the_very_first_draws_one_and_has_no_attack():
    state = placed()
    for action in (KeepHand(), KeepHand(), EndTurn()):
        state.apply(action)
    assert [len(state.sides[seat].hand) for seat in (state.first, 1 - state.first)] == [6, 7]
    duel = Duel("c1", "c2")
    duel.state.turn = 1
    assert duel.refuses(duel.attacking("c1", "c2"), "first turn")


@rule("ZON-B13")
def test_a_turn_ends_by_discarding_down_to_seven():
    duel = Duel(hand=["Axe", *["Bolt"] * 8])
    assert duel.view.turn_end.discards == 2
    duel.end()
    assert duel.state.legal() == [Discard("Axe"), Discard("Bolt")]
    duel.do(Discard("Axe"))
    assert (duel.ours.hand, duel.state.active) == (["Bolt"] * 7, 1), "one answer is not asked"


def test_a_spent_turn_ends_by_itself_unless_there_is_something_to_undo():
    duel = Duel("c1", "c3")
    duel.move("c1", "c2")
    assert of(TurnBegan, duel.attack("c2", "c3"))
    duel = Duel()
    duel.move("c1", "c2")
    assert duel.state.legal() == [EndTurn()]


@rule("ZON-B11")
def test_each_card_that_cannot_be_drawn_hurts():
    duel = Duel().set("e5", damage=18, equipment=("Plate",))
    duel.theirs.deck.cards, duel.theirs.deck.discards = ["Axe"], ["Bow"]
    assert duel.view.turn_end.their_exhaustion == 2
    duel.end()
    assert (duel.theirs.hand, duel["e5"].damage) == (["Axe"], 20)
    assert duel.state.result.winners == (0,)
    assert duel.state.result.reason == "Lethal Damage from an empty Deck"


@rule("ZON-B11")
def test_two_missing_cards_hurt_twice():
    duel = Duel()
    duel.theirs.deck.cards = []
    duel.end()
    assert duel["e5"].damage == 4


@rule("ZON-B11", "ZON-R22")
def test_a_character_without_a_deck_is_past_healing():
    duel = Duel(hand=["Salve"], deck=0).set("c1", damage=5)
    duel.play("c1", "Salve", "c1")
    assert duel["c1"].damage == 7


@rule("ZON-R22")
def test_a_game_in_which_nobody_does_anything_still_ends():
    state = placed()
    for _ in range(200):
        if not state.result:
            state.apply(state.legal()[-1])
    assert state.result.reason == "Lethal Damage from an empty Deck"
    assert state.result.first == state.first
