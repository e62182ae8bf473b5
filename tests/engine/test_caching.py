import gc
import pickle
import weakref
from dataclasses import dataclass, replace

import pytest

import dawnhold
from dawnhold.bots import ask
from dawnhold.catalog import bot_named
from dawnhold.engine.caching import BUDGET, CacheOwner, cached, tabled
from dawnhold.engine.rng import Rng


@dataclass(frozen=True)
class Ruler(CacheOwner):
    unit: int

    @cached(2)
    def times(self, number):
        return [self.unit * number]


@cached(2)
def times(ruler, number):
    return [-ruler.unit * number]


@pytest.mark.parametrize("function", [Ruler.times, times])
def test_only_the_latest_results_are_cached(function):
    ruler = Ruler(3)
    first = function(ruler, 1)
    assert function(ruler, 1) is first
    function(ruler, 2), function(ruler, 3)
    assert function(ruler, 1) is not first


def test_each_owner_and_function_has_its_own_cache():
    three, five = Ruler(3), Ruler(5)
    assert [three.times(2), five.times(2), times(three, 2), three.times(2)] == [
        [6],
        [10],
        [-6],
        [6],
    ]


def test_a_cache_is_freed_with_its_owner():
    ruler = Ruler(3)
    ruler.times(1), times(ruler, 1)
    alive = weakref.ref(ruler)
    del ruler
    gc.collect()
    assert alive() is None


def test_changed_cards_do_not_inherit_cached_results():
    cards = dawnhold.new_match("vanguard", seed=1).setup.rules
    assert len(cards.heroes) > 1
    assert len(cards.model_copy(update={"hero": cards.hero[:1]}).heroes) == 1


@pytest.mark.parametrize("game", ["vanguard", "lich", "citadel", "zones", "lair"])
def test_a_pickled_state_carries_no_caches(game):
    match, rng = dawnhold.new_match(game, seed=1), Rng(1)
    greedy = bot_named("greedy", match.setup.game)
    for _ in range(30):
        match.apply(ask(greedy, match.state, rng))
    rules, board = pickle.loads(pickle.dumps((match.setup.rules, match.setup.board)))
    assert set(vars(rules)) == set(type(rules).model_fields)
    assert b"Tables" not in pickle.dumps(match.state)  # Vanguard asks for new ones on arrival
    if board:
        assert vars(board) == vars(replace(board))
    sent = pickle.loads(pickle.dumps(match.state))
    assert (sent, sent.legal()) == (match.state, match.state.legal())


@cached(weigh=lambda result: BUDGET // 3)
def heavy(ruler, number):
    return [ruler.unit * number]


def test_weighed_results_share_one_budget_over_all_owners():
    rulers = [Ruler(unit) for unit in range(20)]
    results = [heavy(ruler, 1) for ruler in rulers]
    assert heavy(rulers[-1], 1) is results[-1]
    assert heavy(rulers[-4], 1) is not results[-4]


def test_a_table_builds_each_value_once_and_is_bounded():
    listed = tabled(lambda key: [key], 3)
    first = listed(1)
    assert (listed(2), listed(1) is first) == ([2], True)
    assert list(map(listed, range(100)))[-1] == [99]
    assert len(listed.__self__) <= 3
