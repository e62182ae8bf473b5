"""No simple plan beats the computer. tests/games/citadel/balance.py measures each at length."""

from itertools import islice

import pytest

from dawnhold.api import set_up
from dawnhold.bots.citadel import greedy
from dawnhold.games.citadel import CITADEL
from dawnhold.games.citadel.rules.victory import POINTS
from tests.games.citadel.balance import duels, plan_against_greedy
from tests.games.citadel.simple_plans import PIPE, PLANS, RANGED, turtle


@pytest.mark.parametrize("name", PLANS)
def test_greedy_beats_a_simple_plan_in_three_games_of_eight(name):
    losses = (it for it in plan_against_greedy(PLANS[name], range(8)) if it.winners == (1,))
    assert len(list(islice(losses, 3))) == 3


@pytest.mark.parametrize("board", ["banner-court", "twin-gates", "witchfen"])
def test_staying_at_home_loses_on_every_board_with_a_banner(board):
    setup = set_up(CITADEL, {"deck": RANGED, "citadel": PIPE}, board)
    assert {outcome.winners for outcome in duels(setup, turtle, greedy, range(4))} == {(1,)}


def test_two_turtles_end_on_points():
    setup = set_up(CITADEL, {"deck": [RANGED] * 2, "citadel": [PIPE] * 2})
    assert {outcome.code for outcome in duels(setup, turtle, turtle, range(3))} == {POINTS}
