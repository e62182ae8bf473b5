"""Exporting, keeping, renaming and deleting maps in the window."""

import pygame
import pytest

import dawnhold
from dawnhold.custom_maps import packs
from dawnhold.custom_maps.library import own_maps
from dawnhold.games.lair import LAIR
from dawnhold.games.vanguard import VANGUARD
from dawnhold.paths import own_maps_folder
from dawnhold.storage.attempts import TRIAL
from dawnhold.storage.saved_games import in_progress, to_continue
from dawnhold.ui.screens.maps.preview import PreviewScreen
from positions import greedy_move
from tests.cli.command import run
from tests.house_rules.examples import with_an_enemy_of_its_own
from tests.tiled.test_packs import new
from tests.ui import audit
from tests.ui.playing import sit


def drop(driver, path):
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))


@pytest.fixture
def maps_screen(window):
    def choose(path):
        driver = window()
        driver.click("Maps")
        driver.click(f"board:{path}")
        return driver

    return choose


def test_an_exported_map_is_dropped_and_kept_and_the_copies_are_told_apart(maps_screen, home):
    driver = maps_screen(new(VANGUARD, own_maps_folder() / "moat"))
    driver.press("e", "escape")
    drop(driver, home / "exports" / "moat.zip")
    driver.click("Yes")
    assert isinstance(driver.scene, PreviewScreen)
    driver.press("escape")
    assert [entry.name for entry in own_maps()] == ["Moat", "Moat"]
    assert all(entry.place in audit.words(driver.scene.root) for entry in own_maps())
    assert len({entry.place for entry in own_maps()}) == 2
    assert not audit.faults(driver.scene)


def test_a_map_is_renamed_and_deleted_and_nothing_is_lost(maps_screen):
    driver = maps_screen(path := new(VANGUARD, own_maps_folder() / "moat"))
    driver.press("r", *["backspace"] * 4)
    driver.type("<Zoë> & co")
    driver.press("return")
    assert driver.scene.chosen.name == "<Zoë> & co"
    text = path.read_bytes()
    driver.press("d", "return")
    assert (own_maps(), path.with_name("moat.tmx.deleted").read_bytes()) == ([], text)


def test_a_map_made_on_the_command_line_is_listed_until_it_is_removed(maps_screen, tmp_path):
    run("map", "new", "vanguard", tmp_path / "my-board")
    driver = maps_screen(path := (tmp_path / "my-board" / "my-board.tmx").resolve())
    driver.press("d", "return")
    assert (driver.scene.own, path.exists()) == ([], True)


def test_a_pack_dropped_on_the_set_up_screen_brings_its_house_rules(window, tmp_path):
    board = new(LAIR, tmp_path / "author" / "imps in the dark")
    packs.write_pack(
        board, tmp_path / "a.zip", with_an_enemy_of_its_own(board.with_suffix(".toml"))
    )
    driver = window()
    driver.app.change_settings(tutorials_offered=("lair",))
    driver.click("lair")
    drop(driver, tmp_path / "a.zip")
    driver.click("No")
    screen = driver.scene
    assert (screen.map, screen.house_rules.path.suffix) == (tmp_path / "a.zip", ".rules")
    screen.choose_board(screen.boards[0].path)
    assert screen.house_rules is None
    screen.choose_board(tmp_path / "a.zip")
    screen.begin()
    assert driver.app.last_match.setup.house_rules


def test_a_save_that_is_dropped_on_the_menu_opens(window, tmp_path):
    (match := dawnhold.new_match("lich", seed=4)).save(tmp_path / "from a friend.json")
    driver = window(draws=False)
    drop(driver, tmp_path / "from a friend.json")
    assert driver.app.last_match.digest() == match.digest()


def test_a_trial_is_saved_but_is_not_the_menus_continue(window, tmp_path):
    driver = window()
    drop(driver, new(VANGUARD, tmp_path / "moat"))
    preview = driver.scene
    driver.press("p")
    table = driver.app.scenes[driver.app.scenes.index(preview) + 1]
    table.play(greedy_move(table.match))
    table.autosave.wait()
    assert (len(in_progress()), to_continue()) == (1, [])


def test_play_again_after_a_trial_is_a_trial_too(window, tmp_path):
    driver = window(draws=False)
    match = dawnhold.new_match("vanguard", seed=1, map=new(VANGUARD, tmp_path / "moat"))
    match.notes[TRIAL] = 1
    while not match.outcome():
        match.apply(match.legal()[-1])
    sit(driver, match)
    driver.settle()
    driver.click("Play again")
    driver.app.close_scenes()
    assert (len(in_progress()), to_continue()) == (1, [])
