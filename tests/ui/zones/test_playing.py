"""Whole games through the real screens, and the secrets that those keep."""

import pytest

import dawnhold
from dawnhold.bots import ask, random_bot
from dawnhold.bots.zones import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.zones import events
from dawnhold.ui.tabletop.dialogs import Curtain, ResultScreen
from tests.games.zones.duel import Duel
from tests.ui import audit
from tests.ui.zones.hands import Keys, Mouse
from tests.ui.zones.positions import PEOPLE, seat


def play_out(player, seed):
    """Mostly as the computer would, with a random action now and then."""
    match, rng = player.table.match, Rng(seed)
    player.sit_down()
    while not match.outcome():
        bot = greedy if rng.below(4) else random_bot
        player.perform(ask(bot, match.state, rng, match.legal()).action)
        player.sit_down()
    assert isinstance(player.driver.scene, ResultScreen)
    assert f"{player.table.names[match.outcome().winners[0]]} wins" in audit.words(
        player.driver.scene.root
    )
    assert "hints" not in match.notes


def test_a_whole_hot_seat_game_by_clicks_alone(window):
    driver = window(draws=False)
    driver.click("zones")
    driver.scene.seed = 3
    for button in ("seat 2:Person", "board:The Broken Bridge", "Begin"):
        driver.click(button)
    play_out(Mouse(driver), 3)


def test_a_whole_game_against_the_computer_by_keys_alone(window):
    driver = window(draws=False)
    for _ in range(20):
        if driver.scene.input.focus != "zones" or not driver.scene.input.by_keys:
            driver.press("tab")
    driver.press("return")
    driver.scene.seed = 5
    driver.press("return")
    play_out(Keys(driver), 5)


@pytest.mark.parametrize("player", [Mouse, Keys])
@pytest.mark.parametrize("card", ["Raise the Fallen", "Soul Bond", "Again", "Shatter"])
def test_a_choice_inside_an_effect_can_be_made(window, player, card):
    duel = Duel(hand=[card, "Pawn", "Guard", "Sword", "Axe"])
    duel.enemy("Guard", "c2", equipment=("Sword", "Mail"))
    duel.ours.deck.discards += ["Hound", "Imp"]
    driver = window(draws=False)
    table, hands = seat(driver, duel), player(driver)
    hands.perform(next(each for each in table.view.legal if each.card_used() == card))
    assert table.view.asking != "turn"
    hands.perform(table.view.legal[-1])
    assert table.view.asking == "turn"


@pytest.mark.parametrize("player", [Mouse, Keys])
def test_any_card_of_a_large_hand_can_be_discarded(window, player):
    hand = ["Pawn", "Guard", "Wall", "Sword", "Axe", "Bow", "Mail", "Charm", "Plate", "Bolt"]
    hand += ["Salve", "Flag"]
    driver = window(draws=False)
    table, hands = seat(driver, Duel(hand=hand)), player(driver)
    hands.perform(table.view.legal[-1])
    hands.perform(table.view.legal[-1])
    assert table.view.sides[0].discards == ("Flag",)


def cards_shown(table):
    return {s.id.removeprefix("card:") for s in table.input.spots if s.id.startswith("card:")}


def test_the_curtain_falls_before_the_next_hand_is_drawn_on_the_screen(window):
    duel = Duel(hand=["Sword"])
    duel.theirs.hand[:], duel.theirs.deck.cards[:] = ["Bolt"], ["Charm"] * 9
    driver = window(speed=1, draws=False)
    table = seat(driver, duel, PEOPLE)
    driver.press("space")
    while driver.scene is table:
        assert cards_shown(table) == {"Sword"}
        driver.send(seconds=0.1)
    assert isinstance(driver.scene, Curtain)
    assert driver.scene.backdrop, "it covers the whole table"
    driver.press("escape", "space", "1")
    assert "Bob is next" in audit.words(driver.scene.root)
    driver.click("Ready")
    assert cards_shown(table) == {"Bolt", "Charm"}
    assert not any("Charm" in str(entry) for entry in table.chronicle.entries)


def test_a_resumed_hot_seat_game_opens_behind_the_curtain(window):
    match = dawnhold.new_match("zones", seed=1)
    for _ in range(5):
        match.apply(match.legal()[0])
    driver = window(draws=False)
    driver.app.open(match)
    assert isinstance(driver.scene, Curtain)


def test_the_computers_hand_is_never_shown_or_animated(window):
    duel = Duel(hand=["Sword"])
    duel.theirs.deck.cards[:] = ["Holy Blade"] * 9  # which it has no Angel to wear
    driver = window(speed=1, draws=False)
    table, draws = seat(driver, duel), set()
    driver.press("space")
    while table.at_work:
        if isinstance(event := table.timeline.event, events.Drew) and event.piles.seat == 1:
            draws.add(event.cards)
        assert cards_shown(table) <= {"Sword", "Pawn"}
        assert "Holy Blade" not in audit.words(table.root)
        driver.send(seconds=0.1)
    assert draws == {()}
