"""Prepared positions on boards drawn in text, played with the fixed cards in cards/.

Those cards never change, so that tuning rules/lair/ breaks no test.

Areas are drawn in every other column and row, and what parts two areas is drawn between them:

    .  floor      #  rock        ~  Lava      :  Difficult    !  Deadly    B  Barrier
    G  open gate  g  closed      S  Shrine    s  closed       $  search    C  chest
    ?  shadow     @  start       P  post 1    1-5  waypoints  X Y Z  locations

    | or -  wall    d  door    k  locked door    m  Magic Lock    > or <  Blind side, facing so
"""

from collections import defaultdict
from functools import cache
from pathlib import Path
from textwrap import dedent

from dawnhold.board.grid import Cell
from dawnhold.cardfiles.loader import load_cards
from dawnhold.engine.game import Setup
from dawnhold.engine.machine import push_steps, run_until_decision
from dawnhold.engine.match import start
from dawnhold.games.lair import LAIR
from dawnhold.games.lair.actions import EndTurn, Move
from dawnhold.games.lair.board.geometry import Board, Door, Opening, ShadowSpot, edge
from dawnhold.games.lair.board.quest import Quest
from dawnhold.games.lair.cards.checks import card_problems
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.options import LairOptions
from dawnhold.games.lair.rules import dragon, enemies, stats
from dawnhold.games.lair.rules.enemy_turn import Activate
from dawnhold.games.lair.state import body, hero_named
from tests.dice import Loaded
from tests.games.helpers import changed, of

FIXED = Path(__file__).with_name("cards")
CARDS = load_cards(Cards, card_problems, FIXED)
KNIGHT, PRIESTESS, RANGER, WIZARD, FLYER = HEROES = tuple(CARDS.heroes)
RED, BLUE, GREEN, WHITE = HEADS = tuple(CARDS.heads)
HALL = ". . . . . . . . ."

BLANK = 10
TWO_HITS, HIT, BOLT, STAR = 1, 3, 8, 9
"""Faces of the red die. STAR is a star on the blue die too."""
SHIELD = 3
"""A face of the blue die."""

_HINDRANCES = {"~": "lava", ":": "difficult", "!": "deadly", "B": "barrier"}
_LOCKS = {"d": "none", "k": "locked", "m": "magic"}
_TOKENS = {
    "P": "post 1",
    **{mark: f"waypoint {mark}" for mark in "12345"},
    **{mark: f"location {mark.lower()}" for mark in "XYZ"},
}
_QUIET_QUEST = {
    "name": "A test",
    "values": {"soul_points": 54, "crowns": 0, "treasures": 0, "soul_weapons": 0},
    "events": [4] * 9,
    "goal": [{"do": "carry", "text": "Never met", "keepsake": "Moon"}],
}


def at(x, y=0):
    return Cell(x, y)


def drawn(drawing, **quest):
    """The board of a drawing. Its quest is uneventful and cannot be won, unless told otherwise."""
    rows = dedent(drawing).strip("\n").split("\n")
    cells, edges = defaultdict(list), defaultdict(list)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if x % 2 or y % 2:
                edges[mark].append(edge(at(x // 2, y // 2), at((x + 1) // 2, (y + 1) // 2)))
            elif mark != "#":
                cells[mark].append(at(x // 2, y // 2))
    areas = sorted((cell for some in cells.values() for cell in some), key=lambda it: it[::-1])
    return Board(
        name="Drawn",
        width=(max(map(len, rows)) + 1) // 2,
        height=(len(rows) + 1) // 2,
        quest=Quest.model_validate(_QUIET_QUEST | quest),
        areas=tuple(areas),
        starts=tuple(cells["@"] or areas[:1]),
        walls=(*edges["|"], *edges["-"]),
        doors=tuple(Door(line, lock) for mark, lock in _LOCKS.items() for line in edges[mark]),
        blind_sides=(*edges[">"], *(line[::-1] for line in edges["<"])),
        hindrances=tuple((kind, it) for mark, kind in _HINDRANCES.items() for it in cells[mark]),
        gates=tuple(Opening(cell, mark == "G") for mark in "Gg" for cell in cells[mark]),
        shrines=tuple(Opening(cell, mark == "S") for mark in "Ss" for cell in cells[mark]),
        searches=tuple(cells["$"]),
        chests=tuple(cells["C"]),
        shadows=tuple(ShadowSpot(cell, 2) for cell in cells["?"]),
        tokens=tuple((name, cell) for mark, name in _TOKENS.items() for cell in cells[mark]),
    )


_plain_board = cache(drawn)


def house(**piles):
    """The fixed cards, with more added to these piles."""
    fields = {name: getattr(CARDS, name) for name in Cards.model_fields}
    return Cards.model_validate(fields | {it: (*fields[it], *more) for it, more in piles.items()})


def dealt(drawing=HALL, cast=(KNIGHT, PRIESTESS), *, cards=CARDS, seed=1, options=(), **quest):
    """A new game at its first decision, and the events that led there."""
    board = drawn(drawing, **quest) if quest else _plain_board(drawing)
    return start(Setup(LAIR, LairOptions(cast=cast, **dict(options)), cards, board), seed)


def position(drawing=HALL, cast=(KNIGHT, PRIESTESS), **more):
    """The first hero's first turn. The heroes are of rank V, with their gear and no Talent."""
    state, _ = dealt(drawing, cast, **more)
    state.rng = Loaded(state=state.rng.state)
    for each in state.heroes:
        each.talents, each.shields = (), 0
    return state


def hero(state, name, place=None, **fields):
    return changed(hero_named(state, name), fields if place is None else {"at": place, **fields})


def enemy(state, name, place, rank=None, **fields):
    rank = rank or state.rules.enemies[name].rank
    return changed(enemies.bring(state, name, rank, place, []), fields)


def queen(state, place, *heads, **fields):
    """Vastaryous with just these Heads. Returns the body, and then each Head."""
    state.heads = heads or (RED,)
    name = dragon.master_card(state).name
    changed(
        enemies.bring(state, name, "purple", place, [], group="Vastaryous", part="body"), fields
    )
    for head in heads:
        grown = enemies.bring(state, head, state.rules.heads[head].colour, place, [], part="head")
        grown.airborne = body(state).airborne
    return [each for each in state.enemies if each.part]


def _load(state, faces):
    """Once these faces are used up, every die is blank: no hit, no shield, no save."""
    state.rng = Loaded(*faces, *[BLANK] * 200, state=state.rng.state)


def play(state, action, *faces):
    """Play a legal action with these dice."""
    assert state.why_not(action) is None, state.why_not(action)
    _load(state, faces)
    return state.apply(action)


def walk(state, x, y=0):
    return play(state, Move(at(x, y)))


def run(state, step, *faces):
    """Put a step ahead of the waiting decision, and run it with these dice."""
    _load(state, faces)
    events = []
    push_steps(state, step)
    run_until_decision(state, events)
    return events


def activate(state, acting, *faces):
    return run(state, Activate(acting.id), *faces)


def end_turn(state, letter="G", *faces):
    """End the turn with this Encounter card on top. On G nobody acts."""
    deck, card = state.encounters, f"Encounter {letter}"
    (deck.cards if card in deck.cards else deck.discards).remove(card)
    deck.cards.append(card)
    return play(state, EndTurn(), *faces)


def next_round(state, *faces):
    """Skip every turn that the living have left, and their Enemy Turns."""
    for each in state.heroes:
        each.done = each.done or not each.ghost
    state.steps.pop()
    _load(state, faces)
    events = []
    run_until_decision(state, events)
    return events


def offered(state, kind):
    return of(kind, state.legal())


def hp(state, figure):
    return stats.health(state, hero_named(state, figure) if isinstance(figure, str) else figure)


def trigger(on, of="", *effects, **more):
    return {"on": on, "of": of, "title": of or on, "story": "Told.", "effects": effects, **more}


def consumable(name, **use):
    return {"name": name, "kind": "consumable", "use": use}


def monster(name, attack, **more):
    return {"name": name, "health": 5, "weapon": "Fist", "attack": attack, **more}
