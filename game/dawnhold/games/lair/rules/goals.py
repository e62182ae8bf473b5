"""Winning and losing a quest."""

from typing import assert_never

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Outcome
from dawnhold.engine.text import plain
from dawnhold.games.lair.board.quest import QUEST_SHADOW, Carry, Goal, Reach, Slay, Visit
from dawnhold.games.lair.board.terrain import Terrain, terrain_of
from dawnhold.games.lair.rules.enemies import wiped_out
from dawnhold.games.lair.state import Hero, Lair, heroes_at, living

WON = "quest-won"
ALL_GHOSTS = "all-ghosts"
OUT_OF_TIME = "out-of-time"


def carries(hero: Hero, keepsake: str) -> bool:
    return plain(keepsake) in map(plain, hero.keepsakes)


def met(state: Lair, goal: Goal) -> bool:
    match goal.do:
        case "visit":
            for token in goal.tokens:  # noqa: SIM110 - `all` is slow, and this runs at every step
                if token not in state.told:
                    return False
            return True
        case "slay":
            return wiped_out(state, goal.group)
        case "carry":
            return bool(bearers(living(state), goal.keepsake))
        case "reach":
            at = state.tokens.get(goal.token)
            return at is not None and bool(bearers(heroes_at(state, at), goal.keepsake))
        case _:
            assert_never(goal)


def bearers(heroes: list[Hero], keepsake: str | None) -> list[Hero]:
    """Return those of the heroes who carry a keepsake, or all of them if none is named."""
    return [hero for hero in heroes if keepsake is None or carries(hero, keepsake)]


def places(state: Lair, goal: Goal) -> list[Cell]:
    """Return where the players know that an unmet goal lies, or may lie."""
    match goal:
        case Visit():
            unvisited = (token for token in goal.tokens if token not in state.told)
            found = [at for token in unvisited for at in _at(state, token)]
        case Reach():
            found = _at(state, goal.token)
        case Slay() if plain(goal.group) in state.groups:
            found = [enemy.at for enemy in state.enemies if enemy.group == plain(goal.group)]
        case Slay():
            found = _sources(state, goal.group)
        case Carry():
            found = [at for at, item in state.floor if plain(item) == plain(goal.keepsake)]
            found = found or _sources(state, goal.keepsake)
    return list(dict.fromkeys(found))


def passable(state: Lair) -> Terrain:
    """Return the terrain with every door open that a hero could open."""
    doors = enumerate(state.board.doors)
    opened = tuple(n for n, door in doors if door.lock != "magic" or n in state.opened)
    return terrain_of(state.board, opened, state.overlays)


def steps_from(state: Lair, cell: Cell) -> dict[Cell, int]:
    """Return the steps to each area that can be walked to, opening doors on the way."""
    return passable(state).steps(cell)


def _at(state: Lair, token: str) -> list[Cell]:
    """Return a token's area, or else each Location that may hide it."""
    if token in state.tokens:
        return [state.tokens[token]]
    hiding = (
        it for dealt in state.board.quest.face_down if token in dealt.cards for it in dealt.to
    )
    return [state.tokens[location] for location in hiding if location not in state.told]


def _sources(state: Lair, name: str) -> list[Cell]:
    """Return where the story may yet bring a group or a keepsake."""
    found: list[Cell] = []
    for key in state.board.quest.keys_that_bring(name):
        if key not in state.told:
            found += state.shadows if key == QUEST_SHADOW else _at(state, key)
    return found


def judge(state: Lair, out_of_time: bool = False) -> bool:
    """End the quest if it is over. A win comes before a failure at the same moment."""
    if state.result:
        return True
    for goal in state.tables.goals:
        if not met(state, goal):
            break
    else:
        state.result = Outcome(tuple(range(state.options.seats)), WON, reason="The quest is won")
        return True
    for hero in state.heroes:
        if not hero.ghost:
            break
    else:
        state.result = Outcome((), ALL_GHOSTS, reason="Every hero is a Ghost")
        return True
    if out_of_time:
        state.result = Outcome((), OUT_OF_TIME, reason="Time ran out")
    return out_of_time
