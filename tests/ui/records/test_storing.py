"""No crash, full disk, damaged file or second window loses a game or counts it twice."""

import json
import os
from itertools import count
from pathlib import Path

import pytest

import dawnhold
from dawnhold.storage.autosave import Autosave
from dawnhold.storage.records import read_all
from dawnhold.storage.saved_games import finished, in_progress
from dawnhold.ui.games import GAME_UIS
from tests.ui import audit
from tests.ui.records.playing import leave, lose, records, roll, sit, standard

FORMAT_1 = {
    "format": 1,
    "game": "lich",
    "seed": 20261225,
    "ended": "2026-12-25T18:30:00Z",
    "players": [{"name": "Zoë", "computer": False, "hard": False}],
    "winners": [0],
    "ending": "Held until dawn",
    "difficulty": "Standard",
    "score": 640,
    "hints": 0,
    "retries": 0,
    "rewinds": 0,
    "house_rules": False,
    "custom_map": False,
}


def put(home, name, text, encoding="utf-8"):
    (home / "records").mkdir(parents=True, exist_ok=True)
    (path := home / "records" / name).write_text(text, encoding)
    return path


def test_a_record_of_format_1_opens_and_a_copy_of_it_counts_once(home):
    put(home, "a.json", json.dumps(FORMAT_1))
    put(home, "a - Copy.json", json.dumps(FORMAT_1, indent=2, ensure_ascii=False), "utf-16")
    assert (len(records()), standard().played, standard().best.score) == (2, 1, 640)


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 3},
        {"game": "chess"},
        {"score": "many"},
        {"winners": [3]},
        {"players": []},
        {"ended": "2026-12-25T18:30:00"},
        {"ended": "0001-01-01T00:00:00Z"},
    ],
)
def test_a_damaged_record_is_named_and_kept_and_the_rest_open(window, home, damage):
    put(home, "good.json", json.dumps(FORMAT_1))
    bad = put(home, "bad.json", text := json.dumps(FORMAT_1 | damage))
    driver = window(draws=False)
    driver.press("r")
    assert "Won 1 of 1" in audit.words(driver.scene.root)
    driver.click("Damaged")
    assert str(bad) in audit.words(driver.scene.root)
    assert bad.read_text() == text


class Crash(BaseException):
    pass


def play_out(match, path):
    autosave = Autosave(match, path, GAME_UIS[match.setup.game.name].scoring)
    try:
        while match.prompt():
            match.apply(match.legal()[-1])
            autosave.save()
    finally:
        autosave.close()


def test_a_crash_at_any_step_of_saving_loses_nothing_and_counts_nothing_twice(
    monkeypatch, tmp_path
):
    def crashing(step):
        def counted(*args):
            if next(steps) == fatal:
                raise Crash
            return step(*args)

        return counted

    dying = dawnhold.new_match("lich", seed=1)
    while dying.prompt():
        dying.apply(dying.legal()[-1])
    dying.rewind(len(dying.actions) - 2)
    dying.save(tmp_path / "dying.json")
    monkeypatch.setattr("os.fsync", lambda file: None)
    for name in ("replace", "unlink"):
        monkeypatch.setattr(Path, name, crashing(getattr(Path, name)))
    for fatal in count(1):
        monkeypatch.setenv("DAWNHOLD_HOME", str(tmp_path / str(fatal)))
        steps, match = count(), dawnhold.load_match(tmp_path / "dying.json")
        try:
            play_out(match, None)
            break
        except Crash:
            for path in in_progress():
                resumed = dawnhold.load_match(path)
                assert len(resumed.actions) >= len(match.actions) - 2
                play_out(resumed, path)
        ((name, record),) = read_all()[0].items()
        assert (record.first_attempt, in_progress()) == (True, [])
        assert [path.name for path in finished()] == [name]
    assert fatal > 4


def test_only_old_drafts_are_swept_away(window, home):
    old, _ = put(home, ".a.json.7.tmp", "{"), put(home, ".b.json.8.tmp", "{")
    for path in (old, put(home, "c.json", "{")):
        os.utime(path, (1e9, 1e9))
    window(draws=False)
    assert {path.name for path in old.parent.iterdir()} == {".b.json.8.tmp", "c.json"}


def test_a_record_that_cannot_be_written_says_so_and_the_game_can_be_ended_again(window, home):
    driver = window(draws=False)
    sit(driver).autosave.wait()
    (home / "records").write_text("in the way")
    lose(driver)
    assert "could not be recorded" in audit.words(driver.scene.root)
    leave(driver)
    (home / "records").unlink()
    driver.click("Continue")
    lose(driver)
    assert standard().best is not None


def test_two_windows_on_one_save_each_keep_their_game(window):
    one = window(draws=False)
    roll(first := sit(one))
    other = window(draws=False)
    other.click("Continue")
    (second := other.scene).autosave.wait()
    assert len(in_progress()) == 1
    roll(first, 2)
    second.play(second.match.legal()[0])
    second.autosave.wait()
    kept = {dawnhold.load_match(path).digest() for path in in_progress()}
    assert kept == {first.match.digest(), second.match.digest()}
    lose(one)
    assert dawnhold.load_match(*in_progress()).digest() == second.match.digest()
    lose(other)
    assert ([each.retries for each in records()], standard().played) == ([0, 1], 1)


def test_a_menu_that_was_left_open_continues_from_the_latest_action(window):
    roll(table := sit(window(draws=False)))
    other = window(draws=False)
    roll(table)
    other.click("Continue")
    assert (other.scene.match.digest(), other.scene.match.notes) == (table.match.digest(), {})


def test_the_backup_of_a_damaged_save_is_no_retry(window):
    driver = window(draws=False)
    roll(table := sit(driver), 2)
    table.autosave.path.write_text("{")
    leave(driver)
    driver.click("Damaged")
    driver.click("Yes")
    leave(driver)
    driver.click("Continue")
    lose(driver)
    assert standard().best is not None
