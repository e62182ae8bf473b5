"""A quest's peril: the areas that it marks, and what it does there at the end of each round."""

from typing import assert_never

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import cached
from dawnhold.engine.contract import Events
from dawnhold.games.lair.board.terrain import Terrain
from dawnhold.games.lair.events import PerilBegan, PerilStruck
from dawnhold.games.lair.rules import conditions, stats
from dawnhold.games.lair.rules.wounds import hurt
from dawnhold.games.lair.state import Enemy, Figure, Lair, living, terrain


def begin(state: Lair, key: str, out: Events) -> None:
    """Announce the peril if this token or occasion sets it off. Only a flood waits for a token."""
    peril = state.board.quest.peril
    if peril and key == (peril.token if peril.do == "flood" else "start"):
        out.append(PerilBegan())


def crack_the_roof(state: Lair) -> None:
    """Mark the area with the most heroes. A tie goes by the party's order."""
    if (peril := state.board.quest.peril) and peril.do == "collapse":
        areas = [hero.at for hero in living(state)]
        state.cracked = max(areas, key=areas.count, default=None)


def marked(state: Lair) -> dict[Cell, Cell]:
    """Return the areas that the peril will strike this round, each with where it comes from."""
    if not (peril := state.board.quest.peril):
        return {}
    match peril.do:
        case "gaze":
            open_eyes = (state.tokens.get(it) for it in peril.tokens if it not in state.told)
            return _lines(terrain(state), tuple(filter(None, open_eyes)), peril.reach)
        case "collapse":
            return {state.cracked: state.cracked} if state.cracked else {}
        case "flood":
            if peril.token not in state.told or not (source := state.tokens.get(peril.token)):
                return {}
            steps = terrain(state).steps(source, state.flooded + peril.speed - 1)
            return dict.fromkeys(steps, source)
        case _:
            assert_never(peril)


@cached(256)
def _lines(land: Terrain, origins: tuple[Cell, ...], reach: int) -> dict[Cell, Cell]:
    """Return the areas in reach and in sight along a row or a column, each with its origin."""
    return {
        at: origin
        for origin in origins
        for at, distance in land.in_sight(origin).items()
        if 0 < distance <= reach and (at.x == origin.x or at.y == origin.y)
    }


def harm(state: Lair, figure: Figure) -> tuple[int, int]:
    """Return the wounds and the Fire that a figure would suffer in a marked area."""
    peril = state.board.quest.peril
    head = isinstance(figure, Enemy) and figure.part == "head"
    if not peril or head or (peril.do == "flood" and stats.flying(state, figure)):
        return 0, 0
    return peril.wounds, 0 if conditions.immune(state, figure, "fire") else peril.fire


def strike(state: Lair, out: Events) -> bool:
    """Strike the marked areas, and return whether anybody was in one."""
    peril, areas = state.board.quest.peril, marked(state)
    if not peril or not areas:
        return False
    kind, land = peril.leaves, terrain(state)
    placed = tuple((kind, at) for at in areas if not land.has(kind, at)) if kind else ()
    state.overlays += placed
    out.append(PerilStruck(tuple(areas.items()), placed))
    if peril.do == "flood":
        state.flooded += peril.speed
    figures: list[Figure] = [*living(state), *state.enemies]
    struck = [figure for figure in figures if figure.at in areas]
    for figure in struck:
        wounds, fire = harm(state, figure)
        hurt(state, figure, wounds, peril.name, out)
        conditions.burn(state, figure, fire, out)
    return bool(struck)
