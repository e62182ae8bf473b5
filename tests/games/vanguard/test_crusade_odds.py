"""The Crusade's odds and forecasts, against enumerated dice and sampled rounds."""

from collections import Counter
from itertools import product

import pytest

from dawnhold.bots.vanguard import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import EndDefense, Use
from dawnhold.games.vanguard.rules import combat
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.state import field_of, recount
from tests.games.helpers import of
from tests.games.vanguard.positions import XIKKRIK, at, crusade, dealt, hero, wave

PLAYS = 700


@pytest.mark.parametrize("accuracy", [1, 4, 6])
def test_the_odds_of_sixes_that_roll_again_are_those_of_every_roll(accuracy):
    found = Counter()
    for *faces, a, b in product(range(1, 7), repeat=4):
        counted = *faces, *(a, b)[: faces.count(6)]
        found[sum(face >= accuracy for face in counted)] += 1 / 6**4
    assert combat.odds_of(2, accuracy, True) == pytest.approx([found[n] for n in range(5)])


@pytest.mark.parametrize(
    ("name", "power"), [("Vesper", "Turncoat"), ("Vesper", "Mutiny"), (XIKKRIK, "Hive Blades")]
)
def test_an_attack_slays_as_often_as_it_says_with_every_kind_of_relic(name, power):
    held = "Saint's Knucklebone", "Duellist's Gauntlet", "Headsman's Hood", "Martyr's Ashes"
    state = crusade(*held)
    aimed = wave(state, "Felstrafer", 4, "Artillery")
    wave(state, "Succubus", 1, "Assault")
    wave(state, "Cantor", 2).held = True
    hero(state, name, at(1, 4))
    use, slain = Use(name, power, field_of(state, aimed)), Counter()
    for seed in range(PLAYS):
        slain.update(it.wave.id for it in of(ev.WaveLeft, state.determinize(0, seed).apply(use)))
    for odds in state.view(0).odds(use).waves:
        assert 0.05 < odds.kill == pytest.approx(slain[odds.wave.id] / PLAYS, abs=0.05)


def siege(unseen):
    """Shells, a crossing, a summoning, a guard, and a trap that slays a Volatile wave."""
    state = crusade(tier=3)
    if unseen:
        state.abominations.cards, state.abominations.discards = state.abominations.discards, []
    wave(state, "Felstrafer", 3)
    wave(state, "Gravecaller", 1)
    wave(state, "Riftwalker", 4, lane=4).wounded = True
    wave(state, "Cantor", 12, lane=2)
    recount(state)
    state.devices = (ev.Device("Wolf Pit", "Odile", state.board.lanes[0][4], 2),)
    state.marks, state.church_damage = ((at(1, 5), 2),), 8
    hero(state, "Odile", at(1, 4), damage=1)
    hero(state, "Vesper", at(1, 5), guard=3)
    hero(state, "Corvin", at(1, 2), damage=3)
    return state


@pytest.mark.parametrize("unseen", [False, True])
def test_the_danger_is_that_of_real_rounds(unseen):
    state, damage, falls = siege(unseen), Counter(), Counter()
    for seed in range(PLAYS):
        for each in state.determinize(0, seed).apply(EndDefense()):
            if isinstance(each, ev.HeroHealth | ev.ChurchHealth) and each.change < 0:
                damage[getattr(each, "hero", CHURCH)] -= each.change / PLAYS
                falls[getattr(each, "hero", CHURCH)] += (each.health == 0) / PLAYS
    danger = state.view(0).danger
    assert (danger.exact, sum(0.05 < it < 0.95 for it in falls.values()) > 1) == (not unseen, True)
    assert danger.damage == pytest.approx({name: damage[name] for name in danger.damage}, abs=0.2)
    assert danger.falls == pytest.approx({name: falls[name] for name in danger.falls}, abs=0.06)


def test_through_whole_crusades_each_wave_goes_and_rolls_as_foretold():
    seen = Counter()
    for seed in range(3):
        state, _ = dealt(seed, crusade=True, cast=("Odile", "Vesper"), level=6, map="the-whispers")
        while state.prompt():
            if state.tier != 2 and EndDefense() in state.legal() and not state.active:
                seen.update(check_the_onslaught(state.copy()))
            state.apply(greedy(state, state.legal(), Rng(0)))
    assert {"attack", "trap", "power"} <= {*seen}


def check_the_onslaught(state):
    state.abominations.cards, state.church_damage = [], -99
    forecast, events = state.view(0).forecast, state.apply(EndDefense())
    if state.result or forecast.fleeing:
        return
    ends = (n for n, it in enumerate(events) if getattr(it, "phase", "") == "Defense")
    events = events[: next(ends, len(events))]
    assert (
        of(ev.Fired, forecast.opening)
        == of(ev.Fired, events)[: len(of(ev.Fired, forecast.opening))]
    )
    yield from ["power"] * len(of(ev.Fired, forecast.opening))
    rolls = {each.wave: each for each in of(ev.AttackRolled, events)}
    slain = {each.wave.id for each in of(ev.WaveLeft, events) if each.how == "slain"}
    for intent in forecast.intents:
        assert intent.slain == (intent.wave.id in slain)
        assert all(each in events for each in intent.events)
        yield from ["trap"] * len(intent.events)
        if roll := rolls.get(intent.wave.id):
            told = intent.path[-1], intent.dice, intent.accuracy
            assert (roll.origin, len(roll.faces), roll.accuracy) == told
            assert forecast.targets[intent.wave.id][roll.victim or CHURCH] > 0
            yield "attack"


@pytest.mark.parametrize(("ward", "falls"), [(0, True), (1, False)])
def test_the_danger_counts_what_the_overlords_arrival_does_to_the_church(ward, falls):
    state = crusade(level=8)
    state.overlord_drawn, state.ward = False, ward
    state.church_damage = state.in_force.church_hp - 2
    danger = state.view(0).danger
    assert (danger.damage[CHURCH], danger.defeat) == (2 - ward, falls)
    state.apply(EndDefense())
    assert (state.result is not None) == falls
