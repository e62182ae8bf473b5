from dataclasses import replace

import pytest

from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import recount
from dawnhold.games.vanguard.tables.rule_tables import RuleTables
from tests.games.vanguard.positions import position, setup


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_well_used_tables_answer_as_new_ones_do(tier):
    for seed in range(3):
        state, rng = start(setup(hard=seed == 2), seed)[0], Rng(seed)
        state.tier = tier
        recount(state)
        while not state.outcome():
            twin = state.copy()
            twin.tables = RuleTables(state.rules, state.board)
            assert twin.legal() == state.legal()
            action = rng.choice(state.legal())
            assert twin.apply(action) == state.apply(action)


def test_other_cards_on_the_same_board_have_tables_of_their_own():
    state = position()
    numbers = state.rules.numbers.model_copy(update={"church_hp": 77})
    house = replace(state, rules=state.rules.model_copy(update={"numbers": numbers}))
    assert stats.church_health(house) == 77 != stats.church_health(state)
    assert state.copy().tables is state.tables is not house.tables


def test_equal_boards_share_their_tables():
    state = position()
    assert replace(state, board=replace(state.board)).tables is state.tables
