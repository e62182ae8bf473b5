"""Decks, citadels and deployment."""

from typing import get_args

import pytest

import dawnhold
from dawnhold.api import cards_of, set_up
from dawnhold.board.grid import Cell
from dawnhold.engine.errors import DawnholdError, RulesError
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel import CITADEL
from dawnhold.games.citadel.actions import Deploy, Ready
from dawnhold.games.citadel.board.building import Plan, cost, plan_problems
from dawnhold.games.citadel.cards.checks import deck_problems
from dawnhold.games.citadel.cards.models import ROLES, Archetype, Deck
from dawnhold.games.citadel.events import CoinTossed, Deployed, Hurt, Moved, Revealed
from dawnhold.games.citadel.state import Who
from dawnhold.paths import shipped
from tests.games.citadel.positions import SHIPPED, SIX, battle, dealt, move, our, play
from tests.games.helpers import edited, of

rule = pytest.mark.rule


def deck_faults(champions=SIX, *support):
    return deck_problems(Deck(name="Test", champions=champions, support=support), SHIPPED)


def plan(*rows):
    return Plan(name="Test", rows=(*rows, ".....", ".....")[:3])


def deploy_everyone(state):
    return [event for _ in range(7) for event in state.apply(state.legal()[0])]


@rule("CIT-01", "CIT-R1")
def test_a_deck_of_six_or_of_twelve_is_legal_but_not_five_or_thirteen():
    full = ("Potion", "Boots", "Bow", "Spear", "Dryad", "War Wolf")
    assert deck_faults() == deck_faults(SIX, *full) == deck_faults(SIX, "Bow") == []
    assert deck_faults(SIX[1:]) == ["It needs a Commander."]
    assert deck_faults(SIX, *full, "Smoke")
    assert deck_faults(SIX, "Bow", "Bow") == ["It can have only one Bow."]


@rule("CIT-02")
def test_a_deck_needs_exactly_one_champion_of_each_role():
    assert deck_faults((*SIX[:5], "Elder Torvald")) == [
        "It needs a Successor.",
        "It has 2 Sages, and can have only one.",
    ]


@rule("CIT-03", "CIT-04", "CIT-05")
@pytest.mark.parametrize("kind", ["Tool", "Weapon", "Summon"])
def test_a_third_card_of_a_kind_is_refused(kind):
    three = [card.name for card in getattr(SHIPPED, kind.lower())[:3]]
    assert deck_faults(SIX, *three) == [f"It has 3 {kind}s, and room for 2."]


def test_an_unknown_card_is_named_with_the_likely_one():
    assert 'Did you mean "Potion"?' in deck_faults(SIX, "Potoin")[0]


@rule("CIT-06", "CIT-07", "CIT-08", "CIT-09", "CIT-B13")
@pytest.mark.parametrize("role", ROLES)
def test_each_role_has_three_archetypes_true_to_type(role):
    cards = [card for card in SHIPPED.champion if card.role == role]
    assert tuple(card.archetype for card in cards) == get_args(Archetype)
    warrior, rogue, academic = cards
    assert warrior.hp > rogue.hp > academic.hp
    assert rogue.speed > academic.speed > warrior.speed
    assert academic.ac > warrior.ac > rogue.ac
    for card in cards:
        assert (shipped() / "assets/portraits/citadel" / f"{card.portrait}.svg").is_file()


def test_the_ready_decks_hold_every_card():
    held = {name for deck in SHIPPED.deck for name in (*deck.champions, *deck.support)}
    assert held == {*SHIPPED.champions, *SHIPPED.support}
    assert min(map(len, (SHIPPED.tool, SHIPPED.weapon, SHIPPED.summon))) >= 6


@rule("CIT-29", "CIT-30", "CIT-R15")
def test_a_citadel_needs_a_command_room_and_must_fit_its_tile_points():
    assert (
        plan_problems(plan("CPFHS"), SHIPPED)
        == plan_problems(plan("SSSSS", "SSSC."), SHIPPED)
        == []
    )
    assert plan_problems(plan("CPPP."), SHIPPED) == [
        "It costs 10 Tile Points, and there are only 9."
    ]
    assert plan_problems(plan("SSSSS", "SSSS."), SHIPPED) == ["It needs a Command room."]
    assert plan_problems(plan("CC..."), SHIPPED) == [
        "It has 2 Command rooms, and can have only one."
    ]


@rule("CIT-33", "CIT-34", "CIT-36", "CIT-38", "CIT-R15")
def test_what_each_room_costs():
    assert [cost(plan(f"{letter}...."), SHIPPED) for letter in "CSFHP"] == [1, 1, 2, 2, 3]


@rule("CIT-R16", "CIT-B4")
def test_the_shape_of_a_citadel():
    assert plan_problems(plan("CS..."), SHIPPED) == []
    assert "at least 2 rooms" in plan_problems(plan("C...."), SHIPPED)[0]
    assert "edge to edge" in plan_problems(plan("S....", ".C..."), SHIPPED)[0]
    assert "front row" in plan_problems(plan(".....", "CS..."), SHIPPED)[0]


def test_a_plan_is_built_room_by_room():
    built = plan("CS...").with_room(Cell(1, 1), "fire").with_room(Cell(0, 0), None)
    assert built.rows == (".S...", ".F...", ".....")


def test_an_illegal_design_cannot_be_brought_to_a_match():
    with pytest.raises(dawnhold.DawnholdError, match="needs a Command room"):
        dawnhold.new_match("citadel", citadel=[plan("SS...")])


@rule("CIT-31", "CIT-32", "CIT-R17")
def test_champions_share_a_room_only_once_every_room_has_one():
    state = dealt()
    assert "Command room" in state.why_not(Deploy("Commander", Cell(4, 10)))
    assert "for the Commander" in state.why_not(Deploy("Sage", Cell(4, 12)))
    assert "own citadel" in state.why_not(Deploy("Sage", Cell(4, 8)))
    assert "own citadel" in state.why_not(Deploy("Sage", Cell(4, 4)))
    for role, square in zip(ROLES, [(4, 12), (2, 10), (4, 10), (6, 10)], strict=False):
        play(state, Deploy(role, Cell(*square)))
    assert "every room has one" in state.why_not(Deploy("Sage", Cell(5, 10)))
    play(state, Deploy("Sage", Cell(2, 12)))
    assert "not been placed" in state.why_not(Ready())
    play(state, Deploy("Successor", Cell(5, 12)))
    assert state.legal() == [Ready()]
    assert (our(state, "Divine Slayer").hp, our(state, "Spymaster").poisoned) == (20, False)


@rule("CIT-B5")
def test_citadel_and_deployment_are_secret_until_the_reveal():
    one, other = dealt(), dealt(plan("SSSSS", "..C.."))
    events = deploy_everyone(one)
    deploy_everyone(other)
    assert {each.seen_by(1).at for each in of(Deployed, events)} == {None}
    assert all(each.seen_by(0).at for each in of(Deployed, events))
    assert one.determinize(1, Rng(3)) == other.determinize(1, Rng(3))
    view = one.view(1)
    assert {room.seat for room in view.rooms} == {1}
    assert view.champions[Who(0, "Sage")].at is None
    assert one.why_not(Deploy("Sage", Cell(0, 10))) == other.why_not(Deploy("Sage", Cell(0, 10)))

    (revealed,) = of(Revealed, deploy_everyone(one))
    assert (len(revealed.champions), revealed.rooms) == (12, one.view(1).rooms)


@rule("CIT-42")
def test_a_coin_picks_who_starts():
    firsts = set()
    for seed in range(8):
        state = dealt(seed=seed)
        deploy_everyone(state)
        (toss,) = of(CoinTossed, deploy_everyone(state))
        assert state.prompt().seat == toss.first
        firsts.add(toss.first)
    assert firsts == {0, 1}


@rule("CIT-B2", "CIT-B3")
def test_rooms_are_two_by_two_and_the_citadels_face_each_other():
    state = dealt()
    floor = state.floor
    assert (state.board.width, state.board.height, len(floor.room_at)) == (10, 16, 40 + 2 * 20)
    assert floor.command_room(0).squares == ((4, 12), (4, 13), (5, 12), (5, 13))
    assert floor.room_at[2, 10].kind == floor.room_at[7, 5].kind == "fire"
    assert floor.beside[5, 12] == ((5, 11), (5, 13), (4, 12))


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("support", 'to = "friend"\nrange = 1', 'to = "friend"', "needs a range"),
        ("support", 'to = "square"', 'to = "enemy"', "goes with a trap"),
        ("decks", '"Potion"', '"Potoin"', 'Did you mean "Potion"'),
        ("roles", 'name = "Marshall"', 'name = "Sage"', "one each of"),
        ("champions", "passives = [{ guard = 1 }]", "", "must do something"),
    ],
)
def test_a_mistake_in_house_rules_names_its_file(tmp_path, file, old, new, message):
    edited(shipped() / f"rules/citadel/{file}.toml", tmp_path, (old, new))
    with pytest.raises(RulesError, match=message) as error:
        cards_of(CITADEL, tmp_path)
    assert error.value.path == tmp_path / f"{file}.toml"


@rule("CIT-B1")
@pytest.mark.parametrize("players", [3, 4])
def test_a_game_seats_two_players_and_no_more(players):
    assert len(set_up(CITADEL, {"deck": ["Iron Oath"] * 2}).options.deck) == len(dealt().sides) == 2
    with pytest.raises(DawnholdError, match="deck"):
        set_up(CITADEL, {"deck": ["Iron Oath"] * players})


@rule("CIT-R23")
def test_the_role_is_spelt_marshall():
    assert [name for name in SHIPPED.roles if name.startswith("Marsh")] == ["Marshall"]


@rule("CIT-R23")
def test_black_and_white_rooms_are_alike_and_a_red_room_only_burns():
    """Standard rooms that touch are drawn light and dark, and Fire rooms are red."""
    rooms = plan("SSF..", "C....")
    assert cost(rooms, SHIPPED) - cost(plan(".SF..", "C...."), SHIPPED) == 1
    assert cost(rooms, SHIPPED) - cost(plan("S.F..", "C...."), SHIPPED) == 1
    for x, burns in ((0, []), (2, []), (4, [Hurt])):
        state = battle({"Commander": (0, 12), "Marshall": (x, 9)}, plan=rooms)
        assert [type(event) for event in move(state, "Marshall", x, 10)] == [Moved, *burns]
