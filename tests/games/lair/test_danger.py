"""Forecasts of several attacks in a row, and of side effects, held against real play."""

from collections import Counter

import pytest

from dawnhold.engine.rng import Rng
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.rules.enemy_turn import PickVictim
from dawnhold.games.lair.state import FRONT
from tests.games.helpers import of
from tests.games.lair.positions import (
    BLUE,
    FLYER,
    KNIGHT,
    PRIESTESS,
    RANGER,
    RED,
    TWO_HITS,
    WIZARD,
    at,
    enemy,
    hero,
    hp,
    next_round,
    play,
    position,
    queen,
)


def sampled(state, action, times):
    """Yield the position and the events after an action, with fresh dice and decks each time."""
    rng = Rng(1)
    for _ in range(times):
        game = state.determinize(0, rng)
        events = game.apply(action)
        while not game.result and isinstance(game.steps[-1], PickVictim):
            events += game.apply(game.legal()[0])
        yield game, events


def shielded_wizard():
    state = position(cast=(WIZARD, KNIGHT, PRIESTESS))
    hero(state, WIZARD, shields=3, wounds=4), hero(state, PRIESTESS, at(5))
    hero(state, KNIGHT, at(1), wounds=6)
    for name in ("Gremlin", "Gremlins Pack", "Orc Warrior"):
        enemy(state, name, at(0), hero=WIZARD)
    return state


def dragon_fight():
    state = position(cast=(KNIGHT, PRIESTESS, RANGER))
    hero(state, PRIESTESS, wounds=7), hero(state, RANGER, wounds=3)
    for head in queen(state, at(0), RED, BLUE, charges=1)[1:]:
        head.hero = KNIGHT
    return state


def marching_orcs():
    state = position()
    hero(state, PRIESTESS, at(8)), hero(state, KNIGHT, wounds=10)
    for place in (2, 3):
        enemy(state, "Orc Warrior", at(place), hero=KNIGHT)
    return state


def soaring_drakonian():
    """The knight's Shield Wall is down while it attacks, and up again once it has taken wing."""
    state = position()
    hero(state, PRIESTESS, at(8))
    hero(state, KNIGHT, talents=("Shield Wall",), wounds=hp(state, KNIGHT) - 2)
    enemy(state, "Drakonian", at(1), hero=KNIGHT)
    return state


@pytest.mark.parametrize("build", [shielded_wizard, dragon_fight, marching_orcs, soaring_drakonian])
def test_the_cost_of_ending_the_turn_is_that_of_sampled_play(build):
    state, wounds, deaths, times = build(), Counter(), Counter(), 1200
    for _, events in sampled(state, do.EndTurn(), times):
        deaths.update(it.hero for it in of(ev.HeroFell, events))
        for change in of(ev.HealthChanged, events):
            wounds[change.who] -= change.by
    danger = state.view(0).danger
    assert deaths
    for each in state.heroes:
        assert danger.wounds.get(each.name, 0) == pytest.approx(wounds[each.name] / times, abs=0.35)
        assert danger.deaths.get(each.name, 0) == pytest.approx(deaths[each.name] / times, abs=0.04)


def test_parting_attacks_are_reckoned_together():
    state = shielded_wizard()
    odds, move = state.view(0).parting, do.Move(at(1))
    fates = [hero(game, WIZARD) for game, _ in sampled(state, move, 1000)]
    assert odds.kills == pytest.approx(sum(it.ghost for it in fates) / 1000, abs=0.04)
    lost = sum(odds.health if it.ghost else it.wounds - 4 for it in fates)
    assert odds.expected == pytest.approx(lost / 1000, abs=0.15)


def test_slaying_the_last_head_says_what_it_sets_off():
    state = position()
    body, head = queen(state, at(0), BLUE, charges=0)
    head.wounds, head.hero = head.max_health - 1, PRIESTESS
    before, points = state.view(0).danger, state.soul_points
    (said,) = state.view(0).side_effects(do.Attack(head.id))
    play(state, do.Attack(head.id), TWO_HITS)
    after = state.view(0).danger
    assert body.charges == 1
    assert after.total > before.total + 1
    assert said == (
        "If Blue Head dies: she gains 1 charge, Resistance drops to 0, "
        f"+{state.soul_points - points} Soul Points. "
        f"Ending the turn then costs {after} (now {before.total:.1f})."
    )


def test_wounding_her_body_warns_of_the_menace_token_and_of_her_rage():
    state = position()
    (body,) = queen(state, at(0))
    body.wounds = body.max_health // 2 - 3
    menace, rage = state.view(0).side_effects(do.Attack(body.id))
    games = []
    for game, _ in sampled(state, do.Attack(body.id), 800):
        if isinstance(game.legal()[0], do.Spend):
            game.apply(game.legal()[0])
        games.append(game)
    assert menace.startswith(f"If she is wounded, {KNIGHT} takes the Menace token.")
    assert all((game.menace == KNIGHT) == (game.enemies[0].wounds > body.wounds) for game in games)
    assert float(rage.split("%")[0]) == pytest.approx(sum(it.stance for it in games) / 8, abs=5)


@pytest.mark.parametrize("moved", [0, 1])
def test_an_attack_says_if_it_ends_the_movement(moved):
    state = position()
    attack = do.Attack(enemy(state, "Orc Warrior", at(0), max_health=60).id)
    state.turn.moved = moved
    said = state.view(0).side_effects(attack)
    play(state, attack)
    assert said == ("It ends the Movement, with 3 move unused.",) * state.turn.move_over
    assert state.turn.move_over == bool(moved)


def test_a_dive_warns_of_bleeding_and_of_the_ground():
    state = position(". . ~", cast=(FLYER, KNIGHT))
    hero(state, FLYER, conditions={"bleeding": FRONT})
    dive = do.Use("Dive", enemy(state, "Orc Warrior", at(2), max_health=60).id)
    assert state.view(0).side_effects(dive) == ("Bleeding: lose 1 HP.", "Lava: take Fire 2.")
    play(state, dive)
    assert (hero(state, FLYER).wounds, hero(state, FLYER).fire) == (1, 2)


@pytest.mark.parametrize("health", [1, 2, 3])
@pytest.mark.parametrize("action", [do.Focus(), do.Move(at(1)), do.Move(at(2))], ids=str)
def test_a_warning_of_certain_death_comes_exactly_when_the_hero_dies(action, health):
    state = position(". . !")
    hero(state, KNIGHT, wounds=hp(state, KNIGHT) - health, conditions={"bleeding": FRONT})
    warned = state.view(0).why_unwise(action) is not None
    play(state, action)
    assert warned == hero(state, KNIGHT).ghost


@pytest.mark.parametrize("health", [2, 3, 4])
def test_the_doomed_are_those_whom_the_time_phase_kills(health):
    state = position()
    hero(state, KNIGHT, wounds=hp(state, KNIGHT) - health, fire=2, conditions={"poison": FRONT})
    doomed = state.view(0).doomed
    assert list(doomed) == [it.hero for it in of(ev.HeroFell, next_round(state))]


def test_a_doom_that_needs_the_enemies_wounds_is_that_of_sampled_play():
    state, times = position(peril={"do": "collapse", "name": "The Roof", "wounds": 3}), 600
    hero(state, PRIESTESS, at(8), done=True)
    hero(state, KNIGHT, wounds=hp(state, KNIGHT) - 6, fire=1)
    enemy(state, "Orc Warrior", at(0), hero=KNIGHT)
    view = state.view(0)
    chance, causes, _ = view.doomed[KNIGHT]
    fates = (of(ev.HeroFell, events) for _, events in sampled(state, do.EndTurn(), times))
    assert chance == pytest.approx(sum(map(bool, fates)) / times, abs=0.05)
    assert chance > view.danger.deaths.get(KNIGHT, 0) + 0.1
    assert causes == ("The Roof", "Fire")


def test_the_odds_of_a_search_and_of_a_trap_are_those_of_every_face():
    state = position("$ C")
    found = [play(state.copy(), do.Search(), face) for face in range(1, 11)]
    crowns, treasures = (
        sum(bool(of(kind, it)) for it in found) for kind in (ev.CrownsGained, ev.TreasureFound)
    )
    text = state.view(0).about_action(do.Search())[1]
    assert f"crowns {crowns}0% of the time, and a Treasure {treasures}0%" in text
    hero(state, KNIGHT, at(1))
    rolls = (play(state.copy(), do.ForceChest(), face) for face in range(1, 11))
    saves = sum(of(ev.SaveRolled, it)[0].saved for it in rolls)
    assert f"saves {saves}0%" in state.view(0).about_action(do.ForceChest())[1]


def test_the_odds_of_each_way_to_spend_icons_are_those_of_every_defence():
    state = position()
    hero(state, KNIGHT, weapon="Thunder Maul")
    orc = enemy(state, "Orc Warrior", at(0))
    play(state, do.Attack(orc.id), 8, 8, 10)
    for spend in state.legal():
        lost = Counter(
            of(ev.Defended, play(state.copy(), spend, face))[0].wounds for face in range(1, 11)
        )
        chances = state.view(0).spending(spend)[orc.id].chances
        assert chances == pytest.approx([lost[n] / 10 for n in range(max(lost) + 1)])


@pytest.mark.parametrize("health", [1, 2, 3, 4, 5, 6])
@pytest.mark.parametrize("roof", [0, 3])
def test_a_doom_counts_the_event_that_heals_between_the_peril_and_the_fire(health, roof):
    peril = {"do": "collapse", "name": "The Roof", "wounds": roof} if roof else None
    state = position(events=[1] * 9, peril=peril)
    hero(state, KNIGHT, wounds=hp(state, KNIGHT) - health, fire=3)
    doomed = state.view(0).doomed
    assert list(doomed) == [it.hero for it in of(ev.HeroFell, next_round(state))]


def test_only_a_hero_whose_turn_is_to_come_can_flee_a_doom():
    state = position(peril={"do": "collapse", "name": "The Roof", "wounds": 30})
    assert {name: it.can_flee for name, it in state.view(0).doomed.items()} == {
        KNIGHT: False,
        PRIESTESS: True,
    }
