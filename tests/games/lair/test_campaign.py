"""Outfitting a party, and carrying it from quest to quest."""

import json
import sys

import pytest

import dawnhold
from dawnhold.cli import main
from dawnhold.engine.contract import Outcome
from dawnhold.engine.match import start
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair import party
from dawnhold.games.lair.party import Party, Veteran
from dawnhold.games.lair.rules import emporium
from tests.games.helpers import of
from tests.games.lair.positions import (
    CARDS,
    FIXED,
    KNIGHT,
    PRIESTESS,
    RANGER,
    dealt,
    hero,
    offered,
    play,
    position,
)

OUTFIT = {"outfit": True}
VALUES = {"soul_points": 90, "crowns": 500, "treasures": 20, "soul_weapons": 3}
MAIL = "Dwarven Mail"


def veterans(quest=9, knight=(), **fields):
    heroes = (
        Veteran(**{"name": KNIGHT, "talents": ("Hardy",), "armour": MAIL, **dict(knight)}),
        Veteran(name=PRIESTESS, talents=("Fleet",), weapon="Pilgrim's Mace"),
    )
    return Party(name="Old hands", quest=quest, heroes=heroes, **fields)


def goes_on(company, **options):
    """The company's next quest, on its shipped map."""
    match = dawnhold.new_match("lair", party=company, rules=FIXED, **options)
    return start(match.setup, 1)[0]


def won(state):
    state.result = Outcome((0,), "Won.")
    return state.view(0).next_party


@pytest.mark.rule("LAIR-71", "LAIR-72", "LAIR-B31")
def test_a_party_draws_its_treasures_before_anyone_can_choose_or_use_anything():
    state, opening = dealt(options=OUTFIT, values=VALUES)
    (drawn,) = of(ev.TreasureDrawn, opening)
    kinds = [{card.name for card in pile} for pile in (CARDS.treasure, CARDS.soul_weapon)]
    assert [sum(item in kind for item in drawn.items) for kind in kinds] == [20, 3]
    assert not offered(state, do.Use)
    play(state, do.RankUp(KNIGHT)), play(state, do.Learn(KNIGHT, "Fleet"))
    assert state.stash == drawn.items


@pytest.mark.rule("LAIR-B31")
def test_the_draw_is_free_the_emporium_is_not_and_the_rest_goes_back():
    state, _ = dealt(options=OUTFIT, values=VALUES)
    treasure = state.stash[-1]
    play(state, do.Take(KNIGHT, treasure))
    for _ in range(2):
        play(state, do.Take(KNIGHT, "Greater Healing"))
    assert state.crowns == 100
    assert "costs 175" in state.why_not(do.Take(PRIESTESS, "Powder Keg"))
    play(state, do.PutBack(KNIGHT, "Greater Healing")), play(state, do.Proceed())
    assert (hero(state, KNIGHT).pack, state.crowns) == ((treasure, "Greater Healing"), 300)
    assert len(state.treasures.cards) == sum(card.copies for card in CARDS.treasure) - 1


@pytest.mark.rule("LAIR-H12")
def test_a_ready_equipped_party_is_outfitted_and_placed_unasked():
    state, _ = dealt("@ @", values=VALUES)
    assert (state.phase, len({each.at for each in state.heroes})) == ("Battle", 2)
    assert all(each.pack for each in state.heroes)


@pytest.mark.rule("LAIR-29", "LAIR-B31", "LAIR-H14", "LAIR-H15")
def test_a_campaign_keeps_ranks_points_items_and_break_and_ghosts_come_back():
    state = position(options={"campaign": True}, number=8)
    hero(state, KNIGHT, rank=6, talents=("Hardy",), pack=("Moonstone",), crowns=30, wounds=5)
    hero(state, PRIESTESS, talents=("Fleet",), ghost=True)
    state.soul_points, state.breaks = 11, {MAIL: 1}
    later = goes_on(won(state), outfit=True)
    assert (later.board.quest.number, later.stash) == (9, ())
    play(later, do.Proceed())
    while starts := offered(later, do.Start):
        play(later, starts[0])
    knight = hero(later, KNIGHT)
    assert (knight.rank, knight.wounds, hero(later, PRIESTESS).ghost) == (6, 0, False)
    assert emporium.belongings(knight) == ["Hall Hammer", MAIL, "Moonstone"]
    assert (later.soul_points, later.crowns) == (11, 30)
    assert later.view(0).heroes[KNIGHT].guard.armor == 1
    assert "Moonstone" not in later.treasures.cards


@pytest.mark.rule("LAIR-R8", "LAIR-B31")
@pytest.mark.parametrize(("campaign", "number"), [(False, 8), (True, 11)])
def test_nothing_is_carried_on_from_a_standalone_quest_or_the_last(campaign, number):
    assert won(position(options={"campaign": campaign}, number=number)) is None


@pytest.mark.rule("LAIR-H14")
def test_a_lost_quest_leaves_the_party_to_try_it_again():
    company = veterans(crowns=40)
    state = goes_on(company, outfit=True)
    state.result = Outcome((), "Lost.")
    assert state.view(0).next_party is None
    again = goes_on(state.options.party[0], outfit=True)
    assert (again.board.quest.number, again.crowns) == (9, 40)


@pytest.mark.rule("LAIR-29", "LAIR-110", "LAIR-B31", "LAIR-R23")
@pytest.mark.parametrize(("quest", "left", "again"), [(9, 5, False), (11, 30, True)])
def test_the_blacksmith_repairs_a_token_for_25_crowns_and_free_in_quest_xi(quest, left, again):
    state = goes_on(veterans(quest, crowns=30, breaks={MAIL: 2}), outfit=True)
    play(state, do.Repair(MAIL))
    assert (state.breaks, state.crowns) == ({MAIL: 1}, left)
    assert (do.Repair(MAIL) in state.legal()) == again


@pytest.mark.rule("LAIR-22")
@pytest.mark.parametrize(
    ("knight", "problem"),
    [
        ({"rank": 7, "talents": ("Undying", "Tireless")}, "first Talent"),
        ({"rank": 7, "talents": ("Hardy", "Hardy")}, "twice"),
        ({"talents": ("Hardy", "Undying")}, "a second at Soulrank VII"),
        ({"pack": (MAIL,)}, "only one"),
        ({"pack": ("Excalibur",)}, "no card called"),
    ],
)
def test_a_party_that_breaks_the_rules_is_refused(knight, problem):
    with pytest.raises(dawnhold.DawnholdError, match=problem):
        goes_on(veterans(knight=knight))


def test_a_rank_vii_hero_for_whom_no_talent_was_left_can_go_on():
    assert party.problems(veterans(knight={"rank": 7}), CARDS) == []


def test_the_options_choose_the_quest_the_heroes_and_their_seats():
    state = dawnhold.new_match("lair", quest=10, heroes=3, cast=["sylwen"], players=2).state
    assert state.board.quest.number == 10
    seats = [(each.name, each.seat) for each in state.heroes]
    assert seats == [(RANGER, 0), (KNIGHT, 1), (PRIESTESS, 0)]


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        ("--quest 11 --heroes 3 --whelp --campaign", 0),
        ("--quest 12", 2),
        ("--heroes 1", 2),
        ("--cast Nobody", 2),
    ],
)
def test_the_command_line_flags(flags, code, monkeypatch, capsys):
    command = f"dawnhold simulate lair --bot random --games 1 --jobs 1 --json {flags}"
    monkeypatch.setattr(sys, "argv", command.split())
    with pytest.raises(SystemExit) as stop:
        main()
    output, errors = capsys.readouterr()
    assert stop.value.code == code
    assert errors if code else json.loads(output)["games"] == 1


@pytest.mark.rule("LAIR-H15")
@pytest.mark.parametrize(("saved", "pool"), [(3, 200 - 90 - 54), (70, 70)])
def test_a_later_quest_brings_spoils_and_makes_up_a_poor_pool(saved, pool):
    company = veterans(knight={"rank": 6}, soul_points=saved)
    state = dawnhold.new_match("lair", party=company, outfit=True).state
    assert (state.soul_points, len(state.stash)) == (pool, 6)
    assert set(state.stash) <= {card.name for card in state.rules.treasure}


@pytest.mark.rule("LAIR-H23")
def test_enemies_hit_harder_against_three_heroes_and_five():
    def hits(heroes):
        state = dawnhold.new_match("lair", heroes=heroes, seed=1).state
        own = getattr(state.board.quest.strength, ("two", "three", "four", "five")[heroes - 2])
        return state.view(0).enemies[1].weapon.hits - own.hits

    assert [hits(heroes) - hits(2) for heroes in (3, 4, 5)] == [1, 0, 1]
