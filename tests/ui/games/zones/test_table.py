"""What the table shows before a choice, and how it fits the screen."""

import pygame
import pytest

import dawnhold
from dawnhold.board.grid import Cell
from dawnhold.engine.game import Player
from dawnhold.games.zones.actions import EndTurn
from dawnhold.ui.games.zones import result
from dawnhold.ui.games.zones.board.painter import Painter
from dawnhold.ui.games.zones.preview import preview_of
from dawnhold.ui.toolkit.dialogs import Confirm
from tests.games.zones.duel import Duel, at
from tests.ui import audit
from tests.ui.games.zones.positions import fullest, sit
from tests.ui.playing import descendants, said


@pytest.fixture
def driver(window):
    return window(draws=False)


def lit(table):
    return {table.view.board.label(zone) for zone in Painter(table, preview_of(table)).marks}


def details(table):
    panel = next(each for each in descendants(table.root) if each.id == "details")
    return " ".join(audit.words(panel).split())


def skirmish(*hand):
    duel = Duel(hand=hand).friend("Angel", "a1").friend("Demon", "d2")
    return duel.enemy("Guard", "c2").enemy("Pawn", "d3")


def test_a_card_lights_its_units_and_then_its_targets(driver):
    table = sit(driver, skirmish("Bolt"))
    driver.click("card:Bolt")
    assert lit(table) == {"c1", "d2"}
    driver.click(at("a1"))
    assert table.notice == "It needs an enemy in Angel's reach."
    driver.click(at("d2"))
    assert lit(table) == {"c2", "d3"}
    driver.press("escape")
    assert lit(table) == {"c1", "d2"}
    driver.click(at("e4"), pygame.BUTTON_RIGHT)
    assert table.selection.card is None
    assert not table.match.actions


def test_a_dragged_card_asks_for_its_unit_only_if_several_could_play_it(driver):
    table = sit(driver, skirmish("Bolt", "Bolt"))
    driver.drag("card:Bolt", at("c2"))
    assert lit(table) == {"c1", "d2"}
    driver.click(at("c1"))
    driver.drag("card:Bolt", at("d3"))
    assert [(a.unit, a.target) for a in table.match.actions] == [
        ("Hero", at("c2")),
        ("Demon", at("d3")),
    ]


def test_a_card_that_cannot_be_played_says_why(driver):
    table = sit(driver, Duel(hand=["Pawn"], deck=2))
    driver.click("card:Pawn")
    assert table.notice == "It costs 3, and your Deck has 2 cards."


def test_an_attack_shows_its_exact_odds(driver):
    table = sit(driver, skirmish())
    driver.click(at("c1"))
    driver.hover(at("c2"))
    assert "Takes 2 (5 left) 66.7% Takes 3 (4 left) 33.3%" in details(table)
    assert "cannot be undone" in details(table)


def test_totals_name_the_source_of_every_point(driver):
    duel = Duel().set("c1", ["Burn"], equipment=("Axe",), damage=4).fortify("b1", "Flag")
    table = sit(driver, duel)
    driver.hover(at("c1"))
    assert "Attack 5 3 printed, −1 Burn, +2 Axe, +1 Flag" in details(table)
    assert "Health 16 20 printed, −4 damage" in details(table)


def test_an_enemy_in_reach_can_be_read_without_attacking_it(driver):
    table = sit(driver, skirmish())
    driver.click("unit:Guard")
    assert "Luck 3 Resist 1" in details(table)
    assert not table.match.actions


def test_a_move_says_what_it_would_reach_and_what_could_strike_back(driver):
    table = sit(driver, Duel().enemy("Pawn", "a1"))
    driver.hover(at("b1"))
    assert "In its reach there: Pawn" in details(table)
    assert "Next turn there: up to 2 damage from Pawn" in details(table)
    driver.hover(at("d1"))
    assert "No enemy is one move from attacking it there" in details(table)


def test_a_move_that_leaves_a_life_giving_aura_warns_first(driver):
    duel = Duel().fortify("a2", "Altar").friend("Pawn", "a3", damage=5)
    table = sit(driver, duel)
    driver.click(at("a3"))
    assert Painter(table, preview_of(table)).marks[at("a4")].icon == "skull"
    driver.click(at("a4"))
    assert "Your Pawn would fall" in said(driver)
    driver.click("No")
    assert not table.match.actions
    driver.click(at("a4"))
    driver.click("Yes")
    assert "Pawn" not in table.view.units
    driver.press("z")
    assert table.display.units["Pawn"].at == at("a3")


@pytest.mark.parametrize(("duel", "asks"), [(skirmish, True), (Duel, False)])
def test_ending_the_turn_asks_only_if_damage_is_left_undone(driver, duel, asks):
    sit(driver, duel())
    driver.press("space")
    assert isinstance(driver.scene, Confirm) == asks


def test_the_end_turn_button_says_what_it_costs(driver):
    table = sit(driver, Duel(hand=["Sword"] * 9, deck=1).enemy("Pawn", "c3"))
    driver.hover("End turn")
    for cost in (
        "You discard 2 cards",
        "Your Character takes 2 damage",
        "Hero: up to 2 damage from Pawn",
    ):
        assert cost in details(table)


def test_a_hint_is_shown_wherever_the_pointer_rests(driver):
    table = sit(driver, skirmish())
    driver.hover("End turn")
    driver.press("h")
    driver.settle()
    assert preview_of(table).action == table.hint.action
    assert "If you end the turn" not in details(table)


def test_a_choice_of_what_to_break_says_what_each_would_do(driver):
    sit(driver, Duel(hand=["Shatter"]).enemy("Pawn", "c2", equipment=("Axe", "Mail"), damage=4))
    driver.click("card:Shatter")
    driver.click(at("c2"))
    assert "Pawn: Falls" in audit.words(driver.spot("Break Mail").widget)
    assert "Loses Axe" in audit.words(driver.spot("Break Axe").widget)
    assert audit.faults(driver.scene) == []


def test_the_piles_show_discards_and_hide_which_cards_the_opponent_holds(driver):
    duel = Duel()
    duel.theirs.hand[:], duel.theirs.deck.discards[:] = ["Bolt"], ["Sword", "Mail"]
    sit(driver, duel)

    def cards():
        return [w.card.name for w in descendants(driver.scene.root) if hasattr(w, "card")]

    driver.click("Discards 1")
    assert cards() == ["Mail", "Sword"]
    driver.click("Deck 1")
    assert cards() == ["Pawn", "Bolt"]
    assert "sorted together" in said(driver)


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_the_fullest_position_fits(window, size, text):
    driver = window(size, text)
    table = sit(driver, fullest())
    driver.click(at("c3"))
    driver.draws = False
    cards = [f"card:{name}" for name in table.view.hand[:4]]
    for target in (*map(at, ("c3", "d3", "b3", "c2", "e5")), *cards, "End turn"):
        driver.hover(target)
        assert audit.faults(table) == []
    for key in ("o", "escape", "7", "tab", "h", "i", "escape", "d", "right", "return"):
        driver.press(key)
        driver.settle()
        assert audit.faults(driver.scene) == []


def test_the_discard_that_a_hex_takes_is_chosen_among_cards(window):
    driver, duel = window(), Duel("c1", "c2", ["Raise the Fallen"]).set("c1", statuses=["Hex"])
    duel.ours.deck.discards = ["Hound", "Golem"]
    table = sit(driver, duel)
    driver.click(at("c2"))
    driver.settle()
    assert audit.faults(driver.scene) == []
    driver.click("Remove Hound from the game")
    assert (table.view.sides[0].removed, table.view.units["Foe"].damage) == (("Hound",), 3)


def test_an_attack_names_what_it_sets_off_and_the_resist_that_it_ignores(driver):
    duel = Duel("c1", "c2").set("c1", equipment=("Rapier",))
    table = sit(driver, duel.set("c2", equipment=("Thorn Mail", "Plate")))
    driver.hover(at("c2"))
    assert "Attack 4 ignores Resist 1" in details(table)
    assert "Sets off Thorn Mail. When it survives an attack" in details(table)


def test_a_heal_says_that_an_empty_deck_stops_it(window):
    driver = window(draws=False)
    sit(driver, Duel(hand=["Salve"], deck=0).set("c1", damage=5))
    driver.click("card:Salve")
    driver.hover(at("c1"))
    assert "cannot be healed" in said(driver)


def test_undo_selects_the_unit_whose_move_it_takes_back(driver):
    table = sit(driver, skirmish())
    driver.click(at("a1"))
    angel = table.selection.unit
    driver.click(at("a2"))
    driver.settle()
    assert table.selection.unit != angel
    driver.press("z")
    assert table.selection.unit == angel


def test_a_total_is_broken_down_only_when_it_has_parts(driver):
    table = sit(driver, skirmish())
    driver.click(at("a1"))
    assert "Movement 1" in details(table)
    assert "printed" not in details(table)


def test_the_threats_switch_is_ticked_while_it_is_on(window):
    driver = window(text=1.5, draws=False)
    table = sit(driver, Duel())
    assert "✓ Threats" not in audit.words(table.root)
    driver.click("Threats")
    assert ("✓ Threats" in audit.words(table.root), audit.faults(table)) == (True, [])


def test_the_chronicle_ends_with_who_won(driver):
    table = sit(driver, Duel("c1", "c2").set("c2", damage=19))
    driver.click(at("c2"))
    driver.settle()
    assert str(table.playback.chronicle.entries[-1]) == "Ada wins"


def test_a_rivals_stack_says_whom_it_helps_and_a_chasm_what_it_blocks(driver):
    setup = dawnhold.new_match("zones", rivals=True, level=2).setup
    match = dawnhold.Match(setup, 3, setup.seated([Player("Ada"), Player("Bo")]))
    for _ in range(2):  # each side places its Angel
        match.apply(match.legal()[0])
    table = driver.open(match)
    driver.settle()
    driver.hover(table.view.sides[1].stack.at)
    assert "Castellan Dunmar's units in the marked zones gain: Rampart: +2 Health" in details(table)
    assert "your" not in details(table).lower()
    driver.hover(Cell(3, 2))
    assert "It blocks moves, reach and pushes." in details(table)


def test_a_rivals_old_wound_is_no_blow_of_the_game(window):
    driver, match = window(draws=False), dawnhold.new_match("zones", seed=1, rivals=True, level=1)
    while not match.outcome():
        match.apply(EndTurn() if EndTurn() in match.legal() else match.legal()[0])
    assert (0, "hardest blow") in result.of(driver.open(match)).figures
