import pickle

from dawnhold.engine.caching import Memo, reused
from dawnhold.games.zones.actions import Discard


def test_the_same_arguments_give_the_same_action():
    discard = reused(Discard)
    assert discard("Axe") is discard("Axe") == Discard("Axe") != discard("Bow")


def test_a_memo_is_bounded_and_stays_in_its_process():
    memo = Memo()
    assert [memo.keep(n, -n) for n in range(10_000)][-1] == memo[9999] == -9999
    assert len(memo) < 5000
    sent = pickle.loads(pickle.dumps(memo))
    assert (type(sent), sent) == (Memo, {})
