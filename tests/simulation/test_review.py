import pickle
from dataclasses import replace

import pytest

import dawnhold
from dawnhold.bots import ask
from dawnhold.catalog import GAMES, bot_named, search_config_of
from dawnhold.engine.recording import Recording
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound
from dawnhold.simulation import review as reviewing
from dawnhold.simulation.history import History
from dawnhold.simulation.regrets import SURE, RegretSearch
from dawnhold.simulation.review import Review
from tests.engine.updates import fix_a_rule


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


@pytest.mark.parametrize("game", ["lich", "citadel", "zones", "lair"])
def test_the_first_slice_plots_the_chances_up_to_the_result(game, monkeypatch):
    monkeypatch.setattr(reviewing, "SLICE", 0.05)
    match, _ = played(game)
    review = pickle.loads(pickle.dumps(Review(Recording(match)).advanced()))
    turns, estimates = zip(*review.chances, strict=True)
    assert list(turns) == sorted(set(turns))
    assert (turns[-1], estimates[-1].chance) == (len(match.actions), 0 in match.outcome().winners)
    assert len(estimates) > 4
    assert all(0 < it.low < it.chance < it.high < 1 for it in estimates[:-1])
    assert not review.settled


def test_the_history_finds_every_position_even_past_a_fixed_rule(monkeypatch, tmp_path):
    match, _ = played("zones")
    match.save(tmp_path / "game.json")
    fix_a_rule(monkeypatch, match)
    recording = Recording(dawnhold.load_match(tmp_path / "game.json"))
    assert not recording.original.replayable
    history = History(search_config_of(GAMES["zones"]), recording)
    for turn, state in history.decisions():
        assert state == history.position(turn) == recording.positions[turn]


def test_a_wasted_roll_is_found_and_priced_by_play_outs(monkeypatch):
    monkeypatch.setattr("dawnhold.simulation.regrets.SUSPECTS", 2)
    match, (blunder,) = played("lich", blunder_at=(4,))
    config = replace(search_config_of(GAMES["lich"]), budget=40)
    plot = [(0, 0.7), (len(match.actions), 0)]
    search, progress = RegretSearch(config, History(config, Recording(match)), 0, plot), []
    while not search.done:
        search.step()
        progress.append(search.progress)
    assert progress == sorted(progress)
    worst = search.regrets[0]
    assert (worst.turn, worst.played) == (blunder, EndRound())
    assert all(it.cost.at_least(SURE) > 0 for it in search.regrets)

    better, wasted = (Recording(match).positions[blunder].copy() for _ in range(2))
    better.apply(worst.better.action)
    wasted.apply(EndRound())
    cost = dawnhold.chance(better) - dawnhold.chance(wasted)
    assert worst.cost.mean == pytest.approx(cost, abs=0.25)
