from collections import Counter

import pytest

import dawnhold
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import EndDefense
from tests.games.helpers import of
from tests.games.vanguard.positions import (
    CHURCH,
    HEROES,
    VISSERITE,
    at,
    dealt,
    hero,
    next_round,
    position,
    setup,
    stack,
    strike,
    wave,
)


@pytest.mark.rule("VOW-01", "VOW-02", "VOW-03")
@pytest.mark.parametrize(
    ("players", "shares"), [(1, [4]), (2, [2, 2]), (3, [2, 1, 1]), (4, [1] * 4)]
)
def test_one_to_four_players_share_out_the_four_heroes(players, shares):
    state, _ = dealt(players=players)
    assert tuple(each.name for each in state.heroes) == HEROES
    assert list(Counter(each.seat for each in state.heroes).values()) == shares


@pytest.mark.rule("VOW-01", "VOW-03", "VOW-04")
@pytest.mark.parametrize(
    "options",
    [
        {"players": 0},
        {"players": 5},
        {"tiers": 0},
        {"tiers": 4},
        {"players": 2, "owners": (0, 0, 0, 0)},
    ],
)
def test_other_tables_are_refused(options):
    with pytest.raises(dawnhold.DawnholdError):
        dawnhold.new_match("vanguard", **options)


@pytest.mark.rule("VOW-05", "VOW-06", "VOW-07", "VOW-08", "VOW-19")
def test_heroes_begin_tier_one_in_the_church_unranked_with_their_own_consumable():
    state, _ = dealt()
    assert state.tier == 1
    assert {(each.at, each.ranked_stats, each.ranked_skills) for each in state.heroes} == {
        (CHURCH, False, False)
    }
    assert [each.items for each in state.heroes] == [
        ("Family Banner",),
        ("Prototype Shell",),
        ("Stilled Hour",),
        ("Royal Jelly",),
    ]


@pytest.mark.rule("VOW-09", "VOW-10")
@pytest.mark.parametrize("deck", ["abominations", "exploration", "hope", "darkness"])
def test_decks_are_shuffled_and_the_view_hides_their_order(deck):
    one, other = dealt(seed=1)[0], dealt(seed=2)[0]
    assert getattr(one, deck).cards != getattr(other, deck).cards
    seen = vars(one.view(0))
    getattr(one, deck).cards.reverse()
    assert vars(one.view(0)) == seen


@pytest.mark.rule("VOW-11", "VOW-51", "VOW-52", "VOW-53", "VOW-54")
@pytest.mark.parametrize(
    ("demon", "numbers"),
    [
        ("Harvester", (2, 2, 1, 2, 4)),
        ("Succubus", (0, 3, 2, 2, 3)),
        ("Felstrafer", (1, 2, 2, 3, 4)),
    ],
)
def test_tier_one_abominations_have_the_rulebooks_numbers(demon, numbers):
    state = position()
    seen = wave(state, demon, 1).id
    shown = state.view(0).waves[seen]
    assert (shown.figure.armor, shown.speed, shown.range, shown.dice, shown.accuracy) == numbers
    assert {tier.hp for tier in state.rules.demons[demon].tiers} == {1}


@pytest.mark.rule("VOW-11", "VOW-63")
@pytest.mark.parametrize("demon", ["Harvester", "Succubus", "Felstrafer", "Taskmaster"])
def test_each_tier_has_stronger_stat_cards(demon):
    def strength(tier):
        state = position(tier)
        seen = wave(state, demon, 1).id
        shown = state.view(0).waves[seen]
        return shown.figure.health + shown.figure.armor + shown.dice - shown.accuracy

    assert strength(1) < strength(2) < strength(3)


@pytest.mark.rule("VOW-17", "VOW-18", "VOW-20")
@pytest.mark.parametrize(
    ("name", "routes"),
    [
        ("the-whispers", [9] * 4),
        ("the-long-road", [14] * 4),
        ("breached-walls", [8] * 4),
        ("fallen-quarter", [10, 8, 8, 11]),
    ],
)
def test_each_board_has_four_lanes_a_church_and_forty_ruins(name, routes):
    board = setup(map=name).board
    assert [len(lane) for lane in board.lanes] == routes
    assert {board.ranges(board.church)[lane[-1]] for lane in board.lanes} == {1}
    assert {board.field_at(at(row, column)) for row in (4, 5) for column in (4, 5)} == {CHURCH}
    assert len(board.ruins) == len(board.walks(CHURCH, scuttle=False)) == 40


@pytest.mark.rule("VOW-28", "VOW-39")
def test_a_round_is_spawning_then_onslaught_then_defense():
    _, events = dealt()
    assert [each.phase for each in of(ev.PhaseBegan, events)] == [
        "Spawning",
        "Onslaught",
        "Defense",
    ]
    kinds = [type(each) for each in events if isinstance(each, ev.WaveSpawned | ev.WavesMoved)]
    assert kinds == [ev.WaveSpawned] * 3 + [ev.WavesMoved] * 3


@pytest.mark.rule(
    "VOW-10", "VOW-29", "VOW-30", "VOW-35", "VOW-36", "VOW-37", "VOW-38", "VOW-R1", "VOW-R37"
)
def test_seven_rounds_of_three_waves_then_the_overlord_alone_then_nothing():
    state, events = dealt()
    spawned = [of(ev.WaveSpawned, events)]
    for _ in range(9):
        state.lanes = [[], [], [], []]
        events = state.apply(EndDefense())
        spawned.append(of(ev.WaveSpawned, events))
    assert [len(each) for each in spawned] == [3] * 7 + [1, 0, 0]
    (overlord,) = spawned[7]
    assert (overlord.wave.demon, overlord.point, overlord.wave.minions) == ("Taskmaster", 1, ())
    assert ev.PhaseBegan(10, "Onslaught") in events


def card(state, demon, point, table):
    spawn = state.rules.spawn
    return next(
        n for n, c in enumerate(spawn) if (c.demon, c.point, c.minions) == (demon, point, table)
    )


def stacked():
    state = position(spawning=True)
    cards = ("Harvester", 4, "Pack"), ("Succubus", 4, "Scouts"), ("Felstrafer", 1, "Battery")
    stack(state.abominations, *(card(state, *each) for each in cards))
    return state


@pytest.mark.rule("VOW-31", "VOW-32", "VOW-33", "VOW-R4")
def test_a_taken_spawn_point_passes_the_wave_on_clockwise():
    spawned = of(ev.WaveSpawned, next_round(stacked()))
    assert [(each.wave.demon, each.point) for each in spawned] == [
        ("Harvester", 4),
        ("Succubus", 1),
        ("Felstrafer", 2),
    ]


@pytest.mark.rule("VOW-32", "VOW-34", "VOW-R2", "VOW-R41")
def test_each_of_two_dice_is_looked_up_on_the_cards_table():
    spawned = of(ev.WaveSpawned, next_round(stacked(), 5, 2, 1, 2, 3, 3))
    assert [each.wave.minions for each in spawned] == [("Brute", "Assault"), (), ("Artillery",) * 2]
    faces = {f for seed in range(20) for e in of(ev.MinionsRolled, dealt(seed)[1]) for f in e.faces}
    assert faces == {1, 2, 3, 4, 5, 6}


@pytest.mark.rule("VOW-R4")
def test_the_overlord_also_moves_on_from_a_taken_spawn_point():
    state = position()
    state.overlord_drawn = False
    wave(state, "Harvester", 0)
    assert of(ev.WaveSpawned, next_round(state))[0].point == 2


@pytest.mark.rule("VOW-R5")
def test_with_no_spawn_point_free_a_wave_waits_and_is_placed_first():
    state = stacked()
    for lane in (1, 2, 3, 4):
        wave(state, "Harvester", 0, lane=lane)
    assert not of(ev.WaveSpawned, next_round(state))
    events = next_round(state)
    first = [each.wave.demon for each in of(ev.WaveSpawned, events)][:3]
    assert first == ["Harvester", "Succubus", "Felstrafer"]
    assert (len(of(ev.MinionsRolled, events)), len(state.queue)) == (3, 2)


@pytest.mark.rule("VOW-R5")
def test_the_overlords_death_empties_the_queue():
    state = position()
    state.queue.append(wave(position(), "Succubus", 0))
    wave(state, "Harvester", 9)
    hero(state, VISSERITE, at(1, 3))
    strike(state, VISSERITE, "Heirloom Hammer", wave(state, "Taskmaster", 3, damage=27), 6)
    assert state.queue == []
