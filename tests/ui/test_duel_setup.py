"""What the duels' set-up shares: the Easy opponent and the random deck."""

import pytest

import dawnhold
from dawnhold.api import set_up, set_up_rematch
from dawnhold.catalog import GAMES, bot_named, bot_of_seat
from dawnhold.engine.game import Player
from dawnhold.engine.rng import Rng
from dawnhold.simulation.playing import Trial, play_games
from dawnhold.storage.records import opponent
from dawnhold.ui.games import GAME_UIS

each_duel = pytest.mark.parametrize("name", ["citadel", "zones"])


@pytest.fixture
def driver(window):
    return window(draws=False)


def open_setup(driver, name):
    driver.app.push(GAME_UIS[name].setup(driver.app, GAME_UIS[name]))
    driver.settle()
    return driver.scene


@each_duel
def test_an_easy_opponent_is_played_saved_and_remembered(driver, name, tmp_path):
    open_setup(driver, name)
    driver.click("level 2:Easy")
    driver.click("Begin")
    match = driver.scene.match
    assert (bot_of_seat(match, 1), opponent(match.players)) == ("easy", "easy")
    dawnhold.Match(match.setup, 1, match.players).save(tmp_path / "game.json")
    assert dawnhold.load_match(tmp_path / "game.json").players[1].skill == "easy"
    assert open_setup(driver, name).seats[1].skill == "easy"


@each_duel
def test_easy_is_weaker_than_greedy_and_stronger_than_random(name):
    game = GAMES[name]
    easy, setup = bot_named("easy", game), set_up(game, {})
    assert play_games(Trial(setup, easy, bot_named("greedy", game)), range(8)).wins <= 3
    assert play_games(Trial(setup, easy, bot_named("random", game)), range(4)).wins >= 3


def test_a_random_deck_is_drawn_for_each_game_and_the_other_seats_deck_stays(driver):
    open_setup(driver, "citadel")
    for button in ("deck 1", "at random", "Done", "Begin"):
        driver.click(button)
    setup = driver.scene.match.setup
    before, after = setup.options.deck, set_up_rematch(setup).options.deck
    assert before[0].name == after[0].name == "Random deck"
    assert (before[0] == after[0], before[1] == after[1]) == (False, True)
    assert open_setup(driver, "citadel").picks[0][0].at_random


@each_duel
def test_random_loadouts_are_legal(name):
    rules = set_up(GAMES[name], {}).rules
    for kind in GAMES[name].loadouts:
        drawn = [kind.draw(rules, Rng(seed)) for seed in range(30) if kind.random]
        assert not any(kind.problems(each, rules) for each in drawn)


def test_the_command_line_seats_an_opponent(monkeypatch):
    from dawnhold.cli.play import play

    opened = []
    monkeypatch.setattr("dawnhold.ui.launch.open_match", opened.append)
    play(set_up(GAMES["zones"], {}), opponent="Easy")
    assert opened[0].players[1] == Player("Computer 2", computer=True, easy=True)
    for game, skill, why in (("zones", "soft", "easy, normal or hard"), ("lich", "easy", "no opp")):
        with pytest.raises(dawnhold.DawnholdError, match=why):
            play(set_up(GAMES[game], {}), opponent=skill)
