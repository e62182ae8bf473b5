"""No click or key does what was not meant, and dangers and plans show on the board."""

import pytest

from dawnhold.bots import Advice
from dawnhold.bots.zones.hints import explain
from dawnhold.games.zones.actions import Play
from dawnhold.ui.games.zones.board.painter import Painter
from dawnhold.ui.games.zones.preview import preview_of
from dawnhold.ui.toolkit.dialogs import Confirm
from tests.games.zones.duel import Duel, at
from tests.ui import audit
from tests.ui.games.zones.positions import fullest, sit
from tests.ui.games.zones.test_table import details
from tests.ui.playing import said


@pytest.fixture
def driver(window):
    return window(draws=False)


@pytest.mark.parametrize("card", ["Axe", "Mail", "Salve"])
@pytest.mark.parametrize(("spent", "player"), [(False, "Demon"), (True, "Hero")])
def test_card_and_then_unit_gives_that_unit_the_card(driver, card, spent, player):
    duel = Duel(hand=[card]).friend("Angel", "b1").friend("Demon", "d1", played=spent, damage=2)
    table = sit(driver, duel)
    driver.click(f"card:{card}")
    driver.click(at("d1"))
    assert list(table.match.actions) == [Play(player, card, at("d1"))]


def test_another_unit_can_be_named_to_play_it(driver):
    table = sit(driver, Duel(hand=["Axe"]).friend("Demon", "d1").friend("Angel", "a5"))
    driver.click("card:Axe")
    driver.click("Who plays it")
    driver.click(at("a5"))  # out of the Hero's reach, so nothing is played
    driver.click(at("d1"))
    assert list(table.match.actions) == [Play("Hero", "Axe", at("d1"))]


@pytest.mark.parametrize("by_keys", [False, True])
@pytest.mark.parametrize("card", [None, "Bolt"])
def test_a_second_press_on_a_target_gives_no_second_order(driver, card, by_keys):
    duel = Duel("c1", "c2", [card] if card else []).set("c1", moved=True)
    table = sit(driver, duel.friend("Demon", "d2", played=True))
    if card:
        driver.click(f"card:{card}")
    if by_keys:
        driver.press("w")
    for _ in range(2):
        driver.press("return") if by_keys else driver.click(at("c2"))
        driver.settle()
    assert len(table.match.actions) == 1


def test_a_hopeless_attack_or_an_idle_card_asks_first(driver):
    duel = Duel("a1", hand=["Blast"]).friend("Pawn", "c2", played=True).enemy("Wall", "c3")
    table = sit(driver, duel)
    for first, second in ((at("c2"), at("c3")), ("card:Blast", at("a1"))):
        driver.click(first)
        driver.click(second)
        assert "no effect on any unit" in said(driver)
        driver.click("No")
    assert not table.match.actions


def test_a_stray_space_does_not_throw_away_a_whole_turn(driver):
    sit(driver, Duel(hand=["Axe"]))
    driver.press("space")
    assert "done nothing yet" in said(driver)


def test_a_character_that_could_fall_is_marked_and_asked_about(driver):
    duel = Duel("c1", "c3").set("c1", damage=17, equipment=("Plate",), attacked=True)
    table = sit(driver, duel)
    assert Painter(table, preview_of(table)).labels[at("c1")].text == "33.3%"
    assert "33.3% to lose" in said(driver)
    driver.press("space")
    assert isinstance(driver.scene, Confirm)
    assert "could fall before you play again: 33.3%" in said(driver)


def test_a_play_says_what_it_uses_up_and_what_health_is_left(driver):
    table = sit(driver, Duel(hand=["Mail"], deck=2).set("c1", damage=4))
    driver.click("card:Mail")
    driver.hover(at("c1"))
    for words in ("Health 16 → 18", "next draw then deals 2 damage", "Hero's one card this turn"):
        assert words in details(table)


def test_a_hint_marks_its_whole_plan(driver):
    duel = Duel("a1", "c4").friend("Demon", "c2")
    table = sit(driver, duel)
    table.point_out(Advice(duel.moving("c2", "c3"), "Why.", (duel.attacking("c2", "c4"),)))
    assert Painter(table, preview_of(table)).plan == [(at("c2"), at("c3")), (at("c3"), at("c4"))]


def test_the_longest_hint_fits_with_large_text(window):
    driver, duel = window((1280, 720), 1.5, draws=False), fullest()
    table, legal = sit(driver, duel), duel.state.legal()
    hints = (explain(duel.state, action, legal) for action in legal[::4])
    table.point_out(max(hints, key=lambda hint: len(hint.reason)))
    table.refresh()
    driver.settle()
    assert audit.faults(table) == []
