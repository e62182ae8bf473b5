"""The screens say what standing fast is worth, what Dread does, and whom a Scourge hurts."""

import pytest

import dawnhold
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import Move, Use
from dawnhold.games.vanguard.state import field_of, wave_name
from dawnhold.ui.games.vanguard import faces
from dawnhold.ui.games.vanguard.catalogue import catalogue
from dawnhold.ui.games.vanguard.coach import notes_for
from dawnhold.ui.games.vanguard.panels import consequences
from dawnhold.ui.games.vanguard.playback.log_lines import Narrator
from dawnhold.ui.toolkit.rich_text import as_plain
from tests.games.helpers import of
from tests.games.vanguard.positions import (
    SPECKS,
    XIKKRIK,
    at,
    crusade,
    hero,
    next_round,
    play,
    strike,
    wave,
)
from tests.ui import audit
from tests.ui.games.vanguard.positions import sit_on_crusade
from tests.ui.playing import said

CARDS = "Braced, Hold the Line and Anchorite's Chain"


def braced_thrice():
    state = crusade("Anchorite's Chain", cast=(SPECKS, "Vesper", "Corvin", XIKKRIK))
    hero(state, SPECKS, at(1, 3))
    return state, wave(state, "Glutton", 3)


def dice_rolled(state, target):
    (roll,) = of(ev.AttackRolled, strike(state.copy(), SPECKS, "Ionic Cannons", target))
    return len(roll.faces)


def told(state, events):
    entries = map(Narrator(state.rules).tell, events)
    return [as_plain(entry.text) for entry in entries if entry]


@pytest.mark.parametrize(("size", "text"), [((1280, 720), 1), ((1024, 576), 1.5)])
def test_the_table_names_the_dice_for_standing_fast_and_what_a_move_gives_up(window, size, text):
    state, target = braced_thrice()
    play(moved := state.copy(), Move(SPECKS, at(1, 2)))
    still, after = dice_rolled(state, target), dice_rolled(moved, target)
    sit_on_crusade(driver := window(size, text, draws=False), state)
    driver.click(f"hero:{SPECKS}")
    assert f"{after}+{still - after}" in said(driver)
    assert "Stand fast for +3 dice, or move first." in said(driver)
    for pointed, words in (
        (field_of(state, target), f"This counts {CARDS}."),
        (at(1, 2), f"Gives up {CARDS}: Ionic Cannons {still} → {after} dice"),
        ("Ionic Cannons", f"Basic Attacks have +3 dice from {CARDS}, until Specks moves."),
    ):
        driver.hover(pointed)
        assert words in said(driver)
        assert audit.faults(driver.scene) == []
    driver.click("Guided Missile")
    driver.hover(field_of(state, target))
    assert "This counts" not in said(driver)


def test_a_hero_in_the_church_is_shown_no_dice_for_standing_fast():
    state, target = braced_thrice()
    hero(state, SPECKS, at(1, 3)).turn.moved = True
    rolled = dice_rolled(state, target)
    hero(state, SPECKS).turn.moved = False
    view = state.view(0)
    assert view.abilities(SPECKS)[0].volley.dice == view.stat_card(SPECKS, False).dice == rolled
    assert "Hold the Line" not in audit.words(faces.hero_tip(view, SPECKS))


def test_a_hint_names_the_dice_for_standing_fast_only_if_it_rolls_them():
    state, target = braced_thrice()
    shot = Use(SPECKS, "Ionic Cannons", field_of(state, target))
    stays, moves = (
        dawnhold.advise(state, "greedy", among=[action]).reason
        for action in (shot, Move(SPECKS, at(1, 2)))
    )
    assert f"not moving first keeps 3 dice from {CARDS}" in stays
    assert "keeps" not in moves


def test_a_hint_does_not_say_that_armor_drops_when_there_is_none():
    state = crusade("Headsman's Hood")
    target = wave(state, "Glutton", 3)
    hero(state, XIKKRIK, at(1, 3)).turn.ap_spent = 2
    acid = Use(XIKKRIK, "Acid Spit", field_of(state, target))
    reason = dawnhold.advise(state, "greedy", among=[acid]).reason
    assert f"{wave_name(target)} is exposed by 2" in reason


@pytest.mark.parametrize(
    ("demon", "minions", "relics", "staged"),
    [
        ("Harvester", (), (), True),
        ("Glutton", ("Brute",), (), True),
        ("Glutton", (), ("Headsman's Hood",), True),
        ("Glutton", (), (), False),
    ],
)
def test_dread_is_staged_and_introduced_only_if_it_matters(window, demon, minions, relics, staged):
    state = crusade(*relics)
    lead = wave(state, demon, 0, *minions)
    events = next_round(state)
    assert told(state, events)[-2:] == [
        "Vesper's Dread takes effect",
        f"{wave_name(lead)} is exposed by 1",
    ]
    assert ("Vesper: Dread" in dict(notes_for(state.view(0)))) == staged
    playback = sit_on_crusade(window(draws=False), state).playback
    seconds = playback.start(events[-2:])
    playback.finish()
    words = [each.text for each in playback.floaters]
    assert (seconds > 0, words) == (staged, ["Dread", "Exposed"] * staged)


def test_hold_the_line_is_introduced_once_a_hero_can_use_it():
    state, _ = braced_thrice()
    assert "Corvin: Hold the Line" in dict(notes_for(state.view(0)))
    hero(state, SPECKS)
    assert "Corvin: Hold the Line" not in dict(notes_for(state.view(0)))


def test_a_scourge_is_named_in_a_small_window_in_a_hero_s_danger_and_in_the_chronicle(window):
    state = crusade(level=9)
    lord = wave(state, "Broodqueen", 13)
    hero(state, XIKKRIK, at(3, 5))
    danger = audit.words(consequences.danger_to(state.view(0), XIKKRIK))
    assert f"Attacked by {wave_name(lord)}'s Scourge" in danger
    sit_on_crusade(driver := window((1024, 576), draws=False), state.copy())
    assert "→ church, Scourge 2" in said(driver)
    lines = told(state, next_round(state, *[1] * 9))
    assert any(it.startswith(f"{XIKKRIK} takes 2") and it.endswith("(Scourge)") for it in lines)


def test_acid_s_preview_names_the_relic_that_it_sets_off_and_the_minions_armor(window):
    state = crusade("Weeping Censer", level=10)
    target, _ = wave(state, "Glutton", 3, "Assault"), wave(state, "Glutton", 4)
    hero(state, XIKKRIK, at(1, 3))
    sit_on_crusade(driver := window(draws=False), state)
    driver.click(f"hero:{XIKKRIK}")
    driver.click("Acid Spit")
    driver.hover(field_of(state, target))
    assert "This sets off Weeping Censer." in said(driver)
    assert f"{wave_name(target)}: Assault's Armor 1 → 0" in said(driver)


def test_the_cards_say_when_dread_works_and_what_the_hood_asks_for():
    rules = crusade().rules
    cards = {it.face.name: it.face for section in catalogue(rules) for it in section.entries}
    assert (cards["Dread"].footer, cards["Hold the Line"].footer) == (
        "While the hero lives",
        "Always on",
    )
    assert list(cards["Headsman's Hood"].keywords) == ["Hold", "Expose"]
