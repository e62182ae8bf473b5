"""The table shows the worst that can happen, asks before a costly slip, and marks a whole hint."""

import pytest

from dawnhold.board.grid import Cell
from dawnhold.bots import Advice
from dawnhold.games.vanguard.actions import Explore, Move, Use
from dawnhold.games.vanguard.state import field_of
from dawnhold.ui.games.vanguard.board import hint_marks
from dawnhold.ui.toolkit.dialogs import Confirm
from dawnhold.ui.toolkit.widgets import Chip
from tests.games.vanguard.positions import (
    ASHIRA,
    HEROES,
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


def last_to_act(state, name):
    for other in set(HEROES) - {name}:
        next(each for each in state.heroes if each.name == other).turn.over = True
    return state


def doomed():
    """Ashira, with 1 HP, faces five dice from a field on which another wave stands now."""
    state = position()
    wave(state, "Harvester", 3, "Assault", "Assault")
    wave(state, "Felstrafer", 1, "Artillery", "Artillery")
    hero(state, ASHIRA, at(1, 3), damage=3)
    return state


def chips_drawn(driver, monkeypatch):
    """Return the chips and words that are drawn after the board's last figure, by their places."""
    chips, canvas = [], "dawnhold.ui.toolkit.paint.canvas.Canvas"
    monkeypatch.setattr(Chip, "draw_at", lambda chip, _, at: chips.append((chip.text, at)))
    monkeypatch.setattr(f"{canvas}.text", lambda _, text, at, *__, **___: chips.append((text, at)))
    monkeypatch.setattr(f"{canvas}.token", lambda *_, **__: chips.clear())
    board = driver.spot("board").widget
    monkeypatch.setattr(driver.scene, "root", board)
    driver.loop.draw()
    return {
        cell: text
        for text, at in chips
        for cell in (Cell(x, y) for x in range(10) for y in range(10))
        if board.frame().rect(cell).collidepoint(at)
    }


def test_the_dice_are_on_the_attacker_and_the_risk_on_the_victim_over_every_figure(
    window, monkeypatch
):
    driver = window()
    sit(driver, doomed())
    assert chips_drawn(driver, monkeypatch) == {at(0, 1): "5", at(1, 3): "96.9%"}


def test_a_heros_danger_leads_the_forecast_the_gold_button_and_the_question(window):
    driver, state = window(draws=False), last_to_act(doomed(), ASHIRA)
    sit(driver, state)
    words = said(driver)
    assert words.index("Ashira  −1.0 HP slain 96.9%") < words.index("falls 0%")
    assert "Ashira slain 96.9%" in audit.words(driver.spot("End Defense").widget)
    driver.press("space")
    assert "96.9% that Ashira is slain." in said(driver)


def test_a_field_that_only_a_new_wave_can_reach_is_not_called_safe(window):
    driver, state = window(draws=False), position(spawning=True)
    hero(state, ASHIRA, at(1, 4), damage=3)
    table = sit(driver, state)
    table.select(ASHIRA)
    driver.hover(at(1, 3))
    danger = table.view.after(Move(ASHIRA, at(1, 3))).danger
    assert f"may bring an attack: about {danger.falls[ASHIRA]:.0%} to be slain" in said(driver)


def test_space_after_a_round_that_turned_by_itself_asks_before_skipping_a_hero(window):
    driver, state = window(speed=1, draws=False), last_to_act(position(), VISSERITE)
    target = field_of(state, wave(state, "Taskmaster", 3))
    hero(state, VISSERITE, at(1, 3)).turn.ap_spent = 1
    table = sit(driver, state)
    driver.hover(target)
    assert "the demons move next" in said(driver)
    driver.click(target)
    driver.settle()
    driver.send(seconds=5)
    driver.press("space", "space")
    assert "A new round has begun, and Visserite has not acted yet." in said(driver)
    assert (table.view.round, len(table.match.actions)) == (2, 1)


def test_a_second_press_of_a_key_does_not_fall_to_the_next_hero(window):
    driver, state = window(speed=1, draws=False), position()
    state.exploration.cards = ["Picked Clean"] * 2
    hero(state, VISSERITE, at(1, 3)).turn.ap_spent = 1
    hero(state, SPECKS, at(1, 4))
    table = sit(driver, state)
    driver.press("x", "x", "x")
    assert (table.selected, table.match.actions) == (SPECKS, (Explore(VISSERITE),))


def test_a_hopeless_attack_and_a_search_that_may_be_fatal_ask_first(window):
    driver, state = window(draws=False), position()
    wave(state, "Harvester", 3)
    hero(state, ASHIRA, at(1, 3), damage=3)
    table = sit(driver, state)
    table.select(ASHIRA)
    driver.click(at(0, 3))
    assert (type(driver.scene), "cannot get through" in said(driver)) == (Confirm, True)
    driver.press("escape", "x")
    assert ("that Ashira is slain" in said(driver), table.match.actions) == (True, ())
    driver.press("return")
    assert table.match.actions == (Explore(ASHIRA),)


def test_the_result_gives_the_churchs_hp_and_not_damage_that_was_healed(window):
    driver, state = window(draws=False), position(tiers=1)
    state.church_damage = 3
    wave(state, "Taskmaster", 3, damage=27)
    hero(state, VISSERITE, at(1, 3))
    state.rng.faces = [6] * 4
    table = sit(driver, state)
    table.play(Use(VISSERITE, "Heirloom Hammer", at(0, 3)))
    driver.settle()
    assert "7 of 10 church HP left" in said(driver)


LONG_HINT = Advice(
    Move(XIKKRIK, at(1, 3)),
    "Move to the marked Ruin, use Acid Spit on Felstrafer D, then Twin Fangs on Felstrafer D, and "
    "then explore: 89% to slay the wave that would hit the church, which falls 46% of the time.",
    (
        Use(XIKKRIK, "Acid Spit", at(0, 3)),
        Use(XIKKRIK, "Twin Fangs", at(0, 3)),
        Move(XIKKRIK, at(1, 4)),
        Explore(XIKKRIK),
    ),
)


def test_a_hint_marks_every_step_of_its_plan_in_order(window, monkeypatch):
    driver, state = window(), position()
    wave(state, "Harvester", 3)
    hero(state, XIKKRIK, at(1, 6))
    table = sit(driver, state)
    table.threats = False
    table.point_out(LONG_HINT)
    assert chips_drawn(driver, monkeypatch) == {at(1, 3): "1", at(0, 3): "2,3", at(1, 4): "4,5"}


def test_a_step_after_a_leap_is_marked_where_the_hero_lands():
    state = position()
    hero(state, VISSERITE, at(1, 3))
    hint = Advice(Use(VISSERITE, "Leap", at(1, 6)), "", (Use(VISSERITE, "Face Me"),))
    assert [mark.field for mark in hint_marks.marks(state.view(0), hint)] == [at(1, 6)] * 2


@pytest.mark.parametrize(("size", "scale"), audit.SIZES[:2])
def test_a_long_hint_fits_beside_the_fullest_board(window, size, scale):
    driver = window(size, scale, draws=False)
    table = sit(driver, fullest(position(3)))
    move = next(each for each in table.view.legal if isinstance(each, Move))
    table.point_out(Advice(move, LONG_HINT.reason))
    assert audit.faults(table) == []


def test_with_large_text_a_hint_leaves_room_for_the_risks(window):
    driver, state = window(text=1.5, draws=False), doomed()
    hero(state, XIKKRIK, at(1, 6))
    table = sit(driver, state)
    table.point_out(Advice(Move(XIKKRIK, at(1, 7)), LONG_HINT.reason))
    assert ("slain 96.9%" in said(driver), audit.faults(table)) == (True, [])
