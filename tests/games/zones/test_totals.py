import pytest

from dawnhold.api import cards_of, set_up
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.zones import ZONES
from dawnhold.games.zones.actions import Move
from dawnhold.games.zones.events import TotalsChanged
from dawnhold.games.zones.rules.totals import recount
from tests.games.zones.duel import Duel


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


@pytest.mark.rule("ZON-B19")
def test_each_guard_gives_its_own_character_resist_until_it_falls():
    duel = Duel("c1", "e5", hand=["Archer"]).friend("Demon", "a4").friend("Squire", "a1")
    duel.friend("Pawn", "e1").enemy("Scout", "a5").play("c1", "Archer", "c2")
    assert [duel[zone].totals.resist for zone in ("c1", "a4", "a1", "e5")] == [2, 0, 0, 1]
    assert duel.view.breakdown("Hero")["resist"] == [("Guard", 2)]
    assert duel.view.forecast(duel.attacking("a4", "a5")).results[0].fate("Foe")
    duel.attack("a4", "a5")
    assert duel["e5"].totals.resist == 0
    assert all("guard" in card.traits for card in cards_of(ZONES).supporter)
