import pytest

from dawnhold.games.zones.actions import Attack, Break, Move, Play, UnitAction
from tests.games.zones.duel import Duel, at

rule = pytest.mark.rule


@rule("ZON-54", "ZON-55", "ZON-59", "ZON-61", "ZON-R9")
def test_a_stack_adds_up_and_reaches_as_far_as_it_is_high():
    duel = Duel("b2", "c4").fortify("c2", "Flag", "Flag", seat=1)
    assert (duel["c4"].totals.attack, duel["b2"].totals.attack) == (5, 3)
    duel.attack("b2", "c2")
    assert duel["c4"].totals.attack == 3
    assert (duel.theirs.stack.cards, duel.theirs.deck.discards) == (("Flag",), ["Flag"])


@rule("ZON-R9")
def test_a_unit_blocks_the_aura():
    duel = Duel("b3", "c4").fortify("c2", "Flag", "Flag", seat=1)
    duel.move("b3", "c3")
    assert duel["c4"].totals.attack == 3


@rule("ZON-52", "ZON-R7")
def test_further_fortifications_must_join_the_stack():
    duel = Duel("e4", hand=["Flag"]).fortify("a1", "Altar")
    assert duel.refuses(duel.playing("e4", "Flag", "e3"), "must join")
    duel.friend("Pawn", "b1")
    assert duel.view.plays("Flag") == {"Pawn": {at("a1"): Play("Pawn", "Flag", at("a1"))}}
    duel.ours.stack = None
    assert duel.allows(duel.playing("e4", "Flag", "e3"))


@rule("ZON-53", "ZON-R11")
def test_a_stack_is_three_high_at_most():
    duel = Duel(hand=["Altar"] * 2).friend("Pawn", "b2").fortify("c2", "Flag", "Flag")
    duel.play("c1", "Altar", "c2")
    assert duel.refuses(duel.playing("b2", "Altar", "c2"), "3 Fortifications")


@rule("ZON-56", "ZON-57", "ZON-58")
def test_fortifications_neither_move_nor_attack_nor_play():
    duel = Duel("c1", "c3", ["Flag", "Bolt"])
    duel.play("c1", "Flag", "c2")
    assert {each.unit for each in duel.state.legal() if isinstance(each, UnitAction)} == {"Hero"}
    for action in (
        Move("Flag", at("b2")),
        Attack("Flag", at("c3")),
        Play("Flag", "Bolt", at("c3")),
    ):
        assert duel.refuses(action, "no unit")


@rule("ZON-R6")
@pytest.mark.parametrize("seat", [0, 1])
def test_a_stack_fills_its_zone_for_both_sides(seat):
    duel = Duel("c1", "c3", ["Pawn"]).set("c1", equipment=("Axe", "Mail"))
    duel.fortify("c2", "Flag", seat=seat)
    assert duel.refuses(duel.moving("c1", "c2"), "taken")
    assert duel.refuses(duel.attacking("c1", "c3"), "in the way")
    assert duel.refuses(duel.playing("c1", "Pawn", "c2"), "empty zone")


@rule("ZON-R8")
def test_a_hit_breaks_one_chosen_card_whatever_its_resist_and_an_area_breaks_all():
    duel = Duel(hand=["Blast"]).friend("Guard", "b2").friend("Wall", "d2")
    duel.fortify("c2", "Flag", "Altar", "Flag", seat=1).attack("d2", "c2")
    assert len(duel.theirs.stack.cards) == 3, "an Attack of 0 breaks nothing"
    duel.attack("b2", "c2")
    assert (duel.state.prompt().seat, duel.state.legal()) == (0, [Break("Flag"), Break("Altar")])
    duel.do(Break("Altar"))
    assert duel.theirs.stack.cards == ("Flag", "Flag")
    duel.play("c1", "Blast")
    assert duel.theirs.stack is None


@rule("ZON-59", "ZON-60")
@pytest.mark.parametrize("card", ["Burn", "Bolt", "Firebolt"])
def test_damage_or_a_status_from_a_card_breaks_one_fortification(card):
    duel = Duel(hand=[card, "Shove"]).fortify("c2", "Flag", "Flag", seat=1)
    assert not duel.allows(duel.playing("c1", "Shove", "c2"))
    duel.play("c1", card, "c2")
    assert duel.theirs.stack.cards == ("Flag",)


@rule("ZON-R10")
def test_leaving_an_aura_can_kill_and_the_view_warns_first():
    duel = Duel().fortify("a3", "Altar", "Altar").friend("Pawn", "c3", damage=5)
    assert duel.view.warning(duel.moving("c3", "b3")) is None
    leaving = duel.moving("c3", "d3")
    assert duel.view.warning(leaving) == "Your Pawn would fall on losing 4 points of bonus Health."
    duel.do(leaving)
    assert duel.named("Pawn") is None


@rule("ZON-R9", "ZON-R10")
def test_a_fall_that_clears_the_way_for_an_aura_can_bring_down_another_at_once():
    duel = Duel("b3").fortify("c2", "Pyre", "Pyre", seat=1).enemy("Pawn", "c3")
    duel.enemy("Guard", "c4", damage=5).attack("b3", "c3")
    assert (duel["c3"], duel["c4"]) == (None, None)


def test_a_move_that_cuts_the_character_off_from_its_aura_warns_of_the_loss():
    duel = Duel("c3").fortify("a3", "Altar", "Altar").set("c3", damage=21).friend("Pawn", "b2")
    assert duel.view.warning(duel.moving("b2", "b3")) == "This would lose you the game."


@rule("ZON-16", "ZON-R8")
def test_an_effect_on_each_enemy_spares_a_stack_out_of_reach():
    duel = Duel("c1", "c2", ["Blast"]).fortify("e4", "Flag", seat=1)
    duel.play("c1", "Blast")
    assert (duel["c2"].damage, duel.theirs.stack.cards) == (2, ("Flag",))


def test_a_threat_counts_the_reach_that_a_move_into_or_out_of_an_aura_changes():
    entering = Duel("c2", "c5").fortify("d4", "Watchtower", seat=1)
    assert entering.view.dangers["Hero"].foes == ("Foe",)
    leaving = Duel("c2", "c5").fortify("d5", "Watchtower", seat=1)
    assert leaving.view.dangers == {}
