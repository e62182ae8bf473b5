import json
import random

import pytest

import dawnhold
from dawnhold.storage.saved_games import in_progress
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.menu import Menu
from dawnhold.ui.table.dialogs import ResultScreen
from tests.ui import audit, monkey
from tests.ui.replay.games import played, watch

pytestmark = [pytest.mark.parametrize("game", GAME_UIS), pytest.mark.usefixtures("rough_forecast")]


def test_keys_alone_move_through_the_game(window, game):
    driver, match = window(draws=False), played(game)
    table = watch(driver, match)
    viewer = table.replay
    driver.press("left", "right", "right", "right", "left")
    assert table.match.digest() == played(game, 2).digest()
    driver.press("home", "page down", "page down", "page up")
    assert viewer.position == viewer.marks[0]
    driver.press("end", "right")
    driver.settle()
    assert (driver.scene, table.match.digest()) == (table, match.digest())
    driver.press("escape")
    assert isinstance(driver.scene, Menu)


def test_the_mouse_alone_moves_through_the_game(window, game):
    driver = window(draws=False)
    viewer = watch(driver, played(game)).replay
    for button in ("Step", "Step", "Step back"):
        driver.click(button)
    assert viewer.position == 1
    driver.click("timeline")
    assert viewer.position == pytest.approx(viewer.length / 2, abs=1)
    driver.click("Earlier")
    assert viewer.position in [0, *viewer.marks]
    driver.drag("timeline", (driver.scene.size.x, 0))
    assert viewer.position == viewer.length
    driver.click("Close")
    assert isinstance(driver.scene, Menu)


def test_playing_animates_pauses_and_stops_at_the_saved_position(window, game):
    driver, match = window(speed=4, draws=False), played(game, 20)
    table = watch(driver, match)
    driver.press("space")
    animated = False
    while table.replay.position < 5:
        driver.send(seconds=0.02)
        animated |= table.animating
    driver.click("Play or pause")
    for _ in range(5):
        driver.send(seconds=1)
    assert (animated, table.replay.position) == (True, 5)
    driver.press("space")
    while table.replay.playing:
        driver.send(seconds=0.5)
    assert (driver.scene, table.match.digest()) == (table, match.digest())
    stepped = table.display, table.playback.chronicle.entries
    driver.press("home", "end")
    assert (table.display, table.playback.chronicle.entries) == stepped


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_the_replay_fits_the_screen(window, game, size, text):
    driver = window(size, text, draws=False)
    table = watch(driver, played(game))
    for tenth in range(11):
        table.replay.seek(table.replay.length * tenth // 10)
        assert audit.faults(table) == []


def test_nothing_done_in_a_replay_changes_the_game_or_writes_a_file(window, game, home):
    driver, match, rng = window(speed=1, draws=False), played(game, 30), random.Random(game)
    table = watch(driver, match)
    keys = [key for key in monkey.KEYS if key not in ("o", "escape")]
    for _ in range(80):
        ways_out = ("Close", "Play on from here", "Settings")
        spots = [s.id for s in driver.scene.input.spots if s.widget.action and s.id not in ways_out]
        if spots and rng.random() < 0.5:
            driver.click(rng.choice(spots))
        else:
            driver.press(rng.choice(keys))
        if driver.scene is not table and rng.random() < 0.5:
            driver.press("escape")
    assert table.match.digest() == played(game, table.replay.position).digest()
    assert not list(home.rglob("*.json"))


def test_play_on_starts_a_new_save_and_leaves_the_original(window, game, home):
    played(game, 20).save(original := home / "saves" / "old.json")
    before, driver = original.read_bytes(), window(draws=False)
    driver.click("Your games")
    assert audit.faults(driver.scene) == []
    driver.click("Replay:old")
    driver.press("right", "right", "right", "o")
    table = monkey.table_of(driver)
    table.autosave.wait()
    [new] = set(in_progress()) - {original}
    branch = dawnhold.load_match(new)
    assert branch.actions[:3] == played(game, 3).actions
    assert len(branch.actions) < 20
    assert (branch.notes["rewinds"], branch.players) == (1, played(game, 0).players)
    assert original.read_bytes() == before


def test_the_result_screen_leads_to_the_replay_and_back(window, game):
    driver = window(text=1.5, draws=False)
    driver.open(played(game))
    driver.settle()
    assert audit.faults(driver.scene) == []
    driver.click("Replay")
    driver.press("end", "o")
    assert "over" in driver.scene.notice
    driver.press("escape")
    assert isinstance(driver.scene, ResultScreen)


def test_a_history_that_no_longer_replays_says_so(window, game, home):
    played(game).save(path := home / "finished" / "old.json")
    path.write_text(json.dumps({**json.loads(path.read_text()), "actions": []}))
    (home / "finished" / "torn.json").write_text("{")
    driver = window(draws=False)
    driver.press("g")
    assert "torn.json" in audit.words(driver.scene.root)
    for button in ("Replay:old", "Review:old"):
        driver.click(button)
        assert "cannot be replayed" in audit.words(driver.scene.root)
        driver.press("escape")
    driver.open(dawnhold.load_match(path))
    driver.settle()
    driver.click("Review")
    assert "cannot be replayed" in driver.scene.notice
