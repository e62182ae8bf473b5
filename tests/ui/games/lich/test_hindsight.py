"""Par, and the search of a lost deal for a win."""

from functools import cache
from multiprocessing import active_children

import pytest

import dawnhold
from dawnhold.bots import ask
from dawnhold.bots.lich import foresight, greedy
from dawnhold.engine.rng import Rng
from dawnhold.paths import home
from dawnhold.simulation import lich_hindsight
from dawnhold.simulation.lich_hindsight import SECONDS, Par, WinSearch, par_of
from dawnhold.ui.games.lich.par import ParRunner
from dawnhold.ui.games.lich.result_screen import LichResultScreen
from dawnhold.ui.toolkit.workers import Workers
from tests.games.lich import positions
from tests.ui.games.lich.positions import sit


def play_to_end(match):
    rng = Rng(1)
    while not match.outcome():
        match.apply(ask(greedy, match.state, rng))
    return match


@cache
def _thrown_away(hunt):
    """A game that greedy wins, but whose player stops fighting in its last round."""
    games = (play_to_end(dawnhold.new_match("lich", seed=n, hunt=hunt)) for n in range(50))
    match = next(each for each in games if each.outcome().won)
    last = match.state.wave, match.state.round
    match.rewind(len(match.turns) - 1)
    while match.can_undo() and (match.state.wave, match.state.round) == last:
        match.undo()
    while not match.outcome():
        match.apply(match.legal()[-1])
    assert not match.outcome().won
    return match


def thrown_away(hunt=False):
    return _thrown_away(hunt).copy()


@pytest.fixture(autouse=True)
def narrow_beams(monkeypatch):
    monkeypatch.setattr(lich_hindsight, "_CAREFUL", 3)


def files(folder):
    return sorted((home() / folder).glob("*.json"))


def at_the_result(driver, match):
    driver.open(match)
    driver.settle()
    assert isinstance(driver.scene, LichResultScreen)
    return driver.scene


def test_par_is_the_game_that_the_expert_plays_on_what_it_can_see():
    match, rng = dawnhold.new_match("lich", seed=4), Rng.stream(4, "bots")
    expert = lich_hindsight.bot_named("expert", match.setup.game)
    while not match.outcome():
        match.apply(expert(match.state.determinize(0, rng), match.legal(), rng))
    view = match.state.view(0)
    assert par_of(match.setup, 4) == Par(view.score.total, view.outcome.won, view.wave)


def test_a_game_that_does_not_end_has_no_par(monkeypatch):
    monkeypatch.setattr(lich_hindsight, "LONGEST_GAME", 3)
    assert par_of(dawnhold.new_match("lich", seed=4).setup, 4) is None


@pytest.mark.parametrize(
    ("par", "copied"),
    [(Par(612, True, 4), ". Par 612"), (Par(310, False, 3), ". Par 310 (the expert lost)")],
)
def test_par_joins_the_line_to_copy_when_it_is_ready(window, par, copied):
    driver = window(draws=False)
    result = at_the_result(driver, thrown_away())
    before = result.line
    driver.send()
    driver.workers.held.pop()[0].set_result(par)
    driver.send()
    assert result.line == before + copied
    driver.press("escape", "space")
    assert driver.scene.line == before + copied


def test_par_is_begun_in_play_and_dropped_on_leaving(window):
    driver = window()
    sit(driver, positions.table("Ghoul♠: 9♠", dice=(2, 3), wave=2))
    driver.send()
    driver.send()
    [(job, _)] = driver.workers.held
    driver.app.pop()
    assert job.cancelled()


def test_closing_par_ends_its_process():
    others, runner = active_children(), ParRunner(Workers(), dawnhold.new_match("lich", seed=1))
    runner.update()
    [process] = set(active_children()) - set(others)
    runner.close()
    assert not process.is_alive()


@pytest.mark.parametrize("hunt", [False, True])
def test_the_line_wins_and_leaves_the_lost_game_in_its_last_wave(hunt):
    lost = thrown_away(hunt)
    search = WinSearch(lost)
    while search.trying:
        search.take(search.job(SECONDS)())
    won, fork = search.winning_match(), search.fork
    assert won.outcome().won
    assert won.actions[:fork] == lost.actions[:fork]
    assert won.actions[fork] != lost.actions[fork]
    assert search.positions[fork].last_fight
    assert not lost.outcome().won


def test_the_search_leaves_its_position_alone_and_stops_when_its_time_is_up():
    match = dawnhold.new_match("lich", seed=1)
    before = match.digest()
    assert foresight.find_win(match.state, 500, 0.01) is None
    assert match.digest() == before


def test_a_search_out_of_time_shows_nothing(window):
    driver = window()
    at_the_result(driver, thrown_away())
    driver.press("w")
    screen, (job, _) = driver.scene, driver.workers.held[-1]
    driver.send(seconds=SECONDS)
    driver.press("return")
    assert (driver.scene, screen.searching, job.cancelled()) == (screen, False, True)


def test_cancelling_ends_the_search(window):
    driver = window(draws=False)
    result = at_the_result(driver, thrown_away())
    driver.press("w")
    job, _ = driver.workers.held[-1]
    driver.press("escape")
    assert (driver.scene, job.cancelled()) == (result, True)


def test_the_line_is_never_recorded_and_makes_even_a_longer_attempt_a_retry(window):
    driver, lost = window(), thrown_away()
    at_the_result(driver, lost)
    kept = files("records"), files("finished")
    driver.press("w")
    search = driver.scene.search
    driver.finish_background()
    driver.press("return")
    replay = driver.scene
    assert (replay.replay.position, replay.hint.action) == (search.fork, search.line[0])
    driver.press("o")
    driver.settle()
    table = driver.scene
    for action in search.line:
        table.play(action)
    driver.settle()
    assert driver.scene.result.good
    assert "dice known" in driver.scene.line
    assert (files("records"), files("finished"), files("saves")) == (*kept, [])

    lost.rewind(len(lost.turns) - 1)
    assert driver.open(lost).match.notes["retries"] == 1
