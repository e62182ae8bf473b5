"""This module prices loot and healing by the network's cost of waves that it imagines."""

from collections.abc import Sequence
from itertools import combinations
from math import fsum

import numpy as np

from dawnhold.bots.lich.hands import hand
from dawnhold.bots.lich.measures import Horde
from dawnhold.bots.lich.network import fitted
from dawnhold.bots.lich.resting import HEALING_DIE
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import Recover, TakeLoot
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.rules.health import heal, healing_odds
from dawnhold.games.lich.rules.rest import healing_dice
from dawnhold.games.lich.rules.summon import summon
from dawnhold.games.lich.state import Lich

DEALS = 10
"""The waves to come are imagined this many times, from the cards not yet seen."""
_MAX_HEALTH = 0.1
"""A point of maximum health is worth this much health at each later rest."""

Names = tuple[str, ...]
Costs = dict[Names, float]
"""Costs give the health that a wave should take, by the names of the items that are face up."""


def loot_worths(state: Lich, takes: Sequence[TakeLoot]) -> dict[TakeLoot, float]:
    """Return the health that each pick should leave at dawn, if no more loot were found."""
    held = tuple(each.name for each in state.items)
    sets = {take: _subsets((*held, take.item)) for take in takes}
    every = list(dict.fromkeys(names for each in sets.values() for names in each))
    next_wave, *later = wave_costs(state, every, WAVES)
    worths = {}
    for take in takes:
        after = state.copy()
        after.items += (Held(take.item),)
        if gain := state.rules.items[take.item].when_looted:
            heal(after, gain.health, gain.max_health, take.item, [])
        worth = max(_recovered(after, up) - next_wave[up] for up in sets[take])
        for costs in later:
            worth += max(
                HEALING_DIE * (len(after.items) - len(up)) - costs[up] for up in sets[take]
            )
            worth += _MAX_HEALTH * (after.max_health - state.max_health)
        worths[take] = worth
    return worths


def healing_worths(state: Lich, choices: Sequence[Recover]) -> dict[Recover, float]:
    """Return the health that each choice should leave after the next wave."""
    sets = {choice: face_up(state, choice) for choice in choices}
    (costs,) = wave_costs(state, list(sets.values()), state.wave + 1)
    return {choice: _recovered(state, up) - costs[up] for choice, up in sets.items()}


def face_up(state: Lich, choice: Recover) -> Names:
    return tuple(held.name for held in state.items if held.name not in choice.turn_down)


def wave_costs(state: Lich, sets: Sequence[Names], last: int) -> list[Costs]:
    """Return the costs of each wave from the next to `last`, with each of these sets of items."""
    items, rng = [tuple(map(Held, names)) for names in sets], Rng(0)
    totals = np.zeros((last - state.wave, len(sets)))
    for _ in range(DEALS):
        world, kept = state.determinize(0, rng), hand(state)
        for total in totals:
            world.wave += 1
            summon(world, [])
            total += fitted().cost(Horde(world).before_roll(kept, items))
            kept = ()
    means = totals * state.rules.numbers.damage / DEALS
    return [dict(zip(sets, each, strict=True)) for each in means.tolist()]


def _recovered(state: Lich, up: Names) -> float:
    """Return the mean health after the healing roll, with all other items turned down."""
    down = tuple(held.name for held in state.items if held.name not in up)
    odds = healing_odds(state, healing_dice(state, Recover(down)))
    return fsum(health * chance for health, chance in odds.items())


def _subsets(names: Names) -> list[Names]:
    return [some for size in range(len(names) + 1) for some in combinations(names, size)]
