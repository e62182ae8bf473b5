import re
from collections import Counter

import pytest

from dawnhold.engine.rng import Rng
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards import wording
from dawnhold.games.lich.rules.player_phase import attack
from dawnhold.games.lich.state import find_armour
from tests.games.helpers import of
from tests.games.lich.positions import (
    armour,
    blow,
    card,
    dent,
    dice,
    new,
    play,
    playing,
    setup,
    story_of,
    table,
)


def real_cost(state):
    after = state.copy()
    after.dice = ()
    happened = after.apply(EndRound())
    lost = after.result.code if after.result else None
    return after.health, lost, happened


@pytest.mark.parametrize(("seed", "difficulty"), [(3, "Standard"), (8, "Dead of Night")])
def test_forecasts_come_true(seed, difficulty):
    state, rng = new(seed, difficulty), Rng(seed)
    for _ in playing(state):
        view = state.view(0)
        if view.stage != "attack" or not view.monsters:
            continue
        health, lost, happened = real_cost(state)
        assert (view.cost.health, view.cost.ending) == (health, lost)
        for kind, foretold in (
            (events.ArmourRepaired, [t for t in view.cost.threats if t.repairs]),
            (events.ArmourRegenerated, [t for t in view.cost.threats if t.regenerates]),
        ):
            real = [event.monster.column for event in happened if isinstance(event, kind)]
            assert [threat.monster.column for threat in foretold] == real
        assert all(bool(item.uses) != bool(item.why_not) for item in view.items)
        if isinstance(action := rng.choice(view.legal), Strike | UseItem):
            preview = view.preview(action)
            attack(after := state.copy(), action, [])
            assert preview.defeats == (len(after.monsters) < len(state.monsters))
            if action.armour:
                found = find_armour(after, action.armour)
                assert preview.left == (found[1].left if found else 0)
            if after.monsters:
                assert (preview.cost.health, preview.cost.ending) == real_cost(after)[:2]


def test_a_preview_in_words():
    state = table("Skeleton♣: 9♥", "Zombie♦ K♥: 4♣ 2♣", "Ghoul♦ J♥: 8♠", wave=3, dice=[5, 4])
    dent(state, "9♥", 4)
    view = state.view(0)

    def words(face, target):
        preview = view.preview(blow(state, face, target))
        return preview.headline, *preview.details

    assert words(5, "9♥") == ("Defeats the Skeleton", "5 damage, none wasted", "Incoming 3 → 2")
    assert words(5, "4♣") == ("Destroys 4♣", "4 damage, 1 wasted", "Unlocks 2♣")
    assert words(4, "8♠")[::2] == (
        "Leaves 8♠ at 4 of 8",
        "Repair undoes this unless you destroy it this round",
    )
    assert view.preview(blow(state, 4, "2♣")) is None
    assert view.lock(armour(state, "2♣")).label == "Protected"


def test_a_revival_is_foretold_without_its_cards():
    state = table("Zombie♦ J♦: 4♠", wave=4, dice=[4])
    action, twin = blow(state, 4, "4♠"), state.determinize(0, Rng(9))
    preview = state.view(0).preview(action)
    assert preview == twin.view(0).preview(action)
    assert preview.headline == "The Zombie rises again with 2 armour"
    assert [each.card for each in preview.cost.threats[0].monster.armour] == []


def test_the_cost_of_an_overrun():
    state = table("Zombie♥ J♥: 9♠", "Ghoul♠ Q♣: 8♥", wave=4, deck="")
    dent(state, "9♠", 4)
    cost = state.view(0).cost
    assert (cost.damage, cost.health, cost.overrun) == (5, 25, True)
    assert [threat.notes for threat in cost.threats] == [
        ("Overruns you", "Repairs 4 damage", "Enraged"),
        ("Dangerous",),
    ]


@pytest.mark.parametrize(
    ("column", "rolled", "items", "good"),
    [
        ("Zombie♠: 9♥", [4, 5], [], True),
        ("Zombie♠: 9♥", [4, 4], [], False),
        ("Zombie♠: 9♥", [1, 1, 1], [], True),
        ("Zombie♠ J♥: 9♥", [1, 1, 1], [], False),
        ("Zombie♠: 2♥", [1, 3, 6], [], False),
        ("Zombie♠: 9♥", [], ["Femur Club"], True),
        ("Zombie♠: 9♥", [], ["Spare Hands"], False),
    ],
)
def test_whether_something_plainly_good_is_left(column, rolled, items, good):
    assert bool(table(column, wave=3, dice=rolled, items=items).view(0).good_left()) == good


def test_marked_dice_are_kept_and_the_highest_fill_the_room():
    state = table("Zombie♠: 9♥", dice=[6, 1, 3])
    kept = dice(state, 6, 1)
    play(state, state.view(0).end_round(dice(state, 1)))
    assert state.dice[:2] == kept


def test_events_alone_keep_a_table_in_step():
    state, happened = story_of(8, difficulty="Dead of Night")
    monsters, shown_dice, health = {}, {}, 25
    for event in happened:
        health = getattr(event, "health", health)
        match event:
            case events.WaveSummoned():
                monsters = {monster.column: monster for monster in event.monsters}
            case events.MonsterDefeated(monster):
                del monsters[monster.column]
            case events.RoundBegan():
                assert tuple(shown_dice.values()) == event.reserved
                shown_dice |= {die.id: die for die in event.rolled}
            case events.DiceRolled(rolled):
                shown_dice |= {die.id: die for die in rolled}
            case events.DieTurned(die) | events.DieCopied(die):
                shown_dice[die.id] = die
            case events.DieDiscarded(die) | events.ArmourHit(by=die) if not isinstance(die, str):
                del shown_dice[die.id]
            case events.DiceReserved():
                shown_dice = {k: die for k, die in shown_dice.items() if die not in event.discarded}
        if hasattr(event, "monster") and event.monster.column in monsters:
            monsters[event.monster.column] = event.monster
    assert (tuple(monsters.values()), health) == (state.monsters, state.health)


def test_the_story_counts_no_damage_past_the_last_health():
    state = table("Ghoul♠ Q♣: 8♥", wave=4, health=1)
    play(state, EndRound())
    assert dict(state.view(0).story)["Damage taken"] == 1


def test_cards_print_their_numbers():
    rules = setup().rules
    assert wording.item_text(rules.items["Skull Cup"]) == (
        "Discard a die to heal 1. After round 1, it heals only what the last round cost. "
        "Needs two monsters standing. Recharges in 1 round."
    )
    assert len({wording.item_text(item) for item in rules.item}) == 12
    assert new().view(0).card_name(card("Ghoul♥")) == "Ghoul ♥"


def test_dice_set_aside_raise_no_question_unless_the_round_is_fatal():
    for health, asked in ((30, False), (1, True)):
        state = table("Zombie♠: 9♥", dice=[4, 5], health=health)
        assert bool(state.view(0).good_left(state.dice)) == asked


@pytest.mark.parametrize("item", ["Crooked Finger", "Sexton's Spade", "Carrion Mirror"])
def test_a_fatal_round_is_not_ended_unasked_while_an_item_might_save_it(item):
    state = table("Zombie♠: 3♥", "Ghoul♠: 8♥", dice=[4], health=2, items=[item])
    assert state.view(0).good_left() == f"You would lose the game, and {item} is still ready."
    state.health = 3
    assert state.view(0).good_left() is None


def test_repair_is_not_said_to_undo_a_disenchantment():
    state = table("Zombie♠ J♥: 9♠", wave=3, items=["Hexbreaker Claw"])
    dent(state, "9♠", 4)
    assert state.view(0).preview(UseItem("Hexbreaker Claw", armour=card("9♠"))).details == ()


def test_a_blow_that_saves_or_wins_the_game_says_so():
    state = table("Zombie♠: 2♥", "Ghoul♠: 3♥", wave=4, dice=[2, 3], health=2)
    assert state.view(0).preview(blow(state, 2, "2♥")).details[-1] == "You would survive the round"
    play(state, blow(state, 2, "2♥"))
    assert state.view(0).preview(blow(state, 3, "3♥")).details == ("Wins the game",)


def test_a_tooth_that_cannot_heal_says_what_it_does_give():
    state = table("Zombie♠: 2♥", "Ghoul♠: 3♥", dice=[2], health=20, items=["Glutton's Tooth"])
    state.healing_limit = 20
    play(state, blow(state, 2, "2♥"))
    headline = state.view(0).preview(UseItem("Glutton's Tooth")).headline
    assert headline == "Raises your maximum health to 31, but heals nothing"


@pytest.mark.parametrize("item", setup().rules.item, ids=lambda item: item.name)
def test_an_item_prints_all_that_it_does(item):
    text, effect = wording.item_text(item), item.effect.model_dump()
    looted = item.when_looted.model_dump() if item.when_looted else {}
    figures = [n for n in (*effect.values(), *looted.values()) if type(n) is int and n]
    assert Counter(map(str, [*figures, item.recharge])) <= Counter(re.findall(r"\d+", text))
    for words, applies in {
        "two monsters": item.not_on_last_monster,
        "When taken": item.when_looted,
        "iscard a die": effect.get("costs_die"),
        "defeated a monster": effect.get("after_kill"),
        "only what the last round cost": effect.get("health"),
    }.items():
        assert (words in text) == bool(applies)


@pytest.mark.parametrize("suit", "♥♦♠♣")
def test_a_hag_names_the_suits_that_are_really_enchanted(suit):
    state = table(f"Wraith{suit} Q♥: 8♥ 8♦ 8♠ 8♣", wave=3)
    (monster,) = state.monsters
    real = " and ".join(str(each.card)[-1] for each in monster.armour if each.enchanted)
    assert wording.gist(state.powers, monster, "Amplify") == f"enchants {real}"
    assert f"enchants {real} armour" in state.view(0).monster_text(monster)


def test_a_kill_that_puts_an_item_out_of_use_says_so():
    state = table("Wraith♠: 2♥", "Wraith♦: 3♥", dice=[2], items=["Coffin Nail"])
    preview = state.view(0).preview(blow(state, 2, "2♥"))
    assert preview.headline == "Defeats the ♠ Wraith"
    assert "Too few monsters are then left for Coffin Nail" in preview.details
    play(state, blow(state, 2, "2♥"))
    assert not state.view(0).items[0].uses


def test_the_dice_said_to_be_kept_and_each_monsters_damage_come_true():
    state = new(5)
    for _ in playing(state):
        view = state.view(0)
        if view.stage == "attack":
            happened = state.copy().apply(EndRound())
            kept = [event.kept for event in of(events.DiceReserved, happened)]
            assert kept == ([] if view.auto_reserve is None else [view.auto_reserve])
            blows = of(events.MonsterAttacked, real_cost(state)[2])
            foretold = {t.monster.card: t.damage for t in view.cost.threats if not t.monster.pinned}
            assert foretold == {each.monster.card: each.damage for each in blows}


def test_the_healing_chart_matches_real_rests():
    state = table("Wraith♠: 4♥", dice=[4], defeated="Skeleton♠", health=22)
    play(state, blow(state, 4, "4♥"))
    healing, rng, seen = state.view(0).healing(["Femur Club"]), Rng(1), Counter()
    for _ in range(1000):
        (after := state.determinize(0, rng)).apply(healing.action)
        seen[after.health] += 1 / 1000
    assert dict(seen) == pytest.approx(healing.odds, abs=0.04)
    assert healing.full == pytest.approx(seen[30], abs=0.04)
    assert healing.expected == pytest.approx(sum((h - 22) * p for h, p in seen.items()), abs=0.2)
