"""The bots in the Hunt: their choices, their hints, and the simple plans that must not pay."""

import re

import pytest

from dawnhold.bots import ask
from dawnhold.bots.lich import greedy
from dawnhold.bots.lich.hints import explain
from dawnhold.bots.lich.planner import planner
from dawnhold.bots.lich.search_config import SEARCH_CONFIG
from dawnhold.engine.rng import Rng
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import EndRound, Strike, TakeLoot, UseItem
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.rules.dice import readings
from dawnhold.games.lich.rules.score import score
from dawnhold.games.lich.rules.summon import summon
from tests.games.helpers import of
from tests.games.lich.hunts import HUNTERS, ITEMS, SHIPPED, fight, gear, holding, new_hunt
from tests.games.lich.positions import dice, play, playing, roll

SHIELDS = "Winding Sheet", "Vampire's Fang", "Leech Jar", "Widow's Mite", "Bag of Teeth"


def finish_the_roll(state, bot=greedy):
    """Return the monsters that the bot leaves standing."""
    while state.monsters and not isinstance(action := ask(bot, state, Rng(0)), EndRound):
        play(state, action)
    return [monster.name for monster in state.monsters]


def offered(held, *offers):
    state = new_hunt(hunter="Miser")
    state.items, state.offers = tuple(map(Held, held)), offers
    return state


def test_greedy_plans_with_what_dice_really_deal():
    charm = gear({"do": "boost", "faces": [1], "amount": 8})
    state = fight("Skeleton♠: 9♥", "Zombie♠: 3♥", "Ghoul♠: 10♠", dice=[1, 1, 2], items=[charm])
    assert finish_the_roll(state) == ["Ghoul"]


def test_greedy_splits_a_die_for_two_weak_spots():
    state = fight("Zombie♠: 2♥ 3♥", dice=[6, 5, 4], items=[gear(effect={"do": "split"})])
    assert ask(greedy, state, Rng(0)) == UseItem("Charm", dice(state, 5), 2)


def test_greedy_buys_dice_only_when_they_should_pay():
    lancet = gear(effect={"do": "roll", "dice": 2}, costs_health=1)
    horde = "Skeleton♠: 8♥", "Zombie♠: 9♥", "Ghoul♠: 8♦", "Wraith♠: 9♦"
    assert ask(greedy, fight(*horde, dice=[3], items=[lancet]), Rng(0)) == UseItem("Charm")
    assert isinstance(ask(greedy, fight(horde[0], dice=[4, 4], items=[lancet]), Rng(0)), Strike)


def test_the_expert_finds_the_chain_that_greedy_does_not_plan():
    keg = gear({"when": "break", "faces": [6], "do": "sweep", "amount": 9})
    horde = "Skeleton♠: 3♥", "Zombie♠: 9♥", "Ghoul♠: 9♦", "Wraith♠: 6♦ 2♠"
    assert len(finish_the_roll(fight(*horde, dice=[6, 3], items=[keg]), planner)) <= 2


def test_greedy_picks_with_regard_to_what_it_holds():
    offers = "Bag of Teeth", "Twin Daggers"
    assert ask(greedy, offered((), *offers), Rng(0)) == TakeLoot("Twin Daggers")
    hint = SEARCH_CONFIG.advise(greedy, offered(["Widow's Mite", "Black Candle"], *offers), Rng(0))
    assert hint.action == TakeLoot("Bag of Teeth")
    assert "It combines with your Widow's Mite" in hint.reason


def test_greedy_uses_every_item_that_can_be_used():
    active = {name for name, item in SHIPPED.items.items() if item.effect}
    active -= {item.name for item in SHIPPED.item}
    used = set()
    for seed, hunter in enumerate(HUNTERS):
        state = holding([name for name in ITEMS if name in active][seed::4], seed, hunter)
        used |= {action.card_used() for action in playing(state)}
    assert active <= used


@pytest.mark.parametrize("kit", range(4))
def test_a_hint_can_be_played_and_comes_true(kit):
    state, rng = holding(ITEMS[kit::9], kit, HUNTERS[kit], health=45), Rng(kit)
    for chosen in playing(state):
        if rng.below(12) and not isinstance(chosen, TakeLoot):
            continue
        action = rng.choice([chosen, rng.choice(state.legal())])
        advice = explain(state, action, state.legal())
        assert advice == explain(state.determinize(0, rng), action, state.legal())
        assert re.search(r"\d", advice.reason)
        after = state.copy()
        happened = [event for each in advice.plan for event in play(after, each)]
        if lost := re.search(r"(?:you lose|taking) (\d+)", advice.reason):
            assert int(lost[1]) == sum(it.damage for it in of(events.MonsterAttacked, happened))
        if left := re.search(r"you go on with (\d+) di", advice.reason):
            assert int(left[1]) == len(after.dice)
        assert ("you win" in advice.reason) <= bool(after.result and after.result.won)
        for name in re.findall(r"(?:, |and )([A-Z][\w ]+) is lifted", advice.reason):
            assert name in {event.name for event in of(events.CurseLifted, happened)}


@pytest.mark.parametrize("hunter", HUNTERS)
def test_stalling_gains_no_health_no_dice_and_no_points(hunter):
    """The player has every shield, and puts off the last blow of a fight for some rounds."""
    start = holding(SHIELDS, 2, hunter)
    start.health = start.healing_limit = 9
    start.monsters = fight("Skeleton♠: 3♥").monsters
    start.tally = {"waves": 4}
    ends = []
    for waited in range(8):
        state = start.copy()
        state.wave = 5
        while state.round <= waited:
            state.next_curse = None
            play(state, state.legal()[-1])
        roll(state, 3)
        play(state, of(Strike, state.legal())[0])
        ends.append((state.health, score(state).total))
    assert max(health for health, _ in ends) == ends[0][0]
    assert all(points < ends[0][1] for _, points in ends[1:])


def test_a_player_who_hides_behind_every_shield_still_falls():
    state = holding((*SHIELDS, "Coffin Lid", "Iron Stake"), 2, "Miser")
    while not state.result:
        play(state, (of(UseItem, state.legal()) or state.legal()[-1:])[0])
    assert (state.wave, state.result.won) == (1, False)


@pytest.mark.parametrize("hunter", HUNTERS)
def test_no_round_is_endless_even_with_every_item(hunter):
    state, rng = holding(ITEMS, 3, hunter, health=99), Rng(1)
    state.wave = 5
    summon(state, [])
    for _ in range(100):
        if not (moves := of(Strike | UseItem, state.legal())):
            return
        play(state, rng.choice(moves))
    pytest.fail("the round never ran out of moves")


@pytest.mark.parametrize("effect", [{"do": "reroll"}, {"do": "roll", "dice": 2}])
def test_a_hint_to_roll_gives_the_damage_that_the_dice_then_deal(effect):
    boosts = (
        {"do": "boost", "dice": "lone", "amount": -3},
        {"do": "boost", "dice": "crafted", "amount": 2},
    )
    state = fight("Wraith♠: 10♥ 9♥ 8♥", dice=[6, 2, 2, 5], items=[gear(*boosts, effect=effect)])
    use = UseItem("Charm", tuple(dice(state, 6, 5)) if effect["do"] == "reroll" else ())
    said = re.search(r"deal ([\d.]+) on average, against 9 now", explain(state, use, []).reason)
    dealt = 0
    for seed in range(1000):
        (after := state.determinize(0, Rng(seed))).apply(use)
        dealt += sum(reading.damage for reading in readings(after))
    assert dealt / 1000 == pytest.approx(float(said[1]), abs=0.4)
