import pytest

from dawnhold.games.citadel.rules.stats import footing, stats_of, upkeep
from dawnhold.games.citadel.state import Lasting
from tests.games.citadel.positions import SHIPPED, battle, our


def assert_agree(state, champion):
    stats = stats_of(state, champion)
    assert footing(state, champion) == (stats.speed, stats.immune)
    assert upkeep(state, champion) == (stats.regain, stats.immune)


def test_walking_and_upkeep_miss_no_ability_or_grant():
    state = battle({"Marshall": (4, 7), "Sage": (5, 7)})
    marshall, sage = our(state, "Marshall"), our(state, "Sage")
    for name in SHIPPED.abilities:
        marshall.ability = name
        assert_agree(state, marshall)
        assert_agree(state, sage)
    for name in SHIPPED.powers:
        sage.lasting = (Lasting(name, 9),)
        assert_agree(state, sage)


@pytest.mark.parametrize("seat", [0, 1])
def test_walking_and_upkeep_miss_no_summon(seat):
    state = battle()
    for name in SHIPPED.summons:
        state.sides[seat].summon = Lasting(name, 9)
        assert_agree(state, our(state, "Commander"))
