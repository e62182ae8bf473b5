from dataclasses import replace

import pytest

import dawnhold
from dawnhold.board.grid import Cell
from dawnhold.bots import ask, random_bot
from dawnhold.bots.citadel import build_citadel, greedy
from dawnhold.bots.citadel.evaluation import Evaluation
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.actions import Attack, Move, Use
from dawnhold.games.citadel.board.building import cost, plan_problems
from dawnhold.games.citadel.rules.victory import ROUND_LIMIT
from dawnhold.games.citadel.state import Trap
from tests.games.citadel.positions import SHIPPED, battle, end_turns, our, their, use
from tests.games.helpers import of


def turn(state):
    seat, played = state.seat, []
    while state.prompt() and state.seat == seat:
        played.append(ask(greedy, state, Rng(1)))
        state.apply(played[-1])
    return played


def test_greedy_builds_legal_and_varied_citadels():
    plans = [build_citadel(SHIPPED, Rng(seed)) for seed in range(20)]
    assert all(not plan_problems(plan, SHIPPED) and cost(plan, SHIPPED) == 9 for plan in plans)
    assert len({plan.rows for plan in plans}) > 10


@pytest.mark.parametrize("seed", [1, 2])
def test_what_greedy_builds_beats_random_play(seed):
    rng = Rng(seed)
    brought = {"deck": [SHIPPED.deck[seed + 1]], "citadel": [build_citadel(SHIPPED, rng)]}
    state = dawnhold.new_match("citadel", seed=seed, **brought).state.copy()
    while prompt := state.prompt():
        state.apply(ask(random_bot if prompt.seat else greedy, state, rng))
    assert state.outcome().winners == (0,)


def test_greedy_uses_every_card_and_ability():
    unused = {*SHIPPED.support, *(name for name, card in SHIPPED.powers.items() if card.effects)}
    unused.remove("Boots")  # seldom worth it in a whole game: the next test has its moment
    for seed in range(24):
        decks = [SHIPPED.deck[(seed + n) % 4] for n in (0, 1 + seed // 4 % 3)]
        state, rng = dawnhold.new_match("citadel", seed=seed, deck=decks).state.copy(), Rng(seed)
        while state.prompt():
            action = ask(greedy, state, rng)
            unused.discard(action.card_used())
            state.apply(action)
        if not unused:
            break
    assert not unused


def test_greedy_puts_on_boots_to_reach_an_enemy():
    state = battle({"Marshall": (0, 6)}, {"Sage": (9, 6)}, hand=["Boots"])
    played = [each for each in turn(state) if getattr(each, "champion", None) != "Commander"]
    assert played[0] == Use("Marshall", "Boots")
    assert [each.champion for each in of(Attack, played)] == ["Marshall"]


def test_greedy_goes_for_the_enemy_who_is_capturing():
    state = battle({"Marshall": (4, 10)}, {"Successor": (4, 12), "Divine Slayer": (4, 9)})
    assert Attack("Marshall", "Successor") in turn(state)


def test_greedy_finishes_a_commander_rather_than_a_cheaper_target():
    state = battle({"Marshall": (4, 7)}, {"Commander": (7, 7), "Successor": (3, 7)})
    their(state, "Commander").hp = their(state, "Successor").hp = 3
    assert Attack("Marshall", "Commander") in turn(state)


def test_greedy_does_not_walk_to_its_death():
    state = battle({"Marshall": (7, 6)}, {"Sage": (7, 4)})
    our(state, "Marshall").hp = 1
    assert Move("Marshall", Cell(7, 5)) not in turn(state)


def test_greedy_cannot_see_a_trap():
    advice = []
    for square in ((3, 8), (4, 7), (6, 8)):
        state = battle({"Sage": (4, 8)}, {"Marshall": (0, 8)}, hand=["Spike Trap"])
        use(state, "Sage", "Spike Trap", *square)
        end_turns(state)
        advice.append(greedy(state, state.legal(), Rng(1)))
    assert advice[0] == advice[1] == advice[2]


def test_a_room_behind_the_throne_is_no_door_to_bar():
    state = battle()
    assert sorted(Evaluation(state).doorway) == [(4, 12), (4, 13), (5, 12)]
    state = replace(state, plans=(("..S..", ".HC..", "....."), state.plans[1]))
    assert sorted(Evaluation(state).doorway) == [(4, 12), (5, 12)]


def test_greedy_plays_a_guessed_position_to_a_win_from_any_decision():
    match, rng = dawnhold.new_match("citadel", seed=3, citadel=["Serpent's Den"]), Rng(3)
    while prompt := match.prompt():
        played = len(match.actions)
        if played < 15 or played % 20 == 0:
            guess = match.state.determinize((prompt.seat + played) % 2, rng)
            while guess.prompt():
                guess.apply(greedy(guess, guess.legal(), rng))
            assert guess.outcome().reason != ROUND_LIMIT
        match.apply(ask(greedy if rng.below(4) else random_bot, match.state, rng))


def test_two_guessed_traps_never_share_a_square():
    state, among = battle(), (Cell(3, 7), Cell(4, 7))
    state.traps = Trap(1, "Spike Trap", among[0], among), Trap(1, "Viper Pit", among[1], among)
    guesses = {tuple(it.at for it in state.determinize(0, Rng(n)).traps) for n in range(20)}
    assert guesses == {among, among[::-1]}


def test_greedy_holds_the_banner_rather_than_queue_at_a_gate():
    ours = {"Marshall": (4, 8), "Spymaster": (5, 8), "Sage": (4, 12)}
    theirs = {"Marshall": (4, 3), "Successor": (5, 3), "Sage": (5, 2)}
    state = battle(ours, theirs, on="banner-court")
    end_turns(state, 2)
    for _ in range(3):
        assert not of(Attack, turn(state))
        end_turns(state)
    assert state.holders == (0,)
