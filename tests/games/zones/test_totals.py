from dawnhold.api import set_up
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.zones import ZONES
from dawnhold.games.zones.actions import Move
from dawnhold.games.zones.events import TotalsChanged
from dawnhold.games.zones.rules.totals import recount


def test_no_move_leaves_any_totals_out_of_date():
    setup, changes = set_up(ZONES, {}), 0
    for seed in range(12):
        state, rng = start(setup, seed)[0], Rng(seed)
        while not state.outcome():
            events = state.apply(action := rng.choice(state.legal()))
            if isinstance(action, Move):
                changes += any(isinstance(event, TotalsChanged) for event in events)
                recount(state, missed := [])
                assert not missed
    assert changes
