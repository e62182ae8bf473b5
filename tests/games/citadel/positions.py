"""Positions for rule tests. Every champion has 20 HP, AC 12 (a Sage 13) and Speed 5.

Both players have the same citadel, so the floor is:

        x 23 45 67
    y  2-3   C  H     seat 1
       4-5 P  S  F
       6-9 courtyard, x 0 to 9
     10-11 F  S  P     seat 0
     12-13 H  C
"""

from functools import cache

from dawnhold.api import cards_of, set_up
from dawnhold.board.grid import Cell
from dawnhold.engine.game import Setup
from dawnhold.engine.machine import run_until_decision
from dawnhold.engine.match import start
from dawnhold.games.citadel import CITADEL
from dawnhold.games.citadel.actions import Attack, EndTurn, Move, Use
from dawnhold.games.citadel.board.building import Plan
from dawnhold.games.citadel.cards.models import Cards, Deck
from dawnhold.games.citadel.options import CitadelOptions
from dawnhold.games.citadel.rules.banners import raise_banners
from dawnhold.games.citadel.rules.battle import BeginTurn
from dawnhold.games.citadel.state import champion_of
from tests.dice import Loaded

SHIPPED = cards_of(CITADEL)
PLAN = Plan(name="Test", rows=(".FSP.", ".HC..", "....."))
SIX = (
    "Regent Ilmara",
    "Abbot Sael",
    "Tactician Oriel",
    "Cipher Quill",
    "Archivist Lumen",
    "Edrin the Bold",
)
THRONES = (Cell(5, 13), Cell(4, 2))


@cache
def even_cards():
    data = SHIPPED.model_dump()
    for card in data["champion"]:
        card.update(hp=20, ac=13 if card["role"] == "Sage" else 12, speed=5)
    return Cards.model_validate(data)


@cache
def board(name="the-marches"):
    return set_up(CITADEL, {}, name).board


def dealt(plan=PLAN, seed=0, on="the-marches", **options):
    deck = Deck(name="Test", champions=SIX)
    chosen = CitadelOptions(deck=(deck, deck), citadel=(plan, PLAN), **options)
    return start(Setup(CITADEL, chosen, even_cards(), board(on)), seed)[0]


def battle(ours=None, theirs=None, hand=(), their_hand=(), stride=1, **options):
    """Seat 0's first turn. Only the Commanders and those given, by role or by name, are left."""
    state = dealt(**options)
    for seat, (placed, cards) in enumerate(((ours, hand), (theirs, their_hand))):
        state.sides[seat].hand = tuple(cards)
        for champion in state.sides[seat].champions:
            champion.hp = 0
        for name, square in {"Commander": THRONES[seat], **(placed or {})}.items():
            card = state.rules.champions.get(name)
            champion = champion_of(state, seat, card.role if card else name)
            champion.at, champion.hp = Cell(*square), 20
            if card:
                champion.name, champion.ability = card.name, card.ability.name
    raise_banners(state, [])
    state.rng, state.steps = Loaded(*[stride] * 6), [BeginTurn(0)]
    run_until_decision(state, [])
    state.rng = Loaded()
    return state


def our(state, role):
    return champion_of(state, 0, role)


def their(state, role):
    return champion_of(state, 1, role)


def play(state, action, *dice):
    assert state.why_not(action) is None
    state.rng = Loaded(*dice, state=state.rng.state)
    return state.apply(action)


def move(state, role, x, y, way=0):
    return play(state, Move(role, Cell(x, y), way))


def use(state, role, card, *square):
    return play(state, Use(role, card, Cell(*square) if square else None))


def attack(state, role, target, *dice):
    return play(state, Attack(role, target), *dice)


def end_turns(state, turns=1):
    return [event for _ in range(turns) for event in play(state, EndTurn(), *[1] * 6)]
