import pytest

from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import (
    EndActivation,
    EndDefense,
    Explore,
    Move,
    Revive,
    Trade,
    Upgrade,
    Use,
)
from tests.games.helpers import of
from tests.games.vanguard.positions import (
    ASHIRA,
    CHURCH,
    HEROES,
    SPECKS,
    VISSERITE,
    XIKKRIK,
    ap,
    at,
    hero,
    hp,
    next_round,
    play,
    position,
    setup,
    stack,
    strike,
    targets,
    wave,
)


def moves(state, name):
    return {each.to for each in state.legal() if isinstance(each, Move) and each.hero == name}


@pytest.mark.rule("VOW-65", "VOW-66", "VOW-R23")
def test_heroes_activate_once_each_one_at_a_time_in_an_order_picked_each_round():
    state = position()
    play(state, Move(ASHIRA, at(3, 5)))
    assert "Ashira is still acting" in state.why_not(Move(SPECKS, at(4, 3)))
    play(state, EndActivation(ASHIRA))
    assert [bool(moves(state, name)) for name in HEROES] == [True, True, False, True]
    next_round(state)
    assert all(moves(state, name) for name in HEROES)
    assert ap(state, ASHIRA) == 3


@pytest.mark.rule("VOW-67", "VOW-68", "VOW-69", "VOW-70", "VOW-71", "VOW-R23")
def test_the_first_action_ends_the_move_phase():
    state = position()
    target = wave(state, "Harvester", 2)
    hero(state, ASHIRA, at(1, 0))
    play(state, Move(ASHIRA, at(1, 1)))
    assert ap(state, ASHIRA) == 3
    strike(state, ASHIRA, "Spark", target, 1, 1)
    assert at(1, 4) not in moves(state, ASHIRA)
    play(state, Move(ASHIRA, at(1, 3)))
    assert (ap(state, ASHIRA), state.active) == (0, None)


@pytest.mark.rule("VOW-68", "VOW-70")
def test_speed_can_be_spent_in_parts_and_then_each_field_costs_one_ap():
    state = position()
    hero(state, SPECKS, at(1, 0))
    play(state, Move(SPECKS, at(1, 1)))
    play(state, Move(SPECKS, at(1, 3)))
    assert ap(state, SPECKS) == 2
    assert "3 fields away" in state.why_not(Move(SPECKS, at(1, 6)))


@pytest.mark.rule("VOW-22", "VOW-23", "VOW-R18")
def test_heroes_walk_on_ruins_only_and_never_diagonally():
    state = position()
    hero(state, VISSERITE, at(1, 0)).turn.ap_spent = 1
    assert moves(state, VISSERITE) == {*(at(1, column) for column in range(1, 5)), at(2, 3)}
    assert state.board.steps(at(5, 1), at(6, 2), scuttle=False) == 2


@pytest.mark.rule("VOW-18", "VOW-R19")
def test_lanes_are_crossed_through_the_church():
    board = setup().board
    assert board.route(at(4, 3), at(3, 5), False) == (at(4, 3), CHURCH, at(3, 5))
    assert board.steps(at(1, 6), at(1, 8), False) == 13


@pytest.mark.rule("VOW-19", "VOW-R20")
def test_heroes_pass_through_each_other_but_stop_together_only_in_the_church():
    state = position()
    hero(state, VISSERITE, at(3, 5))
    hero(state, SPECKS, at(3, 6)).turn.acted = True
    assert at(3, 5) not in moves(state, SPECKS)
    play(state, Move(SPECKS, CHURCH))
    assert ap(state, SPECKS) == 1


@pytest.mark.rule("VOW-22", "VOW-23", "VOW-24", "VOW-76")
def test_scuttle_passes_over_lanes_but_not_spawn_points():
    state = position()
    wave(state, "Harvester", 8)
    hero(state, XIKKRIK, at(1, 6))
    assert moves(state, XIKKRIK).isdisjoint(state.board.lane_of)
    assert of(ev.HeroMoved, play(state, Move(XIKKRIK, at(1, 8))))[0].path[1] == at(1, 7)
    assert at(0, 0) not in state.board.route(at(1, 0), at(0, 8), True)


@pytest.mark.rule("VOW-24", "VOW-25", "VOW-R19")
def test_leap_crosses_lanes_and_may_end_in_the_church_but_not_start_there():
    state = position()
    hero(state, SPECKS, at(1, 3))
    hero(state, VISSERITE, at(1, 5))
    assert {CHURCH, at(1, 8), at(3, 5)} <= targets(state, VISSERITE, "Leap")
    assert targets(state, VISSERITE, "Leap").isdisjoint({at(1, 3), at(1, 1), at(2, 5)})
    hero(state, VISSERITE, CHURCH)
    assert not targets(state, VISSERITE, "Leap")


@pytest.mark.rule("VOW-26", "VOW-27", "VOW-R21")
def test_inside_the_church_a_hero_can_only_move_revive_trade_and_upgrade():
    state = position()
    wave(state, "Succubus", 13)
    state.ascension = 1
    hero(state, ASHIRA, None)
    hero(state, SPECKS, essence=7, items=("Firepot",))
    kinds = {type(each) for each in state.legal() if getattr(each, "hero", None) == SPECKS}
    assert kinds == {Move, Revive, Trade, Upgrade, EndActivation}


@pytest.mark.rule("VOW-71", "VOW-72")
def test_a_basic_attack_costs_one_ap_and_can_be_repeated():
    state = position()
    target = wave(state, "Harvester", 3)
    hero(state, SPECKS, at(1, 3))
    for left in (2, 1, 0):
        strike(state, SPECKS, "Ionic Cannons", target, 1, 1, 1, 1)
        assert ap(state, SPECKS) == left
    assert not targets(state, SPECKS, "Ionic Cannons")


@pytest.mark.rule("VOW-73", "VOW-74", "VOW-R22")
def test_each_skill_costs_its_ap_and_works_once_a_round():
    state = position()
    target = wave(state, "Harvester", 3)
    hero(state, SPECKS, at(1, 3), items=("Bitter Tonic",))
    strike(state, SPECKS, "Guided Missile", target, 1, 1, 1, 1)
    assert "takes 2 AP" in state.why_not(Use(SPECKS, "Rocket Barrage", at(0, 3)))
    play(state, Use(SPECKS, "Bitter Tonic"))
    assert "once a round" in state.why_not(Use(SPECKS, "Guided Missile", at(0, 3)))
    strike(state, SPECKS, "Rocket Barrage", target, *[1] * 5)
    next_round(state)
    assert targets(state, SPECKS, "Guided Missile")


@pytest.mark.rule("VOW-75", "VOW-117", "VOW-R22")
def test_a_ranked_skill_card_adds_a_skill_paid_in_essence_and_one_ap():
    state = position()
    target = wave(state, "Harvester", 3)
    specks = hero(state, SPECKS, at(1, 3), essence=1)
    lance = Use(SPECKS, "Ion Lance", at(0, 3))
    assert "does not have" in state.why_not(lance)
    specks.ranked_skills = True
    assert "2 Essence" in state.why_not(lance)
    specks.essence = 5
    strike(state, SPECKS, "Ion Lance", target, *[1] * 5)
    assert (specks.essence, ap(state, SPECKS)) == (3, 2)
    assert "once a round" in state.why_not(lance)


@pytest.mark.rule("VOW-113", "VOW-114", "VOW-115", "VOW-116", "VOW-R26", "VOW-R27")
def test_a_hero_may_upgrade_after_activating():
    state = position()
    state.ascension, state.church_damage = 1, 4
    other = hero(state, ASHIRA, damage=1, essence=6)
    specks = hero(state, SPECKS, at(1, 3), essence=8, damage=3)
    assert state.why_not(Upgrade(ASHIRA, "stat"))
    play(state, EndActivation(SPECKS))
    play(state, Upgrade(SPECKS, "stat"))
    assert (specks.essence, hp(state, SPECKS), specks.ranked_skills) == (1, 8, False)
    assert (state.ascension, state.church_damage, other.damage) == (0, 4, 1)
    assert not moves(state, SPECKS)


@pytest.mark.rule("VOW-115")
@pytest.mark.parametrize(("card", "full_health"), [("stat", 8), ("skill", 6)])
def test_either_upgrade_heals_all_damage(card, full_health):
    state = position()
    state.ascension = 1
    hero(state, SPECKS, essence=7, damage=4)
    play(state, Upgrade(SPECKS, card))
    assert hp(state, SPECKS) == full_health


@pytest.mark.rule("VOW-113", "VOW-R26")
def test_an_upgrade_needs_ascension_a_living_hero_and_an_unranked_card():
    state = position()
    hero(state, ASHIRA, None, essence=7)
    hero(state, SPECKS, essence=7, ranked_stats=True)
    assert not of(Upgrade, state.legal())
    state.ascension = 1
    assert of(Upgrade, state.legal()) == [Upgrade(SPECKS, "skill")]


@pytest.mark.rule("VOW-114", "VOW-R26")
def test_an_upgrade_is_no_action_and_counts_at_once():
    state = position()
    state.ascension = 1
    hero(state, XIKKRIK, at(1, 0), essence=7)
    play(state, Move(XIKKRIK, at(1, 2)))
    play(state, Upgrade(XIKKRIK, "stat"))
    shown = state.view(0).heroes[XIKKRIK]
    assert (shown.speed_left, shown.ap) == (3, 4)


@pytest.mark.rule("VOW-H9")
def test_a_spent_activation_waits_if_an_upgrade_would_bring_more_ap():
    state = position()
    state.ascension = 1
    hero(state, VISSERITE, at(1, 3), essence=6).turn.ap_spent = 1
    strike(state, VISSERITE, "Heirloom Hammer", wave(state, "Succubus", 3), 6)
    play(state, Upgrade(VISSERITE, "stat"))
    assert (state.active, ap(state, VISSERITE)) == (VISSERITE, 1)


@pytest.mark.rule("VOW-H9")
def test_the_last_activation_ends_defense_by_itself_only_once_undo_is_closed():
    state = position()
    target = wave(state, "Harvester", 3)
    for name in HEROES[1:]:
        play(state, EndActivation(name))
    hero(state, VISSERITE, at(1, 3)).turn.ap_spent = 1
    rolled = state.copy()
    play(state, Use(VISSERITE, "Face Me"))
    assert (state.round, list(state.legal())) == (1, [EndDefense()])
    strike(rolled, VISSERITE, "Heirloom Hammer", target, 1, 1, 1, 1)
    assert rolled.round == 2


@pytest.mark.rule("VOW-120", "VOW-121", "VOW-122", "VOW-R23", "VOW-R25")
def test_the_reviver_pays_and_the_revived_acts_afterwards():
    state = position()
    slain = hero(state, ASHIRA, None, essence=5)
    reviver = hero(state, SPECKS, at(3, 5), essence=1)
    assert "inside the church" in state.why_not(Revive(SPECKS, ASHIRA))
    hero(state, SPECKS, CHURCH, essence=0)
    assert "1 Essence" in state.why_not(Revive(SPECKS, ASHIRA))
    reviver.essence = 1
    play(state, Revive(SPECKS, ASHIRA))
    assert (reviver.essence, ap(state, SPECKS)) == (0, 2)
    assert (slain.at, slain.essence, hp(state, ASHIRA), moves(state, ASHIRA)) == (
        CHURCH,
        5,
        4,
        set(),
    )
    play(state, EndActivation(SPECKS))
    assert moves(state, ASHIRA)


@pytest.mark.rule("VOW-122")
def test_a_hero_slain_in_their_own_activation_does_not_act_again():
    state = position()
    stack(state.exploration, "Rotten Floor")
    hero(state, XIKKRIK, at(1, 0), damage=3)
    hero(state, SPECKS, essence=1)
    play(state, Explore(XIKKRIK))
    play(state, Revive(SPECKS, XIKKRIK))
    play(state, EndActivation(SPECKS))
    assert (hp(state, XIKKRIK), moves(state, XIKKRIK)) == (5, set())
