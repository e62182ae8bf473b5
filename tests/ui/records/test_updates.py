"""An update to the shipped cards, boards or words takes no game out of the records."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import dawnhold
from dawnhold import api
from dawnhold.engine.save import store_setup
from dawnhold.files import backup_of
from dawnhold.paths import shipped
from dawnhold.storage import saves
from dawnhold.storage.autosave import Autosave
from dawnhold.storage.records import record_once
from dawnhold.storage.saved_games import finished, open_game
from dawnhold.storage.statistics import Statistics
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.saves import summary
from tests.ui import monkey
from tests.ui.records.playing import leave, lose, records, roll, sit

FORMAT_1 = Path(__file__).parents[2] / "formats" / "format-1"


def changed_cards(folder):
    """Copy the shipped cards of Lich's Horde there, with one number changed."""
    shutil.copytree(shipped() / "rules" / "lich", folder)
    for page in folder.glob("*.toml"):
        page.write_text(page.read_text("utf-8").replace("wave = 100", "wave = 101"), "utf-8")
    return folder


def test_a_game_begun_before_an_update_counts_and_the_next_has_todays_cards(
    window, tmp_path, monkeypatch
):
    driver = window(draws=False)
    roll(first := sit(driver))
    leave(driver)
    changed_cards(tmp_path / "later" / "rules" / "lich")
    monkeypatch.setattr(api, "shipped", lambda: tmp_path / "later")
    driver.click("Continue")
    lose(driver)
    assert [each.house_rules for each in records()] == [False]
    driver.click("Next deal")
    setup = monkey.table_of(driver).match.setup
    assert setup.rules == api.cards_of(setup.game).without_mode != first.match.setup.rules
    assert not setup.house_rules


def test_house_rules_stay_house_rules_through_a_reload_and_the_next_deal(window, tmp_path):
    driver = window(draws=False)
    roll(first := sit(driver, rules=changed_cards(tmp_path / "house")))
    leave(driver)
    driver.click("Continue")
    lose(driver)
    driver.click("Next deal")
    setup = monkey.table_of(driver).match.setup
    assert (setup.house_rules, setup.rules.model_dump()) == (
        True,
        first.match.setup.rules.model_dump(),
    )


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_format_1_game_is_known_to_have_had_the_shipped_cards_and_board(game, tmp_path):
    (file,) = FORMAT_1.glob(f"saves/{game}-*.json")
    setup = dawnhold.load_match(file).setup
    assert (setup.house_rules, setup.custom_map) == (False, False)
    again, today = api.set_up_again(setup), api.set_up(setup.game, {}, setup.map and setup.map.stem)
    for part in ("rules", "board"):
        assert store_setup(again)[part] == store_setup(today)[part]

    stored = json.loads(file.read_text())
    stored["rules"]["changed"] = True
    stored["board"] = stored["board"] and {**stored["board"], "changed": True}
    (path := tmp_path / "own.json").write_text(
        json.dumps({**stored, "checksum": saves._checksum(stored)})
    )
    assert (saves.read(path).house_rules, saves.read(path).custom_map) == (True, bool(setup.board))


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_format_1_record_gains_todays_codes_and_is_not_made_twice(game, home):
    for folder in ("finished", "records"):
        (home / folder).mkdir(parents=True)
        shutil.copy(next(FORMAT_1.glob(f"{folder}/{game}-*.json")), home / folder)
    match, scoring = dawnhold.load_match(*finished()), GAME_UIS[game].scoring
    Autosave(match, None, scoring).save()
    ((record,), (_,)) = records(), finished()
    assert record == record_once(match, scoring)
    assert record.ending_code == match.outcome().code
    assert record.difficulty_code == scoring.difficulty(match.setup, match.players)
    reworded = replace(scoring, difficulties={record.difficulty_code: "Reworded"})
    assert Statistics([record], reworded, match.setup.game.opposed).tallies["Reworded"].played == 1


@pytest.mark.parametrize("folder", ["finished", "named"])
def test_a_format_1_game_gains_its_checkpoints_when_it_is_opened(window, home, folder):
    driver, old = window(draws=False), next(FORMAT_1.glob(f"{folder}/lich-*.json"))
    (home / folder).mkdir(parents=True)
    path = Path(shutil.copy2(old, home / folder))
    summary.replay(driver.app, GAME_UIS, path)
    checkpoints = dawnhold.load_match(old).as_save().checkpoints
    assert len(saves.read(path).checkpoints) == len(checkpoints) > 0
    assert replace(saves.read(path), checkpoints=()) == saves.read(old)
    assert dawnhold.load_match(path).replayable
    assert path.stat().st_mtime_ns == old.stat().st_mtime_ns
    open_game(path)
    assert backup_of(path).read_bytes() == old.read_bytes()


def test_opening_changes_no_file_that_is_elsewhere_or_does_not_replay(home, tmp_path):
    old = next(FORMAT_1.glob("finished/lich-*.json"))
    stored = json.loads(old.read_text())
    (home / "finished").mkdir(parents=True)
    broken = json.dumps({**stored, "actions": stored["actions"][5:]})
    for folder, text in ((tmp_path, old.read_text()), (home / "finished", broken)):
        (path := folder / old.name).write_text(text)
        assert open_game(path).outcome()
        assert path.read_text() == text
