"""What the table says of next turn, and of an action's price, against real play."""

from itertools import islice

import pytest

from dawnhold.games.zones import events
from dawnhold.games.zones.actions import Attack, EndTurn, Move, UnitAction
from dawnhold.games.zones.view.danger import Danger
from dawnhold.ui.games.zones.danger_text import described
from tests.games.helpers import of
from tests.games.zones.duel import Duel, at
from tests.games.zones.rolling import every_ending, healths
from tests.games.zones.test_view import game


def their_turn(state):
    after = state.copy()
    after.apply(EndTurn())
    while after.prompt() and after.turn == state.turn:
        after.apply(after.legal()[0])
    return after


@pytest.mark.parametrize("seed", range(3))
def test_a_danger_is_what_its_line_does_and_no_attacker_is_missed(seed):
    checked = 0
    for state, _ in islice(game(seed), 0, None, 3):
        view = state.view(state.active)
        if view.asking != "turn" or min(side.piles.deck for side in view.sides) < 8:
            continue
        theirs = their_turn(state)
        for unit, danger in view.dangers.items():
            left = healths(every_ending(theirs, danger.line), unit)
            assert danger.harm == max(0, view.units[unit].health - min(left))
            assert danger.falls == pytest.approx(left[0])
            checked += 1
        attacks = list(theirs.legal())
        for move in (each for each in theirs.legal() if isinstance(each, Move)):
            moved = theirs.copy()
            moved.apply(move)
            attacks += [a for a in moved.legal() if isinstance(a, Attack) and a.unit == move.unit]
        for attack in (each for each in attacks if isinstance(each, Attack)):
            assert attack.target in view.threat(attack.unit)
            assert not (victim := view.unit_at(attack.target)) or victim.id in view.dangers
    assert checked > 5


def test_two_enemies_cannot_both_use_the_one_free_zone():
    duel = Duel("a1").friend("Wall", "b1").enemy("Pawn", "b2").enemy("Demon", "a3")
    danger = duel.view.dangers["Hero"]
    assert (danger.foes, danger.harm) == (("Demon",), 4)


def test_the_danger_counts_felling_a_guard_and_then_attacking():
    duel = Duel("a1", "a2").friend("Page", "e4").enemy("Pawn", "e5").set("a1", damage=17)
    danger = duel.view.dangers["Hero"]
    assert (danger.felled, danger.falls) == (("Page",), pytest.approx(1))
    assert healths(every_ending(their_turn(duel.state), danger.line), "Hero") == {0: 1}
    words = "100% to fall to Pawn and Foe, after felling Page"
    assert described(duel.view, danger) == words


@pytest.mark.parametrize(("blocker", "fellers", "falls"), [("Pawn", 2, 1), ("Wall", 0, 0)])
def test_the_danger_counts_felling_a_unit_that_blocks_the_way(blocker, fellers, falls):
    duel = Duel("b1", "b3").friend("Wall", "a1").friend("Wall", "c1").friend(blocker, "b2")
    duel.enemy("Pawn", "a2").enemy("Pawn", "c2").set("b1", damage=17)
    danger = duel.view.dangers.get("Hero", Danger())
    assert (len(danger.foes[:-1]), danger.falls) == (fellers, pytest.approx(falls))


def test_a_guard_is_not_felled_first_if_that_gains_nothing():
    duel = Duel("a1", "a2").friend("Page", "e4").enemy("Pawn", "e5")
    danger = duel.view.dangers["Hero"]
    assert (danger.foes, danger.felled, danger.harm) == (("Foe",), (), 3)


def test_the_chance_to_fall_counts_every_attacker_and_the_empty_deck():
    duel = Duel("c1", "c2").enemy("Demon", "b1").set("c1", damage=14, equipment=("Plate",))
    assert duel.view.dangers["Hero"].falls == pytest.approx(1 - (2 / 3) ** 2)
    duel.ours.deck.cards[1:] = []
    assert duel.view.dangers["Hero"].falls == pytest.approx(1)


def test_a_poisoned_enemy_threatens_only_what_its_deck_can_pay_for():
    duel = Duel("c1", "c3").set("c3", ["Poison"])
    for cards, reaches in ((4, True), (3, False), (2, False)):
        duel.theirs.deck.cards[cards:] = []
        assert (at("c1") in duel.view.threat("Foe")) == ("Hero" in duel.view.dangers) == reaches


def test_a_move_foretells_the_danger_that_follows_it():
    duel = Duel("c1", "c4").enemy("Demon", "a2")
    foretold = duel.view.move_forecast(duel.moving("c1", "c2")).danger
    duel.move("c1", "c2")
    assert foretold == duel.view.dangers["Hero"]
    assert foretold.harm == 7


def test_the_next_draw_hurts_as_foretold():
    duel = Duel(hand=["Sword"], deck=3)
    foretold = duel.view.exhaustion(2)
    duel.play("c1", "Sword", "c1")
    assert duel.view.turn_end.exhaustion == foretold == 2
    duel.end()
    duel.end()
    assert duel["c1"].damage == foretold


def test_cards_spent_and_the_end_of_the_turn_are_foretold():
    spent = 0
    for state, _ in islice(game(1), 0, None, 2):
        view = state.view(state.active)
        for action in [each for each in view.legal if isinstance(each, UnitAction)][:2]:
            happened = state.copy().apply(action)
            if began := of(events.TurnBegan, happened):
                happened = happened[: happened.index(began[0])]
            milled = of(events.Milled, happened)
            lost = tuple(sum(len(e.cards) for e in milled if e.piles.seat == s) for s in (0, 1))
            drawn = sum(event.count for event in of(events.Drew, happened))
            assert (lost, drawn) in {(r.milled, r.drawn) for r in view.forecast(action).results}
            assert began or not view.ends_turn(action)
            spent += sum(lost) + drawn
    assert spent > 10
    duel = Duel("c1", "c2")
    assert not duel.view.ends_turn(duel.attacking("c1", "c2"))
    assert duel.set("c1", moved=True).view.ends_turn(duel.attacking("c1", "c2"))
    assert of(events.TurnBegan, duel.attack("c1", "c2"))
