"""A hero's Movement."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.lair.board.terrain import Route
from dawnhold.games.lair.rules import combat, conditions, engagement, ground, stats
from dawnhold.games.lair.rules.discovery import settle
from dawnhold.games.lair.state import Hero, Lair, terrain


def move_left(state: Lair, hero: Hero) -> int:
    turn = state.turn
    if turn.move_over or stats.down(state, hero):
        return 0
    return max(0, stats.move(state, hero) + turn.dashed - turn.moved)


def routes(state: Lair, hero: Hero) -> dict[Cell, Route]:
    """Return a hero's route to each area in reach. A route ends where it meets enemies."""
    if not (left := move_left(state, hero)):
        return {}
    stops = engagement.areas_of(state, state.enemies, airborne_too=False)
    return terrain(state).routes(hero.at, left, stats.flying(state, hero), stops)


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
    if to not in state.board.bit:
        return "That is solid rock."
    if to not in terrain(state).steps(hero.at):
        return "A wall or a shut door is in the way."
    return f"That is too far for {move_left(state, hero)} move, or lies beyond enemies."


def walk(state: Lair, hero: Hero, to: Cell, out: Events) -> None:
    """Walk a hero area by area until something comes to light, and `settle` each step."""
    route = routes(state, hero)[to]
    _set_off(state, hero, out)
    for cell in route.cells:
        cost = terrain(state).cost(cell, stats.flying(state, hero))
        if hero.ghost or cost > move_left(state, hero):
            settle(state, out)
            return
        state.turn.moved += cost
        ground.enter(state, hero, cell, "walk", out)
        if settle(state, out) or state.result:
            return


def _set_off(state: Lair, hero: Hero, out: Events) -> None:
    if "Movement" not in state.turn.once:
        state.turn.once += ("Movement",)
        conditions.bleed(state, hero, out)
    for enemy in engagement.parting_attackers(state, hero):
        if not hero.ghost:
            combat.enemy_attacks(state, enemy, [hero], out, parting=True)
