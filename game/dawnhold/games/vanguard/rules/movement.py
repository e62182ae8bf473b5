"""This module says where heroes can walk, and moves them."""

from collections.abc import Mapping
from typing import Any, Literal, TypeVar

from dawnhold.board.grid import FAR, Cell
from dawnhold.engine.contract import Events
from dawnhold.engine.text import count
from dawnhold.games.vanguard.actions import Move
from dawnhold.games.vanguard.events import HeroMoved
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.paying import spend
from dawnhold.games.vanguard.state import Hero, Vanguard

T = TypeVar("T")


def vacant(state: Vanguard, fields: dict[Any, T]) -> Mapping[Cell, T]:
    """Return the fields without the occupied Ruins, where others may pass but not stop."""
    for hero in state.heroes:
        if hero.at in fields and hero.at != state.tables.church:
            fields = fields.copy()
            fields.pop(hero.at)
    return fields


def steps_to(state: Vanguard, hero: Hero, field: Cell) -> int:
    assert hero.at
    return state.board.steps(hero.at, field, hero.name in state.in_force.scuttlers)


def ap_to_walk(state: Vanguard, hero: Hero, steps: int) -> int:
    free = stats.speed_left(state, hero)
    return steps - free if steps > free else 0


def moves(state: Vanguard, hero: Hero, ap_left: int) -> Mapping[Cell, Move]:
    """Return a hero's legal moves by the field that each leads to, nearest first."""
    assert hero.at
    furthest = stats.speed_left(state, hero) + ap_left
    scuttle = hero.name in state.in_force.scuttlers
    return vacant(state, state.tables.moves(hero.name, hero.at, scuttle, furthest))


def why_not_move(state: Vanguard, hero: Hero, to: Cell) -> str:
    if to in state.board.lane_of:
        return "Heroes cannot stand on a lane or a Spawn Point."
    if to not in state.board.standing_room:
        return "Nobody can stand there."
    if to == hero.at:
        return f"{hero.name} is already there."
    if not vacant(state, {to: None}):
        return "Two heroes cannot stop on one Ruin."
    if (steps := steps_to(state, hero, to)) == FAR:
        return "There is no way there on foot."
    can = stats.speed_left(state, hero) + stats.ap_left(state, hero)
    return f"It is {count(steps, 'field')} away on foot, and {hero.name} can go {can}."


def move(state: Vanguard, hero: Hero, to: Cell, out: Events) -> None:
    assert hero.at
    route = state.board.route(hero.at, to, hero.name in state.in_force.scuttlers)
    steps = len(route) - 1
    extra = ap_to_walk(state, hero, steps)
    hero.turn.speed_spent += steps - extra
    if extra:
        spend(hero, extra, out)
    hero.at, hero.turn.moved = to, True
    out.append(HeroMoved(hero.name, route, "moves"))


def place(hero: Hero, to: Cell, how: Literal["leaps", "is recalled"], out: Events) -> None:
    assert hero.at
    out.append(HeroMoved(hero.name, (hero.at, to), how))
    hero.at, hero.turn.moved = to, True
