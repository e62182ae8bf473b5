"""The view's answers against what really happens, and the secrets that it keeps."""

from collections import Counter

import pytest

from dawnhold.api import set_up
from dawnhold.bots import ask, random_bot
from dawnhold.bots.zones import greedy
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.zones import ZONES, events
from dawnhold.games.zones.actions import Attack, EndTurn, Play, UnitAction, Use
from dawnhold.games.zones.rules import piles
from dawnhold.games.zones.state import find
from tests.dice import Loaded
from tests.games.helpers import of
from tests.games.zones.conformance import OPTIONS
from tests.games.zones.duel import Duel, at


def game(seed):
    """Each position of a game, with the events that led to it."""
    options = dict(OPTIONS[seed % len(OPTIONS)])
    board = options.pop("map", None)
    state, happened = start(set_up(ZONES, options, board), seed)
    rng = Rng(seed)
    while state.prompt():
        yield state, happened
        happened = state.apply(ask(greedy if rng.below(4) else random_bot, state, rng))
    yield state, happened


def every_roll(state, action, faces=()):
    """Play an action with each face of each die, and yield the chance and the events."""
    after = state.copy()
    after.rng = Loaded(*faces)
    happened = after.apply(action)
    if began := of(events.TurnBegan, happened):
        happened = happened[: happened.index(began[0])]
    if len(of(events.Rolled, happened)) == len(faces):
        yield 6 ** -len(faces), happened
    else:
        for face in range(1, 7):
            yield from every_roll(state, action, (*faces, face))


@pytest.mark.parametrize("seed", range(3))
def test_forecasts_match_every_face_of_every_die(seed):
    rolled = 0
    for state, _ in game(seed):
        if not (aimed := [a for a in state.legal() if isinstance(a, Attack | Play | Use)]):
            continue
        action = aimed[0]
        odds = state.view(state.prompt().seat).forecast(action)
        damage = {unit.id: Counter() for unit in state.units}
        falls = Counter()
        for chance, happened in every_roll(state, action):
            last = {e.unit.id: e.unit for e in of(events.UnitEvent, happened)}
            for unit in state.units:
                damage[unit.id][last.get(unit.id, unit).damage - unit.damage] += chance
                falls[unit.id] += chance * (not last.get(unit.id, unit).health)
        rolled += odds.critical is not None
        for unit in state.units:
            assert odds.damage(unit.id) == pytest.approx(dict(damage[unit.id]))
            assert odds.falls(unit.id) == pytest.approx(falls[unit.id])
    assert rolled > 10


def test_a_forecast_tells_the_odds_the_price_and_the_winner():
    duel = (
        Duel("c1", "c2").set("c1", statuses=["Poison"]).set("c2", damage=17, equipment=("Plate",))
    )
    odds = duel.view.forecast(duel.attacking("c1", "c2"))
    assert odds.damage("Foe") == pytest.approx({2: 2 / 3, 3: 1 / 3})
    assert odds.critical == odds.wins(0) == pytest.approx(1 / 3)
    assert {result.milled for result in odds.results} == {(1, 0)}


@pytest.mark.parametrize("seed", range(3))
def test_events_alone_keep_a_table_up_to_date(seed):
    units, stacks = {}, [None, None]
    sizes = {seat: (seat, 40, 0, 0, 0) for seat in (0, 1)}
    for state, happened in game(seed):
        for event in (each.seen_by(0) for each in happened):
            if isinstance(event, events.UnitEvent):
                units[event.unit.id] = event.unit
            if isinstance(event, events.PileEvent):
                sizes[event.piles.seat] = event.piles
            if isinstance(event, events.TurnBegan):
                units = {unit.id: unit for unit in event.units}
            if isinstance(event, events.Fell):
                del units[event.fallen.id]
            if isinstance(event, events.Fortified | events.FortificationBroke):
                stacks[event.seat] = event.stack
            if isinstance(event, events.Drew):
                assert bool(event.cards) == (event.piles.seat == 0)
        assert units == state.view(0).units
        assert stacks == [side.stack for side in state.sides]
        assert sizes == {seat: piles.piles(state, seat) for seat in (0, 1)}


@pytest.mark.parametrize("seed", range(3))
def test_the_view_offers_each_legal_action_and_a_reason_for_the_rest(seed):
    for number, (state, _) in enumerate(game(seed)):
        view = state.view(state.prompt().seat if state.prompt() else 0)
        offered = set()
        for name, unit in view.units.items():
            offered |= {*view.moves(name).values(), *view.attacks(name).values()}
            for power in view.powers(name):
                assert bool(power.aims) != bool(power.why_not)
                offered |= {*power.aims.values()}
            lines = view.breakdown(name).values()
            assert tuple(sum(n for _, n in line) for line in lines) == unit.totals
        for card in view.hand if view.playing_from == "hand" else view.sides[view.seat].discards:
            plays = view.plays(card)
            assert bool(plays) != bool(view.why_not_play(card))
            assert all((u in plays) != bool(view.why_not_play(card, u)) for u in view.units)
            offered |= {play for aims in plays.values() for play in aims.values()}
        assert offered == {each for each in state.legal() if isinstance(each, UnitAction)}
        if number % 5 == 0:
            assert set(view.turn_end.good_left) <= offered


@pytest.mark.rule("ZON-R28")
def test_a_view_is_the_same_whatever_the_secrets():
    duel = Duel(hand=["Bolt"])
    duel.theirs.hand, duel.theirs.deck.cards = ["Axe"], ["Bow", "Oil", "Mail"]
    duel.end()
    view, twin = duel.view, duel.state.determinize(0, Rng(5)).view(0)
    assert (view.hand, view.legal, view.asking) == (("Bolt",), (), None)
    assert view.sides == twin.sides
    assert list(view.sides[1].unseen) == ["Axe", "Bow", "Mail", "Oil"]
    guesses = [Play("Foe", card, at("e5")) for card in ("Axe", "Bow")]
    assert {view.why_not(guess) for guess in guesses} == {"Your opponent is deciding."}


def test_totals_say_where_each_point_comes_from():
    duel = Duel().set("c1", equipment=("Axe",), statuses=["Burn"]).fortify("c2", "Flag")
    lines = duel.view.breakdown("Hero")
    assert lines["attack"] == [("Hero", 3), ("Burn", -1), ("Axe", 2), ("Flag", 1)]
    assert lines["reach"] == [("Every unit", 1), ("Having a Weapon", 1)]


def test_ending_the_turn_shows_what_is_wasted_and_what_is_coming():
    duel = Duel("a1", "c4", deck=1).friend("Pawn", "c2").friend("Wall", "d4")
    ending = duel.view.turn_end
    assert ending.good_left == (duel.moving("c2", "c3"),)
    threats = {unit: danger.foes for unit, danger in duel.view.dangers.items()}
    assert (threats, ending.exhaustion) == ({"Pawn": ("Foe",), "Wall": ("Foe",)}, 2)
    duel.move("c2", "c3")
    assert duel.view.turn_end.good_left == (duel.attacking("c3", "c4"),)
    duel.attack("c3", "c4")
    assert not duel.view.turn_end.good_left
    assert find(duel.state, "Foe").damage == 2


def test_undo_stays_open_until_a_roll_a_reveal_or_the_other_player():
    duel = Duel("c1", "c2", ["Axe", "Sword", "Burn", "Oil"])
    free = (
        duel.moving("c1", "b1"),
        duel.playing("c1", "Axe", "c1"),
        duel.playing("c1", "Burn", "c2"),
    )
    final = duel.playing("c1", "Sword", "c1"), duel.playing("c1", "Oil", "c1"), EndTurn()
    assert not any(map(duel.view.commits, free))
    assert all(map(duel.view.commits, (*final, duel.attacking("c1", "c2"))))
    assert duel.view.warning(EndTurn()) is None
