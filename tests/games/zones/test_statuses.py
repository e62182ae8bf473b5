import pytest

from dawnhold.games.zones.actions import Break, Remove, Spare
from dawnhold.games.zones.events import ControlPassed
from tests.games.zones.duel import Duel

rule = pytest.mark.rule


def again(status, card="Guard", **changes):
    return Duel(hand=[status]).enemy(card, "c2", statuses=[status], **changes)


@rule("ZON-B5", "ZON-B6", "ZON-B7", "ZON-B8")
@pytest.mark.parametrize(
    ("status", "stat", "left"),
    [("Burn", "attack", 0), ("Hex", "luck", 2), ("Poison", "resist", 0), ("Blind", "reach", 0)],
)
def test_each_status_saps_one_stat(status, stat, left):
    duel = Duel(hand=[status]).enemy("Guard", "c2")
    before = duel["c2"].totals
    duel.play("c1", status, "c2")
    assert duel["c2"].totals == before._replace(**{stat: left})


@rule("ZON-B5", "ZON-B15")
def test_a_second_burn_hurts_a_unit_without_accessories():
    duel = again("Burn", equipment=("Axe",))
    duel.play("c1", "Burn", "c2")
    assert (duel["c2"].damage, duel["c2"].totals.attack, duel["c2"].equipment) == (1, 2, ("Axe",))


@rule("ZON-B5")
@pytest.mark.parametrize(
    ("answer", "left"), [(Break("Mail"), ("Axe",)), (Spare(), ("Axe", "Mail"))]
)
def test_a_second_burn_may_break_an_accessory(answer, left):
    duel = again("Burn", equipment=("Axe", "Mail"))
    duel.play("c1", "Burn", "c2")
    assert duel.state.legal() == [Break("Mail"), Spare()]
    duel.do(answer)
    assert (duel["c2"].equipment, duel["c2"].damage) == (left, 0)


def test_the_inflicter_chooses_even_in_the_other_players_turn():
    duel = Duel().set("c1", statuses=["Burn"], equipment=("Mail",)).enemy("Imp", "c2", damage=2)
    assert duel.attack("c1", "c2")[-1] == ControlPassed(1)
    assert duel.do(Spare()) == [ControlPassed(0)]


@rule("ZON-B6", "ZON-R23")
@pytest.mark.parametrize(
    ("discards", "removed", "damage"), [(["Axe", "Bow"], ("Bow",), 0), ([], (), 1)]
)
def test_a_hexed_attacker_gives_up_a_discard_or_is_hurt(discards, removed, damage):
    duel = Duel("c1", "c2").set("c1", statuses=["Hex"], equipment=("Plate",))
    duel.ours.deck.discards = discards[:]
    duel.attack("c1", "c2")
    assert (duel.ours.removed, duel["c1"].damage, duel["c2"].damage) == (removed, damage, 3)


@rule("ZON-R23")
def test_an_attacker_that_falls_to_its_hex_strikes_no_blow():
    duel = Duel("a1", "c2").friend("Pawn", "c1", statuses=["Hex"], damage=3)
    assert duel.view.warning(duel.attacking("c1", "c2")) == "Your Pawn would fall."
    duel.attack("c1", "c2")
    assert (duel["c1"], duel["c2"].damage) == (None, 0)


@rule("ZON-B6")
@pytest.mark.parametrize(("discards", "removed", "damage"), [(3, 2, 0), (1, 0, 1)])
def test_a_second_hex_removes_as_many_discards_as_base_luck(discards, removed, damage):
    duel = again("Hex", equipment=("Charm",))
    duel.theirs.deck.discards = ["Axe"] * discards
    duel.play("c1", "Hex", "c2")
    assert (len(duel.theirs.removed), duel["c2"].damage) == (removed, damage)


@rule("ZON-B7")
def test_poison_costs_a_card_for_each_move_attack_and_play():
    duel = Duel("c1", "c3", ["Sword"]).set("c1", statuses=["Poison"]).friend("Pawn", "a1")
    duel.move("c1", "c2")
    duel.attack("c2", "c3")
    duel.play("c2", "Sword", "c2")
    assert len(duel.ours.deck.cards) == 5


@rule("ZON-B7", "ZON-B15")
@pytest.mark.parametrize(("deck", "left", "damage"), [(2, 0, 0), (1, 1, 1)])
def test_a_second_poison_costs_two_cards_or_hurts(deck, left, damage):
    duel = again("Poison", "Wall")
    duel.theirs.deck.cards = ["Axe"] * deck
    duel.play("c1", "Poison", "c2")
    wall = duel["c2"]
    assert (len(duel.theirs.deck.cards), wall.damage, wall.totals.resist) == (left, damage, 4)


@rule("ZON-B15")
def test_a_poisoned_unit_with_no_deck_cannot_act():
    duel = Duel("c1", "c2", ["Bolt"], deck=0).set("c1", statuses=["Poison"])
    acts = duel.moving("c1", "b1"), duel.attacking("c1", "c2"), duel.playing("c1", "Bolt", "c2")
    assert all(duel.refuses(action, "Poisoned") for action in acts)


@rule("ZON-B15")
@pytest.mark.parametrize(
    ("status", "turns"), [("Blind", 1), ("Burn", 2), ("Hex", 2), ("Poison", 2)]
)
def test_a_status_lasts_its_controllers_turns(status, turns):
    duel = Duel("c1", "c2", [status])
    duel.play("c1", status, "c2")
    for _ in range(2 * turns):
        assert duel["c2"].has(status)
        duel.end()
    assert not duel["c2"].statuses


@rule("ZON-B15")
def test_reapplying_restarts_the_count_and_stats_stop_at_zero():
    duel = Duel(hand=["Burn", "Burn"]).enemy("Wall", "c2", equipment=("Axe",))
    duel.play("c1", "Burn", "c2")
    duel.end()
    duel.end()
    assert duel["c2"].statuses == (("Burn", 1),)
    duel.play("c1", "Burn", "c2")
    assert (duel["c2"].statuses, duel["c2"].totals.attack) == ((("Burn", 2),), 2)
    assert duel.labels(duel.set("c1", statuses=["Blind"]).view.reach("Hero")) == {"c1"}


def hexed_with_discards(*discards):
    duel = Duel("c1", "c2", ["Raise the Fallen"]).set("c1", statuses=["Hex"])
    duel.ours.deck.discards = list(discards)
    return duel


@rule("ZON-B6", "ZON-R23")
def test_a_hex_spares_the_discards_that_could_come_back():
    duel = hexed_with_discards("Axe", "Guard", "Wall")
    duel.attack("c1", "c2")
    assert (duel.ours.removed, duel["c2"].damage) == (("Axe",), 3)


@rule("ZON-B6", "ZON-R23")
def test_the_owner_chooses_what_a_hex_takes_if_it_matters_and_sees_the_odds_first():
    duel = hexed_with_discards("Guard", "Wall")
    assert duel.view.forecast(duel.attacking("c1", "c2")).damage("Foe") == {3: pytest.approx(1)}
    duel.attack("c1", "c2")
    assert (list(duel.state.legal()), duel["c2"].damage) == ([Remove("Guard"), Remove("Wall")], 0)
    duel.do(Remove("Guard"))
    assert (duel.ours.deck.discards, duel["c2"].damage) == (["Wall"], 3)


@rule("ZON-B6", "ZON-R23")
def test_a_second_hex_asks_the_victim_for_each_discard_even_out_of_turn():
    duel = again("Hex")
    duel.theirs.deck.cards.append("Raise the Fallen")
    duel.theirs.deck.discards = ["Pawn", "Wall", "Guard"]
    duel.play("c1", "Hex", "c2")
    for card in ("Wall", "Pawn"):
        assert duel.state.prompt().seat == 1
        duel.do(Remove(card))
    assert (duel.theirs.deck.discards, duel.state.prompt().seat) == (["Guard"], 0)


@rule("ZON-46", "ZON-B5")
def test_a_worn_supporter_can_be_burned_away_as_an_accessory():
    duel = again("Burn", equipment=("Pawn",))
    duel.play("c1", "Burn", "c2")
    assert list(duel.state.legal()) == [Break("Pawn"), Spare()]


@rule("ZON-B15", "ZON-R27")
@pytest.mark.parametrize(("deck", "allowed"), [(1, False), (2, True)])
def test_poison_must_be_payable_for_a_card_and_for_the_one_it_brings(deck, allowed):
    duel = Duel(hand=["Raise the Fallen"], deck=deck).set("c1", statuses=["Poison"])
    duel.ours.deck.discards = ["Guard"]
    assert duel.allows(duel.playing("c1", "Raise the Fallen")) == allowed


@rule("ZON-B15")
@pytest.mark.parametrize(("deck", "allowed"), [(0, False), (1, True)])
def test_a_poisoned_unit_with_no_deck_plays_nothing_by_effect_either(deck, allowed):
    duel = Duel(hand=["Order", "Guard"], deck=deck).friend("Angel", "b1", statuses=["Poison"])
    assert duel.allows(duel.playing("c1", "Order", "b1")) == allowed


def test_a_forecast_does_not_guess_what_poison_adds_to_the_discards():
    duel = Duel(hand=["Salvage"]).set("c1", statuses=["Poison"])
    duel.ours.deck.discards = ["Axe"]
    (result,) = duel.view.forecast(duel.playing("c1", "Salvage")).results
    assert result.choice
    assert not result.fates
