"""Nobody sees a hand that is not their own."""

import dawnhold
from dawnhold.games.zones import events
from dawnhold.ui.table.dialogs import Curtain
from tests.games.zones.duel import Duel
from tests.ui import audit
from tests.ui.games.zones.positions import PEOPLE, sit
from tests.ui.playing import said


def cards_shown(table):
    return {s.id.removeprefix("card:") for s in table.input.spots if s.id.startswith("card:")}


def test_the_curtain_falls_before_the_next_hand_is_drawn_on_the_screen(window):
    duel = Duel(hand=["Sword"]).set("c1", moved=True)
    duel.theirs.hand[:], duel.theirs.deck.cards[:] = ["Bolt"], ["Charm"] * 9
    driver = window(speed=1, draws=False)
    table = sit(driver, duel, PEOPLE)
    driver.press("space")
    while driver.scene is table:
        assert cards_shown(table) == {"Sword"}
        driver.send(seconds=0.1)
    assert isinstance(driver.scene, Curtain)
    assert driver.scene.backdrop, "it covers the whole table"
    driver.press("escape", "space", "1")
    assert "Bob is next" in said(driver)
    driver.click("Ready")
    assert cards_shown(table) == {"Bolt", "Charm"}
    assert not any("Charm" in str(entry) for entry in table.playback.chronicle.entries)


def test_a_resumed_hot_seat_game_opens_behind_the_curtain(window):
    match = dawnhold.new_match("zones", seed=1)
    for _ in range(5):
        match.apply(match.legal()[0])
    driver = window(draws=False)
    driver.open(match)
    assert isinstance(driver.scene, Curtain)


def test_the_computers_hand_is_never_shown_or_animated(window):
    duel = Duel(hand=["Sword"]).set("c1", moved=True)
    duel.theirs.deck.cards[:] = ["Holy Blade"] * 9  # which it has no Angel to wear
    driver = window(speed=1, draws=False)
    table, draws = sit(driver, duel), set()
    driver.press("space")
    while table.has_work:
        if isinstance(event := table.playback.event, events.Drew) and event.piles.seat == 1:
            draws.add(event.cards)
        assert cards_shown(table) <= {"Sword", "Pawn"}
        assert "Holy Blade" not in audit.words(table.root)
        driver.send(seconds=0.1)
    assert draws == {()}


def test_a_table_that_opens_behind_the_curtain_is_painted_off_the_screen(window, monkeypatch):
    match = dawnhold.new_match("zones", seed=1)
    for _ in range(5):
        match.apply(match.legal()[0])
    driver = window()
    table = driver.open(match)
    painted = []
    monkeypatch.setattr(type(table), "draw", lambda _, on, **__: painted.append(on))
    driver.send()
    driver.press("tab")
    assert [on.surface is driver.app.window.get_surface() for on in painted] == [False]
