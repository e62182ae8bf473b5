"""Citadel's hints, and their numbers against real play."""

import re
from itertools import product

import pytest

import dawnhold
from dawnhold.board.grid import Cell
from dawnhold.bots import ask, random_bot
from dawnhold.bots.citadel import greedy
from dawnhold.bots.citadel.evaluation import Evaluation
from dawnhold.bots.citadel.hints import explain
from dawnhold.bots.citadel.plans import joining_in
from dawnhold.bots.search_config import by_kind
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import percent
from dawnhold.games.citadel.actions import Attack, EndTurn, Move, Use
from dawnhold.games.citadel.state import Who, standing
from dawnhold.games.citadel.view.forecast import after_step
from tests.games.citadel.positions import SHIPPED, battle, our, play, their


def hint(state, action):
    return explain(state.copy(), action, state.legal())


@pytest.mark.parametrize("seed", [0, 2])
def test_every_kind_of_action_has_a_legal_plan_and_a_reason_that_keeps_secrets(seed):
    match = dawnhold.new_match("citadel", seed=seed, deck=SHIPPED.deck[seed : seed + 2])
    rng = Rng(seed)
    while prompt := match.prompt():
        kinds = by_kind(match.legal(), lambda action: (type(action), action.card_used()))
        action = rng.choice(rng.choice(kinds))
        guesses = [match.state.determinize(prompt.seat, rng) for _ in range(2)]
        advice, again = (explain(guess, action, match.legal()) for guess in guesses)
        assert advice == again
        assert re.fullmatch(r"[A-Z].*(\d.*|changes nothing now)\.", advice.reason)
        state = guesses[0]
        for done, following in zip((action, *advice.then), advice.then, strict=False):
            state = after_step(state, done)
            assert following in state.legal()
        match.apply(ask(greedy if rng.below(4) else random_bot, match.state, rng))


def test_a_hint_names_the_whole_plan_with_the_odds_of_every_roll():
    state = battle({"Marshall": (4, 9)}, {"Sage": (4, 6)}, hand=["Greatsword"])
    their(state, "Sage").hp = 12
    advice = hint(state, Use("Marshall", "Greatsword"))
    move, attack = advice.then
    play(state, advice.action)
    play(state, move)
    falls = 0
    for dice in product(range(1, 21), range(1, 5)):
        play(trial := state.copy(), attack, *dice)
        falls += not their(trial, "Sage").hp
    assert advice.reason.startswith(
        "Your Tactician Oriel takes the Greatsword, moves 2 steps, then attacks their Archivist"
        f" Lumen: 40% to hit, and {percent(falls / 80)} to defeat it and gain 25 points."
    )


def test_the_chance_with_allies_joining_in_is_that_of_real_play():
    ours = {"Marshall": (4, 7), "Spymaster": (2, 7), "Divine Slayer": (7, 7)}
    state = battle(ours, {"Sage": (4, 6)})
    their(state, "Sage").hp, first = 14, Attack("Marshall", "Sage")
    told = re.search(r"with 2 allies joining in, ([\d.]+)%", hint(state, first).reason)
    plan = [first, *(step.action for step in joining_in(after_step(state, first), "Sage"))]
    falls = 0
    for seed in range(600):
        trial = state.copy()
        trial.rng = Rng(seed)
        for action in plan:
            if their(trial, "Sage").hp:
                trial.apply(action)
        falls += not their(trial, "Sage").hp
    assert float(told[1]) / 100 == pytest.approx(falls / 600, abs=0.045)


def test_a_retreat_gives_the_dangers_that_the_table_shows():
    state = battle({"Marshall": (4, 7)}, {"Sage": (4, 6), "Spymaster": (5, 6)})
    our(state, "Marshall").hp, our(state, "Marshall").attacked = 8, True
    view, move = state.view(0), Move("Marshall", Cell(4, 13))
    before, after = view.dangers[Who(0, "Marshall")].falls, view.danger_after(move).falls
    assert f"from {percent(before)} to {percent(after)}" in hint(state, move).reason


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (Move("Marshall", Cell(3, 10)), "loses its last 1 HP, which gives them 35 points"),
        (Move("Marshall", Cell(6, 10)), "loses its last 1 HP to poison as the turn ends"),
        (Use("Marshall", "Potion", Cell(4, 9)), "heals from 1 HP to 7"),
        (Use("Commander", "Potion", Cell(5, 13)), "Potion changes nothing now"),
        (EndTurn(), "with 0 points to their 0"),
    ],
)
def test_a_poor_action_is_told_truly(action, words):
    state = battle({"Marshall": (4, 9)}, hand=["Potion"])
    our(state, "Marshall").hp = 1
    our(state, "Marshall").used_effect = isinstance(action, Move)
    assert words in hint(state, action).reason


def test_an_effect_that_does_not_stack_is_not_called_a_gain():
    state = battle({"Spymaster": (4, 9)}, {"Sage": (4, 6)}, hand=["Storm Gryphon"])
    summon = Use("Commander", "Storm Gryphon")
    assert "+2 Speed for 2 of your champions" in hint(state, summon).reason
    play(state, summon)
    assert "Quicken does not stack" in hint(state, Use("Spymaster", "Quicken")).reason


def test_a_move_in_a_turn_that_would_lose_names_the_enemy_who_is_capturing():
    state = battle({"Marshall": (4, 7)}, {"Spymaster": (4, 12)})
    their(state, "Spymaster").held = state.rules.numbers.turns_to_capture - 1
    reason = hint(state, Move("Marshall", Cell(4, 8))).reason
    assert re.search(r"ends \d+ steps from their .*, who is capturing your citadel\. If", reason)
    assert "you lose the game" in reason


def test_barring_a_doorway_says_how_many_are_left_open():
    state = battle({"Marshall": (4, 9)})
    doorway = Evaluation(state).doorway
    taken = [it.at for it in standing(state, 0) if it.at in doorway]
    move = Move("Marshall", next(it for it in doorway if it not in taken))
    left = len(doorway) - len(taken) - 1
    assert f"leaving {left} of {len(doorway)} open" in hint(state, move).reason


def test_a_hint_promises_nothing_of_traps_or_venom_against_the_immune():
    state = battle({"Marshall": (4, 8)}, {"Kage Ironmask": (4, 6)}, ["Spike Trap", "Venom Dagger"])
    trap, dagger = Use("Marshall", "Spike Trap", Cell(4, 7)), Use("Commander", "Venom Dagger")
    assert "unless that is their Kage Ironmask" in hint(state, trap).reason
    assert state.view(0).wasted(trap) is None
    their(state, "Commander").ability = "Breacher"
    assert "every enemy is immune" in hint(state, trap).reason
    assert state.view(0).wasted(trap) == "Every enemy is immune to traps."
    assert "poison" not in hint(state, dagger).reason


def test_a_hint_promises_no_capture_that_their_points_would_forestall():
    state, raid = battle({"Marshall": (4, 4)}, {"Sage": (7, 2)}), Move("Marshall", Cell(5, 3))
    assert "you win if" in hint(state, raid).reason
    state.sides[1].points = 80
    assert "as things stand you lose on points first" in hint(state, raid).reason
    state.sides[1].points = 90
    assert "you lose on points before your next turn" in hint(state, EndTurn()).reason
