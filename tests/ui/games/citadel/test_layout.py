"""What the table keeps in view as the text grows, and after an undo."""

import pytest

from dawnhold.games.citadel.state import Who
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.games.citadel.tutorial import TUTORIAL
from tests.ui import audit
from tests.ui.games.citadel.positions import cell, fullest, sit
from tests.ui.playing import descendants, said
from tests.ui.tutorial.learner import go_on, sit_down


@pytest.mark.parametrize("text", [1.05, 1.15, 1.25])
def test_the_rosters_fit_under_a_lesson(window, text):
    assert audit.faults(sit_down(window(text=text, draws=False), "citadel")) == []


def test_the_largest_text_keeps_the_chronicle_when_there_is_room(window):
    driver = window(text=1.5, draws=False)
    table = driver.open(TUTORIAL.deal(GAME_UIS["citadel"].game))
    driver.settle()
    driver.hover("End turn")
    assert "The coin falls for" in said(driver)
    assert audit.faults(table) == []


def test_undo_selects_its_champion_again_whose_sheet_gives_one_damage(window):
    driver, slayer = window(text=1.5, draws=False), Who(0, "Divine Slayer")
    table = sit_down(driver, "citadel")
    go_on(driver, until=lambda tutor: tutor.step.topic == "Undo")
    assert table.selected != slayer
    driver.press("z")
    assert table.selected == slayer
    driver.hover(cell(table, table.display.places[slayer]))
    assert "9+d4" in said(driver)
    assert "Divine Fury" in said(driver)
    assert "5 + d4" not in said(driver)


@pytest.mark.parametrize("text", [1, 1.5])
@pytest.mark.parametrize(("level", "words"), [(5, "+4"), (6, "the whole game")])
def test_a_rivals_panel_shows_a_long_hand_and_a_summon_that_never_ends(window, text, level, words):
    table = sit(window(text=text, draws=False), rivals=True, level=level)
    panel = next(each for each in descendants(table.root) if each.id == "score:1")
    assert words in audit.words(panel)
    assert audit.faults(table) == []


def test_a_defeat_comes_first_among_what_ending_the_turn_would_bring(window):
    driver = window(draws=False)
    sit(driver, state=fullest())
    driver.hover("End turn")
    assert said(driver).index("Robot wins by capturing") < said(driver).index("can still attack")
