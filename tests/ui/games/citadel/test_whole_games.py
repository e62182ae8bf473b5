"""Whole games through the real screens. The greedy player chooses, and no hint is asked."""

import pytest

from dawnhold.ui.table.dialogs import ResultScreen
from tests.ui.games.citadel.hands import Keys, Mouse
from tests.ui.games.citadel.positions import PEOPLE, SOLO, sit
from tests.ui.playing import said


@pytest.mark.parametrize(("kind", "players"), [(Mouse, PEOPLE), (Keys, SOLO)])
def test_a_whole_game_by_clicks_alone_and_by_keys_alone(window, kind, players):
    driver = window(draws=False)
    table = sit(driver, players, deck=["Star Chamber", "Night Knives"])
    if players is PEOPLE:
        driver.click("Ready")
    while not table.match.outcome():
        kind(driver, table).play_well()
    assert isinstance(driver.scene, ResultScreen)
    assert players[table.match.outcome().winners[0]].name in said(driver)
    assert "hints" not in table.match.notes
