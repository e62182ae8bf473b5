from collections import Counter
from itertools import product

import pytest

from dawnhold.games.lich.actions import Recover, TakeLoot
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.events import HealingRolled, LootDrawn, WaveSummoned
from dawnhold.games.lich.rules import deals
from tests.dice import Loaded
from tests.games.lich.positions import (
    cards,
    end_round,
    kinds,
    new,
    only,
    play,
    playing,
    story_of,
    strike,
    table,
)


@pytest.fixture
def healing_roll(monkeypatch):
    real = deals.stream

    def script(*faces):
        def stream(deal, *purpose):
            return Loaded(*faces) if purpose[0] == "healing" else real(deal, *purpose)

        monkeypatch.setattr(deals, "stream", stream)

    return script


def resting(defeated, health=10, items=()):
    """Just after a Wraith has fallen as the last monster of a wave."""
    state = table("Wraith♠: 4♥", dice=[4], defeated=defeated, health=health)
    state.items = tuple(items)
    return state, strike(state, 4, "4♥")


@pytest.mark.rule("LH-65", "LH-67", "LH-68", "LH-69", "LH-70", "LH-71", "LH-75", "LH-R26")
def test_the_order_of_a_rest():
    old = Held("Spare Hands", turned=3), Held("Coffin Nail", face_down=True)
    state, events = resting("Skeleton♠ Ghoul♦", items=old)
    assert kinds(events)[-1] == "LootDrawn"
    assert set(state.legal()) == {TakeLoot("Femur Club"), TakeLoot("Carrion Mirror")}
    assert kinds(play(state, TakeLoot("Femur Club"))) == ["LootTaken", "ItemsRecharged"]
    assert state.items == (Held("Spare Hands"), Held("Coffin Nail"), Held("Femur Club"))
    assert kinds(play(state, Recover()))[:3] == ["HealingRolled", "Healed", "LootReturned"]
    assert sorted(state.monster_deck.discards) == cards("Ghoul♦ Wraith♠")


@pytest.mark.rule("LH-01", "LH-66", "LH-R25")
def test_loot_comes_from_all_the_fallen():
    state, drawn_from = new(3), []
    for _ in playing(state):
        if state.loot and len(drawn_from) < state.wave:
            taken = len(state.items) - (state.wave - 1)
            assert len(state.loot) + taken == 3
            drawn_from.append(3 + len(state.monster_deck.discards))
    assert drawn_from == [4, 7, 10]
    assert (state.result.won, state.wave, state.tally["monsters"]) == (True, 4, 16)


@pytest.mark.rule("LH-66")
def test_loot_is_shuffled():
    drawn = set()
    for deal in range(12):
        state = table("Wraith♠: 4♥", dice=[4], defeated="Zombie♥ Zombie♦ Zombie♣")
        state.deal = deal
        drawn.add(frozenset(only(strike(state, 4, "4♥"), LootDrawn).cards))
    assert len(drawn) == 4


@pytest.mark.rule("LH-69", "LH-73", "LH-R26")
def test_three_wraiths_give_no_loot_but_the_rest_recharges_and_heals(healing_roll):
    healing_roll(4)
    state, _ = resting("Wraith♥ Wraith♦", items=[Held("Spare Hands", turned=2)])
    play(state, Recover())
    assert (state.items, state.health) == ((Held("Spare Hands"),), 14)
    assert len(state.monster_deck.discards) == 3


@pytest.mark.rule("LH-72", "LH-73", "LH-74", "LH-R27", "LH-R28")
def test_items_turned_down_heal_and_sit_out_the_wave(healing_roll):
    healing_roll(4, 5, 3)
    state, _ = resting("Wraith♥ Skeleton♠", health=22, items=[Held("Spare Hands", turned=1)])
    events = play(state, Recover(("Spare Hands", "Femur Club")))
    assert (only(events, HealingRolled).faces, state.health) == ((4, 5, 3), 30)
    end_round(state)
    assert [item.why_not for item in state.view(0).items] == ["Face down until the next rest."] * 2


@pytest.mark.rule("LH-51", "LH-R27")
def test_a_partial_recharge_leaves_an_item_face_down():
    state, down = table("Wraith♠: 4♥"), Held("Femur Club", face_down=True)
    state.items = Held("Spare Hands", turned=2), down
    end_round(state)
    assert state.items == (Held("Spare Hands", turned=1), down)


@pytest.mark.rule("LH-65", "LH-70")
def test_an_item_that_sat_out_the_wave_is_face_up_before_the_healing():
    state, _ = resting("Wraith♥ Wraith♦", items=[Held("Femur Club", face_down=True)])
    assert (state.view(0).stage, state.items) == ("heal", (Held("Femur Club"),))


@pytest.mark.rule("LH-H7")
@pytest.mark.parametrize(("health", "asked"), [(28, True), (29, False), (30, False)])
def test_nothing_is_asked_that_has_one_answer(health, asked):
    state, events = resting("Wraith♥ Skeleton♠", health=health)
    assert state.items == (Held("Femur Club"),)
    assert ("WaveSummoned" not in kinds(events)) == asked


def test_healing_odds_match_every_roll(healing_roll):
    state, _ = resting("Wraith♥ Skeleton♠", health=22)
    forecast, found = state.view(0).healing(["Femur Club"]), Counter()
    for roll in product(range(1, 7), repeat=forecast.dice):
        healing_roll(*roll)
        play(after := state.copy(), forecast.action)
        found[after.health] += 1 / 36
    assert forecast.odds == pytest.approx(dict(found))
    assert forecast.full == pytest.approx(15 / 36)
    assert forecast.expected == pytest.approx(sum((h - 22) * p for h, p in found.items()))


def test_dusk_heals_with_two_free_dice_and_the_night_deals_every_mentor():
    _, events = story_of(3, difficulty="Dusk")
    rolls = [event for event in events if isinstance(event, HealingRolled)]
    assert [len(roll.faces) - len(roll.turned_down) for roll in rolls] == [2, 2, 2]
    state, events = story_of(3, difficulty="Dead of Night")
    assert sum(isinstance(event, WaveSummoned) for event in events) == 4
    assert state.mentor_deck.cards == []
