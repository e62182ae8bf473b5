"""What the Hunt's screens say is true of the position."""

from unittest.mock import Mock

import pytest
from pygame import Vector2

import dawnhold
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.coach import notes_for
from dawnhold.ui.games.lich.panels import die_badges
from dawnhold.ui.toolkit.tooltips import tip_of
from tests.games.lich import positions
from tests.ui import audit
from tests.ui.games.lich.positions import hunt
from tests.ui.games.lich.test_hunt import against
from tests.ui.playing import said, sit


@pytest.fixture
def driver(window):
    return window(draws=False)


def at_the_spoils(driver, items, *, wounds=3, wave=1):
    match = against("Ghoul♣: 2♥", dice=(2,), wave=wave)
    match.state.items = tuple(items)
    match.state.health -= wounds
    table = sit(driver, match)
    driver.click("armour:0:0")
    driver.settle()
    return table


def take_a_plain_item(driver, table):
    cards = (table.view.rules.items[name] for name in table.view.offers)
    driver.click(f"loot:{next(it.name for it in cards if not (it.curse or it.when_looted))}")
    driver.settle()


@pytest.mark.parametrize(("column", "why"), [(0, "Reveals cards"), (3, "Ends the game")])
def test_only_the_lich_s_fall_is_said_to_end_his_fight(driver, column, why):
    match = hunt(wave=5, dice=(2,))
    monsters = match.state.monsters
    target = monsters[column].wearing(positions.table("Ghoul♠: 2♥").monsters[0].armour)
    match.state.monsters = (target, *monsters[column + 1 :])
    sit(driver, match)
    driver.hover(widget_ids.armour(column, target.armour[0].slot))
    assert why in said(driver)
    assert "Ends the wave" not in said(driver)


def test_the_spoils_say_that_the_rest_readies_every_item(driver):
    held = [Held("Grave Mirror", turned=2), Held("Rat's Tooth", face_down=True)]
    table = at_the_spoils(driver, held)
    assert said(driver).count("Ready after the rest") == 2
    take_a_plain_item(driver, table)
    assert all(item.held.ready for item in table.view.items)


def test_the_odds_of_few_healing_dice_are_exact(driver):
    table = at_the_spoils(driver, [Held("Rat's Tooth")])
    take_a_plain_item(driver, table)
    assert "Full health: 4 in 6" in said(driver)
    driver.click("turn:Rat's Tooth")
    assert "Full health: 35 in 36" in said(driver)


def test_a_rest_without_a_healing_die_offers_no_roll(driver):
    table = at_the_spoils(driver, [Held("Vampire's Fang")], wounds=9)
    take_a_plain_item(driver, table)
    assert f"no healing die, and will go on with {table.view.health} health" in said(driver)
    driver.click("Go on")
    assert table.view.wave == 2


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_the_last_spoils_fit_with_their_word_about_the_lich(window, size, text):
    driver = window(size, text, draws=False)
    table = at_the_spoils(driver, [], wave=4)
    assert table.compact or "The Lich is next" in said(driver)
    assert audit.faults(table) == []


def test_a_hunter_s_health_allows_for_the_level(driver):
    health = dawnhold.new_match("lich", seed=1, hunt=True, level=1).state.health
    driver.click("lich")
    driver.click("mode:Hunt")
    assert f"{health} health." not in said(driver)
    driver.scene.level = 1
    assert f"{health} health." in audit.words(driver.scene.form())
    table = sit(driver, hunt(level=1))
    driver.hover(widget_ids.item("Tinker"))
    assert f"{health} health." in audit.words(tip_of(table.input.pointed, table.size))


def test_the_chronicle_gives_the_damage_of_a_strengthened_die_and_of_a_card(driver):
    match = against("Ghoul♠: 10♠ 9♠", items=["Rat's Tooth", "Black Candle"], dice=(1, 2))
    table = sit(driver, match)
    dealt = table.view.readings[table.view.dice[0]].damage
    driver.press("1")
    driver.click("armour:0:0")
    driver.settle()
    assert f"1 ({dealt} damage) dents" in said(driver)
    assert "Black Candle (5 damage) dents" in said(driver)


def test_the_note_on_curses_names_the_phylactery_if_there_is_one(driver):
    for curse in hunt().setup.rules.curse:
        view = sit(driver, hunt(wave=5, curses=(curse.name, None))).view
        assert (curse.phylactery or "cannot be lifted") in dict(notes_for(view))["Curses"]
        driver.app.pop()


def test_a_die_s_badges_keep_off_its_neighbours(driver):
    view = sit(driver, hunt(items=["Hungry Blade"], dice=(6,))).view
    canvas = Mock()
    die_badges.draw_badges(canvas, view, view.readings[view.dice[0]], Vector2(), 61, 68)
    damage, key = (call.args[0] for call in canvas.box.call_args_list)
    assert damage.union(key).width <= 68
