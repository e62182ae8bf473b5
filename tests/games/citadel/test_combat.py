"""Attacks, Weapons, and the odds shown for them."""

from itertools import product

import pytest

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.actions import Attack, Use
from dawnhold.games.citadel.board.building import Plan
from dawnhold.games.citadel.events import AttackRolled
from dawnhold.games.citadel.state import Who
from tests.games.citadel.positions import attack, battle, end_turns, our, their, use
from tests.games.helpers import of

rule = pytest.mark.rule


def duel(role, enemy="Marshall", **more):
    return battle({role: (4, 7)}, {enemy: (5, 7)}, **more)


@rule("CIT-49", "CIT-50", "CIT-51", "CIT-R6", "CIT-R8")
@pytest.mark.parametrize(("d20", "damage"), [(12, 8), (11, 0), (20, 8), (1, 0)])
def test_an_unarmed_attack_hits_when_the_d20_reaches_the_ac(d20, damage):
    state = duel("Spymaster")
    attack(state, "Spymaster", "Marshall", d20, 3)
    assert (their(state, "Marshall").hp, our(state, "Spymaster").hp) == (20 - damage, 20)


@rule("CIT-20", "CIT-25", "CIT-R9", "CIT-R8")
def test_a_weapon_adds_to_a_marshalls_damage():
    state = duel("Marshall", hand=["Spear"])
    use(state, "Marshall", "Spear")
    assert of(AttackRolled, attack(state, "Marshall", "Marshall", 12, 1))[0].damage == 8


@rule("CIT-21", "CIT-R9", "CIT-R11")
def test_divine_fury_boosts_the_divine_slayer():
    state = duel("Divine Slayer")
    use(state, "Divine Slayer", "Divine Fury")
    stats = state.view(0).champions[Who(0, "Divine Slayer")].stats
    assert (stats.speed, stats.ac, state.sides[0].points) == (7, 14, 0)
    assert of(AttackRolled, attack(state, "Divine Slayer", "Marshall", 12, 4))[0].damage == 11
    end_turns(state, 4)
    assert of(AttackRolled, attack(state, "Divine Slayer", "Marshall", 12, 1))[0].damage == 6
    assert "once a game" in state.why_not(Use("Divine Slayer", "Divine Fury"))


@rule("CIT-B7")
def test_range_runs_over_floor_past_champions_but_not_through_walls():
    theirs = {"Sage": (2, 10), "Marshall": (2, 9), "Spymaster": (6, 11), "Successor": (1, 9)}
    walled = Plan(name="Two gates", rows=(".S.S.", ".SCS.", "....."))
    state = battle({"Marshall": (3, 11), "Sage": (3, 10)}, theirs, hand=["Bow"], plan=walled)
    assert "2 steps away" in state.why_not(Attack("Marshall", "Sage"))
    use(state, "Marshall", "Bow")
    in_reach = [role for role in theirs if Attack("Marshall", role) in state.legal()]
    assert in_reach == ["Sage", "Marshall"]
    assert "5 steps away" in state.why_not(Attack("Marshall", "Spymaster"))


@rule("CIT-26", "CIT-B10", "CIT-B9")
def test_a_weapon_has_one_bearer_and_a_bearer_one_weapon():
    state = duel("Marshall", hand=["Spear", "Bow"])
    use(state, "Marshall", "Spear")
    assert "has no Spear" in state.why_not(Use("Commander", "Spear"))
    end_turns(state, 2)
    assert "already carries" in state.why_not(Use("Marshall", "Bow"))


@rule("CIT-B10")
def test_a_venom_dagger_poisons_only_on_a_hit():
    for d20 in (11, 12):
        state = duel("Marshall", hand=["Venom Dagger"])
        use(state, "Marshall", "Venom Dagger")
        attack(state, "Marshall", "Marshall", d20, 1)
        assert their(state, "Marshall").poisoned == (d20 == 12)


@rule("CIT-27", "CIT-R20", "CIT-40")
def test_a_champion_felled_by_poison_is_scored_and_loses_its_weapon():
    state = duel("Marshall", hand=["Spear"])
    use(state, "Marshall", "Spear")
    our(state, "Marshall").hp, our(state, "Marshall").poisoned = 1, True
    end_turns(state)
    assert (our(state, "Marshall").at, our(state, "Marshall").weapon) == (None, None)
    assert (state.sides[0].discards, state.sides[1].points) == (("Spear",), 35)


@rule("CIT-10", "CIT-11", "CIT-12", "CIT-13", "CIT-14", "CIT-15", "CIT-55")
@pytest.mark.parametrize(
    ("role", "token", "points"),
    [
        ("Successor", "circle", 20),
        ("Sage", "triangle", 25),
        ("Spymaster", "pentagon", 30),
        ("Marshall", "hexagon", 35),
        ("Divine Slayer", "four-pointed star", 40),
        ("Commander", "five-pointed star", 100),
    ],
)
def test_each_role_has_its_token_and_its_price(role, token, points):
    state = duel("Marshall", role)
    their(state, role).hp = 7
    attack(state, "Marshall", role, 20, 1)
    fallen = state.view(0).champions[Who(1, role)]
    assert (fallen.at, fallen.role.token, state.sides[0].points) == (None, token, points)


@rule("CIT-48", "CIT-R10")
def test_advantage_from_two_sources_rolls_two_dice():
    state = battle({"Corva the Corsair": (4, 7), "Marshall": (3, 7)}, {"Marshall": (5, 7)})
    use(state, "Marshall", "Battle Plan", 4, 7)
    (rolled,) = of(AttackRolled, attack(state, "Commander", "Marshall", 3, 12, 1))
    assert (rolled.d20s, rolled.damage) == ((3, 12), 6)


@pytest.mark.parametrize(
    ("attacker", "target", "weapon"),
    [("Hadren Ironcrown", "Hadren Ironcrown", "Greatsword"), ("Vesper", "Elder Torvald", None)],
)
def test_the_odds_match_every_roll(attacker, target, weapon):
    state = battle({attacker: (4, 7), "Sage": (5, 8)}, {target: (5, 7)})
    ours, theirs = (
        state.view(0).champion_at(Cell(4, 7)).who,
        state.view(0).champion_at(Cell(5, 7)).who,
    )
    our(state, ours.role).weapon, their(state, theirs.role).hp = weapon, 10
    odds = state.view(0).odds(ours, theirs)
    assert odds.advantage == (attacker == "Vesper")
    results = []
    for dice in product(*[range(1, 21)] * (1 + odds.advantage), range(1, 5)):
        trial = state.copy()
        trial.rng.faces = list(dice)
        (rolled,) = of(AttackRolled, trial.apply(Attack(ours.role, theirs.role)))
        results.append((rolled.hit, rolled.damage, not their(trial, theirs.role).hp))
    averages = [sum(column) / len(results) for column in zip(*results, strict=True)]
    assert averages == pytest.approx([odds.hit, odds.expected, odds.defeat])
    assert 0 < odds.defeat < odds.hit
