"""The expert's own player, and the network that it prices positions with."""

import re
from statistics import fmean

import numpy as np
import pytest

from dawnhold.bots import ask
from dawnhold.bots.lich.hints import explain
from dawnhold.bots.lich.measures import Horde
from dawnhold.bots.lich.network import Inputs, fitted
from dawnhold.bots.lich.planner import plan_roll, planner
from dawnhold.catalog import bot_named
from dawnhold.engine.rng import Rng
from dawnhold.games.lich import LICH
from dawnhold.games.lich.actions import EndRound, Recover, TakeLoot, UseItem
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.view.forecast import round_cost
from tests.games.lich.positions import dice, faces, new, play, roll, setup, strike, table


def play_the_roll(state):
    now = state.wave, state.round
    while not (state.result or state.loot) and (state.wave, state.round) == now:
        play(state, ask(planner, state, Rng(0)))
    return state


def resting(health, defeated="Skeleton♠", items=()):
    state = table("Wraith♠: 4♥", wave=2, dice=[4], defeated=defeated, health=health, items=items)
    strike(state, 4, "4♥")
    return state


def test_the_expert_plays_the_planners_choice():
    state = resting(20, "Skeleton♦ Zombie♠")
    assert ask(bot_named("expert", LICH), state, Rng(0)) == TakeLoot("Spare Hands")


def test_the_planner_wins_when_it_can():
    state = table("Zombie♥ K♣: 3♦ 9♦", "Ghoul♥ Q♠: A♣", wave=4, dice=[5, 4, 3, 1])
    assert play_the_roll(state).result.won


def test_the_planner_makes_the_only_kill_that_saves_it():
    columns = "Skeleton♠ K♥: 10♥", "Skeleton♦ Q♣: 9♠ 2♠", "Zombie♠ J♦: 2♥"
    assert play_the_roll(table(*columns, wave=4, dice=[6, 3, 2, 1], health=3)).health == 1


def test_the_planner_keeps_a_die_for_a_protected_weak_spot():
    state = table("Zombie♠ K♥: 10♠ 2♥", wave=3, dice=[6, 5, 4, 2, 3])
    assert 2 in faces(play_the_roll(state))[:2]


def test_the_planner_turns_a_die_to_a_weak_spot():
    state = table("Skeleton♠: 2♥", "Wraith♠: 3♠", dice=[5, 6, 6, 6, 6], items=["Sexton's Spade"])
    assert ask(planner, state, Rng(0)) == UseItem("Sexton's Spade", dice(state, 5))


def test_the_planner_waits_to_fill_its_reserve_and_says_so_unless_the_rules_allow_none():
    state = table("Zombie♠ K♥: 10♠", wave=3, dice=[6, 5, 4, 3, 2])
    reason = explain(state, ask(planner, state, Rng(0)), state.legal()).reason
    assert reason.endswith("waiting can leave a better reserve.")
    numbers = state.rules.numbers.model_copy(update={"reserve": 0})
    state.rules = state.rules.model_copy(update={"numbers": numbers})
    assert play_the_roll(state).tally["waves"] == 3


def test_the_planner_gives_up_a_weak_item_only_when_hurt():
    assert ask(planner, resting(8, "Skeleton♦"), Rng(0)) == Recover(("Knucklebones",))
    assert ask(planner, resting(28, "Skeleton♦"), Rng(0)) == Recover()


def test_the_planner_keeps_to_the_actions_offered():
    state = new()
    for action in state.legal():
        assert ask(planner, state, Rng(0), [action, EndRound()]) in (action, EndRound())


def test_whole_plans_are_legal_and_their_monster_phase_is_the_real_one():
    names = list(setup().rules.items)
    for seed in range(4):
        state = new(seed)
        state.items, state.health, state.max_health = tuple(map(Held, names[seed::4])), 90, 99
        while not state.result:
            if state.loot:
                play(state, Recover() if Recover() in state.legal() else state.legal()[0])
                continue
            for action in plan_roll(state, fitted()):
                if isinstance(action, EndRound) and state.monsters:
                    horde, real = Horde(state), round_cost(state)
                    (damage,), _ = horde.after_round(horde.left, [()], np.zeros(1))
                    assert damage == (np.inf if real.overrun else real.damage)
                mentors = [monster.mentor for monster in state.monsters]
                play(state, action)
                if mentors != [monster.mentor for monster in state.monsters]:
                    break


def test_a_cost_does_not_depend_on_the_order_of_its_sums():
    state = table("Zombie♥ K♣: 3♦ 9♦", "Ghoul♥ Q♠: A♣", "Wraith♠ J♥: 9♠ 2♠ 8♥", wave=4)
    monsters, player = Horde(state).before_roll((5, 2), [()])
    network = fitted()
    backwards = network._replace(
        monster_to_first=network.monster_to_first[::-1],
        player_to_first=network.player_to_first[::-1, ::-1],
        first_to_second=network.first_to_second[:, ::-1],
        player_to_second=network.player_to_second[:, ::-1],
    )
    mirrored = Inputs(monsters[:, ::-1], player[::-1])
    assert backwards.cost(mirrored) == network.cost(Inputs(monsters, player))


def test_the_networks_cost_is_near_that_of_real_play():
    state = table("Zombie♠ J♣: 9♠ 2♦", None, "Ghoul♦ K♠: 10♦ 8♣ A♥", wave=4)
    (cost,) = fitted().cost(Horde(state).before_roll((), [()]))
    lost = []
    for seed in range(50):
        trial = state.determinize(0, seed)
        roll(trial, *Rng(seed).roll(5))
        while not trial.result:
            play(trial, ask(planner, trial, Rng(0)))
        lost.append(trial.tally.get("damage", 0))
    assert cost == pytest.approx(fmean(lost), rel=0.2)


@pytest.mark.parametrize(
    ("item", "comparison"),
    [("Spare Hands", "more than Knucklebones"), ("Knucklebones", "less than Spare Hands")],
)
def test_a_hint_weighs_loot_against_the_best_other_item(item, comparison):
    state = resting(20, "Skeleton♦ Zombie♠")
    reason = explain(state, TakeLoot(item), state.legal()).reason
    assert re.search(rf"worth about \d\.\d health {comparison}\.$", reason)
