"""The Lair's hints: whole plans, with numbers that real play bears out."""

import re

import pytest

import dawnhold
from dawnhold.bots import ask, random_bot
from dawnhold.bots.lair import greedy
from dawnhold.bots.lair.hints import explain
from dawnhold.engine.rng import Rng
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.state import enemy_with
from tests.games.lair.positions import (
    BLUE,
    KNIGHT,
    PRIESTESS,
    at,
    enemy,
    hero,
    hp,
    position,
    queen,
)

REACH = {"goal": [{"do": "reach", "text": "Get out", "token": "waypoint 1"}]}


def hint(state, action=None, seed=1):
    seen = state.determinize(0, Rng(seed))
    return explain(seen, action or ask(greedy, state, Rng(1)), state.legal())


def played_out(state, advice, times):
    """Yield the position after the plan, as far as it stays legal, buying the most hits."""
    rng = Rng(2)
    for _ in range(times):
        game = state.determinize(0, rng)
        for action in (advice.action, *advice.then):
            if action in game.legal():
                game.apply(action)
            if isinstance(game.legal()[0], do.Spend):
                game.apply(game.legal()[0])
        yield game


@pytest.mark.parametrize(("health", "words"), [(9, "% to slay"), (40, " wounds on average")])
def test_the_odds_of_a_whole_turn_are_those_of_sampled_play(health, words):
    state = position()
    orc = enemy(state, "Orc Warrior", at(2), max_health=health)
    advice = hint(state)
    assert advice.action == do.Move(at(2))
    assert len(advice.then) >= 3
    said = float(re.search(rf"([\d.]+){words}", advice.reason)[1])
    left = [enemy_with(game, orc.id) for game in played_out(state, advice, 600)]
    if "slay" in words:
        assert said == pytest.approx(left.count(None) / 6, abs=5)
    else:
        assert said == pytest.approx(sum(it.wounds for it in left) / 600, abs=0.25)


def test_a_dash_names_where_it_goes():
    advice = hint(position("@ . . . . . . 1", **REACH))
    assert (advice.action, advice.then) == (do.Dash(), (do.Move(at(5)),))
    assert advice.reason == "Dash, then move 5 east: the goal “Get out” is 2 steps away, not 7."


def test_a_winning_move_says_so():
    assert "wins the quest" in hint(position("@ . 1", **REACH)).reason


def test_a_heal_gives_the_hp_that_it_leaves():
    state = position(cast=(PRIESTESS, KNIGHT))
    hero(state, KNIGHT, wounds=11)
    advice = hint(state, do.Use("Mend", KNIGHT))
    state.apply(advice.action)
    assert f"{KNIGHT} regains 3 HP, to {hp(state, KNIGHT)}" in advice.reason


def test_a_kill_that_makes_her_more_dangerous_says_so():
    state = position()
    _, head = queen(state, at(0), BLUE, charges=0)
    head.wounds, head.hero = head.max_health - 1, PRIESTESS
    advice = hint(state, do.Attack(head.id))
    state.apply(advice.action)
    assert f"would then cost {state.view(0).danger}." in advice.reason


def test_a_start_gives_the_steps_that_its_tile_shows():
    match = dawnhold.new_match("lair", seed=1, quest=8, outfit=True)
    match.apply(do.Proceed())
    for action in match.legal():
        steps = match.state.view(0).steps_to_goal(action.at)
        assert re.search(
            rf": {steps} steps? from|is {steps} away", hint(match.state, action).reason
        )


@pytest.mark.parametrize(("quest", "heroes"), [(8, 2), (9, 3), (10, 2), (11, 4)])
def test_any_action_gets_a_reason_with_a_number_that_no_secret_changes(quest, heroes):
    match = dawnhold.new_match("lair", seed=quest, quest=quest, heroes=heroes, outfit=True)
    rng = Rng(quest)
    while match.prompt() and len(match.turns) < 120:
        action = ask(random_bot, match.state, rng)
        advice = hint(match.state, action)
        assert advice.action == action
        assert re.fullmatch(r"[A-Z].*\d.*\.", advice.reason) or isinstance(action, do.Learn)
        assert advice == hint(match.state, action, seed=2)
        match.apply(ask(greedy, match.state, rng) if rng.below(5) else action)


def test_a_move_away_from_the_goal_gives_what_it_is_for():
    state, away = position(". . . . . @ . 1", **REACH), do.Move(at(0))
    state.apply(do.Dash())
    assert hint(state, away).reason == "Move 5 west: the goal “Get out” is then 7 steps away."
    state.searches = (at(0),)
    assert "reaches a place to search, though the goal" in hint(state, away).reason


def test_a_plan_stops_at_the_blow_that_wakes_her_and_says_that_night_falls():
    state = dawnhold.new_match("lair", quest=11, seed=1).state
    state.noise = state.view(0).noise_limit - 1
    orc = enemy(state, "Orc Warrior", state.heroes[0].at, max_health=99)
    advice = hint(state, do.Attack(orc.id))
    assert advice.then == ()
    assert advice.reason.count("She wakes, Night falls, and round 10 becomes the last.") == 1
    state.apply(advice.action)
    while state.view(0).asking == "extras":
        state.apply(state.legal()[0])
    assert (state.night, state.view(0).last_round) == (True, 10)
