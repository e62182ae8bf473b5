"""The window on a game of which one round was played under earlier rules."""

import json

import pytest

import dawnhold
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.table import undo
from dawnhold.ui.table.dialogs import ResultScreen
from tests.engine.updates import fix_a_rule, rounds_of
from tests.ui import audit
from tests.ui.replay.games import played, watch


@pytest.mark.parametrize("game", GAME_UIS)
def test_the_replay_steps_over_it_and_says_why(window, game, tmp_path, monkeypatch):
    (match := played(game)).save(tmp_path / "game.json")
    start, end = fix_a_rule(monkeypatch, match)
    driver = window(draws=False)
    table = watch(driver, dawnhold.load_match(tmp_path / "game.json"))
    assert "earlier rules" in table.notice
    table.replay.seek(start)
    driver.send()
    assert "Stepped over" in audit.words(table.root)
    driver.press("right")
    assert "earlier rules" in table.notice
    driver.press("right", "end")
    driver.settle()
    assert table.replay.position == len(match.turns) - (end - start - 1)
    assert table.match.digest() == match.digest()


@pytest.mark.parametrize("game", GAME_UIS)
@pytest.mark.parametrize("lost", [0, 1])
def test_figures_that_arrived_in_lost_rounds_can_be_shown(window, game, lost, tmp_path):
    played(game).save(path := tmp_path / "game.json")
    stored = json.loads(path.read_bytes())
    for checkpoint in stored["checkpoints"][lost:-1:2]:
        stored["actions"][checkpoint["after"]] = None
    path.write_text(json.dumps(stored))
    driver = window(draws=False)
    table = watch(driver, dawnhold.load_match(path))
    for start in table.replay.gaps:
        table.replay.seek(start)
        driver.press("right", "right")
    driver.press("end")
    assert table.match.digest() == played(game).digest()
    assert table.replay.gaps
    driver.open(dawnhold.load_match(path))
    driver.settle()
    assert isinstance(driver.scene, ResultScreen)


def test_rewinding_past_it_takes_back_the_whole_round(window, tmp_path, monkeypatch):
    match = played("lich")
    played("lich", rounds_of(match)[2]).save(tmp_path / "game.json")
    start, _ = fix_a_rule(monkeypatch, match)
    driver = window(draws=False)
    driver.app.change_settings(rewind=True)
    table = driver.open(dawnhold.load_match(tmp_path / "game.json"))
    driver.settle()
    undo.undo(table)
    assert (table.match.digest(), table.match.replayable) == (played("lich", start).digest(), True)


def test_the_menu_does_not_call_a_newer_save_damaged(window, home):
    played("lich", 3).save(path := home / "saves" / "lich-1-new.json")
    path.write_text(json.dumps({**json.loads(path.read_text()), "revision": 99}))
    driver = window(draws=False)
    driver.click("Damaged")
    words = "".join(audit.words(scene.root) for scene in driver.app.scenes)
    assert "newer Dawnhold" in words
    assert "damaged" not in words.replace(str(path), "")
