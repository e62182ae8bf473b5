"""What ending Defense is said to cost, and where the waves are said to stop, against real play."""

from collections import Counter
from itertools import islice

import pytest

from dawnhold.bots import ask
from dawnhold.catalog import bot_named
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import EndDefense, Move
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.state import field_of, waves
from dawnhold.games.vanguard.view import arrivals
from tests.games.helpers import of
from tests.games.vanguard.positions import (
    ASHIRA,
    SPECKS,
    VISSERITE,
    XIKKRIK,
    at,
    dealt,
    hero,
    position,
    stack,
    wave,
)

PLAYS = 2000


def by_a_spawn_point():
    """Only a wave that is still in the deck can reach her."""
    state = position(spawning=True)
    hero(state, ASHIRA, at(1, 3), damage=2)
    return state


def among_events():
    """Events heal, ward, slay a Volatile wave and strengthen demons. A taunt may fail."""
    state = position(2, spawning=True)
    state.church_damage, state.ward, state.taunter = 8, 1, VISSERITE
    wave(state, "Felstrafer", 13)
    wave(state, "Harvester", 12, "Artillery")
    wave(state, "Succubus", 3)
    hero(state, VISSERITE, at(3, 5), damage=7)
    hero(state, ASHIRA, at(1, 5), damage=2)
    hero(state, XIKKRIK, at(1, 4), damage=3)
    return state


def last_heroes():
    """The game can be lost with the church standing, to Scourge and a new wave."""
    state = position(3, spawning=True)
    wave(state, "Taskmaster", 3, lane=1)
    for name in (VISSERITE, SPECKS):
        hero(state, name, None)
    hero(state, ASHIRA, at(1, 4), damage=3)
    hero(state, XIKKRIK, at(1, 5))
    return state


def really(state):
    """Return the mean damage, the share of falls and the share of defeats over many real rounds."""
    damage, falls, defeats = Counter(), Counter(), 0
    for seed in range(PLAYS):
        trial = state.determinize(0, Rng(seed))
        for each in trial.apply(EndDefense()):
            if isinstance(each, ev.HeroHealth | ev.ChurchHealth) and each.change < 0:
                name = getattr(each, "hero", CHURCH)
                damage[name] += -each.change / PLAYS
                falls[name] += (each.health == 0) / PLAYS
        defeats += bool(trial.outcome()) / PLAYS
    return damage, falls, defeats


@pytest.mark.parametrize("prepare", [by_a_spawn_point, among_events, last_heroes])
def test_the_danger_counts_unseen_cards_as_real_rounds_do(prepare):
    state = prepare()
    danger, (damage, falls, defeats) = state.view(0).danger, really(state)
    assert (danger.exact, max(falls.values()) > 0.2) == (False, True)
    assert danger.falls == pytest.approx({name: falls[name] for name in danger.falls}, abs=0.035)
    assert danger.damage == pytest.approx({name: damage[name] for name in danger.damage}, abs=0.15)
    assert danger.defeat == pytest.approx(defeats, abs=0.035)


def test_the_exact_chance_of_defeat_counts_the_last_hero():
    state = last_heroes()
    state.abominations.cards, state.overlord_drawn = [], True
    danger = state.view(0).danger
    assert (danger.exact, danger.falls[CHURCH], danger.defeat > 0.1) == (True, 0, True)
    assert danger.defeat == pytest.approx(really(state)[2], abs=0.03)


def test_the_danger_is_exact_where_no_unseen_card_can_matter():
    state = position(spawning=True)
    state.church_damage = 9
    wave(state, "Harvester", 13)
    danger = state.view(0).danger
    assert (danger.exact, danger.chance_text(danger.falls[CHURCH])) == (True, "75%")


def test_the_danger_gives_away_nothing_of_the_order_of_the_deck():
    state = by_a_spawn_point()
    tolls = []
    for card in state.abominations.unseen()[:3]:
        stack(state.abominations, card)
        tolls.append(state.view(0).danger)
    assert tolls[0] == tolls[1] == tolls[2]


def test_the_danger_follows_a_hero_who_moves():
    view = by_a_spawn_point().view(0)
    tolls = {view.after(Move(ASHIRA, to)).danger.falls[ASHIRA] for to in view.destinations(ASHIRA)}
    assert min(tolls) == 0 < max(tolls)


def test_a_wave_that_will_be_pushed_is_forecast_going_all_the_way():
    state = position()
    front = wave(state, "Harvester", 6)
    wave(state, "Succubus", 5, "Assault")
    forecast = state.view(0).forecast
    state.apply(EndDefense())
    assert forecast.pushes == {front.id: state.board.lanes[0][8:11]}
    assert front.step == 10


def test_through_whole_games_each_wave_stops_and_rolls_as_foretold():
    greedy, seen = bot_named("greedy", VANGUARD), Counter()
    for seed in range(3):
        (state, _), rng = dealt(seed, tiers=2), Rng(seed)
        while state.prompt():
            if state.tier == 1 and EndDefense() in state.legal():
                seen.update(check_the_marches(state))
            state.apply(ask(greedy, state, rng, state.legal()))
    assert min(seen[kind] for kind in ("attack", "push", "flight")) > 0


def check_the_marches(state):
    """Play the next round with no unseen card. Yield the kinds of thing that were checked."""
    state = state.copy()
    state.abominations.cards, state.church_damage = [], -99
    forecast, trial = state.view(0).forecast, state.copy()
    rolls = {each.wave: each for each in of(ev.AttackRolled, trial.apply(EndDefense()))}
    if trial.outcome():
        return
    stops = {each.id: field_of(trial, each) for each in waves(trial)} if trial.tier == 1 else {}
    for intent in forecast.intents:
        id = intent.wave.id
        way = forecast.pushes.get(id, intent.path)
        assert stops.get(id) == (None if intent.leaves else way[-1])
        if roll := rolls.get(id):
            told = intent.path[-1], intent.dice, intent.accuracy
            assert (roll.origin, len(roll.faces), roll.accuracy) == told
            assert forecast.targets[id][roll.victim or CHURCH] > 0
            yield "attack"
        yield "flight" if forecast.fleeing else "push" if id in forecast.pushes else "march"


@pytest.mark.parametrize("steps", [1, 3, None])
def test_a_sample_begun_in_steps_gives_the_same_danger(steps):
    state = among_events()
    at_once = state.view(0).danger
    arrivals._sampler.cache_clear()
    view = state.view(0)
    assert len(list(islice(view.prepare_danger(), steps))) == (steps or 7)
    assert view.danger == at_once
    assert not list(view.prepare_danger())
