from dawnhold.bots import random_bot
from dawnhold.bots.zones import greedy
from dawnhold.bots.zones.search_config import SEARCH_CONFIG
from dawnhold.engine.rng import Rng
from dawnhold.games.zones.actions import EndTurn
from dawnhold.simulation.playing import Trial, play_games
from tests.games.zones.duel import Duel, setup


def advice(duel):
    return SEARCH_CONFIG.advise(greedy, duel.state, Rng(0))


def test_greedy_takes_a_win_and_says_so():
    duel = Duel("c1", "c2", ["Pawn"]).set("c2", damage=17).enemy("Pawn", "b1", damage=3)
    assert advice(duel).action == duel.attacking("c1", "c2")
    assert advice(duel).reason == "Hero attacks Foe: wins the game, as Foe has 3 Health."


def test_greedy_arms_before_it_attacks():
    duel = Duel("c1", "c2", ["Axe"])
    assert advice(duel).action == duel.playing("c1", "Axe", "c1")


def test_greedy_steps_up_to_an_attack():
    duel = Duel("a1", "c4").friend("Demon", "c2")
    hint = advice(duel)
    assert (hint.action, *hint.then) == (duel.moving("c2", "c3"), duel.attacking("c2", "c4"))
    assert hint.reason == "Demon moves to c3, then attacks Foe: takes 4 off Foe's 20 Health."


def test_greedy_never_walks_a_unit_to_its_death():
    duel = Duel("a1", "d3").set("a1", moved=True).fortify("a3", "Altar")
    duel.friend("Pawn", "b3", damage=5)
    assert advice(duel).action == EndTurn()


def test_greedy_plays_a_blood_pact_only_if_that_wins_or_is_safe():
    duel = Duel(hand=["Pact"]).set("c1", damage=18, moved=True)
    assert advice(duel).action != duel.playing("c1", "Pact")
    assert advice(duel.set("e5", damage=18)).action == duel.playing("c1", "Pact")


def test_greedy_beats_random_play():
    assert play_games(Trial(setup(), greedy, random_bot), range(6)).wins == 6
