import pytest

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.board.building import plan_problems
from dawnhold.games.citadel.cards.models import ROLES
from tests.games.citadel.positions import SHIPPED, SIX
from tests.ui import audit, monkey
from tests.ui.playing import said, steer


def name_and_save(driver, name):
    driver.click("name")
    driver.type(name)
    driver.click("Save")
    driver.click("Done")


def test_a_deck_and_a_citadel_are_built_kept_and_played(window):
    driver = window(draws=False)
    for target in ("citadel", "deck 1", "New"):
        driver.click(target)
    assert "It needs a Commander" in said(driver)
    for page, name in enumerate((*SIX, "Potion", "Bow")):
        driver.click(f"kind:{page}")
        driver.click(f"card:{name}")
    name_and_save(driver, "Mine")
    for target in ("citadel 1", "New", Cell(2, 2), Cell(2, 1), "room:Poison", Cell(1, 1)):
        driver.click(target)
    assert "5 of 9 Tile Points" in said(driver)
    name_and_save(driver, "My Keep")

    later = window(draws=False)
    for target in ("citadel", "deck 1", "design:Mine", "Done"):
        later.click(target)
    for target in ("citadel 1", "design:My Keep", "Done", "Begin"):
        later.click(target)
    view = monkey.table_of(later).view
    assert [view.champions[0, role].card.name for role in ROLES] == list(SIX)
    assert view.sides[0].hand == ("Potion", "Bow")
    assert sorted(r.kind for r in view.rooms if r.seat == 0) == ["command", "poison", "standard"]


def test_a_citadel_is_built_by_keys_and_says_what_is_wrong_with_it(window):
    driver = window(draws=False)
    driver.click("citadel")
    driver.click("citadel 1")
    driver.press("n")
    editor = driver.scene
    for key, cell in (("1", (0, 3)), ("1", (2, 2)), ("5", (2, 1)), ("5", (3, 1)), ("5", (0, 1))):
        driver.press(key)
        steer(driver, Cell(*cell))
        driver.press("return")
    assert editor.loadout.rows == ("P.PP.", "..C..", ".....")
    assert "1 too many" in said(driver)
    assert "join edge to edge. Corners" in said(driver)
    driver.press("delete")
    assert "Ready to play" in said(driver)


def test_the_computer_builds_in_secret_and_our_rules_can_be_switched(window):
    driver = window(draws=False)
    driver.click("citadel")
    assert "secret until the reveal" in said(driver)
    assert "✓ With our rules" in said(driver)
    driver.click("by_the_book:By the book")
    driver.click("Begin")
    options = monkey.table_of(driver).match.setup.options
    assert options.by_the_book
    assert options.citadel[1].name == "Border Keep"
    assert plan_problems(options.citadel[1], SHIPPED) == []


def test_an_unfinished_citadel_that_the_computer_will_not_use_does_not_stop_the_game(window):
    driver = window(draws=False)
    for target in ("citadel", "computer:I choose it", "citadel 2", "New", "Save", "Done", "Begin"):
        driver.click(target)
    assert "unfinished" in driver.scene.notice
    driver.click("computer:It builds in secret")
    driver.click("Begin")
    assert monkey.table_of(driver)


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_the_builders_fit_the_screen(window, size, text):
    driver = window(size, text, draws=False)
    driver.click("citadel")
    for kind, key, pages in (("deck 1", "e", 9), ("citadel 1", "3", 1)):
        driver.click(kind)
        assert audit.faults(driver.scene) == []
        driver.press("c")
        for _ in range(pages):
            driver.press(key)
            assert audit.faults(driver.scene) == []
        driver.loop.draw()
        driver.press("escape", "escape")
