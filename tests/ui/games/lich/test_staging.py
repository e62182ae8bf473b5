"""What is seen and heard as the Lich summons, the horde strikes and the night ends."""

from dataclasses import replace

import pygame
import pytest

from dawnhold.games.lich import events as ev
from dawnhold.games.lich.actions import EndRound
from dawnhold.ui.games.lich import widget_ids
from strips import run_until
from tests.games.lich import positions
from tests.ui.games.lich.positions import sit
from tests.ui.playing import said
from tests.ui.sound.test_cues import Ear

FOUR_KINDS = "Skeleton♣: 1♥", "Zombie♦: 1♠", "Ghoul♥: 2♠", "Wraith♠: 3♥"


def sky_light(driver):
    """Return the brightness of the sky over the first column."""
    horde = widget_ids.rects_by_id(driver.scene.root)[widget_ids.HORDE]
    x, y = driver.where((horde.x + 2, horde.y + 70))
    return sum(pygame.transform.average_color(driver.loop.draw(), (x, y, 8, 8))[:3])


def test_each_kind_of_monster_strikes_in_turn_with_a_sound_of_its_own(window):
    driver = window(speed=1, draws=False)
    table = sit(driver, positions.table(*FOUR_KINDS))
    driver.app.sound.speaker = ear = Ear()
    table.play(EndRound())
    while table.animating:
        driver.loop.update([], 1 / 30)
    assert ear.heard[:8] == ["swing", "hit", "smash", "hit", "lunge", "hit", "frost", "hit"]


def test_a_number_rises_only_once_its_blow_has_landed(window):
    driver = window(speed=1, draws=False)
    table = sit(driver, positions.table(*FOUR_KINDS))
    table.play(EndRound())
    run_until(driver, lambda event: isinstance(event, ev.MonsterAttacked) and event.monster.column)
    assert (table.playback.floaters, "The Zombie strikes" in said(driver)) == ([], True)
    driver.send(seconds=0.4)
    assert [each.text for each in table.playback.floaters] == ["−1"]


def test_the_sky_is_darkest_in_the_second_wave_and_brightest_after_a_win(window):
    driver, light = window((856, 480), draws=False), []
    table = sit(driver, positions.table("Skeleton♣: 2♥", wave=4, dice=[2]))
    for wave in (2, 3, 4):
        table.display = replace(table.display, wave=wave)
        light.append(sky_light(driver))
    driver.click("armour:0:0")
    assert (driver.scene.result.picture, driver.scene.result.sound) == (
        "pages/lich-victory",
        "sunrise",
    )
    driver.press("escape")
    light.append(sky_light(driver))
    assert light == sorted(set(light))


def test_a_defeat_is_another_picture_and_no_sun_rises(window):
    driver = window(draws=False)
    table = sit(driver, positions.table(*FOUR_KINDS, wave=4, health=1))
    driver.press("space")
    assert (driver.scene.result.picture, table.traces.dawn) == ("pages/lich-defeat", False)


@pytest.mark.parametrize("speed", [0, 1])
def test_a_rest_with_no_loot_says_why(window, speed):
    driver = window(speed=speed, draws=False)
    state = positions.table("Wraith♣: 2♥", dice=[2], defeated="Wraith♥ Wraith♠")
    table = sit(driver, state)
    driver.click("armour:0:0")
    run_until(driver, lambda event: isinstance(event, ev.LootDrawn))
    assert "no item is carried by the" in table.notice
    assert table.notice.count("Wraith") == 3
