"""Work that once grew with the board, the game or the player's maps, held by counting it."""

import gc
import weakref
from unittest.mock import patch

import pygame
import pytest
import pytmx

import dawnhold
from benchmarks.files import enlarged
from dawnhold.api import set_up
from dawnhold.board.grid import Cell, Grid
from dawnhold.bots import random_bot
from dawnhold.catalog import GAMES
from dawnhold.custom_maps import library, starter
from dawnhold.engine.match import Match
from dawnhold.engine.rng import Rng
from dawnhold.paths import own_maps_folder
from dawnhold.simulation.playing import Trial, play_games
from dawnhold.tiled.images import Picture
from dawnhold.tiled.loader import load
from dawnhold.ui.games.citadel.board import citadels
from dawnhold.ui.screens import map_tiles
from dawnhold.ui.toolkit.board_art import BoardArt
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas
from positions import greedy_move


def own_map(name, side=None):
    game = GAMES[name]
    path = starter.new_map(game, own_maps_folder() / name, starter.source_named(game, None))
    if side:
        path.write_text(enlarged(path.read_text(), name, side))
    return path


def counting(owner, name):
    return patch.object(owner, name, autospec=True, side_effect=getattr(owner, name))


@pytest.mark.parametrize("game", GAMES)
def test_a_rewind_replays_only_the_last_rounds_and_leaves_the_game_as_it_was(game):
    match, rng, seen = dawnhold.new_match(game, seed=2), Rng(2), []
    while match.prompt() and len(seen) < 250:
        seen.append(match.copy())
        match.apply(rng.choice(match.legal()))
    for length in range(len(seen) - 1, -1, -7):
        with counting(Match, "apply") as applied:
            match.rewind(length)
        assert applied.call_count < len(seen) / 2
        assert match.as_save() == seen[length].as_save()
        assert match.can_undo() == seen[length].can_undo()


def test_zones_measures_distances_from_its_units_and_not_from_every_zone():
    match = dawnhold.new_match("zones", seed=1, map=own_map("zones", 32))
    stood = set()
    for _ in range(40):
        stood |= {unit.at for unit in match.state.units}
        match.apply(greedy_move(match))
    assert match.setup.board.distances.cache_info().currsize <= len(stood) + 6


def test_a_listed_map_is_checked_again_only_when_it_or_its_quest_is_edited():
    quest = own_map("lair").with_suffix(".toml")
    with counting(library, "check_map") as checked:
        assert [library.own_maps()[0].error for _ in range(3)] == [None] * 3
        assert checked.call_count == 1
        text = quest.read_text()
        quest.unlink()
        assert quest.name in library.own_maps()[0].error
        quest.write_text(text)
        assert library.own_maps()[0].error is None


def test_a_list_unpacks_only_the_images_that_it_shows_and_those_once(window):
    own_map("lair")
    image, driver = own_map("zones").with_name("zones.png"), window()

    def visit():
        with counting(Picture, "_unpack") as unpacked, counting(map_tiles, "thumbnail") as drawn:
            driver.click("zones")
            driver.press("escape")
        return {call.args[0].path.name for call in unpacked.call_args_list}, drawn.call_count

    assert visit()[0] <= {"zones.png"}
    assert visit() == (set(), 0)
    whole = image.read_bytes()
    image.write_bytes(whole[:2000])
    assert visit() == ({"zones.png"}, 0)
    image.write_bytes(whole)
    assert visit()[1] == 1


def test_a_table_that_has_been_left_is_freed_in_the_next_quiet_frame(window):
    driver = window()
    table = weakref.ref(driver.open(dawnhold.new_match("vanguard", seed=1)))
    driver.settle()
    driver.app.pop()
    driver.send()
    driver.send()
    assert table() is None


def test_a_simulation_frees_the_generated_boards_that_it_has_played():
    trial = Trial(set_up(GAMES["vanguard"], {}, "random"), random_bot, seed=7_654_321)
    first = weakref.ref(trial.setup.for_seed(trial.seed).board)
    gc.disable()
    try:
        play_games(trial, range(10))
    finally:
        gc.enable()
    assert first() is None


def test_loading_a_map_numbers_each_tile_once_and_not_each_cell():
    path = own_map("zones", 64)
    with counting(pytmx.TiledMap, "register_gid_check_flags") as numbered:
        assert len(load(path, pixels=False).tiles) == 3
    assert numbered.call_count < 10


def test_plain_tiles_are_measured_by_the_row_and_column(window):
    window(draws=False)
    canvas = Canvas(pygame.Surface((100, 100)), 1)
    frame = Frame(pygame.Vector2(-205, -205), pygame.Vector2(10, 10), canvas.visible)
    plain = dict.fromkeys(Grid(64, 64).cells, "#0000ff") | {Cell(21, 22): "#ff0000"}
    with counting(Frame, "rect") as measured:
        BoardArt(None, plain).draw(canvas, frame)
    assert measured.call_count == 22
    red, blue = canvas.surface.get_at((10, 20)), canvas.surface.get_at((20, 10))
    assert (red.r > red.b, blue.b > blue.r) == (True, True)


def test_citadel_draws_no_room_that_is_far_out_of_view(window):
    match, driver = dawnhold.new_match("citadel", seed=1, map=own_map("citadel", 64)), window()
    for _ in range(30):
        match.apply(greedy_move(match))
    with counting(citadels, "_draw_floor") as drawn:
        table = driver.open(match)
        driver.send()
    assert 0 < len({call.args[2] for call in drawn.call_args_list}) < len(table.display.rooms)
