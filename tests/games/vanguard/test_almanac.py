from dataclasses import replace

import pytest

from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.tables import RuleTables
from tests.games.vanguard.positions import position, setup


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_a_well_used_almanac_answers_as_a_new_one_does(tier):
    for seed in range(3):
        state, rng = start(setup(hard=seed == 2), seed)[0], Rng(seed)
        state.tier = tier
        while not state.outcome():
            twin = state.copy()
            twin.almanac = RuleTables(state.rules, state.board)
            assert twin.legal() == state.legal()
            action = rng.choice(state.legal())
            assert twin.apply(action) == state.apply(action)


def test_other_cards_on_the_same_board_have_an_almanac_of_their_own():
    state = position()
    numbers = state.rules.numbers.model_copy(update={"church_hp": 77})
    house = replace(state, rules=state.rules.model_copy(update={"numbers": numbers}))
    assert stats.church_health(house) == 77 != stats.church_health(state)
    assert state.copy().almanac is state.almanac is not house.almanac
