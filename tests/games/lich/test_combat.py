import pytest

from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.events import ArmourHit, DiceReserved, RoundBegan
from tests.games.lich.positions import (
    armour,
    blow,
    card,
    cards,
    dent,
    dice,
    end_round,
    faces,
    kinds,
    only,
    open_armour,
    play,
    roll,
    strike,
    table,
)

BYSTANDER = "Wraith♣: 10♦"


@pytest.mark.rule("LH-23", "LH-28", "LH-29", "LH-31", "LH-32", "LH-33", "LH-R5", "LH-R9")
def test_brittle_damage_adds_up_over_rounds():
    state = table("Zombie♠: 5♠ 4♥", dice=[6])
    strike(state, 6, "5♠")
    assert (armour(state, "5♠").defence, armour(state, "5♠").damage, state.dice) == (10, 6, ())
    end_round(state)
    roll(state, 3, 1)
    strike(state, 3, "5♠")
    assert armour(state, "5♠").damage == 9
    strike(state, 1, "5♠")
    assert (armour(state, "5♠"), armour(state, "4♥").damage) == (None, 0)
    end_round(state)
    assert state.armour_deck.discards == cards("5♠")


@pytest.mark.rule("LH-R4", "LH-30")
def test_excess_is_lost():
    state = table("Zombie♠: 4♥ 5♦", dice=[6])
    hit = only(strike(state, 6, "4♥"), ArmourHit)
    assert (hit.damage, hit.wasted, hit.armour.left) == (4, 2, 0)
    assert (armour(state, "4♥"), armour(state, "5♦").damage) == (None, 0)


@pytest.mark.rule("LH-34", "LH-35", "LH-37", "LH-38", "LH-R5", "LH-R6")
def test_enchanted_durable_armour_takes_its_face_twice():
    state = table("Skeleton♦: 2♦", BYSTANDER, dice=[4, 1, 1, 2, 6])
    view = state.view(0)
    assert [die.face for die in state.dice if card("2♦") in view.targets(die)] == [2]
    assert "only a 2" in state.why_not(blow(state, 4, "2♦"))
    strike(state, 2, "2♦")
    end_round(state)
    assert armour(state, "2♦").left == 1
    roll(state, 2)
    assert "MonsterDefeated" in kinds(strike(state, 2, "2♦"))
    assert state.monster_deck.discards == cards("Skeleton♦")


@pytest.mark.rule("LH-34", "LH-36", "LH-39", "LH-R10")
def test_a_one_destroys_an_ace_and_the_mentor_is_gone_for_good():
    state = table("Skeleton♦ J♣: A♠", wave=2, dice=[1])
    state.mentor_deck.cards.remove(card("J♣"))
    assert "WaveSummoned" in kinds(strike(state, 1, "A♠"))
    assert state.mentor_deck.discards == cards("J♣")
    assert len(state.mentor_deck.cards) == 7


@pytest.mark.rule("LH-54", "LH-55", "LH-50", "LH-R7", "LH-R22")
def test_repair_mends_what_is_still_worn():
    state = table("Ghoul♦ J♣: 2♦ 6♣ 4♠", "Zombie♠: 9♥", wave=3, dice=[2, 5, 4, 3])
    for face, target in ((2, "2♦"), (5, "6♣"), (4, "4♠"), (3, "9♥")):
        strike(state, face, target)
    end_round(state)
    assert state.health == 28
    assert [each.damage for each in state.monsters[0].armour] == [0, 0]
    assert armour(state, "9♥").damage == 3


@pytest.mark.rule("LH-57", "LH-R14", "LH-15")
def test_protect_lifts_with_the_last_brittle_card():
    state = table("Zombie♣ K♦: 4♥ 3♦", "Zombie♥: 3♠ 9♠", wave=3, dice=[3, 4])
    assert "Protect" in state.why_not(blow(state, 3, "3♦"))
    assert open_armour(state) == {"4♥", "3♠", "9♠"}
    strike(state, 4, "4♥")
    assert "MonsterDefeated" in kinds(strike(state, 3, "3♦"))


@pytest.mark.rule("LH-48", "LH-64", "LH-52", "LH-R22", "LH-R23")
@pytest.mark.parametrize(("health", "left"), [(7, 0), (8, 0), (9, 1)])
def test_damage_adds_up(health, left):
    state = table("Zombie♣ J♣: 9♥", "Zombie♥ Q♣: 8♥", "Zombie♦ K♠: 9♠", wave=4, health=health)
    assert [event.damage for event in end_round(state)[1:4]] == [4, 3, 1]
    assert state.health == left
    assert (state.result and state.result.reason) == (None if left else "Out of health")


@pytest.mark.rule("LH-62", "LH-63", "LH-R15", "LH-R16")
def test_imposing_monsters_cover_neighbours_but_not_each_other():
    columns = "Zombie♥: 8♦", "Zombie♦ J♠: 4♣", "Ghoul♦ K♠: 9♣ 2♣", "Ghoul♥: 9♦"
    state = table(*columns, wave=4, dice=[4, 2])
    assert open_armour(state) == {"4♣", "9♣"}
    assert "Ghoul in column 3" in state.why_not(blow(state, 4, "9♦"))
    strike(state, 4, "4♣")
    assert open_armour(state) == {"8♦", "9♣"}


@pytest.mark.rule("LH-R15")
def test_gaps_never_close():
    state = table("Zombie♦ J♠: 4♣", None, "Zombie♥: 8♦", "Ghoul♥: 9♦", wave=4, dice=[4])
    assert open_armour(state) == {"4♣", "8♦", "9♦"}


@pytest.mark.rule("LH-R16")
def test_covered_monsters_are_safe_from_items_and_still_act():
    items = ["Femur Club", "Hexbreaker Claw"]
    state = table("Zombie♦ Q♠: 9♣", "Zombie♣ J♥: 8♣", wave=4, items=items)
    for item in items:
        assert "Imposing" in state.why_not(UseItem(item, armour=card("8♣")))
    dent(state, "8♣", 3)
    assert {"ArmourRepaired", "ArmourRegenerated"} < set(kinds(end_round(state)))
    assert state.health == 28


@pytest.mark.rule("LH-60", "LH-61", "LH-R17", "LH-R18")
def test_a_resistive_monster_rises_once_without_its_mentor():
    state = table("Zombie♦ Q♦: 4♠", wave=4, dice=[4, 4], deck="4♥ 5♦ 9♣")
    assert state.monsters[0].enraged
    strike(state, 4, "4♠")
    assert state.mentor_deck.discards == cards("Q♦")
    assert [each.defence for each in state.monsters[0].armour] == [4, 10]
    strike(state, 4, "4♥")
    end_round(state)
    assert state.health == 29
    roll(state, 5, 5)
    strike(state, 5, "5♦")
    assert "MonsterDefeated" in kinds(strike(state, 5, "5♦"))


@pytest.mark.rule("LH-R19")
@pytest.mark.parametrize(("deck", "worn"), [("8♥ 9♥", [2, 1]), ("8♥", [1, 1]), ("", [1])])
def test_resistive_takes_what_the_deck_has(deck, worn):
    state = table("Wraith♠ J♦: 4♥", BYSTANDER, wave=4, dice=[4], deck=deck)
    strike(state, 4, "4♥")
    assert [len(monster.armour) for monster in state.monsters] == worn
    assert state.result is None


@pytest.mark.rule("LH-58", "LH-50", "LH-R13", "LH-R14", "LH-R20")
def test_regenerated_armour_is_enchanted_and_protects():
    state = table("Skeleton♠ K♥: 3♠", wave=4, dice=[3], deck="4♠ 9♥")
    strike(state, 3, "3♠")
    end_round(state)
    roll(state, 3)
    assert [each.left for each in state.monsters[0].armour] == [1, 8]
    assert open_armour(state) == {"4♠"}


@pytest.mark.rule("LH-59", "LH-R20", "LH-R21", "LH-R9")
@pytest.mark.parametrize(("fifth", "ending"), [("9♦", None), ("", "Overrun")])
def test_overrun_needs_a_draw_that_is_due(fifth, ending):
    state = table(f"Wraith♠ Q♥: 8♥ 8♦ 9♥ 8♣ {fifth}", wave=4, deck="")
    state.armour_deck.discards = cards("10♥")
    end_round(state)
    assert (state.result and state.result.reason) == ending


@pytest.mark.rule("LH-R11", "LH-R21", "LH-R23")
@pytest.mark.parametrize("health", [30, 1])
def test_the_left_column_takes_the_last_card(health):
    columns = "Zombie♠ Q♥: 8♥ 8♦", None, "Zombie♣ J♥: 9♥ 9♦"
    state = table(*columns, wave=4, deck="10♥", health=health)
    overrun = end_round(state)[-2]
    assert [len(monster.armour) for monster in state.monsters] == [3, 2]
    assert (overrun.monster.column, state.result.reason) == (2, "Overrun")
    assert state.health == max(0, health - 2)


@pytest.mark.rule("LH-24", "LH-25", "LH-43", "LH-46", "LH-51", "LH-53")
def test_the_order_of_a_round():
    state = table("Zombie♠ J♥: 9♥", wave=4, dice=[2])
    state.items = (Held("Spare Hands", turned=3),)
    strike(state, 2, "9♥")
    assert kinds(play(state, EndRound())) == [
        "DiceReserved",
        "MonsterAttacked",
        "ArmourRepaired",
        "ArmourRegenerated",
        "ItemsRecharged",
        "RoundBegan",
    ]
    assert (state.round, state.items[0].turned) == (2, 2)


@pytest.mark.rule("LH-26", "LH-27", "LH-40", "LH-42", "LH-R1", "LH-R3", "LH-R8")
def test_two_dice_are_reserved_again_and_again_beside_five_new_ones():
    state = table(BYSTANDER, dice=[2, 6, 1, 5])
    kept = dice(state, 6, 5)
    events = play(state, EndRound())
    assert [die.face for die in only(events, DiceReserved).discarded] == [2, 1]
    assert (state.dice[:2], len(only(events, RoundBegan).rolled)) == (kept, 5)
    play(state, EndRound(kept))
    assert (state.dice[:2], len(state.dice)) == (kept, 7)


@pytest.mark.rule("LH-40", "LH-41", "LH-44", "LH-R8", "LH-R30")
def test_reserves_go_into_the_next_wave():
    state = table("Wraith♠: 4♥", dice=[4, 6, 6, 2])
    strike(state, 4, "4♥")
    assert state.why_not(EndRound(state.dice)) == "The reserve holds only 2 dice."
    events = kinds(play(state, EndRound(dice(state, 6, 6))))
    assert "LootDrawn" in events
    assert "MonsterAttacked" not in events
    assert (state.wave, faces(state)[:2], len(state.dice)) == (2, [6, 6], 7)


@pytest.mark.rule("LH-H6")
@pytest.mark.parametrize(
    ("column", "rolled", "health", "items", "kept"),
    [
        ("Zombie♠: 9♥", [1, 3], 30, [], [1, 3]),
        ("Zombie♠: 9♥", [1, 3, 6, 2], 30, [], [3, 6]),
        ("Zombie♠: 2♥", [6, 2, 5], 30, [], [6, 2]),
        ("Zombie♠ K♥: 9♥ 2♥", [6, 2, 1], 30, [], [6, 2]),
        ("Zombie♠ K♥: 9♥ 2♥", [6, 2, 5], 30, [], None),
        ("Zombie♠ K♥: 9♥ 2♥", [6, 2, 5], 1, [], [6, 5]),
        ("Zombie♠: 9♥", [6, 1, 5], 30, ["Sexton's Spade"], None),
    ],
)
def test_ending_a_round_asks_only_when_the_reserve_matters(column, rolled, health, items, kept):
    state = table(column, wave=3, dice=rolled, health=health, items=items)
    foretold, events = state.view(0).auto_reserve, play(state, EndRound())
    if kept is None:
        assert (foretold, events, state.view(0).stage) == (None, [], "reserve")
    else:
        assert only(events, DiceReserved).kept == foretold
        assert [die.face for die in foretold] == kept


@pytest.mark.rule("LH-45", "LH-R30")
def test_the_last_blow_of_wave_4_wins_at_once():
    state = table("Zombie♠: 4♥", wave=4, dice=[4, 6, 2, 1], health=3, items=["Knucklebones"])
    assert kinds(strike(state, 4, "4♥"))[-2:] == ["WaveCleared", "Ended"]
    assert (state.result.won, state.health) == (True, 3)


@pytest.mark.rule("LH-02")
def test_spent_and_unreserved_dice_go_back_to_the_pool():
    state = table("Zombie♠: 9♥ 8♥", dice=[6, 5, 4, 3, 1])
    spent, *left = state.dice
    strike(state, 6, "9♥")
    assert list(state.dice) == left
    play(state, EndRound(dice(state, 5, 4)))
    assert [die for die in state.dice if die in (spent, *left)] == left[:2]
    assert len(state.dice) == 2 + 5
    for die in (spent, *left[2:]):
        refusal = state.why_not(Strike(die, card("8♥")))
        assert refusal == "That die is not among your attack dice."
