"""Banners, and the game by the book. Banner Court's ground is x 3 to 6, y 7 and 8."""

import pytest

import dawnhold
from dawnhold.engine.contract import Outcome
from dawnhold.games.citadel.events import BannerContested, BannerTaken
from dawnhold.games.citadel.rules.banners import raise_banners
from dawnhold.games.citadel.rules.victory import POINTS
from tests.games.citadel.positions import battle, board, dealt, end_turns, move
from tests.games.helpers import of

rule = pytest.mark.rule


def court(*sides, **options):
    return battle(*sides, on="banner-court", **options)


def points(state):
    return [side.points for side in state.sides]


@rule("CIT-B16")
def test_each_patch_of_banner_ground_is_one_banner():
    found = {
        name: [(len(each.squares), each.points) for each in board(name).banners]
        for name in ("banner-court", "twin-gates", "witchfen", "the-marches")
    }
    assert list(found.values()) == [[(8, 10)], [(6, 5), (6, 5)], [(8, 10)], []]


@rule("CIT-B16")
def test_the_loser_of_the_toss_starts_with_the_banner_and_wins_by_waiting():
    state = court({"Sage": (4, 12)}, {"Sage": (5, 3)})
    assert state.holders == (1,)
    end_turns(state, 10)
    assert (points(state), state.outcome()) == ([50, 100], Outcome((1,), POINTS))


@rule("CIT-B17", "CIT-B18")
def test_a_banner_is_taken_by_standing_alone_and_kept_after_leaving():
    state = court({"Marshall": (4, 8)})
    end_turns(state, 2)
    move(state, "Marshall", 4, 10)
    end_turns(state, 2)
    assert (state.holders, points(state)) == ((0,), [30, 0])


@rule("CIT-B17")
def test_a_banner_changes_hands_before_it_can_earn_for_the_other_side():
    state = court({"Marshall": (4, 9)})
    move(state, "Marshall", 4, 8)
    assert [each.seat for each in of(BannerTaken, end_turns(state))] == [0]
    assert points(state) == [0, 0]


@rule("CIT-B17", "CIT-B18")
def test_a_contested_banner_stays_with_its_holder_and_earns_nothing():
    state = court({"Marshall": (4, 8), "Spymaster": (5, 8)}, {"Marshall": (3, 7)})
    assert [each.seat for each in of(BannerContested, end_turns(state, 2))] == [1]
    assert (state.holders, points(state)) == ((1,), [0, 0])


@pytest.mark.parametrize("theirs", [{}, {"Marshall": (3, 7)}])
def test_the_income_that_is_shown_is_what_the_next_turn_brings(theirs):
    state = court({"Marshall": (4, 8), "Sage": (4, 12)}, theirs)
    shown, before = [side.income for side in state.view(0).sides], points(state)
    end_turns(state, 2)
    assert [now - was for now, was in zip(points(state), before, strict=True)] == shown


@rule("CIT-B19")
def test_by_the_book_has_no_banner_and_no_round_limit():
    state = court({"Marshall": (4, 8)}, by_the_book=True)
    end_turns(state, 50)
    assert (points(state), state.outcome(), state.view(0).banners) == ([0, 0], None, ())


@rule("CIT-B19")
def test_by_the_book_the_first_to_100_wins_at_once():
    state = court({"Sage": (4, 12)}, {"Sage": (5, 3)}, by_the_book=True)
    end_turns(state, 18)
    assert (points(state), state.outcome()) == ([100, 90], Outcome((0,), POINTS))


def test_a_banners_points_win_at_once_if_that_rule_is_chosen():
    state = court({"Marshall": (4, 12)}, points_at_once=True)
    state.sides[1].points = 90
    end_turns(state)
    assert state.outcome() == Outcome((1,), POINTS)


def test_a_rival_cannot_be_met_by_the_book():
    with pytest.raises(dawnhold.DawnholdError, match="rivals play by our rules"):
        dawnhold.new_match("citadel", rivals=True, by_the_book=True)


@rule("CIT-B17", "CIT-B18")
@pytest.mark.parametrize(("taken", "holders"), [(0, (0, 1)), (1, (1, 0))])
def test_each_of_two_banners_changes_hands_and_earns_by_itself(taken, holders):
    ground = min(board("twin-gates").banners[taken].squares)
    state = battle({"Marshall": ground}, on="twin-gates")
    end_turns(state)
    assert (state.holders, points(state)) == (holders, [5, 5])


@rule("CIT-B16")
def test_the_first_player_never_starts_with_a_banner():
    state = dealt(on="twin-gates")
    state.first = 1
    raise_banners(state, [])
    assert state.holders == (0, 0)
