"""Whole games through the real screens, and the choices that a game may not come to."""

import pytest

from dawnhold.bots import ask, random_bot
from dawnhold.bots.zones import greedy
from dawnhold.engine.rng import Rng
from dawnhold.ui.table.dialogs import ResultScreen
from tests.games.zones.duel import Duel
from tests.ui.games.zones.hands import Keys, Mouse
from tests.ui.games.zones.positions import sit
from tests.ui.monkey import table_of
from tests.ui.playing import said


def play_out(player, seed):
    """Mostly as the computer would, with a random action now and then."""
    match, rng = player.table.match, Rng(seed)
    player.sit_down()
    while not match.outcome():
        bot = greedy if rng.below(4) else random_bot
        player.play(ask(bot, match.state, rng, match.legal()))
        player.sit_down()
    assert isinstance(player.driver.scene, ResultScreen)
    assert f"{player.table.names[match.outcome().winners[0]]} wins" in said(player.driver)
    assert "hints" not in match.notes


def test_a_whole_hot_seat_game_by_clicks_alone(window):
    driver = window(draws=False)
    driver.click("zones")
    driver.scene.seed = 3
    for button in ("seat 2:Person", "board:The Broken Bridge", "Begin"):
        driver.click(button)
    play_out(Mouse(driver, table_of(driver)), 3)


def test_a_whole_game_against_the_computer_by_keys_alone(window):
    driver = window(draws=False)
    for _ in range(20):
        if driver.scene.input.focus != "zones" or not driver.scene.input.by_keys:
            driver.press("tab")
    driver.press("return")
    driver.scene.seed = 5
    driver.press("return")
    play_out(Keys(driver, table_of(driver)), 5)


@pytest.mark.parametrize("player", [Mouse, Keys])
@pytest.mark.parametrize("card", ["Raise the Fallen", "Soul Bond", "Again", "Shatter"])
def test_a_choice_inside_an_effect_can_be_made(window, player, card):
    duel = Duel(hand=[card, "Pawn", "Guard", "Sword", "Axe"])
    duel.enemy("Guard", "c2", equipment=("Sword", "Mail"))
    duel.ours.deck.discards += ["Hound", "Imp"]
    driver = window(draws=False)
    table = sit(driver, duel)
    hands = player(driver, table)
    hands.play(next(each for each in table.view.legal if each.card_used() == card))
    assert table.view.asking != "turn"
    hands.play(table.view.legal[-1])
    assert table.view.asking == "turn"


@pytest.mark.parametrize("player", [Mouse, Keys])
def test_any_card_of_a_large_hand_can_be_discarded(window, player):
    hand = ["Pawn", "Guard", "Wall", "Sword", "Axe", "Bow", "Mail", "Charm", "Plate", "Bolt"]
    hand += ["Salve", "Flag"]
    driver = window(draws=False)
    table = sit(driver, Duel(hand=hand))
    hands = player(driver, table)
    hands.play(table.view.legal[-1])
    hands.play(table.view.legal[-1])
    assert table.view.sides[0].discards == ("Flag",)
