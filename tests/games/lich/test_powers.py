"""The powers that work by themselves, and the Hunt's new tricks."""

import pytest
from pydantic import ValidationError

import dawnhold
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.powers import MOST_DICE
from tests.games.helpers import of
from tests.games.lich.hunts import SHIPPED, curse, fight, gear
from tests.games.lich.positions import (
    armour,
    blow,
    dice,
    end_round,
    faces,
    kinds,
    only,
    open_armour,
    play,
    playing,
    strike,
    use,
)


def damages(state):
    return [reading.damage for reading in state.view(0).readings.values()]


@pytest.mark.rule("LH-M6")
@pytest.mark.parametrize(
    ("mark", "boosted"),
    [
        ("paired", [2, 2, 2, 6, 6]),
        ("tripled", [2, 2, 2]),
        ("lone", [3, 4]),
        ("run", [2, 2, 2, 3, 4]),
    ],
)
def test_patterns_count_spent_dice_too(mark, boosted):
    charm = gear({"do": "boost", "dice": mark})
    state = fight("Wraith♠: 10♠ 9♠ 8♠", dice=[2, 2, 2, 3, 4, 6, 6], items=[charm])
    hits = [strike(state, face, "8♠" if face > 3 else "10♠")[0] for face in faces(state)]
    assert [hit.by.face for hit in hits if hit.damage + hit.wasted > hit.by.face] == boosted
    assert [hit.by.face for hit in hits if hit.boosts == ("Charm",)] == boosted


@pytest.mark.rule("LH-M6")
def test_a_changed_die_is_crafted_and_makes_new_pairs():
    charm = gear({"do": "boost", "dice": "paired"}, {"do": "boost", "dice": "crafted", "amount": 3})
    finger = gear(name="Finger", effect={"do": "nudge"})
    state = fight("Wraith♠: 10♠", dice=[4, 5, 1], items=[charm, finger])
    assert damages(state) == [4, 5, 1]
    use(state, "Finger", 4, face=5)
    assert damages(state) == [9, 6, 1]
    assert list(state.view(0).marks.values()) == [{"paired", "crafted"}, {"paired"}, set()]


@pytest.mark.rule("LH-M6")
def test_only_dice_from_the_reserve_are_kept():
    state = fight("Wraith♠: 10♠", dice=[4], items=[gear({"do": "boost", "dice": "kept"})])
    play(state, EndRound())
    assert damages(state) == [5, *faces(state)[1:]]


@pytest.mark.rule("LH-M7")
def test_boosts_come_before_doubling_and_a_die_deals_at_least_one():
    powers = {"do": "double", "faces": [3]}, {"do": "boost", "amount": -2}, {"do": "boost"}
    state = fight("Wraith♠: 3♠ 10♠", dice=[3, 1, 6], items=[gear(*powers)])
    assert damages(state) == [4, 1, 5]
    strike(state, 3, "3♠")
    assert not armour(state, "3♠")


@pytest.mark.rule("LH-M8")
def test_a_piercing_die_fits_every_weak_spot_but_not_through_protect():
    key = gear({"do": "pierce", "faces": [5]})
    state = fight("Zombie♠: A♥ 3♠", "Zombie♦ K♥: 2♣ 9♣", wave=3, dice=[5, 4], items=[key])
    assert open_armour(state) == {"A♥", "3♠", "9♣"}
    assert "only a 3" in state.why_not(blow(state, 4, "3♠"))
    assert strike(state, 5, "3♠")[0].boosts == ("Charm",)
    assert armour(state, "3♠").left == 1


@pytest.mark.rule("LH-M8")
def test_a_die_that_deals_enough_crushes_durable_armour():
    boost = gear({"do": "boost", "amount": SHIPPED.hunt.crush - 6})
    state = fight("Zombie♠: A♥ 3♠", dice=[5, 6], items=[boost])
    assert {action.die.face for action in of(Strike, state.legal())} == {6}
    assert f"or a die that deals {SHIPPED.hunt.crush}" in state.why_not(blow(state, 5, "A♥"))
    strike(state, 6, "3♠")
    assert armour(state, "3♠").left == 1


@pytest.mark.rule("LH-M9", "LH-M10")
def test_triggers_set_each_other_off_and_hit_the_weakest_armour():
    cleaver = gear({"when": "break", "do": "spill"}, name="Cleaver")
    keg = gear({"when": "break", "do": "blast", "amount": 3}, name="Keg")
    jar = gear({"when": "kill", "do": "guard"}, name="Jar")
    state = fight("Zombie♠: 9♥ 4♥", "Zombie♦: 5♥ 2♥", dice=[6], items=[cleaver, keg, jar])
    happened = strike(state, 6, "4♥")
    hits = [(hit.by, str(hit.armour.card), hit.damage) for hit in of(events.ArmourHit, happened)]
    assert hits[1:] == [("Cleaver", "5♥", 2), ("Keg", "5♥", 3), ("Keg", "9♥", 3)]
    assert [each.source for each in of(events.Triggered, happened)] == ["Cleaver", "Keg", "Keg"]


@pytest.mark.rule("LH-M9")
def test_a_limit_counts_for_one_round_and_only_what_took_effect():
    jar = gear({"when": "strike", "do": "heal", "limit": 1})
    state = fight("Wraith♠: 10♠ 9♠", dice=[1, 1, 1], items=[jar])
    assert kinds(strike(state, 1, "10♠")) == ["ArmourHit"]
    state.health = 20
    assert kinds(strike(state, 1, "10♠")) == ["ArmourHit", "Triggered", "Healed"]
    assert kinds(strike(state, 1, "10♠")) == ["ArmourHit"]
    end_round(state)
    assert "Healed" in kinds(strike(state, faces(state)[0], "9♠"))


@pytest.mark.rule("LH-M9")
@pytest.mark.parametrize(
    ("when", "fired"),
    [("strike", [1, 1, 1]), ("break", [0, 1, 1]), ("exact", [0, 1, 0]), ("kill", [0, 0, 1])],
)
def test_each_moment_of_a_strike(when, fired):
    charm = gear({"when": when, "do": "guard"})
    state = fight("Zombie♠: 8♥ 4♥", "Zombie♦: 2♥", dice=[5, 3, 6], items=[charm])
    blows = (5, "8♥"), (3, "8♥"), (6, "4♥")
    assert [kinds(strike(state, *each)).count("Guarded") for each in blows] == fired


@pytest.mark.parametrize(("when", "fired"), [("break", 1), ("exact", 0)])
def test_durable_armour_breaks_but_never_exactly(when, fired):
    charm = gear({"when": when, "do": "guard"})
    state = fight("Zombie♠: 8♥ 2♦", dice=[2], items=[charm])
    assert kinds(strike(state, 2, "2♦")).count("Guarded") == fired


@pytest.mark.rule("LH-M10")
def test_a_sweep_passes_over_covered_and_newly_risen_monsters():
    pyre = gear({"when": "break", "do": "sweep", "amount": 2, "limit": 1})
    columns = "Skeleton♠ Q♦: 4♥", "Zombie♦: 8♥", "Zombie♥ Q♠: 9♣ 10♣", "Ghoul♦: 8♣"
    state = fight(*columns, wave=4, dice=[4], deck="9♦", items=[pyre])
    hits = of(events.ArmourHit, strike(state, 4, "4♥"))
    assert [str(hit.armour.card) for hit in hits] == ["4♥", "9♣"]


@pytest.mark.rule("LH-M11")
def test_a_card_takes_health_through_a_guard_but_never_the_last():
    thorn = gear({"when": "strike", "do": "guard"}, {"when": "strike", "do": "hurt", "amount": 2})
    state = fight("Wraith♠: 10♠", dice=[1, 1, 1], health=4, items=[thorn])
    assert [(strike(state, 1, "10♠"), state.health)[1] for _ in range(3)] == [2, 1, 1]


@pytest.mark.rule("LH-M12")
def test_a_trigger_heals_no_more_than_the_last_round_cost():
    state = fight(
        "Wraith♠: 3♠", health=10, items=[gear({"when": "round", "do": "heal", "amount": 5})]
    )
    for _ in range(3):
        end_round(state)
    assert state.health == 10


@pytest.mark.rule("LH-M13")
def test_no_die_is_added_to_a_full_hand():
    horn = gear({"when": "strike", "do": "roll", "amount": 5, "limit": 1})
    mirror = gear(name="Mirror", effect={"do": "copy"})
    state = fight("Wraith♠: 10♠", dice=[1] * 8, items=[horn, mirror])
    strike(state, 1, "10♠")
    assert len(state.dice) == MOST_DICE
    assert state.view(0).items[1].why_not == "You already hold 10 dice."


@pytest.mark.rule("LH-M14")
def test_dice_are_split_and_joined():
    tools = [gear(name=verb, effect={"do": verb}, uses=2) for verb in ("split", "join")]
    state = fight("Wraith♠: 10♠", dice=[5, 1, 6], items=tools)
    splits = [(it.dice[0].face, it.face) for it in state.view(0).items[0].uses]
    assert splits == [(5, 1), (5, 2), (6, 1), (6, 2), (6, 3)]
    assert state.why_not(UseItem("join", dice(state, 1, 6)))
    assert (
        state.view(0).preview(UseItem("split", dice(state, 6), 2)).headline
        == "Turns 6 into 2 and 4"
    )
    use(state, "split", 6, face=2)
    assert faces(state) == [5, 1, 2, 4]
    use(state, "join", 1, 2)
    assert faces(state) == [5, 3, 4]
    use(state, "join", 5, 4)
    assert faces(state) == [6, 3, 3]


@pytest.mark.rule("LH-M15")
def test_an_item_with_two_uses_and_a_price():
    lancet = gear(effect={"do": "roll", "dice": 1}, uses=2, costs_health=1)
    state = fight("Wraith♠: 3♠", health=6, items=[lancet])
    use(state, "Charm")
    end_round(state)
    use(state, "Charm")
    use(state, "Charm")
    assert (state.health, state.why_not(UseItem("Charm"))) == (2, "Recharging: ready in 1 round.")
    end_round(state)
    assert state.why_not(UseItem("Charm")) == "You cannot pay with your last health."


@pytest.mark.rule("LH-M9")
@pytest.mark.parametrize(("held", "blocked"), [(2, 0), (3, 1), (5, 2)])
def test_the_end_of_a_round_counts_the_dice_beyond_the_reserve(held, blocked):
    lid = gear({"when": "end", "do": "guard", "limit": 2})
    state = fight("Wraith♠: 3♠", "Zombie♠: 2♠", "Ghoul♠: A♠", dice=[6] * held, items=[lid])
    cost = state.view(0).cost
    play(state, EndRound())
    assert cost.health == state.health == 27 + blocked
    assert cost.fired == (("Charm: blocks 1",), ("Charm: blocks 1 (twice)",), ())[blocked - 1]


@pytest.mark.rule("LH-M16")
@pytest.mark.parametrize(
    ("condition", "asked"), [({}, False), ({"faces": [4]}, True), ({"dice": "run"}, True)]
)
def test_the_reserve_is_asked_about_when_a_power_may_want_a_low_die(condition, asked):
    state = fight("Wraith♠: 10♠", dice=[6, 5, 4], items=[gear({"do": "boost", **condition})])
    assert (state.view(0).auto_reserve is None) == asked


@pytest.mark.rule("LH-M16")
def test_no_die_outlasts_a_fight():
    state = fight("Skeleton♠: 4♥", dice=[6, 5, 4, 1], items=[gear(effect={"do": "flip"})])
    assert only(strike(state, 4, "4♥"), events.DiceReserved).kept == ()
    assert (state.wave, len(state.dice)) == (2, 5)


def test_a_trigger_can_end_a_fight_as_a_round_begins():
    state = fight("Skeleton♠: 4♥", items=[gear({"when": "round", "do": "blast", "amount": 4})])
    happened = end_round(state)
    assert only(happened, events.MonsterDefeated).monster.name == "Skeleton"
    assert state.view(0).stage != "attack" or state.wave == 2


@pytest.mark.parametrize(
    ("power", "said"),
    [
        ({"when": "strike", "do": "roll"}, "needs a limit"),
        ({"when": "kill", "do": "spill"}, 'needs when = "break"'),
        ({"when": "end", "do": "guard", "faces": [1]}, "takes no dice or faces"),
        ({"when": "round", "do": "gain", "amount": 7}, "is a face"),
    ],
)
def test_a_power_that_makes_no_sense_is_refused(power, said):
    with pytest.raises(ValidationError, match=said):
        gear(power)


def test_house_rules_can_give_the_rulebooks_loot_a_power(tmp_path):
    (tmp_path / "mine.toml").write_text(
        "\n".join(
            f'[[item]]\nname = "{suit}"\nmonster = "Wraith"\nsuit = "{suit}"\n'
            'always = [{ do = "boost", amount = 9 }]'
            for suit in ("hearts", "diamonds", "spades", "clubs")
        )
    )
    state = dawnhold.new_match("lich", seed=3, rules=tmp_path).state.copy()
    boosted = [max(damages(state), default=0) > 9 for _ in playing(state)]
    assert (boosted[0], any(boosted)) == (False, True)


@pytest.mark.rule("LH-M6")
def test_a_new_round_forgets_which_dice_were_spent_or_crafted():
    charm = gear({"do": "boost", "dice": "crafted"}, {"do": "boost", "dice": "paired"})
    finger = gear(name="Finger", effect={"do": "nudge"})
    state = fight("Wraith♠: 10♠", dice=[4, 1], items=[charm, finger])
    use(state, "Finger", 4, face=5)
    strike(state, 1, "10♠")
    play(state, EndRound())
    state.dice = state.dice[:1]
    assert (damages(state), state.spent) == ([5], ())


@pytest.mark.rule("LH-M6")
@pytest.mark.parametrize("power", [{"do": "roll"}, {"do": "gain", "amount": 2}])
def test_a_die_that_a_power_adds_is_crafted(power):
    charm = gear({"when": "strike", "limit": 1, **power}, {"do": "boost", "dice": "crafted"})
    state = fight("Wraith♠: 10♠", dice=[1, 4], items=[charm])
    strike(state, 1, "10♠")
    assert damages(state) == [4, faces(state)[1] + 1]


@pytest.mark.rule("LH-M7")
def test_each_doubling_is_applied():
    state = fight("Wraith♠: 10♠", dice=[1], items=[gear(*[{"do": "double"}] * 3)])
    assert damages(state) == [8]


@pytest.mark.rule("LH-M9")
def test_the_curse_acts_first_and_then_the_items_as_they_were_taken():
    guard = {"when": "strike", "do": "guard"}
    items = gear(guard, name="Zither"), gear(guard, name="Amulet")
    state = fight("Wraith♠: 10♠", dice=[1], items=items, curses=[curse("Hex", guard)])
    state.curse = "Hex"
    fired = of(events.Triggered, strike(state, 1, "10♠"))
    assert [each.source for each in fired] == ["Hex", "Zither", "Amulet"]


@pytest.mark.rule("LH-M9")
@pytest.mark.parametrize("when", ["strike", "break", "kill"])
def test_what_a_blast_does_is_not_the_dies_doing(when):
    keg = gear({"when": "strike", "do": "blast", "amount": 4, "limit": 1}, name="Keg")
    charm = gear({"when": when, "faces": [1], "do": "guard"})
    state = fight("Wraith♠: 10♠", "Skeleton♦: 4♥", dice=[1], items=[keg, charm])
    happened = kinds(strike(state, 1, "10♠"))
    assert (happened.count("MonsterDefeated"), state.guard) == (1, int(when == "strike"))


@pytest.mark.rule("LH-M9")
def test_a_power_for_a_fights_start_acts_in_its_first_round_alone():
    state = fight("Wraith♠: 3♠", items=[gear({"when": "fight", "do": "guard"})])
    state.round = 0
    assert [kinds(end_round(state)).count("Guarded") for _ in range(3)] == [1, 0, 0]


@pytest.mark.rule("LH-M9")
@pytest.mark.parametrize(("face", "worn", "spilt"), [(6, "4♥", [2]), (4, "4♥", []), (1, "A♦", [])])
def test_only_what_is_left_over_from_brittle_armour_spills(face, worn, spilt):
    cleaver = gear({"when": "break", "do": "spill"}, {"do": "double", "faces": [1]})
    state = fight(f"Zombie♠: 9♥ {worn}", dice=[face], items=[cleaver])
    assert [hit.damage for hit in of(events.ArmourHit, strike(state, face, worn))[1:]] == spilt


@pytest.mark.rule("LH-M10")
def test_the_weakest_armour_has_least_left_and_is_the_leftmost_of_equals():
    keg = gear({"when": "strike", "do": "blast", "limit": 1})
    state = fight("Zombie♠: 2♠ 9♥", "Zombie♦: 5♥", dice=[4], items=[keg])
    assert str(of(events.ArmourHit, strike(state, 4, "9♥"))[1].armour.card) == "9♥"


@pytest.mark.rule("LH-M11")
def test_a_power_that_hurts_does_nothing_at_the_last_health():
    thorn = gear({"when": "strike", "do": "hurt"})
    state = fight("Wraith♠: 10♠", dice=[1, 1], health=2, items=[thorn])
    assert ["Triggered" in kinds(strike(state, 1, "10♠")) for _ in range(2)] == [True, False]


@pytest.mark.rule("LH-M13")
@pytest.mark.parametrize("held", [MOST_DICE - 1, MOST_DICE])
def test_a_power_gains_a_die_only_while_there_is_room(held):
    bell = gear(*[{"when": "strike", "do": "gain", "limit": 1}] * 3)
    state = fight("Wraith♠: 10♠", dice=[1] * held, items=[bell])
    strike(state, 1, "10♠")
    assert len(state.dice) == MOST_DICE


@pytest.mark.rule("LH-M13")
def test_an_item_rolls_only_as_many_dice_as_there_is_room_for():
    lancet = gear(effect={"do": "roll", "dice": 3})
    state = fight("Wraith♠: 10♠", dice=[1] * (MOST_DICE - 1), items=[lancet])
    use(state, "Charm")
    assert len(state.dice) == MOST_DICE


@pytest.mark.rule("LH-M14")
@pytest.mark.parametrize(("pair", "joined"), [((2, 4), [6]), ((3, 4), [6, 1])])
def test_a_total_of_six_joins_into_one_die_and_seven_into_two(pair, joined):
    state = fight("Wraith♠: 10♠", dice=pair, items=[gear(effect={"do": "join"})])
    use(state, "Charm", *pair)
    assert faces(state) == joined


@pytest.mark.rule("LH-M15")
def test_a_use_that_was_spent_in_the_last_fight_is_back_after_the_rest():
    state = fight("Skeleton♠: 4♥", dice=[1], items=[gear(effect={"do": "flip"}, uses=2)])
    state.offered = ("Charm",)
    use(state, "Charm", 1)
    assert only(strike(state, 6, "4♥"), events.ItemsRecharged).items[0].used == 0
