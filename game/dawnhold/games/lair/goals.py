"""Winning and losing a quest."""

from functools import partial
from typing import assert_never

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Outcome
from dawnhold.engine.words import plain
from dawnhold.games.lair.enemies import wiped_out
from dawnhold.games.lair.quest import Carry, Goal, Reach, Slay, Visit
from dawnhold.games.lair.state import Hero, Lair, living

WON = "The quest is won."
ALL_GHOSTS = "Every hero is a Ghost."
OUT_OF_TIME = "Time ran out."


def carries(hero: Hero, keepsake: str) -> bool:
    return plain(keepsake) in map(plain, hero.keepsakes)


def met(state: Lair, goal: Goal) -> bool:
    match goal:
        case Visit():
            return set(goal.tokens).issubset(state.told)
        case Slay():
            return wiped_out(state, goal.group)
        case Carry():
            return any(carries(hero, goal.keepsake) for hero in living(state))
        case Reach():
            there = (hero for hero in living(state) if hero.at == state.tokens.get(goal.token))
            return any(not goal.keepsake or carries(hero, goal.keepsake) for hero in there)
        case _:
            assert_never(goal)


def places(state: Lair, goal: Goal) -> list[Cell]:
    """Where the players know that an unmet goal lies, or may lie."""
    match goal:
        case Visit():
            found = [
                at for token in goal.tokens if token not in state.told for at in _at(state, token)
            ]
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


def _at(state: Lair, token: str) -> list[Cell]:
    """A token's area, or else each Location that may hide it."""
    if token in state.tokens:
        return [state.tokens[token]]
    quest = state.board.quest
    hiding = (
        location for dealt in quest.face_down if token in dealt.cards for location in dealt.to
    )
    return [state.tokens[location] for location in hiding if location not in state.told]


def _sources(state: Lair, name: str) -> list[Cell]:
    """Where the story may yet bring a group or a keepsake."""
    found: list[Cell] = []
    for key in state.board.quest.keys_that_bring(name):
        if key not in state.told:
            found += state.shadows if key == "quest shadow" else _at(state, key)
    return found


def judge(state: Lair, out_of_time: bool = False) -> bool:
    """End the quest if it is over. A win comes before a failure at the same moment."""
    if state.result:
        return True
    if all(map(partial(met, state), state.board.quest.goal)):
        state.result = Outcome(tuple(range(state.options.seats)), WON)
    elif not living(state):
        state.result = Outcome((), ALL_GHOSTS)
    elif out_of_time:
        state.result = Outcome((), OUT_OF_TIME)
    return state.result is not None
