"""Soulranks, Legendary Powers, Talents, death and resurrection."""

import pytest

from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.state import FRONT
from tests.games.helpers import of
from tests.games.lair.positions import (
    CARDS,
    KNIGHT,
    PRIESTESS,
    RANGER,
    activate,
    at,
    dealt,
    end_turn,
    enemy,
    hero,
    hp,
    next_round,
    offered,
    play,
    position,
)

SHRINE = ". . S"


def dies(state, name):
    """Of Fire, in the next Time Phase."""
    hero(state, name, fire=99)
    return next_round(state)


def ranks(state):
    return [each.rank for each in state.heroes]


@pytest.mark.rule("LAIR-12", "LAIR-16", "LAIR-R5", "LAIR-B28")
def test_one_pool_buys_the_ranks_and_the_lowest_hero_comes_first():
    state, _ = dealt(options={"outfit": True}, values={"soul_points": 132})
    assert (ranks(state), state.soul_points) == ([5, 5], 264 - 2 * 54)
    play(state, do.RankUp(KNIGHT))
    assert "lower rank" in state.why_not(do.RankUp(KNIGHT))
    play(state, do.RankUp(PRIESTESS))
    assert state.soul_points == 84
    play(state, do.RankUp(KNIGHT)), play(state, do.Learn(KNIGHT, "Undying"))
    assert "costs 49" in state.why_not(do.RankUp(PRIESTESS))
    play(state, do.Proceed())
    assert (ranks(state), state.soul_points, state.round) == ([7, 6], 35, 1)


@pytest.mark.rule("LAIR-13", "LAIR-14", "LAIR-B2", "LAIR-B28", "LAIR-B29", "LAIR-H21")
def test_a_rank_v_hero_stays_v_and_returns_at_a_shrine_for_5():
    state = position(SHRINE)
    state.soul_points = 5
    dies(state, KNIGHT)
    assert (ranks(state), state.active, hero(state, KNIGHT).at) == ([5, 5], PRIESTESS, at(0))
    end_turn(state)
    play(state, do.Resurrect(KNIGHT))
    assert (hero(state, KNIGHT).at, hp(state, KNIGHT), state.soul_points) == (at(2), 14, 0)
    assert (state.round, state.active) == (3, KNIGHT)


@pytest.mark.rule("LAIR-14", "LAIR-B28")
@pytest.mark.parametrize(("drawing", "points"), [(SHRINE, 4), (". . s", 5)])
def test_a_ghost_needs_an_open_shrine_and_the_points(drawing, points):
    state = position(drawing)
    state.soul_points = points
    dies(state, KNIGHT), end_turn(state)
    assert (state.phase, hero(state, KNIGHT).ghost) == ("Battle", True)


@pytest.mark.rule("LAIR-R4", "LAIR-B28")
def test_a_rank_vii_hero_drops_to_vi_and_the_legendary_power_stays_used():
    state = position(SHRINE, (RANGER, KNIGHT))
    ranger = hero(state, RANGER, rank=7, talents=("Light Step", "Deadeye"))
    hero(state, KNIGHT, rank=7)
    state.soul_points = 6 + 49
    play(state, do.Use("Storm of Arrows"))
    dies(state, RANGER), end_turn(state)
    play(state, do.Resurrect(RANGER))
    assert (ranger.rank, ranger.talents, state.soul_points) == (6, ("Light Step",), 49)
    assert "Storm of Arrows" not in [it.name for it in state.view(0).abilities(RANGER)]
    play(state, do.RankUp(RANGER)), play(state, do.Learn(RANGER, "Deadeye"))
    assert state.soul_points == 0
    assert "has been used" in state.why_not(do.Use("Storm of Arrows"))


@pytest.mark.rule("LAIR-15")
def test_at_rank_vii_soul_points_still_buy_a_resurrection_but_no_rank():
    state = position(SHRINE)
    hero(state, KNIGHT, rank=7), hero(state, PRIESTESS, rank=7)
    state.soul_points = 999
    next_round(state)
    assert state.phase == "Battle"
    dies(state, PRIESTESS), end_turn(state)
    assert list(state.legal()) == [do.Resurrect(PRIESTESS), do.Proceed()]


@pytest.mark.rule("LAIR-17", "LAIR-20", "LAIR-21", "LAIR-22", "LAIR-B2", "LAIR-H19")
def test_rank_vii_brings_the_legendary_power_and_one_talent_that_suits():
    state = position(cast=(PRIESTESS, KNIGHT))
    hero(state, PRIESTESS, rank=6, talents=("Hardy",))
    hero(state, KNIGHT, rank=7, talents=("Shield Wall", "Tireless"))
    assert do.Use("Daybreak") not in state.legal()
    state.soul_points = 999
    next_round(state)
    play(state, do.RankUp(PRIESTESS))
    older = {card.name for card in CARDS.talent if card.rank == 5} - {"Hardy", "Shield Wall"}
    choices = {learn.talent for learn in state.legal()}
    assert choices == older | {"Undying", "Healing Hands", "Inner Light"}
    play(state, do.Learn(PRIESTESS, "Undying"))
    assert (offered(state, do.Learn), hp(state, PRIESTESS)) == ([], 12 + 2 + 2 + 3)
    assert do.Use("Daybreak") in state.legal()


@pytest.mark.rule("LAIR-22", "LAIR-H19")
def test_a_first_talent_can_be_swapped_before_a_quest_but_not_for_one_of_rank_vii():
    state, _ = dealt(options={"outfit": True})
    assert do.Learn(KNIGHT, "Undying") not in state.legal()
    play(state, do.Learn(KNIGHT, "Fleet"))
    assert hero(state, KNIGHT).talents == ("Fleet",)


@pytest.mark.rule("LAIR-18", "LAIR-19")
def test_a_legendary_power_works_once_whatever_cools_down():
    state = position(cast=(PRIESTESS, KNIGHT))
    hero(state, PRIESTESS, rank=7, pack=("Scroll of Clarity",))
    play(state, do.Use("Daybreak")), play(state, do.Use("Blessing"))
    next_round(state)
    play(state, do.Use("Scroll of Clarity"))
    assert do.Use("Blessing") in state.legal()
    for _ in range(6):
        next_round(state)
        assert "once a quest" in state.why_not(do.Use("Daybreak"))


@pytest.mark.rule("LAIR-B28")
def test_a_dead_hero_drops_what_is_not_equipped_and_is_ignored_but_cools_down():
    state = position()
    knight = hero(state, KNIGHT, at(3), pack=("Moonstone",), keepsakes=("Key",), crowns=30)
    knight.conditions, knight.cooldowns = {"slow": FRONT}, {"Cleave": 3}
    dies(state, KNIGHT)
    assert (state.floor, state.coins) == (((at(3), "Moonstone"), (at(3), "Key")), ((at(3), 30),))
    assert (knight.weapon, knight.conditions, knight.fire) == ("Hall Hammer", {}, 0)
    assert of(ev.Activated, activate(state, enemy(state, "Gremlin", at(3))))[0].victim == PRIESTESS
    assert [drawn.hero for drawn in of(ev.EncounterDrawn, end_turn(state))] == [PRIESTESS]
    assert knight.cooldowns == {"Cleave": 1}


@pytest.mark.rule("LAIR-B29", "LAIR-H21")
def test_an_action_opens_a_shrine_and_a_ghost_then_chooses_between_them():
    state = position("s . S")
    dies(state, KNIGHT)
    play(state, do.OpenShrine())
    assert state.turn.actions == 1
    end_turn(state)
    assert set(state.legal()) == {do.Jump(at(0)), do.Jump(at(2))}
    play(state, do.Jump(at(2)))
    assert (hero(state, KNIGHT).at, state.round) == (at(2), 3)
