"""The modes, ladders, generated boards and packs that were stored from format 2 on."""

import shutil

import pytest

import dawnhold
from dawnhold.catalog import GAMES
from dawnhold.storage import last_choices, records, saves
from dawnhold.storage.progress import levels_won
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.toolkit.board_art import art_of
from tests.formats import freeze
from tests.formats.test_released import RELEASED, opens_whole
from tests.games import contract

each_mode = pytest.mark.parametrize("game", freeze.MODES)


@pytest.fixture(autouse=True, params=RELEASED[1:], ids=lambda folder: folder.name)
def released(request, home):
    shutil.copytree(request.param, home)


@each_mode
def test_a_game_of_each_mode_opens_whole_and_plays_to_its_end(home, game):
    (path,) = home.glob(f"saves/{game}-*.{GAMES[game].ladder.mode}*.json")
    match = opens_whole(path)
    assert (match.setup.options.level, match.setup.house_rules) == (
        freeze.MODES[game]["level"],
        False,
    )
    assert sum(1 for _ in contract.play(match)) > 1


@each_mode
def test_a_won_level_still_opens_the_next(game):
    won = records.read_all(f"{game}-*")[0].values()
    assert levels_won(won, GAME_UIS[game].scoring) == {freeze.MODES[game]["level"]}


@each_mode
def test_set_up_deals_what_was_last_chosen(window, game):
    choices, mode = freeze.CHOICES[game], GAMES[game].ladder.mode
    assert last_choices.read(game).by_mode == {mode: choices}
    driver = window(draws=False)
    driver.click(game)
    driver.click("Begin")
    match = driver.app.last_match
    options, level = match.setup.options, choices.level or freeze.MODES[game]["level"] + 1
    assert (match.players[0].name, options.mode, options.level) == ("Zoë", mode, level)
    assert {name: getattr(options, name) for name in choices.options} == choices.options
    assert {*getattr(options, "cast", ())} == {*choices.cast}


def test_a_generated_board_keeps_its_art(home):
    (path,) = home.glob(f"saves/vanguard-{freeze.SEED + 1}-*.json")
    assert saves.read(path).generated_board
    assert art_of(opens_whole(path).setup)


def test_a_pack_and_a_game_of_it_still_play(home):
    (path,) = home.glob(f"saves/lair-{freeze.SEED + 1}-*.json")
    saved, new = opens_whole(path), dawnhold.new_match("lair", seed=1, map=home / freeze.PACK)
    assert (saved.setup.options.difficulty, saved.setup.custom_map) == ("heroic", True)
    assert (new.setup.board, new.setup.rules) == (saved.setup.board, saved.setup.rules)
    assert sum(1 for _ in contract.play(new)) > 5
