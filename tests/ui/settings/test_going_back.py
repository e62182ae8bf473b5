"""Rewinding past dice, and being asked first, at every table."""

import pytest

from dawnhold.storage.saved_games import in_progress
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.table.dialogs import Curtain
from dawnhold.ui.toolkit.dialogs import Confirm
from tests.ui import audit
from tests.ui.settings.playing import (
    greedy_choice,
    new_match,
    play_one,
    played_out,
    sit,
    to_the_table,
    whole_game,
)

pytestmark = pytest.mark.usefixtures("rough_forecast")
SEATINGS = [
    ("lich", {}),
    ("vanguard", {"players": 2, "computers": [1]}),
    ("lair", {"players": 2, "computers": [1]}),
    ("citadel", {"computers": [1]}),
    ("zones", {"computers": [1]}),
]


@pytest.fixture
def driver(window):
    driver = window(text=1.5, draws=False)
    driver.app.change_settings(rewind=True)
    return driver


@pytest.mark.parametrize(("game", "seating"), SEATINGS)
def test_rewind_retraces_a_persons_choices_and_marks_the_game(driver, game, seating):
    table = sit(driver, match := new_match(game, **seating))
    asked = []
    for _ in range(7):
        asked.append((match.digest(), audit.words(table.playback.chronicle.whole())))
        play_one(driver)
    while asked:
        driver.press("z")
        to_the_table(driver)
        assert (match.digest(), audit.words(table.playback.chronicle.whole())) == asked.pop()
    assert match.notes["rewinds"]
    assert audit.faults(table) == []


@pytest.mark.parametrize("game", ["lich", "lair"])
def test_undo_stops_at_the_dice_until_the_setting_is_on(window, game):
    driver = window(draws=False)
    table = sit(driver, match := new_match(game))
    while not match.turns or match.can_undo():
        play_one(driver)
    length = len(match.turns)
    driver.click("Undo")
    assert (len(match.turns), match.notes) == (length, {})
    assert "Undo stops" in table.notice
    driver.app.change_settings(rewind=True)
    assert "Rewind" in audit.words(driver.spot("Undo").widget)
    driver.click("Undo")
    assert (len(match.turns), match.notes) == (length - 1, {"rewinds": 1})


@pytest.mark.parametrize("game", ["citadel", "zones"])
def test_a_rewind_to_the_other_persons_secrets_draws_the_curtain_first(driver, game):
    table, curtains = sit(driver, match := new_match(game)), 0
    for _ in range(15):
        play_one(driver)
    while len(match.turns) > 4:
        before = table.viewing_seat
        driver.press("z")
        assert table.viewing_seat == match.prompt().seat
        if table.viewing_seat != before and table.has_secrets():
            curtains += 1
            driver.press("z", "escape")
            assert isinstance(driver.scene, Curtain)
        to_the_table(driver)
    assert curtains


@pytest.mark.parametrize("game", ["lich", "zones"])
def test_a_finished_game_can_be_rewound_and_is_in_progress_again(driver, game):
    table = sit(driver, match := played_out(game, leaving=1))
    before = match.digest()
    table.play(greedy_choice(match, match.legal()))
    to_the_table(driver)
    assert match.outcome()
    driver.press("z")
    table.autosave.wait()
    assert (match.digest(), in_progress()) == (before, [table.autosave.path])


@pytest.mark.parametrize("game", GAME_UIS)
def test_ending_a_turn_early_asks_first_unless_confirmations_are_off(driver, game):
    sit(driver, match := played_out(game, leaving=len(whole_game(game)) - 16))
    for _ in range(60):
        length = len(match.turns)
        driver.press("space")
        if isinstance(driver.scene, Confirm):
            break
        while len(match.turns) > length:
            to_the_table(driver)
            driver.press("z")
        to_the_table(driver)
        play_one(driver)
    assert isinstance(driver.scene, Confirm)
    driver.press("escape")
    assert len(match.turns) == length
    driver.app.change_settings(confirmations=False)
    driver.press("space")
    assert len(match.turns) > length
