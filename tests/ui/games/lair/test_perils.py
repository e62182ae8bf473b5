"""Perils, Noise and difficulties at the table, and old saves on today's maps."""

from dataclasses import replace
from pathlib import Path

import pytest

import dawnhold
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.cards.wording import strength
from dawnhold.storage import records
from dawnhold.ui.games.lair import LAIR_UI
from dawnhold.ui.games.lair.dialogs import Decks
from dawnhold.ui.games.lair.pages import briefing
from dawnhold.ui.games.lair.panels.enemies import scroll_of
from dawnhold.ui.toolkit.board_art import art_of
from tests.ui import audit
from tests.ui.games.lair.positions import quest, wake
from tests.ui.playing import said, sit

FORMAT_1 = Path(__file__).parents[3] / "formats" / "format-1"


def test_ending_the_turn_under_the_roof_says_what_it_costs(window):
    driver = window()
    sit(driver, quest(quest=9))
    driver.hover("End turn")
    assert "The Falling Roof: Brannoch loses 3 HP here when the round ends." in said(driver)
    assert "Space  ·  Brannoch loses 3 HP here" in said(driver)


def test_ending_the_turn_under_the_roof_asks_first_while_the_hero_can_move_clear(window):
    driver, match = window(draws=False), quest(quest=9)
    sit(driver, match)
    driver.press("space")
    assert "Brannoch loses 3 HP here, and can still move clear." in said(driver)
    assert not match.actions
    match.state.turn.move_over = True
    assert match.state.view(0).good_left is None


def test_the_gold_button_puts_a_certain_death_before_all_else(window):
    driver, match = window(draws=False), quest(quest=9)
    match.state.heroes[0].wounds = match.state.view(0).heroes["Brannoch"].max_health - 3
    sit(driver, match)
    driver.hover("End turn")
    assert "Brannoch is doomed" in said(driver)
    assert "The Falling Roof will kill Brannoch by the next Time Phase." in said(driver)


def test_the_table_shows_the_noise_and_then_the_hurried_clock(window):
    driver, match = window(), quest(quest=11)
    table = sit(driver, match)
    table.play(do.Dash())
    driver.settle()
    assert f"Noise 1/{table.view.noise_limit}" in said(driver)
    wake(match.state, match.state.tokens["post 1"])
    sit(driver, match)
    assert "Round 1 of 10" in said(driver)
    assert "Noise 1/" not in said(driver)


@pytest.mark.parametrize("difficulty", ["story", "normal", "heroic"])
def test_a_record_names_the_quest_and_the_difficulty(difficulty):
    record = records.record_of(quest(difficulty=difficulty), LAIR_UI.scoring)
    assert record.category(LAIR_UI.scoring) == f"Quest VIII, {difficulty.title()}"


def test_an_old_record_reads_as_normal():
    (file,) = FORMAT_1.glob("records/lair-*.json")
    assert records.read(file).category(LAIR_UI.scoring).endswith(", Normal")


def test_an_old_save_of_a_changed_quest_keeps_its_art_and_is_a_standard_game():
    (file,) = FORMAT_1.glob("finished/lair-*.json")
    setup = dawnhold.load_match(file).setup
    today = dawnhold.new_match("lair", quest=setup.options.quest).setup
    assert setup.board.quest != today.board.quest
    assert (setup.custom_map, setup.house_rules) == (False, False)
    assert art_of(setup).path.name == today.map.name
    assert art_of(replace(setup, board=replace(setup.board, chests=(), searches=()))) is None


def test_the_event_deck_gives_the_rounds_of_the_hurried_clock(window):
    driver, match = window(draws=False), quest(quest=11)
    wake(match.state, match.state.tokens["post 1"])
    decks = Decks(driver.app, match.state.view(0))
    decks.shown = "Event"
    assert [decks.note(str(it)) for it in (20, 1, 32)] == [f", after round {n}" for n in (1, 2, 9)]


def test_a_scrolls_own_attack_has_the_hits_that_it_will_roll():
    state = quest(quest=11, heroes=3, difficulty="heroic").state
    body, *_ = wake(state)
    state.stance = 1
    view = state.view(0)
    firestorm = scroll_of(view.enemies[body.id], view.rules, explained=False)[0]
    assert (view.intent(body.id).line.name, view.intent(body.id).blow.hits) == ("Firestorm", 5)
    assert "5 hits + 2 red" in " ".join(audit.words(firestorm).split())


@pytest.mark.parametrize("difficulty", ["story", "normal", "heroic"])
def test_the_set_up_and_the_briefing_give_the_strength_that_is_played(window, difficulty):
    driver = window(draws=False)
    driver.app.push(setup := LAIR_UI.setup(driver.app, LAIR_UI))
    setup.choose_board(setup.paths[10])
    driver.finish_background()
    driver.click(f"difficulty:{difficulty.title()}")
    promised = said(driver)
    driver.click("Begin")
    driver.settle()
    played = strength(quest(quest=10, heroes=3, difficulty=difficulty).state.view(0).strength)
    assert played in promised
    driver.app.push(briefing(driver.scene))
    assert played in said(driver)
