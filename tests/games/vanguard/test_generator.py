"""Boards made from a seed, from the generator to the save."""

import json
from dataclasses import replace

import pytest

import dawnhold
from dawnhold.api import set_up, set_up_again, set_up_next_level
from dawnhold.board.grid import groups
from dawnhold.catalog import bot_named
from dawnhold.custom_maps.report import check_map
from dawnhold.engine.codec import encode
from dawnhold.engine.snapshot import fingerprint
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.board.generator import generate
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.paths import own_maps_folder
from dawnhold.simulation.playing import Tally, Trial, play_games
from dawnhold.tiled.generated import as_map
from dawnhold.tiled.loader import load
from tests.cli.command import run


@pytest.fixture(scope="module")
def boards():
    return [generate(seed) for seed in range(30)]


@pytest.mark.parametrize(
    ("seed", "name", "digest"),
    [
        (0, "Weavers' Market", "7580de6e81d2"),
        (7, "Cinder Commons", "4845bb51eb7c"),
        (20270412, "Bellman's Close", "b765188d9c29"),
    ],
)
def test_a_seed_gives_the_same_board_everywhere(seed, name, digest):
    board = generate(seed)
    assert (board.name, fingerprint(encode(Board, board))[:12]) == (name, digest)


def test_a_boards_map_has_no_problem_and_reads_as_that_board(boards):
    for board in boards:
        report = check_map(as_map(VANGUARD, board))
        assert (list(report.problems), report.board) == ([], board)


def test_boards_differ_in_size_church_lanes_and_districts(boards):
    assert len({(board.width, board.height) for board in boards}) >= 6
    assert len({board.church for board in boards}) >= 6
    assert len({board.lanes for board in boards}) == len(boards)
    assert len({len(groups(board.ruins)) for board in boards}) > 1


def test_each_match_has_the_board_of_its_seed_and_it_is_no_custom_map():
    setup = dawnhold.new_match("vanguard", seed=5, map="Random").setup
    assert (setup.board, setup.custom_map) == (generate(5), False)
    assert dawnhold.Match(set_up_again(setup), 6).setup.board == generate(6)


def test_each_simulated_game_has_the_board_of_its_seed():
    fixed, bot = set_up(VANGUARD, {"tiers": 1}), bot_named("random", VANGUARD)
    expected = Tally()
    for seed in (3, 4):
        expected.add(play_games(Trial(replace(fixed, board=generate(seed)), bot, seed=seed), [0]))
    trial = Trial(set_up(VANGUARD, {"tiers": 1}, "random"), bot, seed=3)
    assert play_games(trial, range(2)) == expected


def test_a_save_keeps_its_board_when_the_generator_changes(tmp_path, monkeypatch):
    match = dawnhold.new_match("vanguard", seed=5, map="random")
    match.apply(match.legal()[0])
    match.save(tmp_path / "save.json")
    monkeypatch.setattr(type(VANGUARD), "board_of", lambda game, seed: generate(seed + 1))
    resumed = dawnhold.load_match(tmp_path / "save.json")
    assert (resumed.setup.board, resumed.replayable) == (generate(5), True)
    assert json.loads((tmp_path / "save.json").read_text("utf-8"))["generated_board"]


def test_map_new_writes_the_board_and_a_map_named_random_is_played_instead():
    folder = own_maps_folder() / "random"
    assert run("map", "new", "vanguard", folder, "--random", 7)[0] == 0
    assert check_map(load(folder / "random.tmx")).board == generate(7)
    assert (folder / "vanguard.tsx").is_file()
    setup = dawnhold.new_match("vanguard", seed=5, map="random").setup
    assert (setup.board, setup.custom_map) == (generate(7), True)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["zones"], "Zones cannot make a board"), (["vanguard", "--from", "blank"], "only one")],
)
def test_map_new_refuses_what_it_cannot_generate(tmp_path, arguments, said):
    code, _, errors = run("map", "new", *arguments, tmp_path / "new", "--random", 7)
    assert code
    assert said in errors
    assert not (tmp_path / "new").exists()


def test_the_next_level_has_a_new_board():
    setup = dawnhold.new_match("vanguard", seed=5, map="random", crusade=True).setup
    higher = dawnhold.Match(set_up_next_level(setup), 6).setup
    assert (higher.board, higher.options.level, higher.custom_map) == (generate(6), 1, False)
