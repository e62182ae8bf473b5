"""The Overlord, the church's wounds, the light, the page between Tiers and the endings."""

from itertools import groupby

import pytest

import dawnhold
from dawnhold.bots import ask
from dawnhold.bots.vanguard import greedy
from dawnhold.engine.contract import Ended
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import EndDefense
from dawnhold.ui.games.vanguard import lineup, tier_page
from dawnhold.ui.games.vanguard.board import church, daylight
from dawnhold.ui.games.vanguard.deeds import Deeds
from dawnhold.ui.games.vanguard.playback import beats
from dawnhold.ui.games.vanguard.playback.occasions import with_occasions
from dawnhold.ui.table.dialogs import ResultScreen
from dawnhold.ui.table.picker import Picker
from dawnhold.ui.table.staging import Page
from dawnhold.ui.toolkit.paint import art
from strips import run_until
from tests.games.vanguard.positions import ASHIRA, SPECKS, VISSERITE, position, wave
from tests.ui.games.vanguard.positions import sit
from tests.ui.playing import said

SEED = 1
"""Greedy wins its first Tier, after which a hero must discard a card."""


def play_greedy(match):
    return match.apply(ask(greedy, match.state, Rng(1)))


def just_before(wanted, **options):
    """A match, and the action of greedy's that brings a wanted event."""
    match, twin = (dawnhold.new_match("vanguard", seed=SEED, **options) for _ in range(2))
    while not any(map(wanted, play_greedy(twin))):
        match.apply(twin.actions[-1])
    return match, twin.actions[-1]


def opening_view(**options):
    return dawnhold.new_match("vanguard", seed=SEED, **options).state.view(0)


@pytest.mark.parametrize("seed", range(4))
def test_the_overlord_is_announced_in_the_round_before_he_enters_and_in_no_other(seed):
    match, round, announced, entered = dawnhold.new_match("vanguard", seed=seed, tiers=1), 1, [], []
    while not match.outcome():
        events = play_greedy(match)
        for event in with_occasions(events, match.state.view(0)):
            if isinstance(event, ev.PhaseBegan):
                round = event.round
            elif isinstance(event, beats.Portent):
                announced.append((round + 1, event.wave.demon))
            elif isinstance(event, beats.Entrance):
                entered.append((round, event.wave.demon))
    assert announced == entered == [(8, "Taskmaster")]


def test_the_warning_stays_at_instant_speed_and_gives_way_to_his_health(window, monkeypatch):
    match, action = just_before(lambda event: event == ev.PhaseBegan(7, "Defense"))
    driver, bars = window(), []
    monkeypatch.setattr("dawnhold.ui.table.staging.draw_boss_bar", lambda *it: bars.append(it[3:6]))
    table = driver.open(match)
    driver.settle()
    assert "Next round" not in said(driver)
    table.play(action)
    driver.settle()
    assert "Next round: the Taskmaster" in said(driver)
    assert not bars
    state = position()
    wave(state, "Taskmaster", 5, damage=3)
    sit(driver, state)
    assert bars[-1] == ("Taskmaster", 25, 28)


def test_the_church_looks_worse_with_each_quarter_lost():
    states = [church.state_of(health, 10) for health in range(10, -1, -1)]
    runs = [(state, len(list(run))) for state, run in groupby(states)]
    assert runs == list(zip(church.STATES, (1, 2, 3, 2, 2, 1), strict=True))
    assert all(art.asset(f"figures/church/{state}").exists() for state in church.STATES[1:])


@pytest.mark.parametrize("tiers", [1, 2, 3])
def test_every_length_of_game_goes_from_dusk_through_night_to_the_red(tiers):
    view = opening_view(tiers=tiers)
    hours = [daylight.hour_of(view, t + 1, round) for t in range(tiers) for round in range(14)]
    assert [hour for hour, _ in groupby(hours)] == [daylight.DUSK, daylight.NIGHT, daylight.RED]


def test_only_the_first_round_introduces_the_demons_and_nothing_must_be_closed(window):
    driver = window(draws=False)
    table = driver.open(dawnhold.new_match("vanguard", seed=SEED))
    driver.settle()
    assert driver.scene is table
    assert "Armor 2, Speed 2, Range 1, 2 dice 4+" in said(driver)
    table.play(EndDefense())
    driver.settle()
    assert "The armoured reaper" not in said(driver)


@pytest.mark.parametrize("hurried", [False, True])
def test_a_page_between_tiers_says_what_is_new_and_comes_before_any_choice(window, hurried):
    match, action = just_before(lambda event: isinstance(event, ev.TierWon))
    driver = window(draws=False, speed=1)
    table = driver.open(match)
    driver.settle()
    table.play(action)
    if hurried:
        driver.press("x")
    driver.settle()
    assert isinstance(driver.scene, Page)
    for words in ("Tier I is won", "Slew the Taskmaster", "Dead Weight", "HP 28 → 32"):
        assert words in said(driver)
    assert "Unyielding" not in said(driver)
    driver.press("return")
    driver.settle()
    assert driver.app.scenes[-2] is table
    assert isinstance(driver.scene, Picker)


def test_the_page_gives_a_new_overlord_with_all_his_powers(window):
    driver = window(draws=False)
    table = driver.open(dawnhold.new_match("vanguard", seed=2, crusade=True))
    driver.app.push(tier_page.after(table, 1, then=table.refresh))
    powers = table.view.rules.demon_powers[table.view.overlords[1].name]
    assert all(power.name in said(driver) for power in powers)


def test_a_trait_that_grows_is_new_and_one_that_stays_is_not():
    demons = opening_view().rules.demons
    assert [name for name, _ in lineup.new_traits(*demons["Felstrafer"].tiers[1:])] == ["Volatile"]
    assert lineup.new_traits(*demons["Harvester"].tiers[1:]) == []
    assert lineup.new_numbers(*demons["Harvester"].tiers[1:]) == ["Armor 2 → 3", "Dice 3 → 4"]


def test_deeds_are_counted_from_the_events():
    view = opening_view()
    demon, overlord = (
        ev.Figure(0, name, view.board.church, (), 0, 0, False, 0)
        for name in ("Harvester", "Taskmaster")
    )
    attack, kill = ev.PowerUsed(SPECKS, "Rocket Barrage"), ev.WaveLeft(demon, "slain", SPECKS)
    deeds = Deeds(
        view,
        [
            *(attack, kill, kill, attack, kill),
            ev.PowerUsed(ASHIRA, "Seeking Bolt"),
            ev.WaveHit(overlord, ASHIRA, (), 4),
            ev.WaveLeft(overlord, "slain", ASHIRA),
            ev.WaveLeft(demon, "routed"),
        ],
    )
    assert deeds.kills == {SPECKS: 3, ASHIRA: 1}
    assert deeds.of(SPECKS) == ["Slew 2 waves at a stroke"]
    assert deeds.of(ASHIRA) == ["Slew the Taskmaster", "Cost the Overlord 4 HP"]
    assert deeds.of(VISSERITE) == []


def test_the_forecast_threatens_nothing_while_the_last_overlord_dies(window):
    match, action = just_before(lambda event: isinstance(event, Ended), tiers=1)
    driver = window(draws=False, speed=1)
    table = driver.open(match)
    driver.settle()
    table.play(action)
    assert "Stays, attacks the church" in said(driver)
    assert run_until(driver, lambda event: isinstance(event, beats.Throes))
    assert "Stays, attacks the church" not in said(driver)


@pytest.mark.parametrize("ending", ["sunrise", "ruin"])
def test_victory_is_a_sunrise_and_defeat_a_ruin(window, ending):
    match = dawnhold.new_match("vanguard", seed=SEED, tiers=1)
    while not match.outcome():
        action = ask(greedy, match.state, Rng(1)) if ending == "sunrise" else EndDefense()
        match.apply(action)
    driver, heard = window(), []
    driver.app.sound.play = heard.append
    table = driver.open(match)
    driver.settle()
    assert isinstance(driver.scene, ResultScreen)
    assert driver.scene.result.picture == f"pages/vanguard-{ending}"
    assert ending in heard
    assert (table.hour is daylight.DAWN) == (ending == "sunrise")
