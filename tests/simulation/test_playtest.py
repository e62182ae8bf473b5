from collections import Counter
from dataclasses import replace

import pytest

from dawnhold.api import set_up
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.zones import ZONES
from dawnhold.simulation import playtest as module
from dawnhold.simulation.playing import Tally
from dawnhold.simulation.playtest import Playtest
from dawnhold.simulation.verdict import remarks
from driver import AtOnce


@pytest.fixture
def played(monkeypatch):
    """Stands in for the games, which the board named Breached Walls always loses."""
    boards = []

    def play(trial, numbers):
        boards.append(name := trial.setup.board.name)
        return Tally(games=1, seat_wins=Counter([0] * (name != "Breached Walls")))

    monkeypatch.setattr(module, "play_games", play)
    return boards


def on(board=None, game=VANGUARD, **options):
    return set_up(game, options, board)


def finished(playtest):
    while playtest.poll():
        pass
    return playtest


def test_the_new_map_goes_first_and_the_default_is_played_only_once(played):
    finished(Playtest(on("the-long-road"), on(), AtOnce().submit))
    assert (set(played[:20]), Counter(played)["The Whispers"]) == ({"The Long Road"}, 100)
    again = finished(Playtest(on("fallen-quarter"), on(), AtOnce().submit))
    assert (again.default.games, Counter(played)["The Whispers"]) == (100, 100)


def test_a_change_is_tried_again_and_compared_but_new_art_is_not(played):
    playtest = finished(Playtest(on("the-long-road"), on(), AtOnce().submit))
    playtest.follow(replace(on("the-long-road"), map=None), on())
    assert (playtest.running, playtest.before) == (False, None)
    playtest.follow(on("breached-walls"), on())
    assert [*remarks(finished(playtest))] == [
        "It is harder than the default board.",
        "It is harder than before your last change.",
    ]
    playtest.stop()
    playtest.follow(on("fallen-quarter"), on())
    assert not playtest.running


@pytest.mark.parametrize(("wins", "says"), [(13, "Neither side"), (17, "side 1"), (3, "side 2")])
def test_a_duels_board_is_called_unfair_only_beyond_chance(played, wins, says):
    playtest = Playtest(on(game=ZONES), on(game=ZONES), AtOnce().submit)
    playtest.new = Tally(20, first_player_wins=10, seat_wins=Counter({0: wins, 1: 20 - wins}))
    (remark,) = remarks(playtest)
    assert says in remark


def test_the_lane_that_is_cut_short_gets_the_blame():
    setup = on(tiers=1)
    first, second, *others = setup.board.lanes
    short = replace(setup, board=replace(setup.board, lanes=(first, second[-3:], *others)))
    playtest = Playtest(short, setup, AtOnce().submit)
    while playtest.new.games < 10:
        playtest.poll()
    assert any(each.startswith("Lane 2 deals the most") for each in remarks(playtest))
