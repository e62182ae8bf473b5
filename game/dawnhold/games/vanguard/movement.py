"""Heroes on foot, and paying for actions."""

from collections.abc import Iterator
from typing import Literal

from dawnhold.board.grid import FAR, Cell
from dawnhold.engine.contract import Events
from dawnhold.engine.reuse import reused
from dawnhold.engine.words import count
from dawnhold.games.vanguard import stats
from dawnhold.games.vanguard.actions import Move
from dawnhold.games.vanguard.events import Gained, HeroMoved
from dawnhold.games.vanguard.state import Hero, Vanguard

_move = reused(Move)


def spend(hero: Hero, ap: int, out: Events, essence: int = 0) -> None:
    """Pay for an action, which ends the Move phase."""
    hero.turn.acted = True
    hero.turn.ap_spent += ap
    pay_essence(hero, essence, out)


def pay_essence(hero: Hero, essence: int, out: Events) -> None:
    if essence:
        hero.essence -= essence
        out.append(Gained(hero.name, "essence", -essence, hero.essence))


def cannot_pay(state: Vanguard, hero: Hero, ap: int, essence: int = 0) -> str | None:
    if (left := stats.ap_left(state, hero)) < ap:
        return f"It takes {ap} AP, and {hero.name} has {left}."
    if hero.essence < essence:
        return f"It takes {essence} Essence, and {hero.name} has {hero.essence}."
    return None


def taken(state: Vanguard) -> list[Cell | None]:
    """The Ruins where heroes stand. Others may pass through them, but not stop."""
    church = state.board.church
    return [hero.at for hero in state.heroes if hero.at != church]


def steps_to(state: Vanguard, hero: Hero, field: Cell) -> int:
    assert hero.at
    return state.board.steps(hero.at, field, stats.card_of(state, hero).passive.scuttle)


def ap_to_walk(state: Vanguard, hero: Hero, field: Cell) -> int:
    return max(0, steps_to(state, hero, field) - stats.speed_left(state, hero))


def destinations(state: Vanguard, hero: Hero) -> Iterator[tuple[Cell, int]]:
    """Each field that a hero can walk to now, with its cost in AP."""
    assert hero.at
    free = stats.speed_left(state, hero)
    furthest = free + stats.ap_left(state, hero)
    occupied = taken(state)
    scuttle = stats.card_of(state, hero).passive.scuttle
    for field, steps in state.board.walks(hero.at, scuttle).items():
        if steps > furthest:
            return
        if field not in occupied:
            yield field, steps - free if steps > free else 0


def moves(state: Vanguard, hero: Hero) -> list[Move]:
    return [_move(hero.name, field) for field, _ in destinations(state, hero)]


def why_not_move(state: Vanguard, hero: Hero, to: Cell) -> str:
    if to in state.board.lane_of:
        return "Heroes cannot stand on a lane or a Spawn Point."
    if to not in state.board.standing_room:
        return "Nobody can stand there."
    if to == hero.at:
        return f"{hero.name} is already there."
    if to in taken(state):
        return "Two heroes cannot stop on one Ruin."
    if (steps := steps_to(state, hero, to)) == FAR:
        return "There is no way there on foot."
    can = stats.speed_left(state, hero) + stats.ap_left(state, hero)
    return f"It is {count(steps, 'field')} away on foot, and {hero.name} can go {can}."


def move(state: Vanguard, hero: Hero, to: Cell, out: Events) -> None:
    assert hero.at
    route = state.board.route(hero.at, to, stats.card_of(state, hero).passive.scuttle)
    extra = ap_to_walk(state, hero, to)
    hero.turn.speed_spent += len(route) - 1 - extra
    if extra:
        spend(hero, extra, out)
    hero.at, hero.turn.moved = to, True
    out.append(HeroMoved(hero.name, route, "moves"))


def place(hero: Hero, to: Cell, how: Literal["leaps", "is recalled"], out: Events) -> None:
    assert hero.at
    out.append(HeroMoved(hero.name, (hero.at, to), how))
    hero.at, hero.turn.moved = to, True
