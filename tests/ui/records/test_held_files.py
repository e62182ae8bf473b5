"""Windows refuses to replace a file that another program has open. No action is lost by it."""

import threading
from pathlib import Path

import pytest
from filelock import FileLock, Timeout

import dawnhold
from dawnhold import files
from dawnhold.storage import autosave
from dawnhold.storage.saved_games import in_progress
from tests.ui import audit
from tests.ui.records.playing import leave, roll, sit


@pytest.fixture
def held(monkeypatch):
    """How many more times each path will be refused."""
    refusals, replace = {}, Path.replace

    def refusing(draft, path):
        if refusals.get(path):
            refusals[path] -= 1
            raise PermissionError(13, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(files, "_PAUSES", (0,) * len(files._PAUSES))
    return refusals


@pytest.fixture
def driver(window):
    return window(draws=False)


def words(driver):
    driver.settle()
    driver.send()
    return audit.words(driver.scene.root)


def test_a_file_held_for_a_moment_is_saved(driver, held):
    roll(table := sit(driver))
    held[table.autosave.path] = 3
    roll(table)
    assert dawnhold.load_match(table.autosave.path).digest() == table.match.digest()
    assert "✓ Saved" in words(driver)


def test_nothing_says_saved_until_a_later_try_succeeds(driver, held, monkeypatch):
    roll(table := sit(driver))
    for _ in range(2):
        monkeypatch.setattr(autosave, "_RETRY_SECONDS", 1000)
        held[table.autosave.path] = 1000
        roll(table)
        assert "Saved" not in words(driver)
        assert "Not saved" in words(driver)
        table.pause()
        assert "Saved" not in words(driver)
        driver.click("Resume")
        held.clear()
        monkeypatch.setattr(autosave, "_RETRY_SECONDS", 0)
        driver.send()
        table.autosave.wait()
        assert "✓ Saved" in words(driver)
        assert dawnhold.load_match(*in_progress()).digest() == table.match.digest()


@pytest.mark.parametrize(("still_held", "saves"), [(False, 1), (True, 2)])
def test_closing_tries_again_and_takes_a_new_file_if_it_must(driver, held, still_held, saves):
    roll(table := sit(driver))
    held[table.autosave.path] = 1000
    roll(table)
    if not still_held:
        held.clear()
    leave(driver)
    assert len(in_progress()) == saves
    resumed = dawnhold.load_match(table.autosave.path)
    assert (resumed.digest(), resumed.notes) == (table.match.digest(), {})


def test_a_slow_write_is_not_called_saved(driver, monkeypatch):
    roll(table := sit(driver))
    done = threading.Event()
    monkeypatch.setattr(autosave, "_SLOW_SECONDS", -1)
    monkeypatch.setattr("os.fsync", lambda file: done.wait(10))
    table.play(table.match.legal()[-1])
    shown = words(driver)
    done.set()
    assert ("Saving…" in shown, "Saved" in shown) == (True, False)


def test_a_game_that_is_only_being_tried_is_not_called_saved(driver):
    table = driver.open(dawnhold.new_match("lich"), trying=True)
    assert "Saved" not in words(driver)
    table.pause()
    assert "Saved" not in words(driver)


def test_the_data_folder_is_locked_against_other_windows(home):
    other = FileLock(home / ".lock", timeout=0)
    with files.locked(home), pytest.raises(Timeout):
        other.acquire()
    with other:
        assert other.is_locked
