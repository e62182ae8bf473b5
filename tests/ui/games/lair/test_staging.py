"""How the Lair is staged: crowds, the camera, blows, pages, palettes and outfitting."""

import shutil
from itertools import combinations
from typing import get_args

import pygame
import pytest
from pygame import Vector2

import dawnhold
from dawnhold.engine.text import clipped
from dawnhold.games.lair import LAIR
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.board.scenery import Pictures
from dawnhold.games.lair.rules import combat, dragon, enemies, wounds
from dawnhold.games.lair.rules.setup import _party_name
from dawnhold.ui.games.lair.board import tokens
from dawnhold.ui.games.lair.board.painter import Painter
from dawnhold.ui.games.lair.playback import looks
from dawnhold.ui.games.lair.playback.script import Script
from dawnhold.ui.games.lair.preview import preview_of
from dawnhold.ui.table.staging import IMPACT, Page
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.dialogs import Confirm
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.tooltips import tip_of
from dawnhold.ui.toolkit.widgets import Chip
from strips import run_until
from tests.ui import audit
from tests.ui.games.lair.positions import bring, empty_hall, quest, wake
from tests.ui.playing import descendants, said, sit


def crowd():
    match = empty_hall(heroes=3)
    bring(match.state), bring(match.state, "Gremlin")
    return match


def test_every_figure_of_a_crowd_shows_its_health(window, monkeypatch):
    driver, drawn = window(), set()
    monkeypatch.setattr(tokens, "draw_health", lambda _, piece, *__: drawn.add(piece.who))
    table = sit(driver, crowd())
    assert drawn == set(table.display.pieces)


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_crowd_fans_out_round_the_figure_that_is_pointed_at(window, by_keys):
    driver = window(draws=False)
    table = sit(driver, crowd())
    driver.press("w") if by_keys else driver.hover(driver.figure(1))
    frame, painter = driver.spot("board").widget.frame(), Painter(table, preview_of(table))
    fan = painter.fanned(frame, painter.fan(frame)).figures
    assert all(it.size * frame.size > 55 for it in fan.values())
    for one, other in combinations(fan.values(), 2):
        assert Vector2(one[:2]).distance_to(other[:2]) > one.size
    assert fan[1].centre(frame).distance_to(driver.figure(1)) < 1


def test_a_zoomed_board_follows_an_enemy_that_acts(window):
    driver, match = window(speed=1, draws=False), empty_hall()
    far = bring(match.state, at=match.setup.board.starts[0])
    table = sit(driver, match)
    table.camera.zoom = 1.8
    table.point_at(table.selected)
    frame = driver.spot("board").widget.frame()
    assert not frame.view.collidepoint(frame.centre(far.at))
    table.show_turn([ev.Activated(far.id, None, None)])
    driver.settle()
    frame = driver.spot("board").widget.frame()
    assert frame.view.contains(frame.rect(far.at))


def test_a_wound_and_its_number_wait_for_the_blow(window):
    driver, match = window(speed=1, draws=False), empty_hall()
    orc = bring(match.state, health=60)
    table = sit(driver, match)
    table.play(do.Attack(orc.id))
    if table.view.asking == "extras":
        driver.settle()
        table.play(table.view.legal[0])
    assert run_until(driver, table.script.landing_in)
    assert (table.display.pieces[orc.id].health, table.playback.floaters) == (60, [])
    while table.playback.progress < IMPACT + 0.05:
        driver.send()
    lost = 60 - table.display.pieces[orc.id].health
    assert [it.text for it in table.playback.floaters] == [f"−{lost}"]


def test_a_look_comes_from_the_card_then_the_weapon_then_the_attack(window):
    match = empty_hall(cast=["Brannoch", "Sylwen"], heroes=2)
    state, rules = match.state, match.setup.rules
    state.heroes[0].weapon, orc = "Hall Hammer", bring(state, health=90)
    display = sit(window(draws=False), match).display

    def look(card, cards=rules):
        combat.hero_attacks(state, state.heroes[0], card, orc, out := [])
        return looks.of_attack(out[0], display, cards)

    assert [look(it) for it in (None, "Cleave", "Frost Lance")] == ["smash", "smash", "frost"]
    bare = tuple(it.model_copy(update={"look": None}) for it in rules.gear)
    assert look(None, rules.model_copy(update={"gear": bare})) == "swing"


def test_only_the_first_enemy_of_a_kind_is_introduced():
    state, out = empty_hall().state, []
    names = "Gremlin", "Orc Shaman", "Gremlin"
    ids = [enemies.bring(state, it, "red", state.heroes[0].at, out).id for it in names]
    assert Script.of(out[-2:], out).newcomers == set(ids[:2])


@pytest.mark.parametrize("still", [False, True])
def test_her_breath_and_every_death_are_drawn_and_leave_the_window_idle(window, still):
    driver, match = window((1024, 576), speed=1), empty_hall(heroes=4)
    driver.app.change_settings(reduced_motion=still)
    state, out = match.state, []
    body, *heads = wake(state)
    table = sit(driver, match)
    combat.enemy_attacks(state, body, state.heroes, out, match.setup.rules.dragon.queen.lines[0])
    assert looks.is_her_breath(out[0], table.display, table.view.rules)
    for part in (*heads, body):
        wounds.hurt(state, part, 999, "trap", out)
    table.show_turn(out)
    while table.has_work or table.playback.floaters:
        driver.send(seconds=0.2)
    driver.send()
    assert not driver.loop.step([], 1)


@pytest.mark.parametrize("text", [1, 1.5])
def test_the_briefing_and_her_waking_are_pages(window, text):
    driver, match = window((1024, 576), text=text, speed=1, draws=False), quest(quest=11, heroes=4)
    table = driver.open(match)
    driver.settle()
    assert table.view.quest.story in said(driver)
    assert isinstance(driver.scene, Page)
    driver.press("return")
    driver.settle()
    dragon.wake(match.state, match.state.tokens["post 1"], out := [])
    table.show_turn(out)
    driver.settle()
    assert "Vastaryous wakes" in said(driver)
    assert audit.faults(driver.scene) == []
    driver.press("escape")
    assert driver.scene is table


def test_every_setting_has_three_different_pictures():
    moments = "briefing", "victory", "defeat"
    names = [f"pages/lair-{it}-{moment}" for it in get_args(Pictures) for moment in moments]
    assert len({art.asset(name).read_bytes() for name in names}) == len(names)


def test_a_palette_tints_the_board_and_is_no_part_of_the_game(window, tmp_path):
    shipped = LAIR.shipped_maps()["enslaved"]
    folder = shutil.copytree(shipped.parent, tmp_path / "maps")
    file, colours, driver = folder / "enslaved.toml", [], window()
    first = dawnhold.new_match("lair", seed=1, quest=9, map=folder / shipped.name)
    for old, new in (("moss", "smoke"), ("smoke", "lava")):
        file.write_text(file.read_text("utf-8").replace(f'"{old}"', f'"{new}"'), "utf-8")
        table = sit(driver, first)
        assert table.art.tiled.path.samefile(folder / shipped.name)
        colours.append(pygame.transform.average_color(driver.loop.draw(), (400, 200, 400, 300)))
    assert colours[0][2] > colours[0][0]
    assert colours[1][2] < colours[1][0]
    again = dawnhold.new_match("lair", seed=1, quest=9, map=folder / shipped.name).setup
    assert (again.board, again.custom_map) == (first.setup.board, False)


def test_an_enemy_that_would_do_nothing_has_no_red_chance(window):
    driver = window(draws=False)
    sit(driver, quest(quest=8))
    assert "Would do nothing" in said(driver)
    row = driver.spot("enemy:1").widget
    assert [it.colour for it in descendants(row) if isinstance(it, Chip)] == [theme.MUTED]


def test_outfitting_compares_lists_powers_and_asks_about_what_is_unspent(window):
    driver = window(draws=False)
    table = sit(driver, quest(quest=9, outfit=True))
    assert all(it in said(driver) for it in ("In place of Hall Hammer", "Shield Bash", "Sunder"))
    table.counter = "Emporium"
    table.refresh()
    driver.spot("offer:0:Equip")
    offers = [it for it in driver.scene.input.spots if it.widget.tip_clear_of]
    tips = [(tip, it.widget.tip_clear_of) for it in offers if (tip := tip_of(it, table.size))]
    assert tips
    assert not any(tip.rect.colliderect(offer.rect) for tip, offer in tips)
    driver.click("Set out")
    assert isinstance(driver.scene, Confirm)
    assert "Soul Points could buy" in said(driver)
    assert "500 crowns" in said(driver)


def test_a_long_name_is_cut_between_words():
    heroes = ["Brannoch", "Maren", "Sylwen", "Orrin", "Kestrel"]
    assert _party_name(heroes) == ", ".join(heroes)
    assert _party_name([*heroes[:4], "Bartholomew"]) == "Brannoch, Maren, Sylwen, Orrin…"
    assert clipped("The Long Road Home", 15, "") == "The Long Road"
    assert clipped("A " + "x" * 50, 10) == "A xxxxxxx…"
