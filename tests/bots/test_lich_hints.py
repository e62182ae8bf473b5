"""Hints are held against real play."""

import re
from functools import cache
from itertools import product

import pytest

from dawnhold.bots import ask, random_bot
from dawnhold.bots.lich import greedy
from dawnhold.bots.lich.hints import explain
from dawnhold.bots.lich.rolls import chance_to_destroy
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import percent
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import EndRound, Recover, Strike, TakeLoot, UseItem
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.rules.combat import strike as spend
from dawnhold.games.lich.rules.combat import strikes
from dawnhold.games.lich.rules.items import uses
from dawnhold.games.lich.state import find_armour
from tests.games.helpers import of
from tests.games.lich.positions import (
    blow,
    card,
    dice,
    faces,
    new,
    play,
    roll,
    setup,
    strike,
    table,
)


def reason(state, action=None):
    return explain(state, action or ask(greedy, state, Rng(0)), state.legal()).reason


def positions():
    """Games with every item, played with some carelessness."""
    names = list(setup().rules.items)
    for seed in range(4):
        state, rng = new(seed), Rng(seed)
        state.items, state.health = tuple(map(Held, names[seed::4])), 30 + 20 * seed
        state.max_health = state.health
        while not state.result:
            if rng.die() <= 3:
                yield state, rng
            play(state, ask(random_bot if rng.die() == 1 else greedy, state, rng))


def test_any_action_gets_a_plan_that_can_be_played_and_comes_true():
    for state, rng in positions():
        action = rng.choice(state.legal())
        advice = explain(state, action, state.legal())
        assert advice == explain(state.determinize(0, rng), action, state.legal())
        assert advice.action == action
        assert advice.reason.endswith(".")
        assert re.search(r"\d", advice.reason.partition(": ")[2])
        after = state.copy()
        happened = [event for each in (action, *advice.then) for event in play(after, each)]
        damage = sum(each.damage for each in of(events.MonsterAttacked, happened))
        if lost := re.search(r"(?:you lose|taking) (\d+)", advice.reason):
            assert int(lost[1]) == damage
        if left := re.search(r"(?:survive|Overrun|game,) with (\d+) health", advice.reason):
            assert int(left[1]) == after.health
        dead = bool(after.result and not after.result.won)
        assert dead == bool(re.search("still die|overruns you", advice.reason))
        hits = of(events.ArmourHit, happened)
        broken = {str(h.armour.card) for h in hits if not (h.armour.left or isinstance(h.by, str))}
        runs = re.findall(r"[Bb]reak ((?:\w+[♥♦♠♣] \([\d+]+\)(?:, | and )?)+)", advice.reason)
        assert set(re.findall(r"\w+[♥♦♠♣]", " ".join(runs))) == broken
        if after.wave == state.wave and after.monsters:
            assert bool(of(events.MonsterDefeated, happened)) == (" fall" in advice.reason)


def test_the_whole_roll_is_given_and_two_wraiths_are_told_apart():
    state = table("Wraith♦: A♠ 10♣", "Wraith♥: 9♠ 2♣", dice=[1, 6, 4, 5, 3])
    assert reason(state) == (
        "Break 10♣ (6+4) and A♠ (1), keep 5 and 3: "
        "the ♦ Wraith falls, and you lose 1 health instead of 2."
    )


def test_a_poor_move_is_told_as_it_is():
    state = table("Skeleton♠ J♥: 10♠", wave=3, dice=[6])
    assert "Repair will mend 10♠." in reason(state, blow(state, 6, "10♠"))
    state = table("Skeleton♠: 2♥", dice=[2], health=1)
    assert "you still die, taking 1 damage with 1 health left" in reason(state, EndRound())


def test_a_plan_stops_where_a_monster_rises_again():
    state = table("Zombie♦ J♦: 4♠", wave=4, dice=[4, 6, 6])
    advice = explain(state, blow(state, 4, "4♠"), state.legal())
    assert advice.then == ()
    assert "rises again with 2 new armour. You have 2 dice left" in advice.reason


def real_chance(state, wanted, held, rolled):
    """Tries every roll, and every way of spending it by the real rules."""

    def succeeds(position):
        if not any(find_armour(position, each) for each in wanted):
            return True
        tries = {(s.die.face, s.armour): s for s in strikes(position) if s.armour in wanted}
        first = next((target for _, target in tries), None)
        for (_, target), action in tries.items():
            if target == first:
                spend(after := position.copy(), action, [])
                if succeeds(after):
                    return True
        return False

    @cache
    def can(thrown):
        roll(position := state.copy(), *held, *thrown)
        return succeeds(position)

    return sum(can(tuple(sorted(f))) for f in product(range(1, 7), repeat=rolled)) / 6**rolled


@pytest.mark.parametrize("column", ["Zombie♠: 8♥ 9♥", "Zombie♠: 2♠ 8♥", "Ghoul♠ K♥: 1♥ 3♦ 10♣"])
def test_the_odds_of_destroying_armour_are_exact(column):
    state = table(column, wave=3)
    worn = state.monsters[0].armour
    real = real_chance(state, [each.card for each in worn], (5, 3), 3)
    assert 0 < chance_to_destroy(worn, (5, 3), 3) == pytest.approx(real)


def test_the_next_rolls_chance_counts_the_reserve_and_repair():
    state = table("Zombie♠ J♥: 2♠", wave=3, dice=[2, 6])
    real = real_chance(state, [card("2♠")], (6,), 5)
    assert f"Next roll: {percent(real)} chance to defeat" in reason(state, blow(state, 2, "2♠"))
    real = real_chance(state, [card("2♠")], (2, 6), 5)
    assert f"Next roll: {percent(real)} chance to defeat" in reason(state, EndRound())


@pytest.mark.parametrize(("item", "held"), [("Knucklebones", (6,)), ("Spare Hands", (6, 1, 1))])
def test_the_chance_of_an_items_dice(item, held):
    state = table("Zombie♠: 3♥ 8♥", dice=[6, 1, 1], items=[item])
    use = UseItem(item, dice(state, 1, 1) if len(held) == 1 else ())
    real = real_chance(state, [card("3♥"), card("8♥")], held, 2)
    assert f": {percent(real)} chance to defeat the Zombie" in reason(state, use)


@pytest.mark.parametrize(
    "item", ["Knucklebones", "Spare Hands", "Crooked Finger", "Sexton's Spade"]
)
def test_loot_finds_a_weak_spot_as_often_as_its_hint_says(item):
    state, rng, found = table("Zombie♠: 3♥", items=[item]), Rng(1), 0
    said = re.search(r"a 3 for durable armour ([\d.]+)%", reason(state, TakeLoot(item)))
    for _ in range(1000):
        trial = state.determinize(0, rng)
        roll(trial, *rng.roll(5))
        ways = uses(trial, trial.items[0])
        for use in ways[-1:] if item == "Knucklebones" else ways:
            (after := trial.copy()).apply(use)
            if 3 in faces(trial) + faces(after):
                found += 1
                break
    assert found / 10 == pytest.approx(float(said[1]), abs=4)


def test_dice_that_can_add_no_kill_are_said_to_be_spare():
    state = table("Zombie♠: 8♥", dice=[6, 2], items=["Spare Hands"])
    assert reason(state).endswith("7 on average, and your other dice can defeat the Zombie.")


def test_the_healing_of_each_choice_is_given():
    state = table("Wraith♠: 4♥", dice=[4], defeated="Skeleton♠", health=22)
    strike(state, 4, "4♥")
    mean = sum(min(8, a + b) for a, b in product(range(1, 7), repeat=2)) / 36
    assert f"2 dice heal {mean:.1f} on average, not 3.5." in reason(state, Recover(("Femur Club",)))
    assert f"1 die heals 3.5 on average, against {mean:.1f}" in reason(state, Recover())


def test_each_cards_dice_come_together():
    state = table("Ghoul♠: 10♦ 8♣ 9♦", "Ghoul♥: 8♥ 9♠ 9♣", dice=[2, 3, 5, 6, 5, 3])
    advice = explain(state, blow(state, 5, "10♦"), state.legal())
    targets = [each.armour for each in (advice.action, *advice.then) if isinstance(each, Strike)]
    assert targets == sorted(targets, key=targets.index)
