"""Picking, building and keeping a design, with the decks of Zones for an example."""

import pygame
import pytest

from dawnhold.api import cards_of
from dawnhold.games.zones import DECKS, ZONES
from dawnhold.games.zones.cards.models import DeckList
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.ui.screens.builders.chooser import Chooser
from dawnhold.ui.screens.builders.editor import Editor
from tests.ui import audit
from tests.ui.playing import said


@pytest.fixture
def store():
    return LoadoutStore(ZONES, DECKS, cards_of(ZONES))


@pytest.fixture
def driver(window):
    driver = window(draws=False)
    driver.click("zones")
    return driver


def click(driver, *ids):
    for each in ids:
        driver.click(each)


def rename(driver, name):
    driver.click("name")
    driver.type(name)


def kept(store):
    kind, unread = store.own()
    assert not unread
    return sorted(loadout.name for loadout in kind)


def test_a_deck_is_built_from_nothing_kept_and_played(window, driver, store):
    click(driver, "deck 1", "New")
    assert "Choose a Character." in said(driver)
    click(driver, "card:Marsh Witch", "card:Iron Warden", "kind:1", "card:Dawn Seraph")
    click(driver, "kind:2", "card:Ravager", "kind:6")
    actions = [card.name for card in store.rules.action[:14]]
    click(driver, *(f"more:{name}" for name in actions for _ in range(3)))
    assert "take out 2" in said(driver)
    driver.click("card:Smite")
    assert driver.scene.notice == "A deck may have 3 of Smite, and no more."
    driver.click("card:Smite", pygame.BUTTON_RIGHT)
    driver.click("held:Firebolt")
    assert "Ready to play" in said(driver)
    rename(driver, "Åsa's <b>/..")
    click(driver, "Save")

    later = window(draws=False)
    click(later, "zones", "deck 1", "design:Åsa's <b>/..", "Done", "Begin")
    deck = later.scene.match.setup.options.deck[0]
    assert deck.leaders == ("Iron Warden", "Dawn Seraph", "Ravager")
    assert deck.cards == dict.fromkeys(actions, 3) | {"Smite": 2, "Firebolt": 2}


def test_fill_the_rest_completes_a_deck_and_can_be_undone(driver):
    click(driver, "deck 1", "New", "card:Marsh Witch", "kind:6", "more:Smite")
    before = driver.scene.held()
    driver.click("Fill the rest")
    assert "Ready to play" in said(driver)
    assert driver.scene.held() > before
    driver.press("z")
    assert driver.scene.held() == before
    driver.press("f")
    assert not driver.scene.problems()


def test_a_deck_can_be_changed_by_keys_alone(driver, store):
    driver.click("deck 1")
    driver.press("c", "e", "e", "e", "down")
    card = driver.scene.hovered
    before = driver.scene.held()[card]
    driver.press("return", "backspace", "z", "return", "s")
    assert store.own()[0][0].cards[card] == before + 2


def test_an_unfinished_deck_is_kept_but_cannot_be_played(driver, store):
    click(driver, "deck 1", "New", "Save", "Done", "Begin")
    assert kept(store) == ["My deck"]
    assert driver.scene.notice == "The deck of Player 1 is unfinished. Choose a Character."


def test_leaving_with_changes_asks_first(driver, store):
    click(driver, "deck 1", "New", "card:Marsh Witch", "Back", "Keep building")
    assert driver.scene.loadout.character == "Marsh Witch"
    click(driver, "Back", "Discard")
    assert isinstance(driver.scene, Chooser)
    assert kept(store) == []
    click(driver, "New", "card:Marsh Witch", "Back", "Save")
    assert kept(store) == ["My deck"]


def test_closing_the_window_keeps_the_work_even_under_the_longest_name(driver, store):
    click(driver, "deck 1", "New", "card:Marsh Witch")
    rename(driver, "x" * 99)
    driver.app.close()
    assert kept(store) == ["x" * 23 + " (unfinished)"]


def test_renaming_replaces_the_deck_and_never_another_unasked(driver, store):
    store.save(DeckList(name="Old"))
    store.save(other := DeckList(name="Other", angel="Dawn Seraph"))
    click(driver, "deck 1", "design:Old", "Edit")
    for refused in (" ", "the bulwark"):
        rename(driver, refused)
        driver.click("Save")
        assert isinstance(driver.scene, Editor)
        assert "name" in driver.scene.notice
    rename(driver, "OTHER")
    click(driver, "Save", "No")
    rename(driver, "New")
    driver.click("Save")
    assert kept(store) == ["New", "Other"]
    assert other in store.own()[0]


def test_a_failed_save_leaves_the_editor_open(driver, store):
    click(driver, "deck 1", "Copy")
    store.folder.parent.mkdir(parents=True)
    store.folder.write_text("in the way")
    driver.click("Save")
    assert "was not saved" in said(driver)
    driver.click("Close")
    assert isinstance(driver.scene, Editor)


def test_only_ones_own_deck_is_deleted_and_only_after_asking(driver, store):
    store.save(DeckList(name="Mine"))
    click(driver, "deck 1", "Delete")
    assert "Copy it instead" in driver.scene.notice
    click(driver, "design:Mine", "Delete", "No")
    assert kept(store) == ["Mine"]
    click(driver, "Delete", "Yes")
    assert kept(store) == []


def test_an_edit_reaches_the_other_seat_that_picked_the_same_deck(driver):
    click(driver, "deck 1", "Copy", "Save", "Done", "deck 2", "design:Blade and Fortune 2")
    click(driver, "Edit", "card:Marsh Witch", "Save", "Done", "Begin")
    assert [d.character for d in driver.scene.match.setup.options.deck] == ["Marsh Witch"] * 2


def test_unreadable_files_are_named_and_unknown_cards_can_be_taken_out(driver, store):
    store.save(DeckList(name="Odd", character="Nobody", cards={"Nothing": 1}))
    (broken := store.folder / "broken.json").write_text("{")
    driver.click("deck 1")
    assert "broken.json" in said(driver)
    click(driver, "design:Odd", "Edit", "held:Nobody", "held:Nothing", "Save")
    assert store.own()[0] == [DeckList(name="Odd")]
    assert broken.read_text() == "{"


def test_in_hot_seat_neither_sees_what_the_other_picks_or_builds(driver):
    click(driver, "seat 2:Person", "deck 1")
    assert "Look away, Player 2" in said(driver)
    click(driver, "Yes", "Copy")
    rename(driver, "Surprise")
    click(driver, "Save", "Done")
    assert "Surprise" not in said(driver)
    click(driver, "deck 2", "Yes")
    assert "Surprise" not in said(driver)
    click(driver, "Done", "choosing:In the open")
    assert "Surprise" in said(driver)


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_every_screen_fits(window, size, text):
    driver = window(size, text, draws=False)
    steps = ["zones", "seat 2:Person", "deck 1", "Yes", "New", "Back", "Copy"]
    for step in (*steps, *(f"kind:{number}" for number in range(9))):
        driver.click(step)
        assert audit.faults(driver.scene) == []
    driver.loop.draw()
