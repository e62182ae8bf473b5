"""Whole games through the real screens. The greedy player chooses, and no hint is asked."""

import pytest

from dawnhold.bots import ask
from dawnhold.bots.lich import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound, Recover, Strike, TakeLoot
from dawnhold.ui.games.lich.playback.display_state import DisplayState
from dawnhold.ui.table.dialogs import ResultScreen
from tests.games.lich import positions
from tests.ui.games.lich.players import Keys, Mouse
from tests.ui.games.lich.positions import sit


def by_faces(action):
    """Two dice that show one number are the same to a player."""
    dice = [action.die] if isinstance(action, Strike) else getattr(action, "dice", ())
    faces = sorted(die.face for die in (*dice, *getattr(action, "keep", ())))
    fields = ("armour", "item", "face", "column", "turn_down")
    return type(action), faces, [getattr(action, name, None) for name in fields]


@pytest.mark.parametrize(("kind", "deal", "text"), [(Mouse, 3, 1), (Keys, 11, 1.5)])
def test_a_whole_game_from_the_menu_to_the_next_deal(window, kind, deal, text):
    driver = window(text=text, draws=False)
    if kind is Mouse:
        driver.click("lich")
        driver.click("deal:Numbered")
        driver.type(str(deal))
        driver.click("Begin")
    else:
        sit(driver, seed=deal)
    driver.settle()
    player, rng = kind(driver, driver.scene), Rng(1)
    match = player.table.match
    while not match.outcome():
        action, played = ask(greedy, match.state, rng), len(match.actions)
        player.play(action)
        assert [by_faces(each) for each in match.actions[played:]] == [by_faces(action)]
    assert {type(each) for each in match.actions} >= {Strike, EndRound, TakeLoot, Recover}
    assert isinstance(driver.scene, ResultScreen)
    assert "hints" not in match.notes
    player.button("Next deal")
    assert (driver.scene.match.seed, driver.scene.match.actions) == (deal + 1, ())


@pytest.mark.parametrize("kind", [Mouse, Keys])
def test_every_item_can_be_used_and_is_drawn_at_work(window, kind):
    driver = window(speed=1, draws=kind is Mouse)  # the same is drawn either way
    for name in positions.new().rules.items:
        columns = "Skeleton♥: 2♠", "Ghoul♠: 9♠ 1♦", "Zombie♣: 8♥"
        state = positions.table(*columns, dice=(2, 3, 5, 6), health=20, items=[name])
        positions.strike(state, 2, "2♠")
        table = sit(driver, state)
        use = table.view.items[0].uses[0]
        table.catch_up = lambda: None  # so that only the events advance what is shown
        kind(driver, table).play(use)
        assert table.match.actions == (use,)
        assert table.display == DisplayState.of(table.view)
        driver.app.pop()
