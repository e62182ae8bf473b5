"""What the shared table does for every game, at moments that whole games seldom come to."""

from concurrent.futures import Future

import pytest

import dawnhold
from dawnhold.engine.game import Player
from dawnhold.games.lair.actions import EndTurn
from dawnhold.games.vanguard.actions import EndDefense
from dawnhold.ui.table.dialogs import ResultScreen, counted
from dawnhold.ui.table.duel.result import duel_result
from dawnhold.ui.toolkit.dialogs import Confirm
from tests.ui.games.lair.positions import quest
from tests.ui.playing import sit
from tests.ui.replay.games import played

ADA, ROBOT = Player("Ada"), Player("Robot", computer=True)


@pytest.fixture
def after_a_partner(window):
    """A new round, whose first turn a computer partner has passed on. Undo could take that back."""
    driver = window(draws=False)
    table = sit(driver, match := quest(("Robot", True), ("Ada",)))
    chosen = len(match.turns)
    table.play(EndTurn())
    driver.settle()
    assert match.can_undo()
    return driver, match, chosen


def test_undo_says_so_when_only_the_computers_moves_could_be_taken_back(after_a_partner):
    driver, match, _ = after_a_partner
    before = match.digest(), match.actions
    driver.press("z")
    assert (match.digest(), match.actions) == before
    assert "Undo stops" in driver.scene.notice


def test_a_rewind_gets_past_those_moves_after_asking(after_a_partner):
    driver, match, chosen = after_a_partner
    driver.app.change_settings(rewind=True)
    driver.press("z")
    assert isinstance(driver.scene, Confirm)
    assert not match.notes
    driver.press("return")
    assert (len(match.turns), match.notes) == (chosen, {"rewinds": 1})


@pytest.mark.parametrize("game", ["citadel", "zones"])
def test_undo_and_hints_wait_for_a_computer_opponent(window, game):
    driver = window(draws=False)
    driver.app.change_settings(rewind=True)
    driver.app.workers.submit = lambda *job: Future()
    match = played(game, 25, [ROBOT, ROBOT])
    table = driver.open(match)
    driver.send()
    for button in ("Undo", "Hint"):
        driver.click(button)
        assert (table.notice, len(match.turns)) == ("The computer is playing.", 25)


def test_no_rising_number_hangs_behind_the_result(window):
    driver = window(draws=False)
    table = sit(driver, match := dawnhold.new_match("vanguard", seed=1))
    while not match.outcome():
        table.play(EndDefense())
    assert table.playback.floaters
    driver.settle()
    assert (isinstance(driver.scene, ResultScreen), table.playback.floaters) == (True, [])


def test_a_duel_is_a_defeat_only_when_the_computer_beats_a_person():
    (winner,) = played("zones").outcome().winners
    way = -1 if winner else 1
    seatings = [ROBOT, ADA], [ADA, ROBOT], [ADA, ADA], [ROBOT, ROBOT]
    results = [duel_result(played("zones", players=it[::way]), "", (), None) for it in seatings]
    assert [result.good for result in results] == [False, True, True, True]
    assert [result.headline for result in results[:2]] == ["Defeat", "Victory"]


def test_a_figure_of_one_is_named_in_the_singular():
    names = [counted(number, "wave slain", "waves slain")[1] for number in range(3)]
    assert names == ["waves slain", "wave slain", "waves slain"]
