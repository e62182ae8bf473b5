"""The Hunt's course: hunters, offers, Dread, the Lich, levels and the score."""

from dataclasses import replace

import pytest

import dawnhold
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import Recover, TakeLoot
from dawnhold.games.lich.rules.combat import hit
from dawnhold.games.lich.rules.monster_phase import damage_of
from dawnhold.games.lich.rules.score import score
from dawnhold.games.lich.rules.summon import summon
from dawnhold.games.lich.state import put_monster
from tests.games.helpers import of
from tests.games.lich.hunts import (
    HUNTERS,
    SHIPPED,
    against_the_lich,
    curse,
    fight,
    gear,
    holding,
    new_hunt,
)
from tests.games.lich.positions import (
    end_round,
    kinds,
    new,
    only,
    open_armour,
    play,
    playing,
    roll,
    strike,
)

WRATH = curse("Wrath", {"do": "change", "number": "lich_damage", "by": 3}, of="Iron Crown")
CHILL = curse("Chill", {"do": "change", "number": "dice", "by": -2})


def destroy(state, column):
    """Strip the monster in a column, as an item would."""
    happened = []
    monster = next(each for each in state.monsters if each.column == column)
    for armour in monster.armour:
        hit(state, monster, armour, 99, "Test", happened)
        monster = monster.wearing(monster.armour[1:])
    return happened


def rests(state, pick):
    """Yield each wave's monsters and the offers that follow, winning every wave at once."""
    beaten = []
    while state.wave < 5:
        if state.view(0).stage == "loot":
            yield beaten, state.offers
            play(state, TakeLoot(state.offers[pick]))
        elif state.monsters:
            beaten = [monster.name for monster in state.monsters]
            while state.monsters:
                destroy(state, state.monsters[0].column)
        else:
            play(state, state.legal()[-1])


@pytest.mark.rule("LH-M1")
def test_the_hunt_deals_the_rulebooks_first_wave_and_leaves_that_game_alone():
    assert holding((), seed=4).armour_deck == new(4).armour_deck
    assert [m.card for m in holding((), seed=4).monsters] == [m.card for m in new(4).monsters]
    assert (new().rules.hunt, new().items, new().fights, new_hunt().fights) == (None, (), 4, 5)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"hunter": "Miser"}, "only Hunt mode has hunters"),
        ({"hunt": True, "hunter": "Misr"}, 'Did you mean "Miser"'),
        ({"hunt": True, "difficulty": "Dusk"}, "choose a --level"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, said):
    with pytest.raises(dawnhold.DawnholdError, match=said):
        dawnhold.new_match("lich", **options)


@pytest.mark.rule("LH-M2")
@pytest.mark.parametrize("hunter", SHIPPED.hunter, ids=HUNTERS)
def test_a_hunter_brings_its_health_and_tools(hunter):
    view = new_hunt(hunter=hunter.name.lower()).view(0)
    assert view.hunter == hunter
    assert [item.card for item in view.items] == list(hunter.tools)
    assert view.sources[hunter.name].text.startswith(f"{view.max_health} health.")


@pytest.mark.rule("LH-M3", "LH-M4")
@pytest.mark.parametrize("seed", range(4))
def test_three_new_items_are_offered_five_times_whatever_is_taken(seed):
    seen = list(rests(new_hunt(seed), 0))
    assert seen == list(rests(new_hunt(seed, "Miser"), 2))
    assert len({name for _, offers in seen for name in offers}) == 3 * len(seen) == 15
    for beaten, offers in seen:
        assert sum(bool(SHIPPED.items[name].curse) for name in offers) == ("Wraith" in beaten)


@pytest.mark.rule("LH-M5")
def test_a_face_down_item_has_no_power_and_a_cursed_one_stays_up():
    more = {"do": "change", "number": "dice", "by": 2}
    less = {"do": "change", "number": "healing", "by": -3}
    items = gear(more), gear(more, name="Hex", curse=[less])
    state = fight("Skeleton♠: 4♥", dice=[4], health=5, items=items)
    state.offered = ("Charm", "Hex")
    strike(state, 4, "4♥")
    assert list(state.legal()) == [Recover(), Recover(("Charm",))]
    odds = state.view(0).healing(["Charm", "Hex"]).odds
    rolled = only(play(state, Recover(("Charm",))), events.HealingRolled).faces
    assert state.health == 5 + max(0, sum(rolled) - 3)
    assert (min(odds), max(odds)) == (5 + max(0, len(rolled) - 3), 2 + 6 * len(rolled))
    assert len(state.dice) == 7


@pytest.mark.rule("LH-M17")
def test_dread_grows_each_round_and_gets_through_any_guard():
    state = fight("Wraith♠: 3♠", items=[gear({"when": "round", "do": "guard", "amount": 4})])
    first, dealt = state.view(0).dread_begins, {}
    while not state.result:
        now, foretold = state.round, state.view(0).cost.damage
        blow = only(end_round(state), events.MonsterAttacked)
        dealt[now] = blow.damage + blow.blocked
        assert blow.damage == foretold
    assert [dealt[first + n] for n in (-1, 0, 1, 2)] == [1, 2, 3, 4]


@pytest.mark.rule("LH-M18")
def test_the_lich_is_warded_and_only_he_attacks():
    state = against_the_lich(items=[gear(effect={"do": "smash", "damage": 9})])
    *phylacteries, lich = state.monsters
    assert [each.is_phylactery for each in phylacteries] + [lich.is_lich] == [True] * 4
    for phylactery in phylacteries:
        roll(state, 1, 2, 3)
        view = state.view(0)
        assert {view.lock(armour).label for armour in lich.armour} == {"Warded"}
        assert not {getattr(it, "armour", None) for it in view.legal} & {
            a.card for a in lich.armour
        }
        destroy(state, phylactery.column)
    assert {str(armour.card) for armour in lich.armour} <= open_armour(state)
    blow = only(end_round(against_the_lich()), events.MonsterAttacked)
    assert (blow.monster.is_lich, blow.damage) == (True, SHIPPED.lich.damage)


@pytest.mark.rule("LH-M19")
def test_a_phylactery_raises_its_servant_while_there_is_armour():
    state = against_the_lich()
    servant = only(destroy(state, 1), events.ServantRaised).monster
    assert (servant.name, servant.column) == (SHIPPED.phylactery[1].raises, 1)
    assert state.monsters[1] == servant
    assert len(servant.armour) == SHIPPED.monsters[servant.card].armour
    assert "ServantRaised" not in kinds(destroy(state, 1))
    state.armour_deck.cards = []
    assert "ServantRaised" not in kinds(destroy(state, 0))


@pytest.mark.rule("LH-M20")
def test_each_curse_is_shown_a_round_ahead_and_lasts_a_round():
    state = against_the_lich(curses=[WRATH, CHILL], health=99)
    assert state.curse is None
    for _ in range(4):
        shown, before = state.view(0).next_curse, state.curse
        end_round(state)
        assert before != state.curse == shown
        damage = SHIPPED.lich.damage + 3 * (shown == "Wrath")
        assert (len(state.dice), state.view(0).cost.damage) == (5 - 2 * (shown == "Chill"), damage)


@pytest.mark.rule("LH-M21")
@pytest.mark.parametrize("held_in", ["curse", "next_curse"])
def test_a_fallen_phylactery_lifts_its_curses_for_good(held_in):
    state = against_the_lich(curses=[WRATH, CHILL], health=99)
    state.curse = state.next_curse = "Chill"
    setattr(state, held_in, "Wrath")
    assert "CurseLifted" not in kinds(destroy(state, 1))
    assert only(destroy(state, 0), events.CurseLifted).name == "Wrath"
    assert getattr(state, held_in) is None
    turns = [only(end_round(state), events.CursesTurned) for _ in range(3)]
    assert {turn.next_curse for turn in turns} == {"Chill"}


@pytest.mark.rule("LH-M20")
@pytest.mark.parametrize(
    ("power", "shown_by"),
    [
        ({"when": "round", "do": "grow"}, "ArmourRegenerated"),
        ({"when": "round", "do": "enchant"}, "ArmourEnchanted"),
        ({"when": "round", "do": "mend"}, "ArmourRepaired"),
        ({"when": "roll", "dice": "kept", "do": "discard"}, "DieDiscarded"),
        ({"when": "roll", "dice": "kept", "do": "turn", "amount": 1}, "DieTurned"),
    ],
)
def test_a_curse_says_when_it_fires(power, shown_by):
    state = fight("Zombie♠: 8♥ 3♥", dice=[2, 6], curses=[curse("Hex", power)])
    strike(state, 2, "8♥")
    state.curse = "Hex"
    happened = play(state, state.legal()[-1])
    assert kinds(happened)[-2:] == ["Triggered", shown_by]
    assert happened[-2].source == "Hex"


@pytest.mark.rule("LH-M22", "LH-M24")
def test_the_servants_fall_with_the_lich_and_speed_scores():
    state = against_the_lich(health=7)
    for column in range(3):
        destroy(state, column)
    lich = state.monsters[-1]
    last = replace(
        lich.armour[0], durable=False, enchanted=False, damage=lich.armour[0].card.rank - 1
    )
    put_monster(state, lich.wearing((last,)))
    roll(state, 6)
    state.tally["rounds"] = SHIPPED.hunt.rounds - 6
    assert state.view(0).preview(state.legal()[-2]).headline == "Destroys the Lich"
    happened = strike(state, 6, str(last.card))
    assert (len(of(events.MonsterDefeated, happened)), state.result.won) == (4, True)
    assert score(state).lines == (
        ("5 fights", 500),
        ("7 monsters", 70),
        ("7 health", 35),
        ("6 rounds to spare", 6 * SHIPPED.hunt.round_points),
    )


@pytest.mark.rule("LH-M23")
def test_hardships_add_up_and_say_what_they_do():
    easy, hard = (holding((), level=level) for level in (0, 10))
    view = hard.view(0)
    assert view.hardships == SHIPPED.level
    assert [view.sources[it.name].text for it in view.hardships] == [
        it.about for it in view.hardships
    ]
    assert hard.max_health - easy.max_health == sum(it.health for it in SHIPPED.level)
    assert view.dread_begins < easy.view(0).dread_begins
    for wave, measure in ((2, lambda m: bool(m.mentor)), (5, lambda m: len(m.armour))):
        for state in (easy, hard):
            state.wave = wave
            summon(state, [])
        assert sum(map(measure, hard.monsters)) > sum(map(measure, easy.monsters))


def test_a_level_that_does_nothing_is_refused(tmp_path):
    (tmp_path / "mine.toml").write_text('[[level]]\nname = "Fog"\nabout = "It is foggy."')
    with pytest.raises(dawnhold.DawnholdError, match=r"(?s)mine\.toml.*does nothing"):
        dawnhold.new_match("lich", rules=tmp_path, hunt=True)


def test_house_rules_can_add_to_every_part_of_the_hunt(tmp_path):
    (tmp_path / "mine.toml").write_text("""
        [hunt]
        health = 90
        [[hunter]]
        name = "Giant"
        always = [{ do = "change", number = "dice", by = 3 }]
        [[hunt_item]]
        name = "Pebble"
        always = [{ when = "exact", dice = "lone", do = "gain", amount = 2 }]
        [[phylactery]]
        name = "Old Boot"
        replaces = "Iron Crown"
        suit = "clubs"
        armour = 1
        raises = "wraith"
        [[curse]]
        name = "Damp"
        phylactery = "old boot"
        always = [{ when = "end", do = "hurt" }]
        [[level]]
        name = "Fog"
        about = "It is foggy."
        always = [{ do = "boost", amount = -1, faces = [6] }]
    """)
    state = dawnhold.new_match(
        "lich", rules=tmp_path, seed=1, hunt=True, hunter="giant", level=11
    ).state.copy()
    met = {monster.name for _ in playing(state) for monster in state.monsters}
    assert {"Old Boot", "Lich"} <= met


@pytest.mark.rule("LH-M1", "LH-M23")
@pytest.mark.parametrize(
    ("level", "wave", "columns"), [(0, 2, [1, 2, 4]), (2, 1, []), (2, 2, [1, 2, 3, 4])]
)
def test_early_lessons_add_a_mentor_to_each_wave_after_the_first(level, wave, columns):
    state = new_hunt(level=level)
    state.wave = wave
    summon(state, [])
    assert [each.column + 1 for each in state.monsters if each.mentor] == columns


@pytest.mark.rule("LH-M23")
def test_hardships_arm_the_phylacteries_the_servants_and_the_lich_each_by_one():
    def numbers(level):
        state = new_hunt(level=level)
        state.wave = 5
        summon(state, [])
        worn, dealt = (
            [len(each.armour) for each in state.monsters],
            damage_of(state, state.monsters),
        )
        return *worn, len(only(destroy(state, 0), events.ServantRaised).monster.armour), *dealt

    more = [hard - easy for easy, hard in zip(numbers(0), numbers(10), strict=True)]
    assert (more[:4], more[4], more[5:]) == ([1, 1, 1, 0], 1, [0, 0, 0, 1])


@pytest.mark.rule("LH-M17", "LH-M18")
@pytest.mark.parametrize(("now", "dread"), [(9, 0), (10, 1), (11, 2)])
def test_dread_begins_in_round_ten_and_gives_a_phylactery_no_attack(now, dread):
    state = against_the_lich()
    state.round = now
    assert damage_of(state, state.monsters) == [0, 0, 0, SHIPPED.lich.damage + dread]


@pytest.mark.rule("LH-M20")
def test_a_curse_on_all_damage_counts_once_for_the_lich_and_for_a_servant():
    state = against_the_lich(curses=[curse("Hex", {"do": "change", "number": "damage", "by": 1})])
    destroy(state, 0)
    state.curse = "Hex"
    assert damage_of(state, state.monsters) == [2, 0, 0, SHIPPED.lich.damage + 1]


@pytest.mark.rule("LH-M20")
def test_a_curse_enchants_the_strongest_plain_armour_and_arms_the_barest_monster():
    hex_ = curse("Hex", {"when": "round", "do": "enchant"}, {"when": "round", "do": "grow"})
    state = fight("Zombie♠: 5♥ 9♥", "Zombie♠: 7♥", curses=[hex_])
    state.curse = "Hex"
    happened = end_round(state)
    assert str(only(happened, events.ArmourEnchanted).armour.card) == "9♥"
    assert only(happened, events.ArmourRegenerated).monster.column == 1


@pytest.mark.rule("LH-M20")
def test_a_curse_that_finds_the_armour_deck_empty_is_no_overrun():
    state = fight("Zombie♠: 9♥", deck="", curses=[curse("Hex", {"when": "round", "do": "grow"})])
    state.curse = "Hex"
    assert ("Triggered" in kinds(end_round(state)), state.result) == (False, None)


@pytest.mark.rule("LH-M24")
def test_a_slow_win_loses_nothing_and_only_a_win_scores_its_level():
    state = new_hunt(level=3)
    state.tally = {"waves": 4, "rounds": SHIPPED.hunt.rounds + 5}
    assert len(score(state).lines) == 2
    state.tally["waves"] = 5
    assert score(state).lines[3:] == (("0 rounds to spare", 0), ("Level 3", 150))
