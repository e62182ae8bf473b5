"""The main menu, and the saved games behind it."""

import os
import shutil
from datetime import date

import pytest

import dawnhold
from dawnhold.storage import saves
from dawnhold.storage.saved_games import in_progress, named, save_as
from dawnhold.ui.games import GAME_UIS
from tests.ui import audit
from tests.ui.records.playing import leave, lose, roll, sit
from tests.ui.replay.games import played

NAMES = ["../x", "CON", "a:b*?", "🐉 名前", "save", "SAVE", "save", "<b>{0}</b>%s", "W" * 80]


def words(driver):
    return audit.words(driver.scene.root)


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_the_fullest_menu_and_its_screens_fit(window, home, size, text):
    for game in GAME_UIS:
        played(game, 12).save(home / "saves" / f"{game}.json")
    (home / "saves" / "torn.json").write_text("{")
    driver = window(size, text, draws=False)
    assert audit.faults(driver.scene) == []
    for key in "grc":
        driver.press(key)
        assert audit.faults(driver.scene) == []
        driver.press("escape")


def test_the_credits_name_the_makers_and_the_licences(window):
    driver = window()
    driver.click("Credits")
    for name in ("unofficial", "Archon", "Ares", "Lonely Star", "Cinzel", "Open Font", "CC BY"):
        assert name in words(driver)


def test_a_save_is_summed_up_once_with_no_deal_and_again_when_it_changes(window, home, monkeypatch):
    dawnhold.new_match("lair", seed=1).save(path := home / "saves" / "lair-1.json")
    read, opened = saves.read, []
    monkeypatch.setattr(saves, "read", lambda path: opened.append(path) or read(path))
    monkeypatch.delattr("dawnhold.engine.match.start")
    monkeypatch.delattr("dawnhold.games.lair.view.view.terrain")
    driver = window(draws=False)
    driver.press("g", "escape", "r", "escape")
    assert (opened, len(driver.scene.in_play)) == ([path], 1)
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"Player 1", b"Player 7"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    driver.press("g", "escape")
    assert "checksum" in str(driver.scene.damaged[0])


def test_only_the_saves_that_show_are_read_and_any_can_be_continued(window, home, monkeypatch):
    dawnhold.new_match("lich", seed=1).save(first := home / "saves" / "lich-0.json")
    for number in range(1, 200):
        os.utime(shutil.copy(first, first.with_stem(f"lich-{number}")), (1e9 - number,) * 2)
    read, opened = saves.read, []
    monkeypatch.setattr(saves, "read", lambda path: opened.append(path) or read(path))
    driver = window(draws=False)
    assert len(opened) == 4
    driver.click("Continue:lich-2")
    assert driver.scene.autosave.path.stem == "lich-2"
    leave(driver)
    driver.press("g", "o")
    driver.click("Continue:lich-15")
    assert (driver.scene.autosave.path.stem, len(opened) < 40) == ("lich-15", True)


def test_any_name_stays_text_and_no_save_replaces_another(window, home):
    driver = window(text=1.5, draws=False)
    sit(driver)
    driver.press("escape")
    for name in NAMES:
        driver.press("f5")
        driver.type(name)
        assert audit.faults(driver.scene) == []
        driver.press("return")
    assert sorted(saves.read(path).name for path in named()) == sorted(NAMES)
    assert all(path.name.isascii() for path in home.parent.rglob("*"))
    leave(driver)
    driver.press("g", "2")
    assert all(name in words(driver) for name in NAMES)
    assert audit.faults(driver.scene, may_shorten=["WWW"]) == []


def test_a_name_that_cannot_be_saved_says_why(window, home):
    driver = window(draws=False)
    sit(driver).autosave.wait()
    (home / "named").write_text("in the way")
    driver.press("escape", "f5", "return")
    assert "It was not saved" in words(driver)


@pytest.mark.parametrize(("tab", "listed"), [("In progress", in_progress), ("Named saves", named)])
def test_deleting_asks_first_and_keeps_the_file(window, tab, listed):
    driver = window(text=1.5, draws=False)
    save_as(sit(driver).match, "x" * 100_000)
    leave(driver)
    (path,) = listed()
    contents = path.read_bytes()
    driver.click("Your games")
    driver.click(tab)
    for answer, left in (("No", [path]), ("Yes", [])):
        driver.click(f"Delete:{path.stem}")
        assert audit.faults(driver.scene) == []
        driver.click(answer)
        assert listed() == left
    assert not driver.scene.input.find(f"Delete:{path.stem}")
    assert path.with_name(f"{path.name}.deleted").read_bytes() == contents


def test_todays_deal_is_begun_continued_told_and_replayed(window):
    driver = window(draws=False)
    assert "0 of" in words(driver)
    driver.press("d")
    driver.click("Daily deal")
    driver.press("return")
    roll(table := driver.scene)
    assert table.match.seed == int(f"{date.today():%Y%m%d}")
    leave(driver)
    assert "1 in progress" in words(driver)
    driver.click("Daily games")
    driver.click("Daily deal")
    assert driver.scene.match.digest() == table.match.digest()
    table = lose(driver)
    leave(driver)
    assert "✓ Deal" in words(driver)
    driver.press("d")
    assert f"Lost {table.view.score.total} points" in words(driver)
    driver.press("escape", "r")
    driver.click(next(it.id for it in driver.scene.input.spots if it.id.startswith("Replay:")))
    assert driver.scene.replay.recording.original.digest() == table.match.digest()
