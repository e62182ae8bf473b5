"""The Crusade in the window: set-up, the camp, the table, and Second Sight."""

import random
import re
from dataclasses import replace
from datetime import date

import pygame
import pytest

import dawnhold
from dawnhold.bots import ask
from dawnhold.bots.vanguard import greedy
from dawnhold.engine.recording import Recording
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard import actions as do
from dawnhold.games.vanguard.events import Device, Site
from dawnhold.games.vanguard.rules import relics
from dawnhold.games.vanguard.state import recount
from dawnhold.ui.games.vanguard import VANGUARD_UI, faces, lineup, tier_page
from dawnhold.ui.games.vanguard.board import tokens
from dawnhold.ui.games.vanguard.camp import CampPage
from dawnhold.ui.games.vanguard.setup import VanguardSetup
from dawnhold.ui.screens.setup.levels import Levels
from dawnhold.ui.table.picker import Picker
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.widgets import Scroll
from tests.games.vanguard.positions import (
    ASHIRA,
    at,
    crusade,
    hero,
    overlord_hp,
    position,
    stack,
    wave,
)
from tests.ui import audit, monkey
from tests.ui.games.vanguard.positions import camp, fullest_crusade, sit, sit_on_crusade
from tests.ui.playing import descendants, said


@pytest.mark.parametrize(("size", "text"), audit.SIZES[:2])
def test_the_game_has_the_enemies_that_set_up_showed(window, size, text):
    driver = window(size, text, draws=False)
    driver.click("vanguard")
    driver.click("mode:Daily siege")
    assert audit.faults(driver.scene) == []
    driver.click("mode:Crusade")
    driver.click("Draw again")
    shown = said(driver)
    assert audit.faults(driver.scene) == []
    driver.click("Begin")
    driver.settle()
    state = monkey.table_of(driver).match.state
    view = state.view(0)
    assert all(name in shown for name in view.abominations)
    for tier, card in enumerate(view.overlords, start=1):
        assert f"{card.name}  Overlord of Tier {'I' * tier} HP {overlord_hp(state, tier)}," in shown
    assert (type(driver.scene), audit.faults(driver.scene)) == (CampPage, [])


def scrolls(driver):
    driver.scene.lay_out()
    (body,) = (it for it in descendants(driver.scene.root) if isinstance(it, Scroll))
    return body.beyond > 0


@pytest.mark.parametrize("players", [1, 4])
def test_set_up_shows_every_choice_without_scrolling(window, players):
    driver = window((1280, 720), draws=False)
    driver.click("vanguard")
    driver.click("mode:Crusade")
    driver.click("map:Fallen Quarter")
    driver.click(f"players:{players}")
    for seed in range(8):
        driver.scene.seed = seed
        driver.click("tiers:Three")
        assert not scrolls(driver), seed
    assert "opens the next level" not in said(driver)
    driver.click("tiers:Two")
    assert "Only a win over three Tiers opens the next level." in said(driver)
    driver.click("Begin")
    driver.settle()
    assert monkey.table_of(driver).view.board.name == "Fallen Quarter"


def heroes_in_view(driver):
    driver.scene.lay_out()
    spots = [it for it in driver.scene.input.spots if it.id.startswith("hero:")]
    return sum(it.showing.height > it.rect.height - 1 for it in spots)


def test_the_party_shows_under_the_enemies_at_the_top_level(window, monkeypatch):
    monkeypatch.setattr(Levels, "top", lambda *_, **__: 10)
    driver = window((1280, 720), draws=False)
    for target in ("vanguard", "mode:Crusade", "players:4"):
        driver.click(target)
    for seed in range(20):
        driver.scene.seed = seed
        driver.scene.refresh()
        assert heroes_in_view(driver) == 7, seed
    assert said(driver).index("Enemies") < said(driver).index("Heroes")


@pytest.mark.parametrize("own", [1, 3, 4, 12])
def test_a_players_own_maps_leave_the_heroes_in_view(window, own):
    driver = window((1280, 720), draws=False)
    driver.click("vanguard")
    boards = driver.scene.boards
    path = boards[0].path
    boards += [replace(boards[0], path=path.with_stem(str(n)), own=True) for n in range(own)]
    driver.click("players:4")
    assert (heroes_in_view(driver), audit.faults(driver.scene)) == (4, [])


@pytest.mark.parametrize("size", [54, 81])
def test_no_badge_covers_an_abominations_face(window, size):
    window(draws=False)
    state, centre = crusade(tier=3), pygame.Vector2(size)
    wave(state, "Glutton", 4, *["Brute"] * 5).held = True
    view = state.view(0)
    figure = replace(next(iter(view.waves.values())).figure, armor=3, health=12)
    bare, laden = (Canvas(pygame.Surface((2 * size, 2 * size)), 1) for _ in range(2))
    bare.token(view.rules.demons["Glutton"].portrait, theme.EMBER, art.HEXAGON, centre, size * 0.94)
    tokens.draw_wave(laden, figure, view, centre, size, 1)
    tokens.draw_intent(laden, figure, view, centre, size, dice=10, summons=1)
    face = pygame.Rect(0, 0, size * 0.38, size * 0.48).move_to(center=centre)
    plain, badged = (it.surface for it in (bare, laden))
    assert pygame.image.tobytes(plain, "RGB") != pygame.image.tobytes(badged, "RGB")
    assert len({pygame.image.tobytes(it.subsurface(face), "RGB") for it in (plain, badged)}) == 1


def test_a_hero_with_both_upgrades_is_shown_no_essence_to_save_for(window):
    driver, state = window(draws=False), crusade()
    done = hero(state, "Odile", at(3, 5))
    done.essence, done.ranked_stats, done.ranked_skills, done.learned = 5, True, True, "Mangonel"
    sit_on_crusade(driver, state)
    assert re.search(r"Odile.*?AP +(\S+)", said(driver))[1] == "5"


def test_each_day_has_its_own_siege():
    (daily,) = VANGUARD_UI.dailies
    first, again, second = (daily.set_up(VANGUARD, date(2027, 1, day)) for day in (2, 2, 3))
    assert (first.options, first.board.lanes) == (again.options, again.board.lanes)
    assert first.board.lanes != second.board.lanes


def test_a_demons_card_counts_the_level_the_siege_and_the_toll():
    state = fullest_crusade()
    state.toll = 8
    wave(state, "Glutton", 1)
    recount(state)
    view = state.view(0)
    for each in view.waves.values():
        assert lineup.demon(view, each.figure.demon).tiers[2].hp == each.max_health


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_the_camp_sells_undoes_and_keeps_its_buyer(window, size, text):
    driver = window(size, text, draws=False)
    table = sit_on_crusade(driver, camp())
    assert audit.faults(driver.scene) == []
    for key in "13fs":
        driver.press(key)
        driver.settle()
        assert (type(driver.scene), audit.faults(driver.scene)) == (CampPage, [])
    assert table.match.actions[1:] == (
        do.Fortify("Vesper"),
        do.Upgrade("Vesper", "skill", "Black Mirror"),
    )
    for key in ("z", "space", "return"):
        driver.press(key)
        driver.settle()
    assert (driver.scene, table.view.tier, len(table.match.actions)) == (table, 2, 3)


def test_breaking_camp_asks_only_while_the_alms_could_buy_something(window):
    driver = window(draws=False)
    table = sit_on_crusade(driver, camp())
    for key in ("1", "space"):
        driver.press(key)
        driver.settle()
    assert f"{table.view.camp.alms} alms would be lost" in said(driver)
    driver.press("escape")
    while table.view.camp.alms:
        driver.press("f")
        driver.settle()
    driver.press("space")
    driver.settle()
    assert (driver.scene, table.view.tier) == (table, 2)


@pytest.mark.parametrize("name", ["Odile", "Vesper", "Corvin"])
def test_an_upgrade_promises_the_numbers_that_the_hero_will_have(name):
    def numbers(view):
        own, weapon = view.heroes[name], view.abilities(name)[0]
        return {
            "HP": own.max_health,
            "AP": own.max_ap,
            "Speed": own.speed,
            "Range": weapon.range,
            "Dice": weapon.volley.dice - own.standing.dice,  # the panel shows those apart
        }

    state = crusade("Crown of Thorns", "Spyglass", level=10)
    state.ascension, hero(state, name, at(3, 5)).essence = 3, 20
    upgrade, before = do.Upgrade(name, "stat"), numbers(state.view(0))
    promised = faces.upgrade_faces(state.view(0), name)[upgrade].text
    state.apply(upgrade)
    changed = {what: now for what, now in numbers(state.view(0)).items() if now != before[what]}
    assert changed
    assert all(f"{what} {before[what]} → {now}" in promised for what, now in changed.items())


def test_the_relics_held_stay_in_view_under_the_wordiest_offer(window, monkeypatch):
    offer = "Weeping Censer", "Winter Bell", "Storm Vane"
    monkeypatch.setattr(relics, "draw", lambda state, amount: offer[:amount])
    driver = window((1280, 720), draws=False)
    sit_on_crusade(driver, camp())
    assert all(words in said(driver) for words in (*offer, "Already held"))
    assert not scrolls(driver)


def test_the_tier_page_gives_the_next_overlords_hp_with_the_siege_counted(window):
    driver = window(draws=False)
    table = sit_on_crusade(driver, camp())
    driver.app.push(tier_page.after(table, 1, lambda: None))
    assert f"HP {overlord_hp(table.match.state, 2)}," in said(driver)
    assert "The HP above includes this." in said(driver)


def test_a_computer_partner_spends_only_once_people_break_camp(window):
    driver = window(draws=False)
    table = sit_on_crusade(driver, camp(players=2), ("Ada", False), ("Bot", True))
    driver.press("1")
    driver.settle()
    assert (type(driver.scene), len(table.match.actions)) == (CampPage, 1)
    driver.press("space")
    driver.settle()
    while driver.scene is not table:  # it asks for the Ascension
        driver.press("escape")
        driver.settle()
    spenders = {it.hero for it in table.match.actions if isinstance(it, do.HeroAction)}
    assert table.view.tier == 2
    assert spenders
    assert spenders <= table.partners.heroes


@pytest.mark.parametrize(("size", "text"), audit.SIZES[:3])
def test_the_fullest_crusade_fits(window, size, text):
    driver = window(size, text, draws=False)
    table = sit_on_crusade(driver, fullest_crusade())
    things = [*table.view.sites, *table.view.marks, *(it.at for it in table.view.devices)]
    for target in (*things, *(it.figure.at for it in table.view.waves.values()), "Explore"):
        driver.hover(target)
        assert audit.faults(table) == []
    for key in "rud":
        driver.press(key)
        assert (driver.scene is not table, audit.faults(driver.scene)) == (True, [])
        driver.press("escape")


def test_the_forecast_tells_of_shells_jumps_summons_and_traps(window):
    driver, state = window(draws=False), crusade()
    wave(state, "Riftwalker", 2)
    wave(state, "Gravecaller", 2, lane=3)
    wave(state, "Succubus", 2, lane=4)
    state.devices = (Device("Wolf Pit", "Odile", state.board.lanes[3][3], 2),)
    state.marks = ((hero(state, "Odile", at(3, 5)).at, 4),)
    sit_on_crusade(driver, state)
    words = said(driver).lower()
    for told in (
        "shell → odile 4 damage",
        "jumps to lane 2",
        "gains 1 minion",
        "slain by the wolf pit",
    ):
        assert told in words


def test_a_prize_is_shown_with_its_toll_in_place_of_the_odds(window):
    driver, state = window(draws=False), crusade()
    state.sites = (Site(hero(state, "Odile", at(3, 5)).at, "Oaken Doors"),)
    table = sit_on_crusade(driver, state)
    assert table.coach.note[0] == "Prizes"
    driver.click("hero:Odile")
    driver.hover("Explore")
    assert f"Overlord gains {state.rules.crusade.prize_toll} HP" in said(driver)
    assert "Draw a card" not in said(driver)


def exploring_with_second_sight(driver):
    state = position()
    hero(state, ASHIRA, at(3, 5))
    finds = state.rules.exploration
    good = next(it.name for it in finds if it.kind == "consumable")
    bad = next(it.name for it in finds if [each.do for each in it.effects] == ["damage"])
    stack(state.exploration, good, bad)
    table = sit(driver, state)
    table.play(do.Explore(ASHIRA))
    driver.settle()
    return table, good, bad


def test_second_sight_is_answered_and_undo_gives_the_choice_back(window):
    driver = window(draws=False)
    table, good, bad = exploring_with_second_sight(driver)
    assert table.match.actions[-1] == do.Choose(ASHIRA, good)
    assert f"Passed over: {bad}" in said(driver)
    driver.press("z")
    driver.settle()
    assert (type(driver.scene), len(table.match.actions)) == (Picker, 1)


def test_a_setting_has_second_sight_always_asked(window):
    driver = window(draws=False)
    driver.app.change_settings(second_sight=False)
    exploring_with_second_sight(driver)
    assert isinstance(driver.scene, Picker)


@pytest.mark.usefixtures("rough_forecast")
def test_a_replay_shows_the_truth_and_another_crusade_begins_at_set_up(window):
    cast = "Odile", "Vesper", "Corvin"
    match = dawnhold.new_match("vanguard", crusade=True, tiers=1, cast=cast, seed=2)
    driver = window(draws=False)
    table = driver.open(match)
    while not match.outcome():
        table.playback.finish()
        shown = table.display
        table.catch_up()
        assert shown == table.display
        table.play(ask(greedy, match.state, Rng(1)))
    table.playback.finish()
    replay = driver.open(Recording(match))
    for turn in range(0, len(match.actions), 25):
        replay.show_position(0, turn)
        driver.settle()
        assert (driver.scene, audit.faults(replay)) == (replay, [])
    while driver.scene is not table:
        driver.app.pop()
    driver.settle()
    driver.click("Play again")
    assert isinstance(driver.scene, VanguardSetup)
    assert (driver.scene.names, driver.scene.options["tiers"]) == (list(table.view.heroes), 1)


@pytest.mark.parametrize("made", [camp, fullest_crusade])
@pytest.mark.usefixtures("rough_forecast")
def test_a_monkey_meets_no_crash_and_no_dead_end(window, made, monkeypatch):
    monkeypatch.setattr(Scene, "checks_cache", True)
    monkeypatch.setattr(monkey, "reload", lambda driver: None)  # no history leads to this position
    driver, rng = window(speed=1), random.Random(made.__name__)
    sit_on_crusade(driver, made())
    for _ in range(50):
        monkey.prod(driver, rng)
        assert any(spot.widget.action for spot in driver.scene.input.spots)


def test_a_hint_at_the_camp_can_be_played(window):
    driver = window(draws=False)
    table = sit_on_crusade(driver, camp())
    for key in ("h", "return"):
        driver.press(key)
        driver.settle()
    assert (type(driver.scene), type(table.match.actions[0])) == (CampPage, do.TakeRelic)
