"""Events, spawns, shadows, triggers and goals, in quests made for the purpose."""

from collections import Counter

import pytest

from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.rules import goals
from dawnhold.games.lair.rules.wounds import hurt
from dawnhold.games.lair.state import FRONT
from tests.games.helpers import of
from tests.games.lair.positions import (
    BLANK,
    HEROES,
    KNIGHT,
    PRIESTESS,
    SHIELD,
    at,
    enemy,
    hero,
    next_round,
    play,
    position,
    trigger,
    walk,
)

GREMLINS = [{"name": "Gremlin", "rank": "blue", "copies": 6}]
BOSS = {
    "in_play": [{"name": "Gremlin", "at": "post 1", "group": "boss"}],
    "goal": [{"do": "slay", "text": "Slay it", "group": "boss"}],
}


def visit(*tokens):
    return [{"do": "visit", "text": "Go there", "tokens": tokens}]


@pytest.mark.rule("LAIR-75", "LAIR-B24", "LAIR-R20")
def test_each_event_is_revealed_in_order_then_discarded_and_the_last_ends_the_quest():
    state = position(events=[2, 13, 1])
    seen = []
    while not state.outcome():
        seen.append([event.number for event in of(ev.EventRevealed, next_round(state))])
    assert seen == [[2], [], [13], [], [1], []]
    assert (state.outcome().won, state.outcome().code) == (False, goals.OUT_OF_TIME)


@pytest.mark.rule("LAIR-76")
def test_the_quest_fails_when_every_hero_is_a_ghost():
    state = position("S .")
    state.soul_points = 9
    hero(state, KNIGHT, fire=99), hero(state, PRIESTESS, fire=99)
    next_round(state)
    assert (state.outcome().won, state.outcome().code) == (False, goals.ALL_GHOSTS)


@pytest.mark.rule("LAIR-R24")
def test_a_win_stands_even_if_the_last_hero_dies_with_it():
    state = position(". P", **BOSS)
    for figure in (*state.heroes, *state.enemies):
        figure.fire = 99
    next_round(state)
    assert all(each.ghost for each in state.heroes)
    assert state.outcome().won


@pytest.mark.rule("LAIR-77", "LAIR-B25", "LAIR-B26")
def test_night_costs_the_heroes_a_hit_until_day_comes():
    state = position(events=[5, 1, 4, 1])
    hero(state, PRIESTESS, at(5))
    orc = enemy(state, "Orc Warrior", at(0))
    hits = []
    for _ in range(6):
        view = state.view(0)
        hits.append((view.prospect(do.Attack(orc.id)).blow.hits, view.intent(orc.id).blow.hits))
        next_round(state)
    assert hits == [(2, 2), (1, 2), (1, 2), (1, 2), (1, 2), (2, 2)]


@pytest.mark.rule("LAIR-B25", "LAIR-B26")
@pytest.mark.parametrize(("size", "ghosts", "come"), [(3, 0, 1), (4, 0, 2), (4, 1, 1)])
def test_a_spawn_brings_one_or_two_to_an_open_gate_at_random(size, ghosts, come):
    gates = set()
    for seed in range(8):
        state = position(". G g G", HEROES[:size], events=[16], enemies=GREMLINS, seed=seed)
        state.heroes[-1].ghost = bool(ghosts)
        next_round(state)
        assert len(state.enemies) == come
        gates |= {each.at for each in state.enemies}
    assert gates == {at(1), at(3)}


@pytest.mark.rule("LAIR-B26", "LAIR-H20")
def test_slain_cards_come_back_but_with_all_in_play_a_spawn_brings_nobody():
    state = position(". G", events=[16] * 4, enemies=[{"name": "Gremlin"}])
    for _ in range(4):
        next_round(state)
    (first,) = state.enemies
    hurt(state, first, 99, "a test", [])
    next_round(state)
    assert [each.id for each in state.enemies] == [2]


@pytest.mark.rule("LAIR-H20")
def test_a_group_that_cannot_come_counts_as_slain():
    nobody = trigger("token", "waypoint 1", {"do": "spawn", "at": "here", "group": "boss"})
    state = position(". 1", trigger=[nobody], goal=BOSS["goal"])
    walk(state, 1)
    assert state.outcome().won


@pytest.mark.rule("LAIR-B36")
@pytest.mark.parametrize(
    ("number", "done"),
    [
        (1, lambda state, _: state.heroes[0].wounds == 1),
        (9, lambda state, _: [each.at for each in state.enemies[1:]] == [at(2)]),
        (13, lambda _, shaman: shaman.wounds == 1),
        (31, lambda state, _: state.overlays == (("lava", at(0)),)),
        (32, lambda state, _: ["k.o." in it.conditions for it in state.heroes] == [False, True]),
        (33, lambda state, _: [each.wounds for each in state.heroes] == [3, 1]),
        (34, lambda _, shaman: shaman.charges == 1),
    ],
)
def test_what_the_events_do(number, done):
    state = position(". . g", events=[number, 4], enemies=GREMLINS)
    hero(state, KNIGHT, wounds=3)
    shaman = enemy(state, "Orc Shaman", at(1), wounds=3, charges=0)
    next_round(state, SHIELD, BLANK)
    assert done(state, shaman)


@pytest.mark.rule("LAIR-H11")
def test_an_events_treasure_goes_to_the_hero_with_most_room():
    state = position(events=[7])
    hero(state, KNIGHT, pack=("Bandages",))
    assert of(ev.TreasureFound, next_round(state))[0].hero == PRIESTESS


@pytest.mark.rule("LAIR-B25", "LAIR-B27")
@pytest.mark.parametrize(
    ("shadow", "points", "come"),
    [
        ("citizen", 2, []),
        ("enemy", 0, ["Gremlin"]),
        ("two_enemies", 0, ["Gremlin"] * 2),
        ("champion", 0, ["Drakonian"]),
    ],
)
def test_a_shadow_flips_at_the_step_that_brings_it_into_sight(shadow, points, come):
    state = position(". . . . . . . ?", shadows={"few": {shadow: 1}}, enemies=GREMLINS)
    walk(state, 4)
    assert (hero(state, KNIGHT).at, state.shadows, state.soul_points) == (at(2), (), points)
    assert [(each.name, each.at) for each in state.enemies] == [(name, at(7)) for name in come]


@pytest.mark.rule("LAIR-R21", "LAIR-H13")
def test_the_quest_shadow_is_exactly_one_of_the_shadows_at_random():
    where = Counter()
    for seed in range(20):
        shadows = {"few": {"citizen": 4}, "quest_shadow": True}
        state = position(".d? ? ?", shadows=shadows, seed=seed)
        flips = of(ev.ShadowRevealed, play(state, do.OpenDoor(at(1))))
        assert sorted(flip.shadow for flip in flips) == ["citizen", "citizen", "quest"]
        where.update(flip.at for flip in flips if flip.shadow == "quest")
    assert len(where) == 3


@pytest.mark.rule("LAIR-B27")
def test_a_token_resolves_once_and_only_for_the_living():
    gift = trigger("token", "waypoint 1", {"do": "reward", "soul_points": 1})
    state = position(". 1", trigger=[gift])
    hero(state, PRIESTESS, at(1), ghost=True)
    play(state, do.Focus())
    assert state.soul_points == 0
    walk(state, 1), walk(state, 0), walk(state, 1)
    assert state.soul_points == 1


@pytest.mark.rule("LAIR-R22")
def test_a_trigger_with_no_token_or_card_is_told_only_when_it_is_called():
    calls = trigger("token", "waypoint 1", {"do": "call", "token": "story event 1"}, {"do": "day"})
    state = position(". 1", trigger=[calls, trigger("token", "story event 1"), trigger("day")])
    assert state.told == ()
    assert [it.title for it in of(ev.Told, walk(state, 1))] == [
        "waypoint 1",
        "story event 1",
        "day",
    ]


def test_a_deed_waits_for_an_unengaged_action_and_then_turns_up_what_lies_there():
    state = position(
        ". X",
        trigger=[trigger("token", "location x", deed="Dig")],
        face_down=[{"cards": ["waypoint 2"], "to": ["location x"]}],
        goal=visit("waypoint 2"),
    )
    assert not of(ev.Told, walk(state, 1))
    enemy(state, "Gremlin", at(1))
    assert "engaged" in state.why_not(do.Deed("location x"))
    state.enemies.clear()
    play(state, do.Deed("location x"))
    assert (state.turn.actions, state.outcome().won) == (1, True)


def test_a_location_that_is_called_from_afar_is_turned_up_where_it_lies():
    calls = trigger("start", "", {"do": "call", "token": "location x"})
    dealt = [{"cards": ["waypoint 2"], "to": ["location x"]}]
    state = position(". X", trigger=[calls, trigger("token", "location x")], face_down=dealt)
    assert state.tokens["waypoint 2"] == at(1)


@pytest.mark.parametrize("goal", ["post 1", "waypoint 2"])
def test_a_post_counts_when_a_goal_or_a_deal_names_it(goal):
    dealt = [{"cards": ["waypoint 2"], "to": ["post 1"]}] if goal != "post 1" else []
    state = position(". P", face_down=dealt, goal=visit(goal))
    walk(state, 1)
    assert state.outcome().won


@pytest.mark.rule("LAIR-B28")
def test_what_the_story_gives_a_hero_whom_it_has_killed_lies_on_the_floor():
    gifts = {"do": "reward", "crowns": 50}, {"do": "give", "keepsake": "Key"}
    state = position(
        ". 1", trigger=[trigger("token", "waypoint 1", {"do": "hazard", "wounds": 99}, *gifts)]
    )
    play(state, do.Move(at(1)), BLANK, 1)
    assert (state.coins, state.floor) == (((at(1), 50),), ((at(1), "Key"),))


@pytest.mark.rule("LAIR-101", "LAIR-H2")
def test_a_keepsake_needs_no_slot_to_be_picked_up_or_handed_over():
    state = position()
    full = ("Bandages",) * 4
    knight, priestess = hero(state, KNIGHT, pack=full), hero(state, PRIESTESS, at(1), pack=full)
    state.floor = ((at(1), "Magic Key"),)
    walk(state, 1)
    assert knight.keepsakes == ("Magic Key",)
    play(state, do.HandOver("Magic Key", PRIESTESS))
    assert (knight.keepsakes, priestess.keepsakes, priestess.pack) == ((), ("Magic Key",), full)


def test_a_magic_lock_opens_only_by_the_story():
    state = position("1 @m.", trigger=[trigger("token", "waypoint 1", {"do": "unlock"})])
    assert state.why_not(do.OpenDoor(at(2))) == "A Magic Lock cannot be forced."
    walk(state, 0)
    assert do.Move(at(2)) in state.legal()


def test_a_hero_who_cannot_be_harmed_by_a_hazard_rolls_no_save():
    state = position(events=[32, 4])
    hero(state, KNIGHT, armour="Basalt Plate")
    events = next_round(state)
    assert [save.who for save in of(ev.SaveRolled, events)] == [PRIESTESS]
    assert ev.Marked(PRIESTESS, "k.o.", FRONT) in events
