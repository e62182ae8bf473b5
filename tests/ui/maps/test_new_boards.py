"""Generated and blank boards in the window."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

import dawnhold
from dawnhold.custom_maps.library import own_maps
from dawnhold.custom_maps.report import check_map
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.board.generator import generate
from dawnhold.paths import own_maps_folder
from dawnhold.storage.records import record_of
from dawnhold.storage.statistics import why_excluded
from dawnhold.ui.games.vanguard import VANGUARD_UI
from dawnhold.ui.screens.daily import Daily
from dawnhold.ui.screens.wording import choices
from dawnhold.ui.toolkit.board_art import art_of
from tests.cli.command import run
from tests.ui import audit


def test_a_new_board_is_played_from_the_set_up_screen_and_the_choice_is_remembered(window):
    driver = window(draws=False)
    driver.click("vanguard")
    driver.click("board:A new board")
    assert not audit.faults(driver.scene)
    driver.press("return")
    match = driver.scene.match
    assert match.setup.board == generate(match.seed)
    assert VANGUARD_UI.setup(driver.scene.app, VANGUARD_UI).map == VANGUARD.map_of("random")
    record = record_of(match, VANGUARD_UI.scoring)
    assert why_excluded(record) is None
    assert choices(record)[0] == f"{match.setup.board.name}, a new board"


def test_the_art_comes_back_on_another_machine(tmp_path):
    dawnhold.new_match("vanguard", seed=5, map="random").save(tmp_path / "save.json")
    setup = replace(dawnhold.load_match(tmp_path / "save.json").setup, map=Path("gone/random.tmx"))
    assert check_map(art_of(setup)).board == generate(5)


def test_a_daily_has_the_days_board_whatever_maps_the_player_has():
    run("map", "new", "vanguard", own_maps_folder() / "random")
    daily, day = Daily(noun="siege", options=lambda rng, cards: {"map": "random"}), date(2027, 4, 2)
    setup = daily.set_up(VANGUARD, day)
    assert setup.board == generate(daily.seed(day))
    assert daily.day_played(setup, daily.seed(day)) == day
    assert daily.day_played(dawnhold.new_match("vanguard").setup, daily.seed(day)) is None


@pytest.mark.parametrize(("start", "playable"), [("A blank map", False), ("A generated map", True)])
def test_the_maps_screen_starts_a_blank_or_a_generated_map(window, start, playable):
    driver = window((1024, 576), 1.5, draws=False)
    driver.click("Maps")
    driver.press("n")
    driver.click(f"start:{start}")
    assert not audit.faults(driver.scene)
    driver.press("return")
    assert [(it.name, it.report.playable) for it in own_maps()] == [("My Board", playable)]
