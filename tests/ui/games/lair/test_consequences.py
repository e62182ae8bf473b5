"""The table says all that a card or a click does, and no click does what was not meant."""

import re

import pytest
from pydantic import BaseModel
from pygame import Vector2

from dawnhold.api import cards_of
from dawnhold.board.grid import Cell
from dawnhold.bots import Advice
from dawnhold.engine.text import percent
from dawnhold.games.lair import LAIR
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards import wording
from dawnhold.ui.games.lair import faces
from dawnhold.ui.games.lair.board import markings
from dawnhold.ui.table.picker import Picker
from dawnhold.ui.toolkit.dialogs import Confirm
from dawnhold.ui.toolkit.rich_text import as_plain
from tests.ui import audit
from tests.ui.games.lair.positions import beside, bring, empty_hall, fullest, wake
from tests.ui.playing import said, sit

RULES = cards_of(LAIR)
UNPRINTED = {"name", "copies", "price", "icon", "look", "portrait", "number"}
"""These name or count a card, and are no part of what it does."""


def variants(model):
    """Yield each field that is set, at any depth, with a copy in which just that one differs."""
    for name, field in type(model).model_fields.items():
        value = getattr(model, name)
        if name in UNPRINTED or value == field.default:
            continue
        if name == "aim" and value != "hero":
            continue  # an attack is plainly aimed at an enemy, and caltrops at an area
        if name == "to" and value == "self":
            continue  # a card with no aim has its own hero as its target
        if isinstance(value, BaseModel):
            others = list(variants(value))
        elif isinstance(value, tuple) and isinstance(value[0], BaseModel):
            others = [
                (path, (*value[:n], other, *value[n + 1 :]))
                for n, part in enumerate(value)
                for path, other in variants(part)
            ]
        elif type(value) is int:
            others = [("", value + 1)]
        else:
            others = [] if field.is_required() else [("", field.default)]
        for path, other in others:
            fields = {it: getattr(model, it) for it in type(model).model_fields}
            yield f"{name}.{path}", type(model).model_construct(**fields | {name: other})


def scroll(card):
    face = faces.printed_scroll(card, RULES)
    return as_plain(face.text), face.footer, face.kind


def item(card):
    return wording.item(card), wording.styles(card), card.use and wording.price(card.use)


def talent(card):
    return wording.bonus(card.bonus), card.rank, card.style


@pytest.mark.parametrize(
    ("cards", "text"),
    [
        (RULES.powers.values(), lambda it: (wording.use(it), wording.price(it), it.rank)),
        (RULES.items.values(), item),
        (RULES.talent, talent),
        (RULES.scrolls.values(), scroll),
        (RULES.encounter, wording.encounter),
        (RULES.event, wording.event),
    ],
    ids=["powers", "items", "talents", "scrolls", "encounters", "events"],
)
def test_every_field_of_every_card_shows_in_its_text(cards, text):
    silent = [
        (card.name, path)
        for card in cards
        for path, other in variants(card)
        if text(other) == text(card)
    ]
    assert silent == []


def test_a_defence_adds_up_as_printed(window):
    table = sit(window(draws=False), empty_hall())
    defence = ev.Defended(table.view.active, 6, 0, 3, 1, (3, 10), 1)
    line = as_plain(table.narrator.tell(defence).text)
    hits, *taken, wounds = map(int, re.findall(r"\d+", line))
    assert (hits - sum(taken), len(taken)) == (wounds, 3)


def test_a_death_that_ending_the_turn_risks_is_on_the_button(window):
    driver, match = window(), empty_hall()
    hero = match.state.heroes[0]
    match.state.heroes[1].at, hero.wounds = beside(match.state, hero.at)[0], 13
    bring(match.state).hero = hero.name
    view = sit(driver, match).view
    words = audit.words(driver.spot("End turn").widget)
    assert f"dies {percent(view.danger.deaths[hero.name])}" in words


def facing_her(window, **more):
    """An archer who sees the dragon, with move left to walk behind her Heads."""
    driver, match = window(**more), empty_hall(heroes=4)
    state = match.state
    archer = state.heroes[2]
    state.active, archer.at = archer.name, Cell(5, 2)
    state.opened = tuple(range(len(state.board.doors)))
    wake(state, Cell(7, 2))
    return driver, sit(driver, match), match


def test_a_click_on_a_lit_area_behind_a_head_asks_which_is_meant(window):
    driver, table, match = facing_her(window)
    behind = Cell(6, 1)
    head = table.positions.figure_at(Vector2(behind) + Vector2(0.5))
    assert do.Attack(head) in match.legal()
    driver.click(behind)
    assert isinstance(driver.scene, Picker)
    assert not match.actions
    driver.press("2")
    assert match.actions == (do.Move(behind),)


def test_an_area_that_a_card_aims_at_is_not_hidden_by_a_head(window):
    driver, table, match = facing_her(window, draws=False)
    table.play(do.Move(Cell(6, 2)))
    driver.settle()
    driver.click("card:Scatter Caltrops")
    driver.click(Cell(6, 1))
    assert match.actions[-1] == do.Use("Scatter Caltrops", Cell(6, 1))


def test_a_hopeless_attack_asks_first(window):
    driver, table, match = facing_her(window, draws=False)
    body = table.display.body.who
    driver.click(driver.figure(body))
    assert isinstance(driver.scene, Confirm)
    assert "Its chance of a wound is 0%." in said(driver)
    assert not match.actions


def test_enter_on_an_area_with_several_targets_attacks_none(window):
    driver, match = window(draws=False), empty_hall()
    bring(match.state), bring(match.state)
    table = sit(driver, match)
    table.click(match.state.heroes[0].at)
    assert not match.actions
    assert "several targets" in table.notice


def test_a_second_click_after_a_kill_does_not_attack_the_next_enemy(window):
    driver, match = window(speed=1, draws=False), empty_hall()
    match.state.heroes[0].weapon = "Hall Hammer"
    doomed, _ = bring(match.state, "Gremlin", health=1), bring(match.state)
    sit(driver, match)
    where = driver.figure(doomed.id)
    driver.click(where)
    driver.click(where)
    assert doomed not in match.state.enemies
    assert match.actions == (do.Attack(doomed.id),)


def test_a_long_hint_fits_with_large_text(window):
    table = sit(window((1280, 720), 1.5), fullest())
    table.point_out(Advice(do.Focus(), "Parting attacks cost 6.8 wounds. " * 10))
    table.refresh()
    assert audit.faults(table) == []


def test_a_hint_numbers_its_places_and_targets_in_order():
    plan = do.Move(Cell(0, 0)), do.Focus(), do.Attack(3), do.Use("Cleave", 3)
    assert markings.hint_numbers(Advice(do.Dash(), "", plan)) == {Cell(0, 0): [1], 3: [2, 3]}


def test_the_chance_above_her_health_says_that_it_is_her_chance_to_act(window):
    driver, table, _ = facing_her(window, draws=False)
    body = table.display.body.who
    words = audit.words(driver.spot(f"enemy:{body}").widget)
    assert f"acts {table.view.chances_to_act[body]:.0%}" in words
