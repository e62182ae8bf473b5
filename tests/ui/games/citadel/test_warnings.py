"""No click or key does something that the player did not mean, and dangers and hints are shown."""

import pytest

from dawnhold.board.grid import Cell
from dawnhold.bots import Advice
from dawnhold.games.citadel.actions import Attack, Move, Use
from dawnhold.games.citadel.state import Lasting, Who
from dawnhold.ui.games.citadel.board.painter import Painter
from dawnhold.ui.games.citadel.preview import preview_of
from tests.games.citadel.positions import battle, end_turns, our, their
from tests.ui import audit
from tests.ui.games.citadel.positions import PEOPLE, cell, sit
from tests.ui.playing import said


def test_a_card_keeps_its_key_and_its_place_for_every_champion_all_game(window):
    driver, ours = window(draws=False), {"Brannus the Wall": (4, 7), "Sage": (5, 7)}
    table = sit(driver, state=battle(ours, hand=["Potion", "Bow", "Dryad"]))
    places = set()
    for _ in range(3):
        driver.press("4")
        driver.settle()
        places.add((driver.spot("Dryad").widget.key, driver.where("Dryad")))
        driver.press("tab")
    assert table.match.actions == (Use("Commander", "Bow"),)
    assert len(places) == 1


def test_a_second_enter_does_not_attack_with_the_next_champion(window):
    driver = window(speed=1, draws=False)
    state = battle({"Marshall": (4, 7), "Sage": (5, 6)}, {"Sage": (4, 6)})
    our(state, "Marshall").used_effect = our(state, "Marshall").moved = True
    table = sit(driver, state=state)
    driver.click("champion:0:Marshall")
    driver.press("a", "return", "return")
    assert table.match.actions == (Attack("Marshall", "Sage"),)


def test_a_second_key_does_not_spend_the_next_champions_spirit(window):
    driver, state = window(draws=False), battle({"Spymaster": (4, 7), "Sage": (5, 7)})
    our(state, "Spymaster").moved = True
    table = sit(driver, state=state)
    driver.click("champion:0:Spymaster")
    driver.press("1")
    driver.settle()
    driver.press("1")
    assert "Archivist Lumen is now selected" in said(driver)
    assert table.match.actions == (Use("Spymaster", "Quicken"),)


def test_a_second_space_does_not_close_the_deployment(window):
    driver = window(speed=1, draws=False)
    table = sit(driver)
    driver.press("space", "space")
    assert len(table.match.actions) == 6


def test_an_attack_asks_before_it_gives_up_a_capture(window):
    driver = window(draws=False)
    table = sit(driver, state=battle({"Marshall": (5, 3)}, {"Sage": (5, 7)}))
    driver.click("champion:0:Marshall")
    driver.click(cell(table, Cell(5, 7)))
    assert "give up the capture" in said(driver)
    assert table.match.actions == ()


def test_a_hopeless_attack_asks_first(window):
    driver, state = window(draws=False), battle({"Marshall": (4, 7)}, {"Sage": (4, 6)})
    data = state.rules.model_dump()
    for card in data["champion"]:
        card["ac"] = 20
    state.rules, their(state, "Sage").lasting = type(state.rules)(**data), (Lasting("Smoke", 9),)
    table = sit(driver, state=state)
    driver.click("champion:0:Marshall")
    driver.click(cell(table, Cell(4, 6)))
    assert "cannot do any damage" in said(driver)
    assert table.match.actions == ()


def test_a_bomb_asks_before_it_fells_an_ally(window):
    driver, state = (
        window(draws=False),
        battle({"Marshall": (4, 7)}, {"Sage": (4, 6)}, ["Firebomb"]),
    )
    our(state, "Marshall").hp = 3
    table = sit(driver, state=state)
    driver.click("champion:0:Marshall")
    driver.click("Firebomb")
    driver.click(cell(table, Cell(4, 6)))
    assert "Your own Tactician Oriel would fall" in said(driver)


def test_a_coming_defeat_is_shown_and_ending_the_turn_asks_first(window):
    driver, state = window(draws=False), battle(theirs={"Marshall": (4, 12)})
    end_turns(state, 2)
    sit(driver, state=state)
    assert "Robot wins by capturing the citadel" in " ".join(said(driver).split())
    driver.press("space")
    assert "You would lose the game" in said(driver)


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_the_commanders_peril_is_on_the_gold_button(window, size, text):
    driver, state = (
        window(size, text),
        battle({"Commander": (0, 6)}, {"Sage": (1, 6), "Commander": (7, 2)}),
    )
    our(state, "Commander").hp = 1
    table = sit(driver, state=state)
    assert "Commander: 45% to fall" in said(driver)
    assert audit.faults(table) == []


def test_a_hint_marks_its_whole_plan_and_the_longest_fits_the_largest_text(window):
    driver = window(text=1.5)
    table = sit(driver, state=battle({"Marshall": (4, 9)}, {"Sage": (4, 6)}, hand=["Spear"]))
    then = Move("Marshall", Cell(4, 8)), Attack("Marshall", "Sage")
    table.point_out(Advice(Use("Marshall", "Spear"), "Aurelia moves on. " * 22, then))
    table.refresh()
    driver.settle()
    marks = Painter(table, preview_of(table)).plan
    assert [mark.path for mark in marks] == [((4, 9), (4, 9)), ((4, 9), (4, 8)), ((4, 8), (4, 6))]
    assert table.selected == Who(0, "Marshall")
    assert audit.faults(table) == []


def test_the_table_says_when_a_player_has_one_last_turn(window):
    driver, state = window(draws=False), battle()
    state.sides[0].points, state.sides[1].points = 105, 80
    sit(driver, PEOPLE, state=state.copy())
    assert "Ada has 105 points. Bo gets one last turn." in said(driver)
    end_turns(state)
    sit(driver, PEOPLE, state=state)
    assert "Last turn! Ada has 105 points. Bo must make up 25 points" in said(driver)


def test_a_move_onto_the_banner_says_what_it_would_win(window):
    driver = window(draws=False)
    table = sit(driver, state=battle({"Marshall": (4, 9)}, on="banner-court"))
    driver.click(cell(table, Cell(4, 9)))
    driver.hover(cell(table, Cell(4, 8)))
    assert "If the turn then ends, Ada takes a banner." in said(driver)
    assert "Robot holds it, for 10 points a turn." in said(driver)


@pytest.mark.parametrize(("ours", "theirs"), [(60, 85), (102, 85)])
def test_the_first_player_is_warned_when_the_others_earnings_will_win(window, ours, theirs):
    driver, state = window(draws=False), battle(theirs={"Sage": (7, 2)}, on="banner-court")
    state.sides[0].points, state.sides[1].points = ours, theirs
    sit(driver, PEOPLE, state=state.copy())
    assert f"Bo wins as this round ends, with 105 points to {ours}." in said(driver)
    assert "they then win on points" in said(driver)
    assert audit.faults(driver.scene) == []
    end_turns(state, 2)
    assert (state.result.winners, state.sides[1].points) == ((1,), 105)


def test_contesting_the_banner_lifts_the_warning():
    state = battle({"Marshall": (4, 9)}, {"Sage": (7, 2)}, on="banner-court")
    state.sides[1].points = 85
    assert state.view(0).losing_on_points
    state.apply(Move("Marshall", Cell(4, 8)))
    assert state.view(0).reckoning is None


def test_the_round_limit_is_announced_but_not_by_the_book():
    ours, book = battle(), battle(by_the_book=True)
    for state in (ours, book):
        state.turn, state.sides[0].points = 39, 10
    assert ours.view(0).reckoning.outcome.code == "round-limit"
    assert book.view(0).reckoning is None


def test_by_the_book_a_fall_that_reaches_the_target_is_said_to_win():
    ours, book = (battle(theirs={"Sage": (7, 2)}, by_the_book=it) for it in (False, True))
    ours.sides[0].points = book.sides[0].points = 75
    assert [it.view(0).wins_by_defeating(Who(1, "Sage")) for it in (ours, book)] == [False, True]
    points = "Earned by your Sage and for fallen enemies. The first to 100 wins at once."
    assert book.view(0).keywords["Points"] == points


def test_an_attack_that_leaves_the_banner_says_so(window):
    driver, state = (
        window(draws=False),
        battle(
            {"Marshall": (4, 8)}, {"Sage": (0, 6), "Spymaster": (5, 7)}, stride=2, on="banner-court"
        ),
    )
    table = sit(driver, state=state)
    driver.click(cell(table, Cell(4, 8)))
    driver.hover(cell(table, Cell(0, 6)))
    assert "If it stands and the turn ends, Robot gains +10 points from a banner" in said(driver)
