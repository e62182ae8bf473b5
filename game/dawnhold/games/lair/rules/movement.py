"""A hero's Movement, and what an area does to any figure that enters it."""

from collections.abc import Sequence
from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.lair.board.terrain import Route
from dawnhold.games.lair.events import CaltropsChanged, Moved
from dawnhold.games.lair.rules import combat, conditions, engagement, stats
from dawnhold.games.lair.rules.discovery import settle
from dawnhold.games.lair.rules.wounds import hurt
from dawnhold.games.lair.state import Enemy, Figure, Hero, Lair, terrain, who, whole, without
from dawnhold.games.lair.tables.sheets import Sheet


def move_left(state: Lair, hero: Hero, own: Sheet | None = None) -> int:
    """Return the move that a hero has left. `own` is their sheet, for a caller that has it."""
    turn = state.turn
    if turn.move_over or (hero.conditions and stats.down(state, hero)):
        return 0
    full = (own or stats.sheet(state, hero)).move
    left = (stats.after_slow(full, hero) if hero.conditions else full) + turn.dashed - turn.moved
    return max(0, left)


def bleeds(state: Lair, hero: Hero) -> bool:
    """Return whether Bleeding would take 1 HP from a hero who moved now."""
    return "bleeding" in hero.conditions and "Movement" not in state.turn.once


def routes(state: Lair, hero: Hero, own: Sheet | None = None) -> dict[Cell, Route]:
    """Return a hero's route to each area in reach. A route ends where it meets enemies."""
    own = own or stats.sheet(state, hero)
    if not (left := move_left(state, hero, own)):
        return {}
    stops = engagement.areas_of(state.enemies, airborne_too=False)
    return terrain(state).routes(hero.at, left, own.flying, stops)


def why_not_move(state: Lair, hero: Hero, to: Cell | None = None) -> str | None:
    if stats.down(state, hero):
        return f"{hero.name} is knocked out, and must stand up first."
    if state.turn.move_over:
        return "A Combat has ended the Movement."
    if not move_left(state, hero):
        return f"{hero.name} has no move left."
    if to is None or to in routes(state, hero):
        return None
    if to == hero.at:
        return f"{hero.name} is there already."
    if to not in state.board:
        return "That is solid rock."
    if to not in terrain(state).steps(hero.at):
        return "A wall or a shut door is in the way."
    return f"That is too far for {move_left(state, hero)} move, or lies beyond enemies."


def walk(state: Lair, hero: Hero, to: Cell, out: Events) -> None:
    """Walk a hero area by area until something comes to light, and `settle` each step."""
    route = routes(state, hero)[to]
    _set_off(state, hero, out)
    # Only a death or a discovery could change these, and either ends the walk.
    own, land = stats.sheet(state, hero), terrain(state)
    for cell in route.cells:
        cost = land.cost(cell, own.flying)
        if hero.ghost or cost > move_left(state, hero, own):
            settle(state, out)
            return
        state.turn.moved += cost
        enter(state, hero, cell, "walk", out)
        if settle(state, out) or state.result:
            return


def _set_off(state: Lair, hero: Hero, out: Events) -> None:
    if "Movement" not in state.turn.once:
        state.turn.once += ("Movement",)
        conditions.bleed(state, hero, out)
    for enemy in engagement.parting_attackers(state, hero):
        if not hero.ghost:
            combat.enemy_attacks(state, enemy, [hero], out, parting=True)


def enter(
    state: Lair, figure: Figure, to: Cell, how: Literal["walk", "leap", "push"], out: Events
) -> None:
    """Move a figure into an area, which may hurt it. Of the dragon, only the body is hurt."""
    parts: Sequence[Figure] = whole(state, figure) if isinstance(figure, Enemy) else [figure]
    figure, flying = parts[0], stats.flying(state, parts[0])
    out.append(Moved(who(figure), figure.at, to, "fly" if flying and how == "walk" else how))
    for part in parts:
        part.at = to
    if flying:
        return
    ground = terrain(state).hindrances
    if ("lava", to) in ground:
        conditions.burn(state, figure, state.board.quest.act, out)
    if ("deadly", to) in ground:
        hurt(state, figure, 1, "deadly", out)
    if isinstance(figure, Enemy) and to in state.caltrops:
        state.caltrops = without(state.caltrops, to)
        out.append(CaltropsChanged(to, there=False))
        hurt(state, figure, state.rules.numbers.caltrops_wounds, "caltrops", out)
