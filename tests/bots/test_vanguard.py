from dataclasses import replace
from itertools import islice

import pytest

import dawnhold
from dawnhold.bots.vanguard import greedy, offers, situations
from dawnhold.bots.vanguard.evaluation import Evaluation
from dawnhold.bots.vanguard.plans import best_plan
from dawnhold.bots.vanguard.search_config import SEARCH_CONFIG
from dawnhold.bots.vanguard.situations import analysis
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.actions import (
    Choose,
    EndActivation,
    Explore,
    Move,
    Revive,
    Upgrade,
    Use,
)
from dawnhold.games.vanguard.rules import aiming, stats
from dawnhold.games.vanguard.state import hero_named, living
from tests.games.vanguard.positions import (
    ASHIRA,
    CHURCH,
    HEROES,
    SPECKS,
    VISSERITE,
    XIKKRIK,
    at,
    hero,
    play,
    position,
    stack,
    wave,
)


def hint(state):
    return SEARCH_CONFIG.advise(greedy, state, Rng(0))


def last_to_act(state, name, place, **fields):
    for other in HEROES:
        if other != name:
            play(state, EndActivation(other))
    return hero(state, name, place, **fields)


def test_greedy_shoots_the_wave_that_is_about_to_attack_the_church():
    state = position()
    wave(state, "Succubus", 13), wave(state, "Succubus", 1, lane=3)
    last_to_act(state, SPECKS, at(3, 5))
    advice = hint(state)
    assert advice.action.target == at(3, 4)
    assert "to slay Succubus D, which would attack the church" in advice.reason


def test_whoever_strips_armor_acts_first_and_does_that_first():
    state = position(3)
    wave(state, "Harvester", 13)
    hero(state, XIKKRIK, at(3, 5)), hero(state, VISSERITE, at(3, 3))
    assert hint(state).action == Use(XIKKRIK, "Acid Spit", at(3, 4))


def test_greedy_walks_into_the_church_to_revive_a_friend():
    state = position()
    last_to_act(state, SPECKS, at(3, 5), essence=1)
    hero(state, ASHIRA, None)
    assert hint(state).action == Move(SPECKS, CHURCH)
    play(state, Move(SPECKS, CHURCH))
    assert hint(state).action == Revive(SPECKS, ASHIRA)


def test_greedy_explores_with_nothing_to_fight_and_picks_the_better_card():
    state = position()
    stack(state.exploration, "Rotten Floor", "Faint Whisper")
    last_to_act(state, ASHIRA, at(3, 5))
    assert hint(state).action == Explore(ASHIRA)
    play(state, Explore(ASHIRA))
    assert hint(state).action == Choose(ASHIRA, "Faint Whisper")


def test_greedy_upgrades_the_stat_card_of_the_most_hurt_hero():
    state = position()
    state.ascension = 1
    hero(state, VISSERITE, essence=7, damage=1), hero(state, SPECKS, essence=7, damage=3)
    assert hint(state).action == Upgrade(SPECKS, "stat")


def greedy_game(seed, **options):
    """Yield each position of a greedy game, and the action taken there."""
    state = dawnhold.new_match("vanguard", seed=seed, **options).state.copy()
    while not state.result:
        action = greedy(state, state.legal(), Rng(0))
        yield state, action
        state.apply(action)


@pytest.mark.parametrize("options", [{}, {"hard": True, "map": "the-long-road"}])
def test_a_reused_analysis_gives_the_plan_of_a_new_one(options, monkeypatch):
    def plans():
        return [
            best_plan(state, hero_named(state, action.hero))
            for state, action in greedy_game(1, **options)
            if isinstance(action, Move | Use | Explore)
        ]

    reused = plans()
    monkeypatch.setattr(situations, "_analyse", situations._analyse.__wrapped__)
    assert plans() == reused


def test_a_move_keeps_the_analysis_and_whatever_is_priced_does_not():
    state = position()
    demon, specks = wave(state, "Succubus", 9), hero(state, SPECKS, at(3, 5))
    kept = analysis(state, specks)
    play(state, Move(SPECKS, at(3, 6)))
    assert analysis(state, specks) is kept
    ally = hero_named(state, ASHIRA)
    for piece, name, value in [
        (demon, "held", True),
        (specks, "damage", 1),
        (ally, "at", at(3, 3)),
        (ally.turn, "over", True),
        (state, "ward", 1),
        (state.abominations, "cards", [0]),
    ]:
        setattr(piece, name, value)
        fresh = analysis(state, specks)
        assert fresh is not kept, name
        kept = fresh


def test_the_bot_aims_from_each_field_as_the_rules_do():
    aimed = set()
    for state, _ in islice(greedy_game(2), 0, None, 40):
        for actor in living(state):
            ranked = replace(actor, ranked_skills=True, items=tuple(state.rules.items))
            known = [it for it in stats.powers_of(state, ranked) if it.card.aim != "ground"]
            aims = list(offers._aims(state, actor, known, set(state.board.ruins)))
            aimed |= {card.aim for _, card, _, _ in aims}
            for ruin in state.board.ruins:
                legal = [it for it in aiming.ways_to_use(state, actor, ruin, known) if not it.first]
                assert [use for use, _, origins, _ in aims if ruin in origins] == legal
    assert aimed == {"wave", "field", "lane", "hero", "nothing"}


def test_passing_over_hopeless_plans_changes_no_choice(monkeypatch):
    pruned = [action for _, action in greedy_game(4, tiers=2)]
    monkeypatch.setattr(Evaluation, "best_standing", lambda *_: 1e6)
    assert [action for _, action in greedy_game(4, tiers=2)] == pruned
