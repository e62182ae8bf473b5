import dawnhold
from dawnhold.bots import ask
from dawnhold.bots.lair import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.lair import actions as do
from tests.games.lair.positions import (
    BLUE,
    KNIGHT,
    PRIESTESS,
    RANGER,
    RED,
    at,
    enemy,
    hero,
    next_round,
    position,
    queen,
    trigger,
)

REACH = {"goal": [{"do": "reach", "text": "Get out", "token": "waypoint 1"}]}


def turn(state):
    """What greedy does before it ends the turn."""
    done, rng = [], Rng(1)
    while not state.result and (action := ask(greedy, state, rng)) != do.EndTurn():
        done.append(action)
        state.apply(action)
    return done


def test_greedy_opens_the_door_on_its_way_and_dashes_to_win():
    state = position("@ . .d. . 1", **REACH)
    done = turn(state)
    assert {do.OpenDoor(at(3)), do.Dash()} <= set(done)
    assert state.result.won


def test_greedy_walks_round_lava_when_that_is_nearly_as_short():
    state = position("@ ~ 1\n\n. . .", **REACH)
    turn(state)
    assert (state.result.won, hero(state, KNIGHT).fire) == (True, 0)


def test_greedy_crosses_lava_when_there_is_no_other_way():
    state = position("@ ~ ~ 1", **REACH)
    turn(state)
    assert state.result.won


def test_greedy_strikes_at_a_head_rather_than_through_resistance():
    state = position()
    _, *heads = queen(state, at(0), RED, BLUE)
    aimed = [getattr(it, "enemy", getattr(it, "target", None)) for it in turn(state)]
    assert next(it for it in aimed if isinstance(it, int)) in [head.id for head in heads]


def test_an_archer_shoots_without_walking_into_the_enemy():
    state = position(cast=(RANGER, KNIGHT))
    orc = enemy(state, "Orc Warrior", at(3), max_health=60)
    turn(state)
    assert orc.wounds > 0
    assert hero(state, RANGER).at != orc.at


def test_greedy_heals_a_friend_who_is_nearly_dead():
    state = position(cast=(PRIESTESS, KNIGHT))
    hero(state, KNIGHT, wounds=11)
    assert do.Use("Mend", KNIGHT) in turn(state)


def test_greedy_does_not_bleed_itself_to_death():
    state = position()
    enemy(state, "Gremlin", at(0))
    hero(state, KNIGHT, wounds=state.rules.heroes[KNIGHT].health - 1, conditions={"bleeding": 2})
    assert turn(state) == []


def test_greedy_outfits_a_party_and_sets_out():
    match, rng = dawnhold.new_match("lair", seed=1, quest=9, outfit=True), Rng(1)
    for _ in range(2):
        match.apply(ask(greedy, match.state, rng))
    assert match.actions == (do.ShareOut(), do.Proceed())


def test_greedy_buys_a_rank_only_if_it_can_still_raise_the_dead():
    def choice(soul_points):
        state = position()
        state.soul_points = soul_points
        next_round(state)
        return type(ask(greedy, state, Rng(1)))

    assert (choice(36), choice(50)) == (do.Proceed, do.RankUp)


def test_greedy_waits_for_its_friends_before_it_wakes_the_dragon():
    wake = {"do": "wake", "at": "post 1"}
    story = [trigger("token", "waypoint 1", wake), trigger("noise", "", wake)]
    slay = [{"do": "slay", "text": "Slay her", "group": "Vastaryous"}]
    for friend, wakes in ((at(0), False), (at(4), True)):
        state = position(". . . . . 1 P", trigger=story, goal=slay, slumber={"noise": 30})
        hero(state, KNIGHT, at(4)), hero(state, PRIESTESS, friend)
        turn(state)
        assert bool(state.heads) == wakes
