"""The quests' perils, the dragon's sleep, and the clock that her waking hurries."""

import pytest

import dawnhold
from dawnhold.api import set_up
from dawnhold.bots.lair import greedy
from dawnhold.games.lair import LAIR
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.board.quest_checks import quest_problems
from dawnhold.games.lair.rules import clock, goals, perils
from dawnhold.games.lair.rules.hero_actions import noise_of
from dawnhold.games.lair.state import body, terrain
from lair_balance import careful, hasty
from lair_balance import play as play_out
from tests.games.helpers import of
from tests.games.lair.positions import (
    CARDS,
    FLYER,
    KNIGHT,
    PRIESTESS,
    RANGER,
    RED,
    at,
    dealt,
    drawn,
    enemy,
    hero,
    next_round,
    play,
    position,
    queen,
    trigger,
    walk,
)

GAZE = {"do": "gaze", "name": "Glare", "tokens": ["waypoint 1"], "reach": 2, "wounds": 2}
ROOF = {"do": "collapse", "name": "Roof", "wounds": 3, "leaves": "difficult"}
FLOOD = {"do": "flood", "name": "Flood", "token": "waypoint 1", "speed": 2, "fire": 2}
WAKE = {"do": "wake", "at": "post 1"}
LAIR_OF = {
    "slumber": {"noise": 1, "noise_per_hero": 2},
    "waking_hurries": True,
    "trigger": [trigger("noise", "", WAKE), trigger("token", "waypoint 1", WAKE)],
}


@pytest.mark.rule("LAIR-H26")
def test_a_gaze_marks_straight_lines_in_sight_until_its_token_is_reached():
    state = position(". . . 1|. .\n\n. . . . . .", peril=GAZE)
    assert set(perils.marked(state)) == {at(1), at(2), at(3, 1)}
    walk(state, 3)
    assert not perils.marked(state)


@pytest.mark.rule("LAIR-H25")
def test_a_peril_hurts_heroes_and_enemies_in_marked_areas_as_the_round_ends():
    state = position(". . . 1 .", peril=GAZE)
    inside, outside, orc = (
        hero(state, KNIGHT, at(1)),
        hero(state, PRIESTESS),
        enemy(state, "Orc Warrior", at(4)),
    )
    next_round(state)
    assert (inside.wounds, outside.wounds, orc.wounds) == (2, 0, 2)


@pytest.mark.rule("LAIR-H25")
def test_a_peril_hurts_the_dragons_body_and_spares_her_heads():
    state = position(". . . 1 .", peril=GAZE)
    queen(state, at(4), RED)
    perils.strike(state, [])
    assert [(it.part == "head", it.wounds) for it in state.enemies] == [(False, 2), (True, 0)]


def test_a_peril_that_kills_the_last_hero_ends_the_quest_and_was_foretold():
    state = position(". 1", peril=GAZE | {"wounds": 99})
    assert list(state.view(0).doomed) == [KNIGHT, PRIESTESS]
    events = next_round(state)
    assert (state.result.code, of(ev.EventRevealed, events)) == (goals.ALL_GHOSTS, [])


def test_a_move_warns_of_the_peril_unless_it_puts_an_end_to_it():
    tokens = {"tokens": ["waypoint 1", "waypoint 2"]}
    journeys = position(". . . 1 . . . 2", peril=GAZE | tokens).view(0).journeys
    assert journeys[at(2)].warnings == (f"Glare: {KNIGHT} loses 2 HP there when the round ends.",)
    assert journeys[at(3)].warnings == ()


@pytest.mark.rule("LAIR-H27")
def test_the_roof_falls_where_most_heroes_began_the_round():
    state = position(cast=(KNIGHT, PRIESTESS, RANGER), peril=ROOF)
    stays, *gone = hero(state, KNIGHT), hero(state, PRIESTESS, at(2)), hero(state, RANGER, at(2))
    next_round(state)
    assert [it.wounds for it in (stays, *gone)] == [3, 0, 0]
    assert (terrain(state).has("difficult", at(0)), [*perils.marked(state)]) == (True, [at(2)])


def test_greedy_steps_out_from_under_the_roof():
    state = position(". .", peril=ROOF)
    assert greedy(state.copy(), state.legal(), state.rng) == do.Move(at(1))


@pytest.mark.rule("LAIR-H28")
def test_a_flood_spreads_from_its_token_once_that_is_reached_and_spares_flyers():
    state = position(". 1 . . . . .", (KNIGHT, FLYER), peril=FLOOD | {"leaves": "lava"})
    assert not perils.marked(state)
    assert of(ev.PerilBegan, walk(state, 1))
    hero(state, FLYER, boons=("Roc Feather",))
    burnt = [
        it.who for it in of(ev.Marked, next_round(state)) if (it.mark, it.level) == ("fire", 2)
    ]
    assert burnt == [KNIGHT]
    assert {cell.x for _, cell in state.overlays} == {0, 1, 2}
    assert {cell.x for cell in perils.marked(state)} == {0, 1, 2, 3, 4}


def test_a_peril_that_needs_no_token_is_announced_at_the_start():
    assert len(of(ev.PerilBegan, dealt(peril=ROOF)[1])) == 1


@pytest.mark.rule("LAIR-H29")
def test_combats_dashes_and_forcing_make_the_noise_that_was_foretold_until_she_wakes():
    state = position("C . 1 . . . . . P", **LAIR_OF)
    assert state.view(0).side_effects(do.ForceChest()) == ("Noise 0 → 3 of 5.",)
    play(state, do.ForceChest())
    play(state, do.Dash())
    assert (state.noise, body(state)) == (4, None)
    attack = do.Attack(enemy(state, "Orc Warrior", at(0)).id)
    assert "She wakes, and round 10 becomes the last." in state.view(0).why_unwise(attack)
    assert of(ev.ClockHurried, play(state, attack)) == [ev.ClockHurried(10)]
    play(state, attack)
    assert (state.noise, body(state).at) == (5, at(8))


@pytest.mark.rule("LAIR-H30")
@pytest.mark.parametrize(("woken", "last"), [(1, 10), (2, 10), (3, 11), (8, 13), (18, 18)])
def test_once_she_is_awake_each_event_lasts_one_round(woken, last):
    state = position(". 1 . # P", **LAIR_OF)
    while state.round < woken:
        next_round(state)
    assert (clock.last_round(state), state.view(0).last_round_if_woken) == (18, last)
    walk(state, 1)
    while not state.result:
        assert clock.last_round(state) == last
        next_round(state)
    assert (state.round, state.result.code, clock.last_round(state)) == (
        last,
        goals.OUT_OF_TIME,
        last,
    )


@pytest.mark.parametrize(
    ("quest", "message"),
    [
        ({"peril": GAZE}, 'peril: "waypoint 1" is neither on the map'),
        ({"peril": FLOOD}, 'peril: "waypoint 1" is neither on the map'),
        ({"peril": ROOF | {"wounds": 0}}, "peril: it needs wounds or fire."),
        ({"slumber": {"noise": 5}}, 'slumber: it needs a trigger on "noise"'),
        ({"trigger": [trigger("noise")]}, "the quest has no [slumber]."),
        ({"waking_hurries": True}, "waking_hurries: nothing wakes Vastaryous."),
    ],
)
def test_a_mistake_in_a_peril_or_a_slumber_is_named(quest, message):
    problems = quest_problems(drawn(". .", **quest), CARDS, "mine.toml")
    assert any(message in it.message for it in problems)


@pytest.mark.rule("LAIR-H31")
def test_too_much_noise_brings_night_opens_the_lock_and_wakes_her():
    state = dawnhold.new_match("lair", quest=11, seed=1).state
    state.noise = state.view(0).noise_limit - 1
    play(state, do.Dash())
    assert (state.night, bool(body(state))) == (True, True)
    assert [goal.met for goal in state.view(0).goals] == [True, True, False]


def test_a_hasty_party_wakes_her_sooner_than_a_careful_one():
    setup = set_up(LAIR, {"quest": 11})

    def wakings(bot):
        return [it for seed in range(3) for it in play_out(setup, bot, seed) if "round" in it]

    assert max(wakings(hasty)) < min(wakings(careful))


@pytest.mark.parametrize("woken", [1, 2, 5])
def test_each_event_comes_in_the_round_that_was_foretold_and_the_last_turn_is_known(woken):
    state = position(". 1 . # P", **LAIR_OF)
    while state.round < woken:
        next_round(state)
    walk(state, 1)
    view = state.view(0)
    foretold = [view.event_round(place) for place in range(view.events_revealed, 9)]
    came = []
    while not state.result:
        now, warned = state.round, state.view(0).time_runs_out
        came += [now] * len(of(ev.EventRevealed, play(state, do.EndTurn())))
        assert warned == bool(state.result)
    assert came == foretold


@pytest.mark.rule("LAIR-H26")
def test_each_mirror_marks_until_it_is_itself_broken():
    state = position(". . 1 . . . . . 2 .", peril=GAZE | {"tokens": ["waypoint 1", "waypoint 2"]})
    walk(state, 2)
    assert set(perils.marked(state)) == {at(6), at(7), at(9)}


@pytest.mark.rule("LAIR-H27")
@pytest.mark.parametrize(("places", "ghosts"), [((4, 0, 2), ()), ((4, 2, 2), (RANGER,))])
def test_the_roof_counts_no_ghost_and_a_tie_goes_by_the_partys_order(places, ghosts):
    state = position(cast=(KNIGHT, PRIESTESS, RANGER), peril=ROOF)
    for each, x in zip(state.heroes, places, strict=True):
        each.at, each.ghost = at(x), each.name in ghosts
    perils.crack_the_roof(state)
    assert [*perils.marked(state)] == [at(4)]


@pytest.mark.rule("LAIR-H25")
def test_only_a_flood_spares_a_flyer():
    state = position(". 1", (KNIGHT, FLYER), peril=GAZE)
    flyer = hero(state, FLYER, boons=("Roc Feather",))
    perils.strike(state, [])
    assert flyer.wounds == 2


@pytest.mark.rule("LAIR-H29")
@pytest.mark.parametrize(
    ("drawing", "action", "noise"),
    [
        (".k. P 1", do.OpenDoor(at(1)), 3),
        (".d. P 1", do.OpenDoor(at(1)), 0),
        (". . P 1", do.Dash(), 1),
        (". . P 1", do.Focus(), 0),
        (". . P 1", do.Move(at(1)), 0),
    ],
)
def test_an_action_makes_the_noise_that_is_foretold(drawing, action, noise):
    state = position(drawing, **LAIR_OF)
    foretold = noise_of(state, hero(state, KNIGHT), action)
    play(state, action)
    assert foretold == state.noise == noise
