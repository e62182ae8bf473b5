"""A few seeded games of each simple plan. docs/balance/zones.md has the figures for many."""

import pytest

from tests.bots.zones_plans import PLANS, idle, play, stall


@pytest.mark.parametrize("plan", PLANS)
def test_the_computer_beats_a_simple_plan_often(plan):
    wins = [0 in state.result.winners for state in play(*PLANS[plan], range(6))]
    assert sum(wins) <= 4


@pytest.mark.parametrize("passive", [idle, stall])
def test_two_passive_players_still_end_the_game(passive):
    assert all(state.turn < 60 for state in play(PLANS["hide"][0], passive, range(2), passive))
