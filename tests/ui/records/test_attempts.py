"""Only a deal's first attempt sets its score."""

import shutil

import pytest

import dawnhold
from dawnhold.paths import shipped
from dawnhold.storage.autosave import Autosave
from dawnhold.storage.records import record_once
from dawnhold.storage.saved_games import finished, in_progress, save_as
from dawnhold.ui.games import GAME_UIS
from tests.ui import audit, monkey
from tests.ui.records.playing import leave, lose, records, roll, sit, standard
from tests.ui.replay.games import played


@pytest.fixture
def driver(window):
    return window(draws=False)


def test_a_first_attempt_counts_however_often_it_is_left_and_continued(driver):
    roll(sit(driver))
    leave(driver)
    driver.click("Continue")
    table = lose(driver)
    (record,) = records()
    assert (record.score, record.ending) == (table.view.score.total, table.view.outcome.reason)
    assert (standard().played, standard().best) == (1, record)
    assert "Standard: won 0 of 1" in audit.words(driver.scene.root)


def test_the_same_deal_again_is_a_retry_and_counts_for_nothing(driver):
    sit(driver)
    lose(driver)
    first = standard()
    driver.click("Same deal")
    table = monkey.table_of(driver)
    table.play(table.match.legal()[0])
    lose(driver)
    assert [each.retries for each in records()] == [0, 1]
    assert standard() == first
    assert "first attempt" in audit.words(driver.scene.root)


@pytest.mark.parametrize("difficulty", ["Standard", "Dusk"])
def test_a_deal_that_was_abandoned_and_begun_again_sets_no_score(driver, difficulty):
    roll(sit(driver, difficulty=difficulty))
    leave(driver)
    in_progress()[0].unlink()
    sit(driver)
    lose(driver)
    assert (standard().played, standard().best) == (1, None)


def test_a_deal_that_was_only_looked_at_is_still_new(driver):
    table = sit(driver)
    table.play(table.match.legal()[0])
    assert table.match.can_undo()
    leave(driver)
    assert sit(driver).match.notes == {}


def test_a_first_attempt_survives_a_restart_until_that_gets_further(driver):
    roll(first := sit(driver), 2)
    leave(driver)
    roll(second := sit(driver))
    path = first.autosave.path
    assert driver.open(dawnhold.load_match(path), path).match.notes == {}
    roll(second, 2)
    assert driver.open(dawnhold.load_match(path), path).match.notes == {"retries": 1}


@pytest.mark.parametrize(("rounds_after", "notes"), [(0, {}), (1, {"retries": 1})])
def test_a_named_save_is_a_retry_once_the_game_has_gone_past_it(driver, rounds_after, notes):
    roll(table := sit(driver))
    path = save_as(table.match, "here")
    before = path.read_bytes()
    roll(table, rounds_after)
    leave(driver)
    driver.press("g", "2")
    driver.click(f"Load:{path.stem}")
    assert driver.scene.match.notes == notes
    lose(driver)
    assert path.read_bytes() == before
    assert (standard().best is None) == bool(notes)


def test_playing_on_from_a_replay_leaves_the_first_ending_and_its_replay(driver):
    sit(driver)
    ended = lose(driver).match.digest()
    first = standard()
    driver.press("p", "home", "o")
    driver.scene.play(driver.scene.match.legal()[0])
    lose(driver)
    assert ([each.rewinds for each in records()], standard()) == ([0, 1], first)
    assert ended in {dawnhold.load_match(path).digest() for path in finished()}


def test_a_hint_is_kept_even_if_no_action_follows_it(driver):
    sit(driver)
    driver.press("h", "h")
    driver.settle()
    leave(driver)
    driver.click("Continue")
    lose(driver)
    assert standard().best.hints > 0


def test_a_tutorial_leaves_no_record_and_does_not_use_up_its_deal(driver):
    match = dawnhold.new_match("lich", seed=1)
    match.notes["tutorial"] = 1
    driver.open(match)
    lose(driver)
    assert (records(), sit(driver).match.notes) == ([], {})


def test_house_rules_are_kept_out_of_the_figures(driver, tmp_path):
    house = shutil.copytree(shipped() / "rules" / "lich", tmp_path / "house")
    for page in house.glob("*.toml"):
        page.write_text(page.read_text("utf-8").replace("wave = 100", "wave = 101"), "utf-8")
    sit(driver, rules=house)
    lose(driver)
    assert ([each.house_rules for each in records()], standard().played) == ([True], 0)
    assert "house rules" in audit.words(driver.scene.root)


@pytest.mark.parametrize(("board", "custom"), [("starter", True), ("the-whispers", False)])
def test_a_shipped_board_is_known_wherever_it_lies(tmp_path, board, custom):
    maps = shutil.copytree(shipped() / "maps" / "vanguard", tmp_path / "maps")
    match = dawnhold.new_match("vanguard", seed=1, map=maps / f"{board}.tmx")
    while match.prompt():
        match.apply(match.legal()[-1])
    assert record_once(match, GAME_UIS["vanguard"].scoring).custom_map == custom


@pytest.mark.parametrize("game", GAME_UIS)
def test_every_game_is_recorded_at_one_of_its_difficulties_even_after_a_reload(game, tmp_path):
    played(game).save(tmp_path / "game.json")
    for match in (played(game), dawnhold.load_match(tmp_path / "game.json")):
        Autosave(match, None, GAME_UIS[game].scoring).save()
    (record,), scoring = records(), GAME_UIS[game].scoring
    assert record.difficulty == scoring.difficulties[record.difficulty_code]
    assert (record.house_rules, record.custom_map) == (False, False)
    assert str(score := scoring.score(match)) in scoring.worded(score)
