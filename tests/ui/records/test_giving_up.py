"""A streak cannot be kept by deleting a game, nor a deal met twice by chance."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

import pytest

import dawnhold
from dawnhold import api
from dawnhold.storage import records as record
from dawnhold.storage import saved_games, saves
from dawnhold.storage.statistics import Statistics
from dawnhold.ui.games import GAME_UIS
from tests.ui import audit, monkey
from tests.ui.records.playing import leave, lose, records, roll, sit, standard
from tests.ui.replay.games import HOT_SEAT, played


@pytest.fixture
def driver(window, home):
    """A window whose player has a streak of one."""
    loss = record.record_of(played("lich"), GAME_UIS["lich"].scoring)
    win = replace(loss, seed=9, winners=(0,), ended=datetime(2020, 1, 1, tzinfo=UTC))
    record.write(home / "records" / "lich-9-won.json", win)
    return window(draws=False)


def delete(driver, path):
    """Returns the question that was asked."""
    leave(driver)
    driver.press("g")
    driver.click(f"Delete:{path.stem}")
    question = audit.words(driver.scene.root)
    driver.click("Yes")
    assert not path.exists()
    return question


@pytest.mark.parametrize(("rounds", "streak"), [(0, 1), (1, 0)])
def test_deleting_a_game_past_its_first_round_ends_a_streak(driver, rounds, streak):
    roll(table := sit(driver), rounds)
    assert ("streak" in delete(driver, table.autosave.path).split("Its file")[0]) == (not streak)
    assert (len(standard().streak), len(standard().longest), standard().played) == (streak, 1, 1)
    leave(driver)
    driver.click("Records")
    assert ("Abandoned" in audit.words(driver.scene.root)) == (not streak)


def test_rewinding_to_the_first_round_does_not_make_deleting_free(driver):
    driver.app.change_settings(rewind=True)
    roll(table := sit(driver))
    table.undo()
    assert not table.match.turns
    delete(driver, table.autosave.path)
    assert standard().streak == ()


def test_a_deleted_game_that_is_brought_back_counts_by_its_ending(driver):
    roll(table := sit(driver))
    delete(driver, path := table.autosave.path)
    path.with_name(f"{path.name}.deleted").rename(path)
    leave(driver)
    driver.click("Continue")
    lose(driver)
    win, given_up, loss = records()
    assert (standard().played, loss.first_attempt, given_up.abandoned) == (2, True, True)
    won_after_all = Statistics(
        [win, given_up, replace(loss, winners=(0,))], GAME_UIS["lich"].scoring, False
    )
    assert len(won_after_all.tallies["Standard"].streak) == 2


def test_deleting_a_spare_copy_or_a_retry_of_a_counted_deal_costs_nothing(driver, home):
    roll(table := sit(driver))
    saves.write(spare := home / "saves" / "lich-1-copy.json", table.match.as_save())
    delete(driver, spare)
    roll(retry := sit(driver, seed=9))
    delete(driver, retry.autosave.path)
    assert (len(standard().streak), len(records())) == (1, 1)


@pytest.mark.parametrize("game", GAME_UIS)
def test_every_game_can_be_given_up_but_not_a_named_save_or_a_duel_of_two_people(game, home):
    def given_up(match, folder="saves"):
        match.save(path := home / folder / f"{game}-1-a.json")
        return saved_games.given_up(path, GAME_UIS[game].scoring)

    last = len(played(game).turns) - 1
    assert given_up(played(game, 0)) is None
    assert given_up(played(game, last)).abandoned
    assert given_up(played(game, last), "named") is None
    assert (given_up(played(game, last, HOT_SEAT)) is None) == GAME_UIS[game].game.opposed


def test_a_random_deal_is_never_one_already_dealt(driver, monkeypatch):
    roll(table := sit(driver, seed=10))
    delete(driver, table.autosave.path)
    roll(sit(driver, seed=11))
    draws = count(9)
    monkeypatch.setattr(api.secrets, "randbelow", lambda limit: next(draws))
    assert dawnhold.new_match("lich").seed == 12


def test_next_deal_passes_over_those_already_played(driver):
    sit(driver, seed=8)
    lose(driver)
    driver.click("Next deal")
    assert monkey.table_of(driver).match.seed == 10
