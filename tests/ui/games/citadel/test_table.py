"""What the table shows, and what its clicks and keys do."""

import pytest

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.actions import Attack, Deploy, Move
from dawnhold.games.citadel.state import Who
from dawnhold.ui.toolkit.dialogs import Confirm
from dawnhold.ui.toolkit.widgets import Meter
from tests.dice import Loaded
from tests.games.citadel.positions import battle, our, their
from tests.ui import audit
from tests.ui.games.citadel.positions import PEOPLE, cell, fullest, sit
from tests.ui.playing import descendants, said

MARSHALL = Who(0, "Marshall")


def test_one_click_places_everyone_and_another_picks_one_up_again(window):
    driver = window(draws=False)
    table = sit(driver)
    driver.click("Place for me")
    driver.settle()
    before = dict(table.display.places)
    assert len(before) == 6
    driver.click(cell(table, before.pop(MARSHALL)))
    driver.settle()
    assert (table.display.places, table.selected) == (before, MARSHALL)
    square = table.selection.targets()[-1]
    driver.click(cell(table, square))
    assert table.match.actions[-1] == Deploy("Marshall", square)


def test_an_enemy_shows_its_odds_and_one_click_closes_in_and_attacks(window):
    driver, state = window(draws=False), battle({"Marshall": (4, 9)}, {"Sage": (4, 6)})
    their(state, "Sage").hp, state.rng = 9, Loaded(13, 3)
    table = sit(driver, state=state)
    driver.click("champion:0:Marshall")
    driver.hover(cell(table, Cell(4, 6)))
    for words in ("40% to hit", "7–10 damage", "Defeats it 20%", "Misses 60%", "earns 25 points"):
        assert words in " ".join(said(driver).split())
    driver.click(cell(table, Cell(4, 6)))
    driver.settle()
    assert table.match.actions == (Move("Marshall", Cell(4, 7)), Attack("Marshall", "Sage"))
    assert "for 9 (d20: 13 against AC 13, d4: 3)" in said(driver)


@pytest.mark.parametrize("keys", [False, True])
def test_a_path_shows_its_hazards_and_a_worse_one_can_be_chosen(window, keys):
    driver = window(draws=False)
    table = sit(driver, state=battle({"Marshall": (3, 9)}, stride=4))
    healing = Cell(3, 12)
    driver.click("champion:0:Marshall")
    driver.hover(cell(table, healing))
    assert "no hazards" in said(driver)
    assert "The least harmful of 2 paths" in said(driver)
    if keys:
        driver.press("p", "p")
    else:
        driver.click("Paths")
        driver.click(cell(table, healing))
    assert "loses 1 HP to fire" in said(driver)
    assert table.match.actions == ()
    driver.press("return") if keys else driver.click("path 2")
    assert table.match.actions == (Move("Marshall", healing, 1),)
    assert table.view.champions[MARSHALL].hp == 19


def test_a_fatal_move_takes_a_second_click(window):
    driver, state = window(draws=False), battle({"Marshall": (3, 9)})
    our(state, "Marshall").hp = 1
    table = sit(driver, state=state)
    driver.click("champion:0:Marshall")
    driver.click(fire := cell(table, Cell(3, 10)))
    assert table.match.actions == ()
    assert "and falls" in said(driver)
    driver.click(fire)
    assert not table.view.champions[MARSHALL].hp


def test_ending_the_turn_asks_only_while_an_attack_is_left(window):
    driver = window(draws=False)
    table = sit(driver, PEOPLE, state=battle({"Marshall": (4, 7)}, {"Sage": (4, 6)}))
    driver.press("space")
    assert isinstance(driver.scene, Confirm)
    driver.press("escape", "tab")
    driver.click(cell(table, Cell(4, 9)))
    driver.press("space")
    assert table.view.mover == 1


def test_a_refused_click_says_why_and_escape_backs_out_of_aiming(window):
    driver = window(draws=False)
    table = sit(driver, state=battle({"Marshall": (4, 7)}, hand=["Potion"]))
    driver.click("Potion")
    driver.click(cell(table, Cell(4, 7)))
    assert "within 1 step" in table.notice
    driver.press("escape")
    assert (table.armed, driver.scene, table.match.actions) == (None, table, ())


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_the_fullest_position_fits_the_screen(window, size, text):
    driver, name = window(size, text, draws=False), "W" * 24
    players = [type(player)(name) for player in PEOPLE]
    table = sit(driver, players, state=fullest())
    driver.press("tab")
    squares = [cell(table, Cell(*each)) for each in ((4, 6), (3, 4), (2, 8), (0, 0), (4, 7))]
    for target in (*squares, "champion:1:Commander", "Divine Fury", "Firebomb", "End turn"):
        driver.hover(target)
        assert audit.faults(driver.scene, may_shorten=[name]) == [], target
    driver.hover(squares[1])
    for key in ("p", "escape", "h", "d"):
        driver.press(key)
        driver.settle()
        driver.loop.draw()
        assert audit.faults(driver.scene, may_shorten=[name]) == [], key


def test_a_stray_space_does_not_throw_a_whole_turn_away(window):
    driver = window(draws=False)
    table = sit(driver, state=battle())
    driver.press("space")
    assert "None of your champions has done anything" in said(driver)
    assert table.match.actions == ()


def test_a_commander_bestows_by_two_clicks(window):
    driver = window(draws=False)
    table = sit(driver, state=battle({"Marshall": (4, 7)}))
    driver.click("Bestow")
    driver.hover(cell(table, Cell(4, 7)))
    assert "gains Royal Ward in place of Battle Plan" in said(driver)
    driver.click("champion:0:Marshall")
    assert table.view.champions[MARSHALL].bestowed


def test_a_click_on_an_enemy_in_the_roster_only_looks_at_it(window):
    driver = window(draws=False)
    table = sit(driver, state=battle({"Marshall": (4, 7)}, {"Sage": (4, 6)}))
    driver.click("champion:0:Marshall")
    driver.click("champion:1:Sage")
    assert "Archivist Lumen" in said(driver)
    assert table.match.actions == ()


@pytest.mark.parametrize(
    ("role", "warning"), [("Marshall", "falls to poison"), ("Commander", "Robot wins")]
)
def test_a_step_into_poison_on_the_last_hp_is_not_called_safe(window, role, warning):
    driver, state = window(draws=False), battle({role: (7, 9)})
    our(state, role).hp, our(state, role).ability = 1, "Unbowed"
    table = sit(driver, state=state)
    driver.click(f"champion:0:{role}")
    driver.hover(cell(table, Cell(7, 10)))
    assert warning in " ".join(said(driver).split())


def test_a_double_click_does_not_give_the_next_champion_an_order(window):
    driver, state = window(speed=1, draws=False), battle({"Marshall": (4, 7), "Sage": (5, 8)})
    our(state, "Marshall").used_effect = True
    table = sit(driver, state=state)
    driver.click("champion:0:Marshall")
    driver.click(cell(table, Cell(4, 6)))
    driver.click(cell(table, Cell(5, 6)))
    assert table.match.actions == (Move("Marshall", Cell(4, 6)),)


def test_the_roster_has_a_health_bar_for_every_champion_whoever_is_to_play(window):
    driver, state = window(draws=False), battle({"Marshall": (4, 7)}, {"Sage": (4, 6)})
    our(state, "Marshall").hp = 8
    table = sit(driver, state=state)
    for who, champion in table.view.champions.items():
        tile = driver.spot(f"champion:{who.seat}:{who.role}").widget
        bars = [each.share for each in descendants(tile) if isinstance(each, Meter)]
        assert bars == [champion.hp / champion.card.hp] * bool(champion.hp)


def test_tab_does_nothing_once_the_last_champion_has_fallen(window):
    driver, state = window(draws=False), battle({"Commander": (3, 9)})
    for champion in state.sides[0].champions:
        if champion is not our(state, "Commander"):
            champion.hp, champion.at = 0, None
    our(state, "Commander").hp, our(state, "Commander").ability = 1, "Unbowed"
    table = sit(driver, state=state)
    table.play(Move("Commander", Cell(3, 10)))
    driver.settle()
    driver.press("escape", "tab")
    assert (driver.scene, table.selected) == (table, Who(0, "Commander"))
