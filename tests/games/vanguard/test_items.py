import pytest

from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import Choose, Discard, EndActivation, Explore, Trade, Use
from dawnhold.games.vanguard.rules.lanes import shift
from dawnhold.games.vanguard.state import waves
from tests.games.helpers import of
from tests.games.vanguard.positions import (
    ASHIRA,
    CHURCH,
    SPECKS,
    VISSERITE,
    ap,
    at,
    hero,
    hp,
    next_round,
    play,
    position,
    stack,
    wave,
)


def find(card, *faces, items=(), prepare=lambda state: None):
    """Specks explores, and finds this card."""
    state = position()
    stack(state.exploration, card)
    specks = hero(state, SPECKS, at(1, 3), items=items)
    prepare(state)
    play(state, Explore(SPECKS), *faces)
    return state, specks


@pytest.mark.rule("VOW-84", "VOW-85", "VOW-86", "VOW-H8")
def test_exploring_costs_one_ap_draws_one_card_and_marks_the_ruin():
    state, specks = find("Firepot")
    assert (specks.items, ap(state, SPECKS), len(state.exploration.cards)) == (("Firepot",), 2, 59)
    next_round(state)
    assert "has been searched" in state.why_not(Explore(SPECKS))


@pytest.mark.rule("VOW-77", "VOW-86", "VOW-87", "VOW-R36")
@pytest.mark.parametrize(
    ("dropped", "discards"),
    [("Firepot", ["Firepot"]), ("Powder Keg", ["Powder Keg"]), ("Prototype Shell", [])],
)
def test_with_two_slots_full_one_of_the_three_cards_goes(dropped, discards):
    cards = {"Prototype Shell", "Powder Keg", "Firepot"}
    state, specks = find("Firepot", items=("Prototype Shell", "Powder Keg"))
    assert set(state.legal()) == {Discard(SPECKS, card) for card in cards}
    play(state, Discard(SPECKS, dropped))
    assert (set(specks.items), state.exploration.discards) == (cards - {dropped}, discards)


def test_a_choice_among_equal_cards_is_not_asked():
    state, specks = find("Firepot", items=("Firepot", "Firepot"))
    assert (specks.items, of(Discard, state.legal())) == (("Firepot", "Firepot"), [])


@pytest.mark.rule("VOW-88", "VOW-111", "VOW-112")
@pytest.mark.parametrize(("card", "gains"), [("Lost Choir", (2, 0)), ("Nameless Saint", (0, 1))])
def test_essence_goes_to_the_explorer_and_ascension_to_the_church(card, gains):
    state, specks = find(card)
    assert (specks.essence, state.ascension, state.exploration.discards) == (*gains, [card])


@pytest.mark.rule("VOW-89")
def test_encounters_touch_heroes_and_the_church():
    assert find("Rotten Floor")[1].damage == 2
    assert find("Cellar Ambush", 4, 3, 6)[1].damage == 2
    assert find("Crypt Passage")[1].at == CHURCH
    assert ap(find("Choking Dust")[0], SPECKS) == 1
    assert find("Undermined Wall")[0].church_damage == 1


@pytest.mark.rule("VOW-89", "VOW-R29", "VOW-H1", "VOW-H2")
def test_encounters_touch_the_lead_wave_and_a_kill_pays_the_explorer():
    def waves_on(state):
        wave(state, "Taskmaster", 9, lane=3)
        wave(state, "Succubus", 9, lane=2)
        wave(state, "Harvester", 8)

    def lanes(card, *faces):
        state, specks = find(card, *faces, prepare=waves_on)
        return [(each.step, each.minions) for each in waves(state)], specks.essence

    assert lanes("War Horn") == ([(8, ()), (10, ()), (9, ())], 0)
    assert lanes("Disturbed Nest") == ([(8, ()), (9, ("Brute",)), (9, ())], 0)
    assert lanes("Rooftop Marksman", 3, 1, 1) == ([(8, ()), (9, ())], 1)


@pytest.mark.rule("VOW-R10")
def test_cards_that_name_heroes_reach_into_the_church():
    state, _ = find("Clear Spring", prepare=lambda state: hero(state, ASHIRA, damage=2))
    assert hp(state, ASHIRA) == 3


@pytest.mark.rule("VOW-76")
def test_second_sight_resolves_one_of_two_cards():
    state = position()
    stack(state.exploration, "Rotten Floor", "Faint Whisper")
    ashira = hero(state, ASHIRA, at(1, 3))
    play(state, Explore(ASHIRA))
    play(state, Choose(ASHIRA, "Faint Whisper"))
    assert (ashira.damage, ashira.essence, len(state.exploration.discards)) == (0, 1, 2)


@pytest.mark.rule("VOW-R37")
def test_an_empty_exploration_deck_is_made_again_from_its_discards():
    def run_out(state):
        state.exploration.cards, state.exploration.discards = [], ["Firepot", "Firepot"]

    state, specks = find("Firepot", prepare=run_out)
    assert (specks.items, state.exploration.cards) == (("Firepot",), ["Firepot"])


@pytest.mark.rule("VOW-78", "VOW-79", "VOW-80")
def test_a_consumable_is_used_in_its_holders_activation_for_one_ap_and_discarded():
    state = position()
    specks = hero(state, SPECKS, at(1, 3), items=("Chapel Icon", "Field Dressing"))
    patient = hero(state, VISSERITE, at(1, 4), damage=5)
    play(state, Use(SPECKS, "Field Dressing", VISSERITE))
    assert (patient.damage, ap(state, SPECKS), specks.items) == (2, 2, ("Chapel Icon",))
    assert state.exploration.discards == ["Field Dressing"]
    play(state, EndActivation(SPECKS))
    assert state.why_not(Use(SPECKS, "Chapel Icon"))
    assert state.why_not(Use(VISSERITE, "Chapel Icon"))


def traders(specks_holds, ashira_holds):
    state = position()
    return (
        state,
        hero(state, SPECKS, at(1, 0), items=specks_holds),
        hero(state, ASHIRA, at(8, 8), items=ashira_holds),
    )


@pytest.mark.rule("VOW-81", "VOW-R24")
@pytest.mark.parametrize(
    ("give", "take", "after"),
    [
        ("Firepot", None, ((), ("Powder Keg", "Firepot"))),
        (None, "Powder Keg", (("Firepot", "Powder Keg"), ())),
        ("Firepot", "Powder Keg", (("Powder Keg",), ("Firepot",))),
    ],
)
def test_one_ap_gives_takes_or_swaps_at_any_distance(give, take, after):
    state, specks, ashira = traders(("Firepot",), ("Powder Keg",))
    play(state, Trade(SPECKS, ASHIRA, give, take))
    assert ((specks.items, ashira.items), ap(state, SPECKS)) == (after, 2)


@pytest.mark.rule("VOW-R24")
def test_a_full_receiver_discards_first():
    state, _, ashira = traders(("Firepot",), ("Powder Keg", "Stilled Hour"))
    play(state, Trade(SPECKS, ASHIRA, "Firepot", None))
    assert set(state.legal()) == {Discard(ASHIRA, "Powder Keg"), Discard(ASHIRA, "Stilled Hour")}
    play(state, Discard(ASHIRA, "Powder Keg"))
    assert (ashira.items, state.active) == (("Stilled Hour", "Firepot"), SPECKS)


@pytest.mark.rule("VOW-82", "VOW-83")
def test_neither_slain_heroes_nor_class_consumables_are_traded():
    state, _, ashira = traders(("Firepot", "Prototype Shell"), ())
    assert "Class consumables" in state.why_not(Trade(SPECKS, ASHIRA, "Prototype Shell", None))
    ashira.at = None
    assert "slain" in state.why_not(Trade(SPECKS, ASHIRA, "Firepot", None))


@pytest.mark.rule("VOW-81")
def test_there_is_no_trade_without_ap():
    state, specks, _ = traders(("Firepot",), ())
    specks.turn.ap_spent = 3
    assert "takes 1 AP" in state.why_not(Trade(SPECKS, ASHIRA, "Firepot", None))


@pytest.mark.rule("VOW-H1")
def test_the_lead_wave_is_the_one_with_the_fewest_fields_left_on_lanes_of_any_length():
    state = position(map="fallen-quarter")
    stack(state.exploration, "War Horn")
    further_on, nearer = wave(state, "Harvester", 6, lane=4), wave(state, "Harvester", 4, lane=2)
    hero(state, SPECKS, state.board.ruins[0])
    play(state, Explore(SPECKS))
    assert (further_on.step, nearer.step) == (6, 5)


@pytest.mark.rule("VOW-H2")
def test_a_wave_driven_on_pushes_and_does_not_attack():
    state = position()
    front, back = wave(state, "Succubus", 11), wave(state, "Succubus", 10)
    events = []
    shift(state, back, 1, events)
    assert (front.step, back.step, of(ev.AttackRolled, events)) == (12, 11, [])
