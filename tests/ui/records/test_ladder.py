"""Climbing a ladder: set-up, the result screen, the records and the daily games."""

from dataclasses import replace
from datetime import date
from itertools import product

import pygame
import pytest

import dawnhold
from dawnhold.api import cards_of
from dawnhold.engine.game import Player
from dawnhold.storage.progress import levels_won
from dawnhold.storage.records import record_of
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.daily import Daily
from tests.ui import audit
from tests.ui.records import ladders
from tests.ui.records.ladders import TOP, note, win
from tests.ui.records.playing import leave, records


@pytest.fixture
def game_ui(monkeypatch, tmp_path, request):
    return ladders.install(monkeypatch, tmp_path / "zones", getattr(request, "param", False))


@pytest.fixture
def driver(game_ui, window):
    return window((1024, 576), 1.5, draws=False)


def said(driver):
    assert audit.faults(driver.scene) == []
    return audit.words(driver.scene.root)


def open_levels(driver):
    driver.click("zones")
    driver.click("mode:Trial")
    spots = (it for it in driver.scene.input.spots if it.id.startswith("level:"))
    return [int(it.id[6:]) for it in spots if not it.widget.why_not]


def test_the_rulebook_is_the_default_and_the_ladder_begins_at_its_foot(driver):
    driver.click("zones")
    assert "✓ Rulebook" in said(driver)
    driver.press("escape")
    assert open_levels(driver) == [0]
    driver.click("level:3")
    assert (driver.scene.level, driver.scene.notice) == (0, "Win level 2 to open level 3.")


@pytest.mark.parametrize(
    ("fields", "top"),
    [
        ({}, 4),
        ({"hints": 2, "retries": 1}, 4),
        ({"won": False}, 0),
        ({"house_rules": True}, 0),
        ({"custom_map": True}, 0),
        ({"players": (Player("A", computer=True), Player("B", computer=True))}, 0),
    ],
)
def test_a_persons_win_with_the_shipped_game_opens_the_next_level(driver, fields, top):
    note(3, **fields)
    assert open_levels(driver) == list(range(top + 1))


def test_a_win_on_an_easier_difficulty_than_the_usual_opens_nothing(game_ui):
    note(1)
    note(0, difficulty_code="hard")
    scoring = replace(game_ui.scoring, usual="hard")
    assert levels_won(records(), scoring) == {0}
    assert [it.category(scoring) for it in records()] == ["Level 1, Normal opponent", "Level 0"]


def test_set_up_lists_what_is_in_force_and_deals_that_level(driver):
    note(TOP)
    assert open_levels(driver) == list(range(TOP + 1))
    driver.click("level:2")
    assert "✓ 2. Step 2." in said(driver)
    assert "✓ 3. Step 3." not in said(driver)
    driver.click("Begin")
    assert [rung.name for rung in driver.scene.match.setup.rungs] == ["Step 1", "Step 2"]


def test_set_up_follows_the_climb_unless_a_lower_level_was_chosen(driver):
    open_levels(driver)
    driver.click("Begin")
    for won, expected in ((0, 1), (1, 0)):
        leave(driver)
        note(won)
        driver.click("zones")
        assert (driver.scene.mode, driver.scene.level) == ("trial", expected)
        driver.click("level:0")
        driver.click("Begin")


def test_house_rules_open_every_level_and_their_own(driver, tmp_path):
    (path := tmp_path / "more.toml").write_text('[[level]]\nname = "Worse"\nabout = "Much."')
    open_levels(driver)
    driver.scene.on_file(path)
    driver.click(f"level:{TOP + 1}")
    driver.click("Begin")
    setup = driver.scene.match.setup
    assert (setup.house_rules, setup.rungs[-1].name) == (True, "Worse")


def test_a_win_is_compared_copied_and_leads_to_the_next_level(driver, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    note(1, seed=99)
    table = win(driver, trial=True, level=1)
    score, setup = f"{table.view.turn} turns", table.match.setup
    assert f"This game: {score}. Your best was 30 turns." in said(driver)
    driver.press("c", "return")
    played = f"Trial, level 1; {setup.board.name}; {setup.options.deck[0].name}"
    played += f"; against {setup.options.deck[1].name}"
    assert copied == [f"Zones, seed 1 ({played}): {score}, won"]
    after = driver.scene.match.setup
    assert (after.options.level, after.options.deck) == (2, setup.options.deck)
    assert (after.house_rules, after.custom_map) == (False, False)


def test_the_top_of_the_ladder_offers_nothing_above_it(driver):
    win(driver, trial=True, level=TOP)
    assert "Top of the ladder" in said(driver)
    assert not driver.scene.input.find("Next level")


def test_the_same_seed_in_another_mode_or_level_is_no_retry(driver):
    for options in ({}, {"trial": True}, {"trial": True, "level": 1}):
        assert win(driver, **options).match.notes == {}
        leave(driver)
    assert [(it.mode, it.level) for it in records()] == [("", 0), ("trial", 0), ("trial", 1)]
    again = driver.open(dawnhold.new_match("zones", seed=1, trial=True, level=1))
    assert again.match.notes == {"retries": 1}


def test_the_records_are_split_by_mode_level_board_and_deck(driver):
    note(0, mode="")
    for level, won, deck in ((10, False, "Ash"), (2, True, "Ash"), (2, True, "Oak")):
        note(level, won, board="The Pit", cast=(deck,))
    driver.click("Records")
    driver.click("game:Zones")
    assert "Level 2 2 2 2 2 30 turns Level 10 1 0" in " ".join(said(driver).split())
    driver.click("split:By deck")
    assert "Ash (won level 2) 2 1 " in said(driver)
    driver.click("split:By board")
    assert "The Pit (won level 2) 3 2 " in said(driver)
    driver.click("mode:Rulebook")
    assert "Normal opponent 1 1 " in said(driver)
    driver.click("split:By deck")
    assert "leaves out 1 older game" in said(driver)


@pytest.mark.parametrize("game_ui", [True], indirect=True)
def test_a_rival_takes_the_second_seat_and_the_next_takes_their_place(driver, game_ui):
    assert open_levels(driver) == [1]
    assert "Your rival" in said(driver)
    driver.click("Begin")
    assert driver.scene.match.players[1] == Player("Step 1", computer=True)
    deck = cards_of(game_ui.game).deck[0].name
    leave(driver)
    win(driver, seed=2, trial=True, deck=[deck])
    driver.click("Next level")
    match = driver.scene.match
    assert [each.name for each in (*match.players, *match.setup.rungs)] == ["Ada", *["Step 2"] * 2]
    assert [each.name for each in match.setup.options.deck] == [deck, deck]


def test_a_daily_fixes_its_seed_and_options_and_is_known_by_them():
    def options(rng, cards):
        return {"tiers": 2, "map": rng.choice(["the-whispers", "the-long-road"])}

    daily, game = Daily(noun="siege", offset=10**8, options=options), GAME_UIS["vanguard"].game
    days = [date(2027, 4, n) for n in range(1, 9)]
    boards = [daily.set_up(game, day).map.stem for day in days]
    assert boards == [daily.set_up(game, day).map.stem for day in days]
    assert len({*boards}) == 2
    assert daily.seed(days[0]) == 120270401
    played = (
        dawnhold.new_match("vanguard", seed=120270401, map=boards[0], tiers=n) for n in (2, 3)
    )
    assert [daily.day_played(it.setup, it.seed) for it in played] == [days[0], None]
    assert [daily.day_of(seed) for seed in (20270401, 120271301, -1, 10**30)] == [None] * 4


def test_the_hunt_keeps_its_own_choices_and_records(window):
    driver = window((1024, 576), 1.5, draws=False)
    for button in ("lich", "difficulty:Dusk", "mode:Hunt", "hunter:Miser", "mode:Rulebook"):
        driver.click(button)
    assert "✓ Dusk" in said(driver)
    driver.click("mode:Hunt")
    assert "✓ Miser" in said(driver)
    driver.click("Begin")
    record = record_of(driver.app.last_match, GAME_UIS["lich"].scoring)
    assert (record.mode, record.level, record.cast) == ("hunt", 0, ("Miser",))
    leave(driver)
    driver.click("lich")
    assert "✓ Miser" in said(driver)


def test_every_daily_can_be_dealt_all_week_and_has_seeds_of_its_own():
    for game_ui in GAME_UIS.values():
        for daily, day in product(game_ui.dailies, (date(2027, 4, n) for n in range(1, 8))):
            match = dawnhold.Match(daily.set_up(game_ui.game, day), daily.seed(day))
            assert game_ui.seed_of(match) == f"Daily {daily.noun}, {day.day} Apr 2027"
            assert [it for it in game_ui.dailies if it.day_of(match.seed)] == [daily]
