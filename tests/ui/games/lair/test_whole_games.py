"""Whole quests through the real screens, each move being the greedy player's."""

import pytest

from dawnhold.ui.table.dialogs import ResultScreen
from positions import greedy_move
from tests.ui import audit
from tests.ui.games.lair.hands import Keys, Mouse
from tests.ui.games.lair.positions import quest
from tests.ui.playing import said, sit


@pytest.mark.parametrize(
    ("hand", "options"),
    [(Mouse, {"quest": 11, "whelp": True}), (Keys, {"quest": 9})],
    ids=["mouse", "keys"],
)
def test_a_whole_quest_is_played_and_shown_truly(window, hand, options):
    driver = window(draws=False)
    table = sit(driver, match := quest(outfit=True, **options))
    player, catch_up = hand(driver, table), table.catch_up

    def catch_up_with_nothing_to_mend():
        animated = table.display
        catch_up()
        assert animated == table.display

    table.catch_up = catch_up_with_nothing_to_mend
    while not match.outcome():
        action = greedy_move(match)
        player.play(action)
        assert match.actions[-1] == action
    assert isinstance(driver.scene, ResultScreen)
    ending = table.view.quest.victory if match.outcome().won else table.view.quest.failure
    assert ending in said(driver)
    assert ending in str(table.playback.chronicle.entries[-1])
    assert audit.faults(driver.scene) == []
