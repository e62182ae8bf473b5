"""Playing cards through units: Supporters, equipment, Actions and Items."""

import pytest

from dawnhold.games.zones.actions import Break, Equip, Play
from dawnhold.games.zones.events import Discarded, Drew, Healed
from tests.games.zones.duel import Duel, at

rule = pytest.mark.rule


@rule("ZON-02", "ZON-03")
def test_each_unit_plays_one_card_a_turn():
    duel = Duel(hand=["Axe", "Bow", "Plate"]).friend("Angel", "a5")
    assert duel.refuses(Play("Nobody", "Axe", at("c1")), "no unit")
    duel.play("c1", "Axe", "c1")
    assert duel.refuses(duel.playing("c1", "Bow", "c1"), "already played")
    duel.play("a5", "Bow", "a5")
    duel.end()
    duel.end()
    assert duel.allows(duel.playing("c1", "Plate", "c1"))


@rule("ZON-04", "ZON-R16", "ZON-R18")
def test_a_play_by_effect_is_free_uses_up_the_play_and_its_supporter_acts_at_once():
    duel = Duel(hand=["Order", "Order", "Pawn", "Guard", "Axe"])
    duel.friend("Angel", "c2").friend("Demon", "b2").play("c1", "Order", "c2")
    duel.play("c2", "Pawn", "c3")
    assert len(duel.ours.deck.cards) == 10
    assert duel.refuses(duel.playing("c2", "Axe", "c2"), "already played")
    assert duel.refuses(duel.playing("b2", "Order", "c2"), "could still play")
    assert duel.allows(duel.moving("c3", "c4"))
    assert duel.allows(duel.playing("c3", "Axe", "c3"))


@rule("ZON-05", "ZON-R19")
@pytest.mark.parametrize("condition", ["played", "waiting"])
def test_ignoring_conditions_lifts_the_units_own_limits_and_no_other(condition):
    duel = Duel(hand=["Again", "Sword", "Cursed Blade"]).friend("Pawn", "c2", **{condition: True})
    duel.play("c1", "Again", "c2")
    assert {action.card for action in duel.state.legal()} == {"Sword"}
    duel.play("c2", "Sword", "c2")
    assert duel["c2"].equipment == ("Sword",)


@rule("ZON-08", "ZON-09")
@pytest.mark.parametrize("card", ["Pawn", "Flag"])
def test_a_supporter_or_fortification_arrives_in_an_empty_zone_in_reach(card):
    duel = Duel(hand=[card]).enemy("Guard", "b1")
    assert duel.labels(duel.view.plays(card)["Hero"]) == {"c2", "d1"}
    assert duel.refuses(duel.playing("c1", card, "b1"), "empty zone")


@rule("ZON-31", "ZON-33", "ZON-R16")
def test_a_supporter_is_paid_for_and_waits():
    duel = Duel("c1", "c3", ["Pawn", "Axe", "Bow"]).friend("Angel", "b2")
    duel.play("c1", "Pawn", "c2")
    assert len(duel.ours.deck.cards) == 7
    acts = duel.moving("c2", "d2"), duel.attacking("c2", "c3"), duel.playing("c2", "Bow", "c2")
    assert all(duel.refuses(action, "just arrived") for action in acts)
    duel.play("b2", "Axe", "c2")
    duel.end()
    assert not duel["c2"].waiting
    duel.end()
    assert all(map(duel.allows, acts))


@rule("ZON-31", "ZON-42", "ZON-44", "ZON-51", "ZON-B10")
@pytest.mark.parametrize(
    ("card", "cost", "zone"),
    [("Pawn", 3, "c2"), ("Sword", 2, "c1"), ("Mail", 1, "c1"), ("Flag", 2, "c2")],
)
def test_a_cost_comes_off_the_top_of_the_deck_or_the_play_is_refused(card, cost, zone):
    short = Duel(hand=[card, "Axe"], deck=cost - 1)
    assert short.refuses(short.playing("c1", card, zone), f"costs {cost}")
    assert short.allows(short.playing("c1", "Axe", "c1"))
    duel = Duel(hand=[card])
    duel.ours.deck.cards = ["Bolt", *["Oil"] * cost]
    duel.play("c1", card, zone)
    assert (duel.ours.deck.cards, duel.ours.deck.discards) == (["Bolt"], ["Oil"] * cost)


@rule("ZON-32", "ZON-R11")
def test_there_is_no_fourth_supporter_even_by_effect():
    duel = Duel(hand=["Pawn", "Order"]).friend("Guard", "c2").friend("Guard", "a1")
    duel.enemy("Guard", "a5")
    assert duel.allows(duel.playing("c1", "Pawn", "d1"))
    assert duel.allows(duel.playing("c1", "Order", "c2"))
    duel.friend("Guard", "a2")
    assert duel.refuses(duel.playing("c1", "Pawn", "d1"), "3 Supporters")
    assert not duel.allows(duel.playing("c1", "Order", "c2"))


@rule("ZON-12", "ZON-39", "ZON-43", "ZON-45", "ZON-R11", "ZON-R12")
def test_equipment_adds_up_to_three_cards():
    duel = Duel(hand=["Plate"]).set("c1", equipment=("Sword", "Axe", "Mail"))
    assert duel["c1"].totals == (22, 6, 2, 0, 2, 2)
    assert duel.refuses(duel.playing("c1", "Plate", "c1"), "carries 3")
    assert duel.set("c1", equipment=("Sword", "Axe", "Bow"))["c1"].totals[-2:] == (3, 1)
    assert duel.set("c1", equipment=("Mail", "Plate"))["c1"].totals[-2:] == (1, 2)


@rule("ZON-13", "ZON-15", "ZON-37", "ZON-R13")
def test_cursed_equipment_asks_only_who_bears_it():
    duel = Duel(hand=["Cursed Blade"] * 2).friend("Demon", "c2")
    assert duel.refuses(duel.playing("c1", "Cursed Blade", "c1"), "only a Demon")
    assert duel.refuses(duel.playing("c2", "Cursed Blade", "c1"), "only a Demon")
    duel.play("c1", "Cursed Blade", "c2")
    assert duel.refuses(duel.playing("c2", "Cursed Blade", "c2"), "already carries Cursed Blade")


@rule("ZON-14", "ZON-35", "ZON-36", "ZON-37", "ZON-38")
def test_each_grade_fits_its_own_kinds_unless_a_card_says_otherwise():
    duel = Duel(hand=["Axe", "Plate", "Cursed Blade", "Holy Blade"])
    duel.friend("Angel", "a1").friend("Demon", "a3").friend("Pawn", "a5")
    duel.friend("Guard", "e1", equipment=("Grey Sigil",))
    everyone = ["Hero", "Angel", "Demon", "Pawn", "Guard"]
    assert list(duel.view.plays("Axe")) == list(duel.view.plays("Plate")) == everyone
    assert list(duel.view.plays("Cursed Blade")) == ["Demon", "Guard"]
    assert list(duel.view.plays("Holy Blade")) == ["Angel", "Guard"]


@rule("ZON-15")
def test_equipment_goes_only_to_a_friend_in_reach():
    duel = Duel(hand=["Axe"]).friend("Pawn", "c3").enemy("Pawn", "b1")
    assert duel.refuses(duel.playing("c1", "Axe", "c3"), "beyond")
    assert duel.refuses(duel.playing("c1", "Axe", "b1"), "one of your units")


@rule("ZON-41", "ZON-R10")
def test_a_unit_falls_when_its_bonus_health_breaks():
    duel = Duel(hand=["Shatter"]).enemy("Angel", "c2", damage=11, equipment=("Mail", "Axe"))
    duel.play("c1", "Shatter", "c2")
    duel.do(Break("Mail"))
    assert (duel.theirs.removed, duel.theirs.deck.discards) == (("Angel",), ["Mail", "Axe"])


@rule("ZON-40")
def test_counters_stay_on_the_bearer_when_its_equipment_goes():
    duel = Duel(hand=["Burn", "Shatter"]).friend("Pawn", "b2")
    duel.enemy("Angel", "c2", equipment=("Mail",)).attack("c1", "c2")
    duel.play("c1", "Burn", "c2")
    assert duel["c2"].equipment == ("Mail",)
    duel.play("b2", "Shatter", "c2")
    assert (duel["c2"].equipment, duel["c2"].damage, duel["c2"].has("Burn")) == ((), 3, True)


@rule("ZON-46", "ZON-R15")
def test_an_equipped_supporter_is_a_basic_accessory_without_its_text():
    duel = Duel(hand=["Soul Bond", "Zapper", "Pawn"]).enemy("Pawn", "c2")
    duel.friend("Guard", "a1").friend("Guard", "a3")
    assert not duel.allows(duel.playing("c1", "Zapper", "c1"))
    duel.play("c1", "Soul Bond", "c1")
    duel.do(Equip("Zapper"))
    assert (duel["c1"].equipment, duel["c1"].totals) == (("Zapper",), (23, 3, 2, 0, 1, 2))
    assert duel.refuses(duel.using("c1", "Zapper", "c2"), "no power")
    assert duel.allows(duel.playing("a1", "Pawn", "a2"))


@rule("ZON-11", "ZON-16")
@pytest.mark.parametrize("card", ["Bolt", "Bomb"])
def test_an_aid_uses_the_reach_of_its_unit(card):
    duel = Duel("c1", "c3", [card])
    action = duel.playing("c1", card, "c3")
    assert duel.refuses(action, "beyond")
    assert duel.set("c1", equipment=("Axe",)).allows(action)
    assert duel.enemy("Pawn", "c2").refuses(action, "in the way")


@rule("ZON-17", "ZON-18", "ZON-R24")
def test_powers_use_the_units_reach_and_take_the_place_of_its_attack():
    duel = Duel("c1", "c3").set("c1", equipment=("Wand",)).friend("Zapper", "a3")
    assert duel.refuses(duel.using("a3", "Zapper", "c3"), "beyond")
    duel.set("a3", equipment=("Axe",)).do(duel.using("a3", "Zapper", "c3"))
    duel.do(duel.using("c1", "Wand", "c3"))
    assert duel["c3"].damage == 2
    assert duel.refuses(duel.attacking("c1", "c3"), "already")
    assert not duel.set("c1", attacked=False, statuses=["Blind"]).view.powers("Hero")[0].aims


@rule("ZON-47", "ZON-49", "ZON-50", "ZON-R4")
def test_one_item_a_turn_resolves_is_discarded_and_draws():
    duel = Duel("a1", "c4", ["Salve", "Salve", "Bolt"])
    duel.friend("Angel", "c3", damage=4).friend("Demon", "b4")
    events = duel.play("c3", "Salve", "c3")
    assert [type(event) for event in events[1:]] == [Healed, Discarded, Drew]
    assert (duel["c3"].damage, duel.ours.hand) == (1, ["Salve", "Bolt", "Pawn"])
    assert duel.refuses(duel.playing("b4", "Salve", "b4"), "already played an Item")
    assert duel.refuses(duel.playing("c3", "Bolt", "c4"), "already played a card")
    assert duel.allows(duel.playing("b4", "Bolt", "c4"))
    duel.end()
    duel.end()
    assert duel.allows(duel.playing("b4", "Salve", "b4"))


@rule("ZON-47", "ZON-48", "ZON-R17")
def test_an_action_is_free_resolves_and_is_discarded():
    duel = Duel("c1", "c2", ["Bolt"], deck=0)
    duel.play("c1", "Bolt", "c2")
    assert (duel["c2"].damage, duel.ours.hand, duel.ours.deck.discards) == (3, [], ["Bolt"])
    assert duel["c1"].played


@rule("ZON-R18", "ZON-50")
@pytest.mark.parametrize("one_played", [True, False])
def test_an_item_by_effect_is_outside_the_limit_and_still_draws(one_played):
    duel = Duel(hand=["Order", "Oil"]).friend("Angel", "c2")
    duel.ours.item_played = one_played
    duel.play("c1", "Order", "c2")
    duel.play("c2", "Oil", "c2")
    assert (duel.ours.hand, duel.ours.deck.discards) == (["Pawn"], ["Oil", "Order"])
    assert (duel.ours.item_played, duel["c2"].totals.attack) == (one_played, 3)
    duel.end()
    assert duel["c2"].totals.attack == 2


@rule("ZON-R27")
def test_an_effect_plays_no_card_that_brings_out_another():
    duel = Duel(hand=["Again", "Axe", "Bolt"]).friend("Silver Herald", "c2").enemy("Pawn", "c3")
    duel.do(duel.using("c2", "Silver Herald", "c2"))
    assert duel.refuses(duel.playing("c2", "Again", "c2"), "yet another")


def test_the_discards_can_be_played_from():
    duel = Duel(hand=["Raise the Fallen"])
    assert "Discard Pile" in duel.view.why_not_play("Raise the Fallen")
    duel.ours.deck.discards = ["Pawn", "Bolt"]
    duel.play("c1", "Raise the Fallen")
    assert (duel.view.asking, duel.view.playing_from) == ("extra play", "discards")
    duel.play("c1", "Pawn", "c2")
    assert (duel["c2"].card, duel.ours.deck.discards) == ("Pawn", ["Bolt", "Raise the Fallen"])


def test_triggers_and_traits_do_what_they_say():
    duel = Duel(hand=["Frenzy", "Shove", "Burn"]).set("c1", equipment=("Rapier", "Adder's Fang"))
    duel.enemy("Wall", "c2").enemy("Imp", "b1").enemy("Shieldbearer", "e2").enemy("Golem", "a4")
    duel.friend("Angel", "e1").friend("Demon", "a3")
    duel.attack("c1", "c2")
    assert (duel["c2"].damage, duel["c2"].has("Poison")) == (duel["c1"].totals.attack, True)
    duel.play("c1", "Frenzy")
    duel.attack("c1", "b1")
    assert (duel["b1"], duel["c1"].damage, duel["c1"].has("Burn")) == (None, 2, True)
    duel.play("e1", "Shove", "e2")
    duel.play("a3", "Burn", "a4")
    assert (duel["e2"].card, duel["a4"].statuses) == ("Shieldbearer", ())


def test_a_swap_trades_zones():
    duel = Duel(hand=["Relieve"]).set("c1", damage=5).friend("Pawn", "c2")
    duel.play("c1", "Relieve", "c2")
    assert (duel["c1"].card, duel["c2"].card, duel["c2"].damage) == ("Pawn", "Hero", 1)


def test_a_guess_at_the_other_hand_always_holds_the_card_that_it_is_asked_for():
    duel = Duel(hand=["Pawn"]).friend("Iron Warden", "a3")
    duel.ours.deck.cards[:] = ["Bolt"] * 10
    duel.do(duel.using("a3", "Iron Warden"))
    assert all(duel.state.determinize(1, seed).legal() for seed in range(20))
