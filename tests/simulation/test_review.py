import pickle
from dataclasses import replace

import pytest

import dawnhold
from dawnhold.bots import ask
from dawnhold.catalog import GAMES, bot_named, coach_of
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound
from dawnhold.simulation import review as reviewing
from dawnhold.simulation.review import NOTICEABLE, SURE, Review


def played(game, blunder_at=(), **options):
    """By greedy, but that in Lich's Horde it throws away the first roll of these waves."""
    match, rng, blunders = dawnhold.new_match(game, seed=2, **options), Rng(2), []
    while match.prompt():
        action = ask(bot_named("greedy", GAMES[game]), match.state, rng)
        if blunder_at and match.state.wave == blunder_at[0] and match.state.round == 1:
            action, blunder_at = EndRound(), blunder_at[1:]
            blunders.append(len(match.actions))
        match.apply(action)
    return match, blunders


def finished(match):
    review, progress = Review(match.setup, match.seed, match.actions), []
    while review.stage != "done":
        review = pickle.loads(pickle.dumps(review.advanced()))
        progress.append(review.progress)
    assert progress == sorted(progress)
    return review


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(reviewing, "coach_of", lambda game: replace(coach_of(game), budget=40))


@pytest.mark.parametrize("game", ["lich", "citadel", "zones", "lair"])
def test_the_first_slice_plots_the_chances_up_to_the_result(game):
    match, _ = played(game)
    review = Review(match.setup, match.seed, match.actions).advanced()
    turns, chances = zip(*review.chances, strict=True)
    assert list(turns) == sorted(set(turns))
    assert (turns[-1], chances[-1]) == (len(match.actions), 0 in match.outcome().winners)
    assert len(chances) > 4
    assert all(0 < chance < 1 for chance in chances[:-1])


def test_a_wasted_roll_is_the_costliest_decision():
    match, (blunder,) = played("lich", blunder_at=(3,))
    worst, *others = finished(match).regrets
    assert (worst.turn, worst.played) == (blunder, EndRound())
    assert worst.better.action != EndRound()
    assert all(NOTICEABLE <= it.cost.mean <= worst.cost.mean for it in others)
    assert all(it.cost.at_least(SURE) > 0 for it in (worst, *others))


def test_it_repeats():
    match, _ = played("lich")
    assert finished(match).regrets == finished(match).regrets
