"""Moving, reach, attacks and Lethal Damage."""

import pytest

from dawnhold.games.zones.actions import Attack, Move, Play
from dawnhold.games.zones.events import Rolled, Triggered
from tests.games.helpers import of
from tests.games.zones.duel import Duel, at

rule = pytest.mark.rule


@rule("ZON-19", "ZON-20", "ZON-22")
def test_a_bare_unit_moves_and_reaches_one_step_and_no_diagonal():
    duel = Duel("c3")
    assert duel.labels(duel.view.moves("Hero")) == {"b3", "d3", "c2", "c4"}
    assert duel.labels(duel.view.reach("Hero")) == {"c3", "b3", "d3", "c2", "c4"}
    assert duel.refuses(duel.moving("c3", "b2"), "no clear path")


@rule("ZON-22")
def test_a_card_may_allow_diagonals():
    duel = Duel().friend("Dawn Seraph", "c3").friend("Hound", "a1").enemy("Pawn", "b2")
    assert duel.allows(duel.moving("c3", "d4"))
    assert duel.refuses(duel.attacking("c3", "b2"), "beyond")
    assert duel.allows(duel.attacking("a1", "b2"))


@rule("ZON-21", "ZON-R3", "ZON-R5")
def test_reach_turns_a_corner_but_passes_nobody():
    duel = Duel().set("c1", equipment=("Sword",)).friend("Pawn", "c2")
    duel.enemy("Pawn", "c3").enemy("Pawn", "d2")
    assert duel.allows(duel.attacking("c1", "d2"))
    assert duel.refuses(duel.attacking("c1", "c3"), "in the way")
    assert duel.friend("Guard", "d1").refuses(duel.attacking("c1", "d2"), "in the way")


@rule("ZON-09", "ZON-10", "ZON-21")
def test_a_move_neither_ends_on_a_unit_nor_passes_one():
    duel = Duel().set("c1", equipment=("Mail",)).friend("Pawn", "c2").enemy("Pawn", "b1")
    assert duel.labels(duel.view.moves("Hero")) == {"d1", "e1", "d2"}
    assert duel.refuses(duel.moving("c1", "c2"), "taken")


@rule("ZON-01", "ZON-06", "ZON-07")
@pytest.mark.parametrize("card", ["Hero", "Angel", "Demon", "Pawn"])
def test_each_kind_of_unit_moves_once_and_attacks_once_in_each_of_its_turns(card):
    duel = Duel("a1", "c4").friend(card, "c2")
    duel.move("c2", "c3")
    duel.attack("c3", "c4")
    assert duel["c4"].damage == duel["c3"].totals.attack
    again = duel.moving("c3", "b3"), duel.attacking("c3", "c4")
    assert all(duel.refuses(action, "already") for action in again)
    duel.end()
    duel.end()
    assert all(map(duel.allows, again))


@rule("ZON-R1")
def test_units_interleave_in_any_order_and_a_move_is_not_split():
    duel = Duel("c3", "c4", ["Mail"]).friend("Pawn", "b4")
    duel.attack("c3", "c4")
    duel.attack("b4", "c4")
    duel.move("c3", "c2")
    duel.play("c2", "Mail", "c2")
    assert duel["c2"].totals.movement == 2
    assert duel.refuses(duel.moving("c2", "c1"), "already moved")
    assert duel.allows(duel.moving("b4", "b3"))


@rule("ZON-R2")
def test_only_the_turn_player_acts_but_triggers_go_off_for_both():
    duel = Duel("c3").enemy("Gate Sentinel", "c4")
    duel.theirs.hand = ["Bolt"]
    assert duel.refuses(Play("Gate Sentinel", "Bolt", at("c3")), "no unit")
    duel.attack("c3", "c4")
    assert duel["c3"].damage == 2


@rule("ZON-B1", "ZON-B2", "ZON-B3", "ZON-B14")
@pytest.mark.parametrize(("face", "damage"), [(2, 4), (3, 3)])
def test_a_roll_at_or_under_luck_ignores_resist(face, damage):
    duel = Duel().friend("Demon", "c3").enemy("Guard", "c4").roll(face)
    duel.attack("c3", "c4")
    duel.end()
    assert (duel["c4"].damage, duel["c3"].damage) == (damage, 0)


@rule("ZON-B14")
def test_resist_never_heals_and_friends_are_no_targets():
    duel = Duel().enemy("Wall", "c2", damage=1).friend("Pawn", "b1")
    assert duel.refuses(duel.attacking("c1", "b1"), "no enemy")
    duel.attack("c1", "c2")
    assert duel["c2"].damage == 1


@rule("ZON-B4")
def test_luck_over_six_is_always_critical_and_costs_cards():
    duel = Duel().set("c1", equipment=("Charm",)).enemy("Wall", "c2").roll(6)
    duel.attack("c1", "c2")
    assert (duel["c2"].damage, len(duel.theirs.deck.cards)) == (3, 8)


@rule("ZON-B3", "ZON-B14")
@pytest.mark.parametrize(("face", "damage"), [(2, 2), (3, 1)])
def test_an_effect_rolls_once_on_its_users_luck(face, damage):
    duel = Duel(hand=["Blast"]).enemy("Guard", "b1").enemy("Guard", "d1").roll(face, 7 - face)
    assert len(of(Rolled, duel.play("c1", "Blast"))) == 1
    assert duel["b1"].damage == duel["d1"].damage == damage


@rule("ZON-24")
@pytest.mark.parametrize(("damage", "winners"), [(16, None), (17, (0,))])
def test_a_character_whose_damage_reaches_its_health_loses(damage, winners):
    duel = Duel("c3", "c4").set("c4", damage=damage)
    duel.attack("c3", "c4")
    assert (duel.state.result and duel.state.result.winners) == winners


@rule("ZON-25", "ZON-R21")
@pytest.mark.parametrize("seat", [0, 1])
def test_the_turn_player_wins_if_both_characters_fall(seat):
    duel = Duel().set("c1", damage=17).set("e5", damage=19)
    duel.state.active = seat
    duel.state.sides[seat].hand = ["Pact"]
    duel.play("e5" if seat else "c1", "Pact")
    assert duel.state.result.winners == (seat,)


@rule("ZON-R21")
def test_a_finished_game_skips_the_items_draw():
    duel = Duel("c3", "c4", ["Bomb"], deck=0).set("c3", damage=19).set("c4", damage=19)
    duel.play("c3", "Bomb", "c4")
    assert (duel.state.result.winners, duel["c3"].damage) == ((0,), 19)


@rule("ZON-28", "ZON-29", "ZON-34", "ZON-R14")
@pytest.mark.parametrize(
    ("card", "damage", "discards", "removed"),
    [("Angel", 7, [], ("Angel",)), ("Demon", 6, [], ("Demon",)), ("Pawn", 1, ["Pawn"], ())],
)
def test_where_the_fallen_go(card, damage, discards, removed):
    duel = Duel().enemy(card, "c2", damage=damage, equipment=("Axe",))
    duel.attack("c1", "c2")
    assert duel["c2"] is None
    assert (duel.theirs.deck.discards, duel.theirs.removed) == (["Axe", *discards], removed)


@rule("ZON-R25")
def test_a_chasm_blocks_movement_and_reach():
    duel = Duel("d2", "d4", board="the-broken-bridge").set("d2", equipment=("Sword", "Mail"))
    assert duel.refuses(Move("Hero", at("d3")), "no zone")
    assert duel.refuses(Attack("Hero", at("d4")), "beyond")


@rule("ZON-R26")
@pytest.mark.parametrize(
    ("start", "blocker", "end"),
    [("c2", "a5", "c4"), ("c2", "c4", "c3"), ("d1", "a5", "e1"), ("d2", "a5", "d4")],
)
def test_a_push_goes_straight_away_until_it_is_blocked(start, blocker, end):
    duel = Duel(hand=["Shove"]).set("c1", equipment=("Axe",))
    duel.enemy("Pawn", start).enemy("Wall", blocker).play("c1", "Shove", start)
    assert duel.named("Pawn").at == at(end)


@rule("ZON-B4")
def test_luck_over_six_costs_no_cards_when_the_attack_does_no_damage():
    duel = Duel("a1", "c2").friend("Wall", "c1", equipment=("Charm", "Clover"))
    assert duel["c1"].totals.luck == 9
    duel.attack("c1", "c2")
    assert len(duel.theirs.deck.cards) == 10


@rule("ZON-R24")
def test_a_push_on_a_hit_waits_for_the_attackers_other_triggers():
    duel = Duel("c1", "c3").set("c1", equipment=("Warhammer", "Flame Brand"))
    duel.attack("c1", "c3")
    assert duel["c4"].has("Burn")


@rule("ZON-R24")
def test_the_attackers_triggers_go_off_before_the_defenders():
    duel = Duel("c3").set("c3", equipment=("Flame Brand",)).enemy("Gate Sentinel", "c4")
    set_off = of(Triggered, duel.attack("c3", "c4"))
    assert [each.card for each in set_off] == ["Flame Brand", "Gate Sentinel"]
