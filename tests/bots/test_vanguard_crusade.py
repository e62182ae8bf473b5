"""Greedy and the hints know the Crusade's heroes, relics, prizes and camps."""

import re
from statistics import fmean

import pytest

import dawnhold
from dawnhold.bots.vanguard import greedy
from dawnhold.bots.vanguard.evaluation import Evaluation
from dawnhold.bots.vanguard.search_config import SEARCH_CONFIG, own_play
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.actions import EndActivation, Explore, Move, TakeRelic, Use
from dawnhold.games.vanguard.events import Site
from tests.bots.test_vanguard import greedy_game
from tests.bots.test_vanguard_hints import hint_for, played, slain
from tests.games.vanguard.positions import XIKKRIK, at, crusade, hero, play, wave


def last_to_act(state, name, place):
    for other in state.heroes:
        if other.name != name:
            play(state, EndActivation(other.name))
    return hero(state, name, place)


def game(seed, **options):
    state = dawnhold.new_match("vanguard", seed=seed, crusade=True, **options).state.copy()
    while not state.result:
        action = greedy(state, state.legal(), Rng(0))
        yield state.copy(), action
        state.apply(action)


@pytest.fixture(scope="module")
def positions():
    return list(game(1, tiers=2, cast=("Odile", "Vesper", "Corvin", XIKKRIK)))


def test_greedy_uses_every_skill_of_the_new_heroes(positions):
    used = {action.card_used() for _, action in positions}
    heroes = positions[0][0].rules.hero
    assert {skill.name for card in heroes for skill in card.skills} <= used


def test_greedy_lays_a_trap_that_keeps_a_wave_from_the_church():
    state = crusade()
    wave(state, "Harvester", 11)
    last_to_act(state, "Odile", at(3, 5)).turn.ap_spent = 2
    assert "Wolf Pit slays Harvester" in hint_for(state).reason


def test_greedy_lends_ap_to_the_hero_who_has_something_to_attack():
    state = crusade()
    wave(state, "Taskmaster", 4)
    hero(state, XIKKRIK, at(1, 4)), hero(state, "Odile", at(1, 0))
    last_to_act(state, "Corvin", at(1, 3))
    assert Use("Corvin", "Once More", XIKKRIK) in hint_for(state).plan


def test_greedy_walks_to_a_prize_and_off_a_marked_ruin():
    state = crusade()
    state.sites = (Site(at(1, 1), "Spyglass"),)
    last_to_act(state, "Vesper", at(1, 3))
    hint = hint_for(state)
    assert hint.plan == (Move("Vesper", at(1, 1)), Explore("Vesper"))
    assert "takes Spyglass" in hint.reason
    state.sites, state.marks = (), ((at(1, 3), 4),)
    assert "instead of expecting 4.0 damage" in hint_for(state).reason


def test_greedy_prefers_a_relic_that_one_of_its_own_sets_off():
    offer = [TakeRelic("Oaken Doors"), TakeRelic("Winter Bell")]
    assert greedy(crusade("Thorned Chain"), offer, Rng(0)) == offer[1]


def test_every_hint_is_short_and_has_a_number(positions):
    rare = [each for each in positions if not isinstance(each[1], Move | Use | EndActivation)]
    for state, action in (*positions[::9], *rare[::2]):
        reason = hint_for(state, action).reason
        assert (reason.endswith("."), len(reason) < 280) == (True, True), reason
        assert re.search(r"\d|should|demons flee", reason), reason


def test_a_plans_chance_to_slay_is_true_with_relics_and_a_change_at_half_health():
    claims = []
    for demon, damage, name in (("Juggernaut", 9, XIKKRIK), ("Glutton", 0, "Vesper")):
        state = crusade("Saint's Knucklebone", "Martyr's Ashes", "Duellist's Gauntlet")
        target = wave(state, demon, 4, "Artillery")
        target.damage = damage and state.in_force.demons[demon].hp // 2 - 1
        last_to_act(state, name, at(1, 4))
        hint = hint_for(state)
        ends = [played(state, hint, seed) for seed in range(400)]
        if found := re.search(r"expect ([\d.]+) damage", hint.reason):
            most = state.in_force.demons[demon].hp
            dealt = fmean(end.lanes[0][0].damage if end.lanes[0] else most for end, _ in ends)
            claims.append((float(found[1]) - dealt + target.damage) / 5)
        elif found := re.search(r"([\d.]+)% to slay", hint.reason):
            claims.append(float(found[1]) / 100 - fmean(bool(slain(events)) for _, events in ends))
    assert claims == pytest.approx([0, 0], abs=0.07)


def test_passing_over_hopeless_plans_changes_no_choice_in_a_crusade(monkeypatch):
    options = {"tiers": 1, "cast": ("Odile", "Vesper", "Corvin")}
    pruned = [action for _, action in game(4, **options)]
    monkeypatch.setattr(Evaluation, "best_standing", lambda *_: 1e6)
    assert [action for _, action in game(4, **options)] == pruned


def test_hiding_in_the_church_loses_even_with_the_relics_that_work_by_themselves():
    state = dawnhold.new_match("vanguard", seed=1, crusade=True, tiers=1).state.copy()
    state.relics = "Mason's Trowel", "Winter Bell", "Angel's Trumpet"
    while not state.result:
        state.apply(state.legal()[-1])
    assert not state.result.won


def test_the_expert_has_a_style_of_its_own_only_in_a_crusade(positions):
    def differences(game):
        return sum(own_play(state, state.legal(), Rng(0)) != action for state, action in game)

    assert differences(positions[:200]) > 10
    assert differences(greedy_game(1, tiers=1)) == 0


def test_the_experts_hint_shows_the_plan_that_it_goes_on_to_follow(positions):
    followed = []
    for state, _ in positions[:300]:
        hint = SEARCH_CONFIG.advise(own_play, state, Rng(0))
        if isinstance(hint.action, Move) and hint.then:
            after = state.copy()
            after.apply(hint.action)
            followed.append(own_play(after, after.legal(), Rng(0)) in hint.then)
    assert len(followed) > 20
    assert all(followed)
