"""One command repeats a hero's Basic Attack on the Overlord."""

import pytest

from dawnhold.games.vanguard.actions import Use
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import field_of
from tests.games.vanguard.positions import HEROES, SPECKS, at, crusade, hero, position, wave
from tests.ui.games.vanguard.positions import sit, sit_on_crusade


def facing(state, damage=0):
    """Specks is acting with AP to spare, and has the Overlord in Range."""
    lord = wave(state, "Taskmaster", 13, damage=damage)
    specks = hero(state, SPECKS, at(3, 5))
    state.active = SPECKS
    return Use(SPECKS, "Ionic Cannons", field_of(state, lord)), specks


def by_pad(driver):
    driver.pad("commands")
    while driver.scene.input.focus != "All out":
        driver.pad("tab")
    driver.pad("return")


@pytest.mark.parametrize(
    "order", [lambda it: it.click("All out"), lambda it: it.press("a"), by_pad]
)
@pytest.mark.parametrize("size", [(1024, 576), (1280, 720)])
def test_it_spends_the_heros_ap_on_ordinary_attacks(window, order, size):
    driver, state = window(size, draws=False), position()
    attack, specks = facing(state)
    ap = stats.ap_left(state, specks)
    table = sit(driver, state)
    order(driver)
    driver.settle()
    assert list(table.match.actions) == [attack] * ap


def test_it_does_not_run_on_into_the_next_round(window):
    driver, state = window(draws=False), position()
    attack, specks = facing(state)
    for each in state.heroes:
        each.turn.over = each is not specks
    state.ward, ap = 99, stats.ap_left(state, specks)
    table = sit(driver, state)
    driver.press("a")
    driver.settle()
    assert (list(table.match.actions), table.view.round) == ([attack] * ap, state.round + 1)


@pytest.mark.parametrize("dies", [False, True])
def test_it_stops_when_the_overlord_changes_or_dies(window, dies):
    driver, state = window(draws=False), crusade(cast=HEROES)
    health = state.in_force.demons["Taskmaster"].hp
    _, specks = facing(state, health - 1 if dies else (health - 1) // 2)
    wave(state, "Harvester", 12)
    specks.turn.ap_gained = 20
    table = sit_on_crusade(driver, state)
    driver.press("a")
    driver.settle()
    harms = [any(getattr(it, "damage", 0) for it in turn.events) for turn in table.match.turns]
    assert (harms.count(True), harms[-1]) == (1, True)
    assert table.view.heroes[SPECKS].ap > 0


def test_any_key_stops_it(window):
    driver, state = window(speed=1, draws=False), position()
    attack, _ = facing(state)
    table = sit(driver, state)
    driver.press("a", "w")
    driver.settle()
    assert list(table.match.actions) == [attack]


def test_it_says_why_a_hero_out_of_range_cannot(window):
    driver, state = window(draws=False), position()
    facing(state)
    hero(state, SPECKS, at(1, 1))
    table = sit(driver, state)
    driver.press("a")
    assert not table.match.actions
    assert "Range" in driver.spot("All out").widget.why_not
