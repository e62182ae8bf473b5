import dawnhold
from dawnhold.bots.vanguard import greedy
from dawnhold.bots.vanguard.evaluation import Evaluation
from dawnhold.bots.vanguard.search_config import SEARCH_CONFIG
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


def test_passing_over_hopeless_plans_changes_no_choice(monkeypatch):
    def game():
        state, actions = dawnhold.new_match("vanguard", seed=4, tiers=2).state.copy(), []
        while not state.result:
            actions.append(greedy(state, state.legal(), Rng(0)))
            state.apply(actions[-1])
        return actions

    pruned = game()
    monkeypatch.setattr(Evaluation, "best_standing", lambda *_: 1e6)
    assert game() == pruned
