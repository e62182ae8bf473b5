"""What the table shows, and what its clicks and keys do."""

import shutil

import pygame
import pytest

import dawnhold
from dawnhold.board.grid import Cell
from dawnhold.games.vanguard.actions import EndActivation, EndDefense, Move, Use
from dawnhold.paths import shipped
from dawnhold.storage.saved_games import in_progress
from dawnhold.ui.games.vanguard import faces
from dawnhold.ui.table.dialogs import ResultScreen
from dawnhold.ui.table.pause import Pause
from dawnhold.ui.toolkit.dialogs import Confirm, Message
from dawnhold.ui.toolkit.tooltips import tip_of
from tests.games.vanguard.positions import (
    ASHIRA,
    SPECKS,
    VISSERITE,
    XIKKRIK,
    at,
    hero,
    position,
    wave,
)
from tests.ui import audit
from tests.ui.games.vanguard.positions import fullest, sit
from tests.ui.playing import said


@pytest.fixture
def skirmish():
    state = position()
    wave(state, "Succubus", 3, "Assault", "Artillery")
    wave(state, "Harvester", 12)
    hero(state, SPECKS, at(1, 3))
    return state


def test_looking_at_heroes_starts_nothing_and_one_click_moves_or_attacks(window, skirmish):
    driver = window()
    table = sit(driver, skirmish)
    driver.click(f"hero:{ASHIRA}")
    driver.click(at(1, 3))
    assert (table.selected, table.match.actions) == (SPECKS, ())
    driver.click(at(1, 4))
    driver.click(at(0, 3))
    assert table.match.actions == (Move(SPECKS, at(1, 4)), Use(SPECKS, "Ionic Cannons", at(0, 3)))


def test_pointing_shows_the_odds_what_is_in_reach_and_who_would_hit_back(window, skirmish):
    driver = window()
    sit(driver, skirmish).select(SPECKS)
    driver.hover(at(0, 3))
    assert "3–4 hits Wave slain  31.2%" in said(driver)
    assert "cannot be undone" in said(driver)
    driver.click("Minions")
    driver.hover(at(0, 3))
    assert "Artillery slain" in said(driver)
    driver.hover(at(1, 6))
    assert "Attacked by Succubus D" in said(driver)
    driver.hover(at(1, 5))
    assert "Harvester E  Rocket Barrage 50% slays" in said(driver)


def test_an_unavailable_action_says_why_and_escape_backs_out(window, skirmish):
    driver = window()
    table = sit(driver, skirmish)
    driver.click("Leap")
    assert "inside the church" in table.notice
    driver.click(f"hero:{SPECKS}")
    driver.click(at(2, 4))
    driver.click("Guided Missile")
    driver.click(at(1, 1))
    assert (table.armed, "cannot be aimed there" in table.notice) == ("Guided Missile", True)
    driver.click(at(1, 1), pygame.BUTTON_RIGHT)
    assert table.armed is None
    driver.press("escape")
    assert isinstance(driver.scene, Pause)


def test_a_spent_activation_ends_itself_and_that_can_be_undone(window, skirmish):
    driver = window()
    table = sit(driver, skirmish)
    driver.click(at(1, 3))
    driver.click(at(1, 0))
    driver.click(at(1, 2))
    driver.settle()
    assert (table.view.heroes[SPECKS].status, table.selected) == ("Done", VISSERITE)
    driver.press("z")
    assert (table.view.heroes[SPECKS].status, table.selected) == ("Acting", SPECKS)


def test_undo_selects_the_hero_whose_activation_it_gives_back(window):
    driver = window(draws=False)
    table = sit(driver, position())
    driver.press("space")
    assert (table.match.actions, table.selected) == ((EndActivation(VISSERITE),), SPECKS)
    driver.press("z")
    assert table.selected == VISSERITE


@pytest.mark.parametrize("threatened", [True, False])
def test_ending_asks_first_only_if_an_attack_could_do_damage(window, skirmish, threatened):
    driver = window()
    table = sit(driver, skirmish if threatened else position())
    driver.press("e")
    assert isinstance(driver.scene, Confirm) == threatened
    assert table.match.actions == (() if threatened else (EndDefense(),))


@pytest.mark.parametrize(("size", "scale"), audit.SIZES[:2])
def test_the_fullest_position_fits_whatever_is_pointed_at(window, size, scale):
    driver, name = window(size, scale, draws=False), "Wolfeschlegelsteinhausen"
    table = sit(driver, fullest(), (name,), ("B",), ("C",), ("D",))
    for selected in (VISSERITE, SPECKS, ASHIRA):
        driver.click(f"hero:{selected}")
        for ability in table.view.abilities(selected):
            driver.hover(ability.power.name)
            table.armed = None if ability.kind == "Basic Attack" else ability.power.name
            for target in (None, at(3, 4), at(2, 5), at(2, 7), at(3, 7), at(4, 5), at(3, 5)):
                if target:
                    driver.hover(target)
                assert audit.faults(table, may_shorten=[name]) == []
                assert not table.input.find("details")  # it has no need to scroll
        table.armed = None
    for spot in table.input.spots:
        if tip := tip_of(spot, table.size):
            assert pygame.FRect((0, 0), table.size).contains(tip.rect)
    for key in "dgc":
        driver.press(key)
        assert (driver.scene is not table, audit.faults(driver.scene)) == (True, [])
        driver.press("escape")


def test_the_demons_turn_takes_at_most_eight_seconds_and_leaves_a_summary(window):
    driver, state = window(speed=1, draws=False), fullest(position(3))
    state.ward = 200
    table = sit(driver, state)
    table.play(EndDefense())
    driver.send(seconds=4)
    assert table.animating
    driver.send(seconds=4)
    assert (table.animating, table.summary[:9]) == (False, "Round 2: ")


def test_a_click_finishes_the_demons_turn_and_does_nothing_else(window):
    driver = window(speed=1)
    driver.open(match := dawnhold.new_match("vanguard", seed=1))
    driver.send()
    assert driver.scene.animating
    driver.click(Cell(3, 4))
    assert (driver.scene.animating, match.actions) == (False, ())


@pytest.mark.rule("VOW-H10")
def test_a_loss_offers_to_retry_that_tier(window):
    driver = window(draws=False)
    driver.open(match := dawnhold.new_match("vanguard", seed=1))
    table, opening = driver.scene, match.digest()
    while not match.outcome():
        table.play(EndDefense())
    driver.settle()
    table.autosave.wait()
    assert (isinstance(driver.scene, ResultScreen), in_progress()) == (True, [])
    driver.click("Retry Tier 1")
    table.autosave.wait()
    resumed = dawnhold.load_match(in_progress()[0])
    assert (driver.scene, resumed.digest(), resumed.notes) == (table, opening, {"retries": 1})


def test_a_computer_partner_acts_when_told_or_last_and_asks_for_ascension(window):
    driver, state = window(draws=False), position(players=2)
    wave(state, "Harvester", 5)
    table = sit(driver, state, ("Ann",), ("Robot", True))
    assert table.match.actions == ()
    driver.click(f"hero:{SPECKS}")
    driver.click(f"Let {SPECKS} act")
    driver.settle()
    assert {action.hero for action in table.match.actions} == {SPECKS}
    table.match.state.ascension = 1
    hero(table.match.state, XIKKRIK, essence=7)
    driver.press("e")
    if isinstance(driver.scene, Confirm):
        driver.click("Yes")
    driver.settle()
    assert "would like the shared Ascension" in said(driver)
    driver.click("No")
    driver.settle()
    assert XIKKRIK in {getattr(action, "hero", None) for action in table.match.actions}
    assert (table.view.round, table.view.ascension) == (2, 1)


def test_named_players_share_out_the_heroes(window):
    driver = window(draws=False)
    driver.click("vanguard")
    driver.click("players:2")
    driver.click("name 2")
    driver.type("<Zoë>")
    driver.click(f"hero:{SPECKS}")
    driver.click(f"hero:{XIKKRIK}")
    driver.click("Begin")
    assert "<Zoë> needs a hero" in driver.scene.notice
    driver.click(f"hero:{ASHIRA}")
    driver.click("Begin")
    assert [each.seat for each in driver.scene.view.heroes.values()] == [0, 0, 1, 0]
    assert "Ashira <Zoë>" in said(driver)


def test_plain_tiles_stand_in_for_a_map_that_has_gone(window, tmp_path):
    maps = shutil.copytree(shipped() / "maps" / "vanguard", tmp_path / "maps")
    dawnhold.new_match("vanguard", map=maps / "starter.tmx").save(tmp_path / "game.json")
    shutil.rmtree(maps)
    driver = window()
    driver.open(dawnhold.load_match(tmp_path / "game.json"))
    ruin, lane = (
        driver.loop.draw().get_at(driver.where(cell)) for cell in (Cell(9, 5), Cell(1, 1))
    )
    assert (driver.scene.art.tiled, ruin != lane) == (None, True)


def test_a_damaged_save_is_named_on_the_menu_and_its_backup_offered(window):
    driver = window(draws=False)
    driver.open(match := dawnhold.new_match("vanguard", seed=1))
    opening = match.digest()
    driver.scene.play(match.legal()[0])
    driver.scene.autosave.wait()
    (path,) = in_progress()
    path.write_text("{")
    driver.app.pop()
    driver.send()
    driver.click("Damaged")
    assert isinstance(driver.scene, Message)
    assert f"{path}: is cut short" in said(driver)
    driver.click("Yes")
    driver.scene.autosave.wait()
    assert dawnhold.load_match(path).digest() == opening
    assert [each.read_text() for each in path.parent.glob("*.damaged")] == ["{"]


def test_a_folder_that_cannot_be_written_warns_and_play_goes_on(window, home):
    home.mkdir()
    (home / "saves").write_text("in the way")
    driver = window()
    driver.open(match := dawnhold.new_match("vanguard", seed=1))
    driver.scene.autosave.wait()
    driver.click(Cell(3, 4))
    assert ("not being saved" in driver.scene.notice, len(match.actions)) == (True, 1)


def test_quick_clicks_do_not_run_on_into_the_next_heros_activation(window):
    driver, state = window(speed=1, draws=False), position()
    wave(state, "Taskmaster", 3)
    hero(state, VISSERITE, at(1, 3))
    hero(state, SPECKS, at(1, 4))
    table = sit(driver, state)
    for _ in range(3):
        driver.click(at(0, 3))
    assert [action.hero for action in table.match.actions] == [VISSERITE] * 2


def test_a_hint_is_previewed_even_with_the_pointer_resting_elsewhere(window, skirmish):
    driver = window(draws=False)
    table = sit(driver, skirmish)
    driver.hover(at(8, 8))
    driver.press("h")
    driver.settle()
    assert table.hovered == table.cell_for(table.hint.action) != at(8, 8)


def test_with_large_text_the_chronicle_gives_way_to_a_crowded_forecast(window, skirmish):
    for field in (5, 6, 7):
        wave(skirmish, "Felstrafer", field)
    driver = window(text=1.5, draws=False)
    sit(driver, skirmish)
    driver.hover((3, 3))
    assert not driver.scene.input.find("chronicle")
    assert not driver.scene.input.find("threats")  # it has no need to scroll


def test_the_threats_switch_is_ticked_while_it_is_on(window, skirmish):
    driver = window(draws=False)
    sit(driver, skirmish)
    assert "✓ Threats" in said(driver)
    driver.press("t")
    assert "✓ Threats" not in said(driver)


def test_w_goes_first_to_a_wave_that_can_be_struck(window):
    state = position()
    wave(state, "Harvester", 6)
    wave(state, "Succubus", 3)
    hero(state, SPECKS, at(1, 3))
    driver = window(draws=False)
    table = sit(driver, state)
    assert next(iter(table.view.waves.values())).figure.demon == "Harvester"
    driver.click(f"hero:{SPECKS}")
    driver.press("w", "return")
    assert table.match.actions == (Use(SPECKS, "Ionic Cannons", at(0, 3)),)


def test_an_upgrade_lists_only_the_numbers_that_it_changes():
    now = position().rules.heroes[SPECKS].unranked
    then = now.model_copy(update={"hp": 8, "accuracy": 3})
    assert faces.stat_changes(now, then) == "HP 6 → 8\nTo hit 4+ → 3+"


def test_the_pointer_may_rest_on_a_ruin_that_comes_into_reach_as_the_round_turns(window):
    driver, state = window(draws=False), position()
    wave(state, "Harvester", 3)
    hero(state, VISSERITE, at(1, 3))
    table = sit(driver, state)
    driver.hover(at(1, 4))
    table.play(EndActivation(VISSERITE))
    driver.settle()
    table.select(VISSERITE)
    table.play(EndDefense())
    table.lay_out()
    driver.settle()
    assert "Move here" in said(driver)
