"""Role traits, abilities, Tools and Summons."""

import pytest

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.actions import Attack, Use
from dawnhold.games.citadel.cards.models import Cards
from dawnhold.games.citadel.events import AttackRolled, SpiritCalled
from dawnhold.games.citadel.rules.health import hurt
from dawnhold.games.citadel.rules.stats import stats_of
from dawnhold.games.citadel.state import Lasting, Who
from tests.games.citadel.positions import (
    SHIPPED,
    attack,
    battle,
    end_turns,
    move,
    our,
    their,
    use,
)
from tests.games.helpers import of

rule = pytest.mark.rule


def stats(state, role):
    return stats_of(state, our(state, role))


@rule("CIT-17", "CIT-48", "CIT-R5", "CIT-R10")
def test_a_sages_spirit_does_not_stack_and_lasts_two_rounds():
    state = battle({"Sage": (4, 7)}, hand=["Stone Warden"])
    end_turns(state, 4)
    use(state, "Commander", "Stone Warden")
    assert stats(state, "Sage").ac == 14
    use(state, "Sage", "Guardian Spirit")
    for _ in range(4):
        assert stats(state, "Sage").ac == 15
        end_turns(state)
    assert (state.view(0).round, state.seat, stats(state, "Sage").ac) == (5, 0, 13)
    assert "once a game" in state.why_not(Use("Sage", "Guardian Spirit"))


@rule("CIT-R5")
def test_the_second_player_gets_two_full_rounds_too():
    state = battle(theirs={"Spymaster": (4, 7)})
    end_turns(state)
    use(state, "Spymaster", "Quicken")
    end_turns(state, 3)
    assert stats_of(state, their(state, "Spymaster")).speed == 7
    end_turns(state)
    assert stats_of(state, their(state, "Spymaster")).speed == 5


@rule("CIT-R12")
def test_the_spirit_is_random_and_its_gift_is_not():
    spirits = set()
    for seed in range(6):
        state = battle({"Sage": (4, 7)})
        state.rng.state = seed
        spirits.add(of(SpiritCalled, use(state, "Sage", "Guardian Spirit"))[0].spirit)
        assert stats(state, "Sage").ac == 15
    assert len(spirits) > 1


@rule("CIT-R10")
def test_the_largest_bonus_the_largest_penalty_and_a_weapon_all_count():
    theirs = {"Wren Hedgewise": (6, 7)}
    hands = {"hand": ["Smoke", "Stone Warden"], "their_hand": ["Carrion Flock"]}
    state = battle({"Marshall": (4, 7)}, theirs, **hands)
    our(state, "Marshall").weapon = "Mace and Shield"
    use(state, "Marshall", "Smoke")
    use(state, "Commander", "Stone Warden")
    end_turns(state)
    use(state, "Commander", "Carrion Flock")
    use(state, "Sage", "Evil Eye", 4, 7)
    assert stats(state, "Marshall").ac == 12 + 2 + 3 - 3


@rule("CIT-48", "CIT-R10")
@pytest.mark.parametrize(
    ("changes", "net"), [((3, 1), 3), ((1, 3), 3), ((-3, -1), -3), ((-1, -3), -3)]
)
def test_of_two_bonuses_or_two_penalties_only_the_larger_counts(changes, net):
    state, data = battle(), SHIPPED.model_dump()
    data["tool"] += tuple(
        {"name": f"AC {by}", "effects": [{"do": "grant", "ac": by}]} for by in changes
    )
    state.rules = Cards.model_validate(data)
    bare = stats(state, "Commander").ac
    our(state, "Commander").lasting = tuple(Lasting(f"AC {by}", 9) for by in changes)
    assert stats(state, "Commander").ac == bare + net


@rule("CIT-22", "CIT-23", "CIT-R13")
def test_bestowing_gives_an_ally_the_commanders_ability():
    state = battle(
        {"Hadren Ironcrown": (5, 13), "Sage": (0, 6), "Marshall": (9, 6)}, hand=["Smoke"]
    )
    assert "needs an ally" in state.why_not(Use("Commander", "Bestow", Cell(5, 13)))
    use(state, "Commander", "Bestow", 0, 6)
    assert stats(state, "Sage").guard == stats(state, "Commander").guard == 1
    assert "already used an effect" in state.why_not(Use("Commander", "Smoke"))
    end_turns(state, 6)
    assert "has no Mend" in state.why_not(Use("Sage", "Mend", Cell(0, 6)))
    assert (stats(state, "Sage").guard, state.sides[0].points) == (1, 40)
    assert state.why_not(Use("Sage", "Guardian Spirit")) is None
    assert "once a game" in state.why_not(Use("Commander", "Bestow", Cell(9, 6)))


@rule("CIT-23", "CIT-R13")
def test_a_gift_ends_when_its_bearer_falls():
    state, sage = battle({"Sage": (0, 6)}), Who(0, "Sage")
    use(state, "Commander", "Bestow", 0, 6)
    assert state.view(0).champions[sage].bestowed
    hurt(state, our(state, "Sage"), 20, "a test", [])
    assert not state.view(0).champions[sage].bestowed


@rule("CIT-16", "CIT-R14", "CIT-B14", "CIT-R13")
@pytest.mark.parametrize(
    ("square", "ac", "strength"), [((4, 10), 14, 0), ((4, 7), 12, 0), ((4, 4), 12, 2)]
)
def test_a_successors_ability_depends_on_where_it_stands(square, ac, strength):
    state = battle({"Successor": square})
    assert (stats(state, "Successor").ac, stats(state, "Successor").strength) == (ac, strength)
    use(state, "Commander", "Bestow", *square)
    assert (stats(state, "Successor").ac, stats(state, "Successor").strength) == (12, 0)


@rule("CIT-B14")
def test_every_champion_has_its_own_ability_and_a_commanders_is_passive():
    abilities = [card.ability for card in SHIPPED.champion]
    assert len({each.model_dump_json(exclude={"name", "icon", "look"}) for each in abilities}) == 18
    assert not any(card.ability.effects for card in SHIPPED.champion if card.role == "Commander")


@rule("CIT-B14")
def test_guard_and_immunity():
    state = battle({"Commander": (3, 9), "Marshall": (4, 7)}, {"Hadren Ironcrown": (5, 7)})
    assert of(AttackRolled, attack(state, "Marshall", "Commander", 12, 1))[0].damage == 6
    move(state, "Commander", 3, 10)
    assert our(state, "Commander").hp == 20
    end_turns(state, 2)
    move(state, "Commander", 6, 10)
    assert not our(state, "Commander").poisoned


@rule("CIT-B14")
def test_wrath_and_shield_wall_follow_the_position():
    state = battle({"Aurelia Dawnblade": (4, 7), "Brannus the Wall": (5, 7)})
    assert (stats(state, "Divine Slayer").ac, stats(state, "Marshall").ac) == (14, 12)
    our(state, "Divine Slayer").hp = 11
    assert stats(state, "Divine Slayer").strength == 0
    our(state, "Divine Slayer").hp = 10
    move(state, "Marshall", 5, 8)
    assert (stats(state, "Divine Slayer").ac, stats(state, "Divine Slayer").strength) == (12, 4)


@rule("CIT-B14")
def test_judgement_needs_another_ally_next_to_the_target():
    state = battle({"Vesper": (4, 7), "Marshall": (7, 7)}, {"Sage": (5, 7)})
    vesper, target = our(state, "Divine Slayer"), their(state, "Sage")
    assert not stats_of(state, vesper, target).advantage
    move(state, "Marshall", 6, 7)
    assert stats_of(state, vesper, target).advantage


def test_flurry_gives_a_second_attack():
    state = battle({"Ylva Greypelt": (4, 7)}, {"Sage": (5, 7)})
    assert "not attacked yet" in state.why_not(Use("Marshall", "Flurry"))
    attack(state, "Marshall", "Sage", 1)
    use(state, "Marshall", "Flurry")
    attack(state, "Marshall", "Sage", 1)
    assert state.why_not(Attack("Marshall", "Sage"))


def test_shadowstep_passes_enemies_and_still_meets_the_room():
    state = battle({"Whisper": (6, 7)}, {"Sage": (6, 6)})
    use(state, "Spymaster", "Shadowstep", 6, 4)
    spy = our(state, "Spymaster")
    assert (spy.at, spy.hp, spy.moved) == ((6, 4), 19, False)


def test_smite_and_a_tainted_letter_need_no_roll():
    state = battle({"Divine Slayer": (2, 7), "Spymaster": (8, 7)}, {"Marshall": (5, 7)})
    use(state, "Divine Slayer", "Smite", 5, 7)
    use(state, "Spymaster", "Tainted Letter", 5, 7)
    assert (their(state, "Marshall").hp, their(state, "Marshall").poisoned) == (19, True)


def test_smite_returns_each_turn_but_a_tainted_letter_is_sent_once():
    state = battle({"Divine Slayer": (2, 7), "Spymaster": (8, 7)}, {"Marshall": (5, 7)})
    use(state, "Divine Slayer", "Smite", 5, 7)
    use(state, "Spymaster", "Tainted Letter", 5, 7)
    end_turns(state, 2)
    their(state, "Marshall").poisoned = False
    usable = {getattr(action, "card", None) for action in state.legal()}
    assert usable & {"Smite", "Tainted Letter"} == {"Smite"}


@rule("CIT-24", "CIT-41", "CIT-B9", "CIT-B11")
def test_a_potion_heals_a_neighbour_cures_and_is_used_up():
    state = battle({"Sage": (4, 7), "Marshall": (5, 7)}, hand=["Potion"])
    our(state, "Marshall").hp, our(state, "Marshall").poisoned = 10, True
    assert "within 1 step" in state.why_not(Use("Commander", "Potion", Cell(5, 7)))
    use(state, "Sage", "Potion", 5, 7)
    assert (our(state, "Marshall").hp, our(state, "Marshall").poisoned) == (16, False)
    assert (state.sides[0].hand, state.sides[0].discards) == ((), ("Potion",))
    assert "already used an effect" in state.why_not(Use("Sage", "Guardian Spirit"))


@rule("CIT-B11")
def test_boots_last_the_turn_and_smoke_the_round():
    state = battle({"Sage": (4, 7)}, hand=["Boots", "Smoke"])
    use(state, "Sage", "Boots")
    use(state, "Commander", "Smoke")
    seen = []
    for _ in range(3):
        seen.append((stats(state, "Sage").speed, stats(state, "Commander").ac))
        end_turns(state)
    assert seen == [(8, 15), (5, 15), (5, 12)]


@rule("CIT-28", "CIT-B12")
def test_a_summon_covers_the_field_for_two_rounds_one_at_a_time():
    state = battle({"Sage": (0, 6)}, {"Sage": (9, 6)}, hand=["Frost Wraith", "Dryad"])
    use(state, "Commander", "Frost Wraith")
    assert [each.stats.speed for each in state.view(0).champions.values() if each.at] == [
        5,
        5,
        3,
        3,
    ]
    end_turns(state, 2)
    assert "one Summon at a time" in state.why_not(Use("Sage", "Dryad"))
    end_turns(state, 2)
    assert (state.sides[0].discards, stats_of(state, their(state, "Sage")).speed) == (
        ("Frost Wraith",),
        5,
    )
    our(state, "Sage").hp = their(state, "Sage").hp = 10
    use(state, "Commander", "Dryad")
    end_turns(state, 6)
    assert (our(state, "Sage").hp, their(state, "Sage").hp) == (12, 10)


@rule("CIT-B12")
def test_speed_never_falls_below_one():
    state = battle(theirs={"Hadren Ironcrown": (9, 6)}, hand=["Frost Wraith"])
    state.rules = SHIPPED
    use(state, "Commander", "Frost Wraith")
    assert stats_of(state, their(state, "Commander")).speed == 1
