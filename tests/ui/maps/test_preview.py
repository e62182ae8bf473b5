from pathlib import Path

import pygame
import pytest

from dawnhold.board.grid import Cell
from dawnhold.custom_maps import desktop, starter
from dawnhold.custom_maps.report import board_games
from dawnhold.custom_maps.starter import PROJECT
from dawnhold.games.citadel import CITADEL
from dawnhold.games.lair import LAIR
from dawnhold.games.vanguard import VANGUARD
from dawnhold.paths import own_maps_folder
from dawnhold.storage.saved_games import in_progress
from dawnhold.ui.screens.maps.preview import PreviewScreen
from dawnhold.ui.table.table import Table
from tests.house_rules.examples import with_an_enemy_of_its_own
from tests.ui import audit, monkey

FORMS = Path(__file__).parents[2] / "tiled" / "samples" / "forms"


def text(driver):
    return audit.words(driver.scene.root)


def drop(driver, path):
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert isinstance(driver.scene, PreviewScreen)
    return driver.scene


def colour_at(driver, cell):
    return driver.loop.draw().get_at(driver.where(cell))


def faults_at_both_text_sizes(driver):
    found = []
    for scale in (1.5, 1):
        driver.app.change_settings(text_scale=scale)
        driver.loop.update([], 0)
        found += audit.faults(driver.scene)
    return found


@pytest.fixture
def board(tmp_path):
    return starter.new_map(VANGUARD, tmp_path / "mine", starter.source_named(VANGUARD, None))


def test_the_preview_follows_saves_of_the_map_the_tileset_and_the_image(window, board):
    driver = window()
    screen = drop(driver, board)
    board.write_text(board.read_text().replace("57,", "0,"))
    driver.send(seconds=0.25)
    assert "Spawn Point 1 is missing" in text(driver)
    tileset = board.with_name("vanguard.tsx")
    tileset.write_text(tileset.read_text().replace('type="church"', 'type="chruch"'))
    driver.send(seconds=0.25)
    assert 'Did you mean "church"' in text(driver)
    image = pygame.Surface((1536, 1536))
    image.fill("#00ff00")
    pygame.image.save(image, board.with_name("vanguard.png"))
    driver.send(seconds=0.25)
    assert (colour_at(driver, Cell(4, 8)).g > 240, screen.reloads) == (True, 4)


def test_the_preview_follows_a_quest_file_that_is_broken_lost_and_mended(window, tmp_path):
    quest = starter.new_map(LAIR, tmp_path / "q", starter.source_named(LAIR, None))
    quest, driver = quest.with_suffix(".toml"), window(draws=False)
    drop(driver, quest)
    whole = quest.read_text()
    quest.write_text(whole.replace('"Gremlin"', '"Gremlim"'))
    driver.send(seconds=0.25)
    assert 'Did you mean "Gremlin"' in text(driver)
    quest.unlink()
    driver.send(seconds=0.25)
    assert "q.toml: the file is not found" in text(driver)
    quest.write_text(whole)
    driver.send(seconds=0.25)
    assert "No problems were found" in text(driver)


def test_dropped_house_rules_are_judged_by_followed_and_played(window, tmp_path):
    path = starter.new_map(LAIR, tmp_path / "q", starter.source_named(LAIR, None))
    house, driver = with_an_enemy_of_its_own(path.with_suffix(".toml")), window(draws=False)
    assert not drop(driver, path.parent).report.playable
    assert drop(driver, house).report.playable
    sound = (house / "imp.toml").read_text()
    (house / "imp.toml").write_text("[[enemy")
    driver.send(seconds=0.25)
    assert "imp.toml: is not valid TOML" in text(driver)
    (house / "imp.toml").write_text(sound)
    driver.send(seconds=0.25)
    driver.press("p")
    assert "Imp" in monkey.table_of(driver).match.setup.rules.enemies


def test_the_sight_overlay_dims_what_the_area_under_the_pointer_cannot_see(window, tmp_path):
    driver = window()
    screen = drop(driver, starter.new_map(LAIR, tmp_path / "q", starter.source_named(LAIR, None)))
    screen.overlay = "Sight"
    driver.hover(Cell(3, 1))
    seen = sum(colour_at(driver, Cell(3, 2))[:3])
    driver.hover(Cell(6, 0))
    assert sum(colour_at(driver, Cell(3, 2))[:3]) < 0.7 * seen


def test_a_half_written_file_leaves_the_last_good_picture_up(window, board):
    driver = window()
    screen, whole = drop(driver, board), board.read_text()
    good = screen.report
    board.write_text(whole[:400])
    driver.send(seconds=0.25)
    assert (screen.report is good, "cut short" in text(driver)) == (True, True)
    board.write_text(whole)
    driver.send(seconds=0.25)
    assert "cut short" not in text(driver)
    assert not driver.loop.step([], 1)


def test_a_map_for_no_game_has_layers_objects_and_an_inspector(window):
    driver = window()
    drop(driver, FORMS / "objects-type" / "map.tmx")
    driver.hover(Cell(4, 3))
    assert 'objects: chest, tile 2 "gold" coins = 5' in text(driver)
    assert "Not a board for any of our games" in text(driver)
    driver.click("layer:0")
    assert sum(colour_at(driver, Cell(1, 1))[:3]) < 70
    driver.press("p")
    assert isinstance(driver.scene, PreviewScreen)


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(window, board):
    driver = window(draws=False)
    screen = drop(driver, board)
    driver.hover(Cell(3, 3))
    driver.wheel(3)
    assert (screen.camera.zoom > 1.9, screen.cell) == (True, Cell(3, 3))
    before = screen.camera.pan.x
    driver.drag((900, 400), (700, 400))
    assert screen.camera.pan.x > before + 1


@pytest.mark.parametrize("game", board_games())
def test_new_on_the_maps_screen_leads_to_a_map_that_is_tried_played_and_offered(window, game):
    driver, title = window(), board_games()[game].title
    driver.click("Maps")
    driver.click(f"game:{title}")
    assert faults_at_both_text_sizes(driver) == []
    driver.click("New")
    driver.type("../Æsir <1>")
    driver.press("return")
    screen = driver.scene
    assert screen.watch.path == own_maps_folder() / "æsir-1" / "æsir-1.tmx"
    for _ in screen.overlays():
        driver.hover(Cell(2, 2))
        driver.press("v")
    driver.press("b")
    driver.press("b")
    assert (screen.playtest.new.games, screen.overlay) == (1, "Fighting")
    assert screen.playtest.new.fighting
    assert faults_at_both_text_sizes(driver) == []
    driver.press("p")
    (table,) = (scene for scene in driver.app.scenes if isinstance(scene, Table))
    assert table.match.setup.board.name == "../Æsir <1>"
    again = window(draws=False)
    again.click(game)
    assert again.scene.input.find(f"board:{screen.watch.path}")


def test_a_board_is_copied_and_handed_to_tiled_with_its_project(window, monkeypatch):
    started = []
    monkeypatch.setattr(desktop.shutil, "which", lambda name: name)
    monkeypatch.setattr(desktop.subprocess, "Popen", lambda command, **_: started.append(command))
    driver = window(draws=False)
    driver.click("Maps")
    driver.click("board:Fallen Quarter")
    driver.click("Open in Tiled")
    assert "Copy it first" in driver.scene.notice
    driver.click("Copy")
    driver.press("return", "o", "f", "escape", "c")
    folder = own_maps_folder() / "my-fallen-quarter"
    assert started[0] == ["tiled", folder / PROJECT, folder / "my-fallen-quarter.tmx"]
    assert started[1][1] == folder
    assert (driver.scene.report.tiled.name, driver.scene.report.playable) == (
        "My Fallen Quarter 2",
        True,
    )


def test_the_key_that_asks_for_a_name_is_not_typed_into_it(window):
    driver = window(draws=False)
    driver.click("Maps")
    driver.send(
        pygame.Event(pygame.KEYDOWN, key=pygame.K_n, mod=0),
        pygame.Event(pygame.TEXTINPUT, text="n"),
    )
    assert driver.scene.typed.text == "My Board"
    driver.type("Keep")
    assert driver.scene.typed.text == "Keep"


def test_the_maps_screen_follows_saves_and_names_a_map_that_cannot_be_read(window):
    driver = window(draws=False)
    driver.click("Maps")
    own_maps_folder().mkdir(parents=True)
    (own_maps_folder() / "half.json").write_text('{"type": "map", "layers": [')
    driver.send(seconds=1.5)
    assert "half It cannot be read" in text(driver)


def test_a_large_board_opens_zoomed_in_and_a_glance_at_it_is_not_saved(window, board):
    board.write_text(
        board.read_text().replace('width="12" height="12" tile', 'width="60" height="60" tile')
    )
    driver = window()
    drop(driver, board)
    driver.press("p")
    driver.settle()
    driver.scene.autosave.wait()
    frame = driver.spot("board").widget.frame()
    assert (frame.size > 45, frame.view.contains(frame.rect(Cell(5, 5))), in_progress()) == (
        True,
        True,
        [],
    )


def test_a_map_may_shrink_from_under_the_pointer(window, board):
    whole = board.read_text()
    board.write_text(whole.replace('width="12" height="12" tile', 'width="14" height="14" tile'))
    driver = window(draws=False)
    screen = drop(driver, board)
    driver.hover(Cell(13, 13))
    assert "Cell 13,13" in text(driver)
    board.write_text(whole)
    driver.send(seconds=0.25)
    assert (screen.report.tiled.width, "Cell 11,11" in text(driver)) == (12, True)


def test_a_battlefields_fighting_is_not_drawn_on_a_citadel(window, tmp_path):
    driver = window()
    drop(driver, starter.new_map(CITADEL, tmp_path / "c", starter.source_named(CITADEL, "bastion")))
    before = colour_at(driver, Cell(2, 1))
    driver.press("b", "b")
    assert driver.scene.playtest.new.games == 1
    assert colour_at(driver, Cell(2, 1)) == before
