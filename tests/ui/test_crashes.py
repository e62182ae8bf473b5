"""An unexpected error loses nothing, and leaves a report."""

import json

import pytest

import dawnhold
from dawnhold.games.lich.rules import player_phase
from dawnhold.storage.saved_games import in_progress
from dawnhold.ui.screens.menu import Menu
from positions import greedy_move
from tests.ui import audit


def fail(*_):
    raise ZeroDivisionError("a bug")


@pytest.fixture
def playing(window):
    driver = window(text=1.5)
    table = driver.open(dawnhold.new_match("lich", seed=4))
    for _ in range(2):
        table.play(greedy_move(table.match))
    driver.settle()
    return driver, table


def the_report(home):
    (path,) = (home / "reports").glob("*.json")
    return path, "\n".join(json.loads(path.read_text())["error"])


def test_a_bug_in_a_rule_leaves_the_game_saved_and_a_report_that_replays(
    playing, home, monkeypatch
):
    driver, table = playing
    before = table.match.digest()
    with monkeypatch.context() as broken:
        broken.setattr(player_phase.Attack, "resolve", fail)
        driver.loop.guarded(lambda: table.play(table.match.legal()[0]))
        assert dawnhold.load_match(in_progress()[0]).digest() == before

    path, error = the_report(home)
    assert "ZeroDivisionError: a bug" in error
    assert "The action was: {" in error
    reported = dawnhold.load_match(path)
    assert reported.replayable
    assert reported.actions == table.match.actions
    told = audit.words(driver.scene.root)
    assert "Your game is saved." in told
    assert str(path) in told
    assert audit.faults(driver.scene) == []
    driver.press("escape")
    driver.click("Continue")
    assert driver.scene.match.digest() == before


def test_an_action_that_was_played_but_could_not_be_shown_is_saved(playing, monkeypatch):
    driver, table = playing
    monkeypatch.setattr(type(table), "look_ahead", fail)
    driver.loop.guarded(lambda: table.play(greedy_move(table.match)))
    assert "Your game is saved." in audit.words(driver.scene.root)
    assert len(dawnhold.load_match(in_progress()[0]).actions) == 3


def test_if_the_menu_is_broken_too_the_program_ends_with_the_same_words(window, home, monkeypatch):
    driver = window()
    monkeypatch.setattr(Menu, "build", fail)
    with pytest.raises(dawnhold.DawnholdError) as ending:
        driver.loop.guarded(fail)
    path, error = the_report(home)
    assert str(path) in str(ending.value)
    assert "saved" not in str(ending.value).replace(str(path), "")
    assert "a bug" in error


def test_a_report_that_cannot_be_written_is_printed(playing, home, capsys):
    driver, _ = playing
    (home / "reports").write_text("in the way")
    driver.loop.guarded(fail)
    assert "could not be written" in audit.words(driver.scene.root)
    assert "ZeroDivisionError: a bug" in capsys.readouterr().err
