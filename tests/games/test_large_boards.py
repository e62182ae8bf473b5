"""What the rules and the bots work out grows no faster than the board."""

import gc
import sys
from dataclasses import replace
from types import FunctionType

import pytest

import dawnhold
from dawnhold.board.grid import Grid
from dawnhold.bots import ask
from dawnhold.catalog import bot_named
from dawnhold.engine import caching
from dawnhold.engine.match import Match
from dawnhold.engine.rng import Rng
from dawnhold.games.lair.board.sight import sights_of
from dawnhold.games.lair.board.terrain import terrain_of


def enlarged(game, side):
    """Return the default set-up, with open ground added as far as a square of this side."""
    setup = dawnhold.new_match(game, seed=1).setup
    board, cells = setup.board, Grid(side, side).cells
    added = [cell for cell in cells if cell not in Grid(board.width, board.height)]
    field = {"zones": "zones", "lair": "areas", "citadel": "neutral"}[game]
    ground = [(cell, "standard") for cell in added] if game == "citadel" else added
    larger = {field: (*getattr(board, field), *ground)}
    return replace(setup, board=replace(board, width=side, height=side, **larger))


def bytes_held_by(root):
    seen, waiting = {}, [root]
    while waiting:
        if id(each := waiting.pop()) not in seen and not isinstance(each, type | FunctionType):
            seen[id(each)] = sys.getsizeof(each)
            waiting += gc.get_referents(each)
    return sum(seen.values())


@pytest.mark.parametrize("game", ["zones", "lair", "citadel"])
def test_the_largest_board_keeps_within_the_budget(game, monkeypatch):
    monkeypatch.setattr(caching, "BUDGET", 6 * 2**20)
    match, rng = Match(enlarged(game, 64), 1), Rng(1)
    for _ in range(25):
        match.apply(ask(bot_named("greedy", match.setup.game), match.state, rng))
    assert bytes_held_by(match.setup.board) < 8 * 2**20


def test_the_lair_works_out_sight_and_ways_only_where_they_are_needed():
    board = enlarged("lair", 64).board
    land, middle = terrain_of(board), board.areas[-2000]
    assert len(land.in_sight(middle)) == 61
    assert sights_of(board).outlook.cache_info().currsize == 1
    assert next(way for way in land.ways(middle, False, False) if way.cost == 3).before.cost == 2
    assert land._ways.cache_info().currsize == 1
