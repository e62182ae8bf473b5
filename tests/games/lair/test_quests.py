"""How Quests VIII to XI play, with the shipped cards and maps."""

from collections import Counter
from functools import cache

import pytest

import dawnhold
from dawnhold.engine.match import start
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.rules import goals
from dawnhold.games.lair.rules.discovery import awaits_deed, settle
from dawnhold.games.lair.rules.story_effects import default_scene, resolve_event
from dawnhold.games.lair.rules.wounds import hurt
from dawnhold.games.lair.state import Turn
from tests.games.helpers import of
from tests.games.lair.positions import next_round, offered, play

DAY, NIGHT = 4, 5


@cache
def setup(**options):
    return dawnhold.new_match("lair", **options).setup


def quest(number, seed=1, **options):
    return start(setup(quest=number, **options), seed)[0]


def arrive(state, token):
    """The first hero stands at a token, unhurt, and does its deed if it has one."""
    first, events = state.heroes[0], []
    first.at, first.wounds, state.turn = state.tokens[token], 0, Turn()
    settle(state, events)
    if awaits_deed(state, token):
        events += clear(state) + play(state, do.Deed(token))
    return events


def clear(state):
    """Every enemy dies, and so does any that this brings."""
    events = []
    while state.enemies:
        hurt(state, state.enemies[0], 999, "a test", events)
        settle(state, events)
    return events


def visit_all(state, kind):
    for token in [token for token in state.tokens if token.startswith(kind)]:
        arrive(state, token)


def waypoints(labels):
    return [f"waypoint {label}" for label in labels]


def story_events(labels):
    return [f"story event {label}" for label in labels]


@pytest.mark.rule("LAIR-87", "LAIR-95", "LAIR-104", "LAIR-117")
@pytest.mark.parametrize(("number", "events"), [(8, "12"), (9, "123"), (10, "123"), (11, "123")])
def test_every_waypoint_and_story_event_has_its_story_told(number, events):
    state = quest(number)
    state.noise = state.view(0).noise_limit  # only noise tells Story Event 2 of Quest XI
    for kind in ("location", "waypoint", "story event"):
        visit_all(state, kind)
        clear(state)
    expected = {*waypoints("12345x"), *story_events(events)}
    assert expected <= set(state.told) & set(state.board.quest.triggers)


@pytest.mark.rule("LAIR-117")
def test_the_quest_enemy_and_the_wyrms_egg_have_stories():
    state = quest(11)
    visit_all(state, "waypoint")
    clear(state)
    told = [it for it in state.board.quest.trigger if it.key in state.told]
    assert "slain" in [it.on for it in told]
    assert ("found", "Wyrm's Egg") in [(it.on, it.of) for it in told]


@pytest.mark.rule("LAIR-84", "LAIR-92", "LAIR-100", "LAIR-114")
@pytest.mark.parametrize(
    ("number", "stories"), [(8, [NIGHT]), (9, [NIGHT]), (10, [DAY]), (11, [DAY, NIGHT])]
)
def test_which_of_day_night_and_failure_have_a_story(number, stories):
    state = quest(number)
    for card in (DAY, NIGHT):
        events = []
        resolve_event(state, card, default_scene(state), events)
        assert bool(of(ev.Told, events)) == (card in stories)
    assert state.board.quest.failure


@pytest.mark.rule("LAIR-92")
def test_the_quest_shadow_has_a_story_and_an_enemy():
    state = quest(9)
    while state.shadows:
        state.heroes[0].at = state.shadows[0]
        settle(state, [])
    assert "quest shadow" in state.told
    assert "jailer" in [each.group for each in state.enemies]


@pytest.mark.rule("LAIR-82", "LAIR-91", "LAIR-99", "LAIR-H13")
@pytest.mark.parametrize(
    ("number", "locations", "cards"),
    [
        (8, "abc", ["event 7", "event 32", "event 17"]),
        (9, "abc", waypoints("24x")),
        (9, "def", story_events("123")),
        (10, "abc", waypoints("12x")),
    ],
)
def test_face_down_cards_are_dealt_at_random_one_to_each_location(number, locations, cards):
    firsts = set()
    for seed in range(10):
        state = quest(number, seed)
        assert set(state.view(0).may_hide(f"location {locations[0]}")) == set(cards)
        events = [event for label in locations for event in arrive(state, f"location {label}")]
        turned = [event.card for event in of(ev.LocationRevealed, events)]
        assert sorted(turned) == sorted(cards)
        firsts.add(turned[0])
    assert len(firsts) > 1


@pytest.mark.rule("LAIR-82")
def test_an_event_at_a_location_resolves_once_and_leaves_the_clock_alone():
    state = quest(8)
    assert len(of(ev.EventRevealed, arrive(state, "location a"))) == 1
    assert not of(ev.EventRevealed, arrive(state, "location a"))
    assert (state.events_revealed, state.event_up) == (0, False)


@pytest.mark.rule("LAIR-75", "LAIR-83", "LAIR-R21", "LAIR-B24")
def test_four_heroes_spread_out_and_fail_in_round_18():
    state, opening = start(setup(quest=8, heroes=4), 1)
    assert sorted(Counter(each.at for each in state.heroes).values()) == [1, 1, 2]
    assert len(state.shadows) + len(of(ev.ShadowRevealed, opening)) == 10
    assert len(state.reserve.cards) == len(state.shadows) + 1
    revealed = []
    while not state.outcome():
        now, state.soul_points = state.round, 0
        revealed += [now] * len(of(ev.EventRevealed, next_round(state)))
    assert (len(revealed), revealed[-1], state.round) == (9, 17, 18)
    assert state.outcome().code == goals.OUT_OF_TIME


@pytest.mark.rule("LAIR-83")
def test_players_who_choose_their_starts_share_none_until_all_are_taken():
    state = quest(8, heroes=4, outfit=True)
    play(state, do.Proceed())
    first, second, third = state.board.starts
    play(state, do.Start(third))
    assert list(state.legal()) == [do.Start(first), do.Start(second)]
    play(state, do.Start(first))
    assert (state.heroes[2].at, len(offered(state, do.Start))) == (second, 3)


@pytest.mark.rule("LAIR-B37")
def test_quest_viii_is_won_at_the_stair_once_the_mirrors_and_keepers_are_gone():
    state = quest(8)
    visit_all(state, "waypoint")
    arrive(state, "story event 2")
    assert not state.outcome()
    arrive(state, "waypoint 1"), clear(state)
    assert not state.outcome()
    arrive(state, "story event 2")
    assert state.outcome().won


@pytest.mark.rule("LAIR-B37")
def test_quest_ix_is_won_at_the_lift_once_the_captives_are_freed():
    state = quest(9)
    visit_all(state, "location")
    arrive(state, "waypoint 5")
    visit_all(state, "story event")
    assert not state.outcome()
    arrive(state, "waypoint 5")
    assert state.outcome().won


@pytest.mark.rule("LAIR-B37", "LAIR-101")
def test_quest_x_is_won_by_carrying_the_key_to_the_door():
    state = quest(10)
    carrier, other = state.heroes
    carrier.pack = ("Bandages",) * state.rules.numbers.inventory
    visit_all(state, "location")
    other.at = state.tokens["waypoint 4"]
    settle(state, [])
    assert (carrier.keepsakes, state.outcome()) == (("Magic Key",), None)
    arrive(state, "waypoint 4")
    assert state.outcome().won


@pytest.mark.rule("LAIR-B37")
def test_quest_xi_is_won_by_unlocking_waking_and_slaying_her():
    state = quest(11)
    (opened,) = of(ev.DoorOpened, arrive(state, "waypoint 4"))
    assert state.board.doors[opened.door].lock == "magic"
    clear(state)
    assert "Vastaryous" in [it.name for it in of(ev.EnemyArrived, arrive(state, "story event 3"))]
    assert not state.outcome()
    clear(state)
    assert state.outcome().won


@pytest.mark.rule("LAIR-112")
def test_waypoints_1_to_3_of_quest_xi_are_small_caves():
    state = quest(11)
    assert state.board.small_caves == {state.tokens[token] for token in waypoints("123")}


@pytest.mark.rule("LAIR-111")
@pytest.mark.parametrize(("number", "spawns"), [(10, True), (11, False)])
def test_events_spawn_nothing_in_quest_xi(number, spawns):
    state, events = quest(number), []
    for card in state.board.quest.events:
        resolve_event(state, card, default_scene(state), events)
    assert bool(of(ev.EnemyArrived, events)) == spawns


@pytest.mark.rule("LAIR-109")
def test_the_emporium_is_free_in_quest_xi_until_the_inventory_is_full():
    state = quest(11, outfit=True)
    first, state.stash, state.crowns = state.heroes[0], (), 0
    takes = [take for take in offered(state, do.Take) if take.hero == first.name]
    assert takes == [do.Take(first.name, card.name) for card in state.rules.emporium]
    for take in takes[: state.rules.numbers.inventory]:
        play(state, take)
    assert ("full" in state.why_not(takes[-1]), state.crowns) == (True, 0)
