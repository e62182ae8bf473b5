"""Where the party should go next, and how far each area is from there."""

from dataclasses import dataclass
from heapq import heappop, heappush

from dawnhold.board.grid import FAR, Cell
from dawnhold.bots.lair import stealth
from dawnhold.engine.caching import cached, per_item
from dawnhold.games.lair.board.geometry import edge
from dawnhold.games.lair.board.quest import Goal, Reach
from dawnhold.games.lair.board.terrain import Terrain
from dawnhold.games.lair.rules import clock, goals
from dawnhold.games.lair.state import Lair, living

HAZARD_STEPS = 3
"""The detour that is as bad as a step into Lava."""
LOCK_STEPS = 2
UNEXPLORED, ERRAND = "the nearest unexplored area", "the sleeping dragon's keepsake"
"""The texts of the aims that are no goal of the quest."""
_TOUR = 6
"""The most places whose best order is worked out."""
_PACE = 4
"""The steps that the party is taken to walk in a round."""


@dataclass(frozen=True, slots=True)
class Aim:
    at: Cell
    text: str
    steps: dict[Cell, int]
    """The steps from each area, with hindrances counted as detours."""
    last: bool
    """Whether reaching the place wins the quest."""
    spare_rounds: float
    """What would be left of the clock after walking the whole way."""
    shunned: frozenset[Cell]
    """The areas to keep out of for now."""


def aim_of(state: Lair, errands: stealth.Errands = stealth.affordable_errands) -> Aim:
    """Return the party's next place: a goal's, or while the dragon sleeps one of its `errands`."""
    land = goals.passable(state)
    heroes = [hero.at for hero in living(state)]
    near = steps_to(land, heroes[0], state.opened)
    wanted: dict[Cell, Goal] = {}
    final: dict[Cell, Goal] = {}
    for goal in state.board.quest.goal:
        if isinstance(goal, Reach) or not goals.met(state, goal):
            known = (at for at in goals.places(state, goal) if at in near)
            (final if isinstance(goal, Reach) else wanted).update(dict.fromkeys(known, goal))
    last = not wanted and bool(final)
    wanted = wanted or final
    detours = [at for at in errands(state) if at in near]
    places = sorted(detours or wanted or _unexplored(state, near) or heroes, key=near.__getitem__)
    del places[_TOUR:]
    end = next(iter(final), None)

    def length(first: Cell) -> float:
        steps = steps_to(land, first, state.opened)
        rest = tuple(sorted(at for at in places if at != first))
        onward = _tour(land, state.opened, first, rest, end)
        return sum(steps.get(at, 0) for at in heroes) / len(heroes) + onward

    at = min(places, key=length)
    text = wanted[at].text if at in wanted else ERRAND if detours else UNEXPLORED
    spare = clock.last_round(state) - state.round - length(at) / _PACE
    return Aim(at, text, steps_to(land, at, state.opened), last, spare, stealth.shunned(state))


def _unexplored(state: Lair, near: dict[Cell, int]) -> list[Cell]:
    """Return the unvisited areas, one of which must open the way if no goal is in reach."""
    tokens = (at for token, at in state.tokens.items() if token not in state.told)
    enemies = (enemy.at for enemy in state.enemies)
    taken = [hero.at for hero in living(state)]
    return [at for at in (*tokens, *state.shadows, *enemies) if at in near and at not in taken]


@cached()
def _tour(
    land: Terrain, opened: tuple[int, ...], start: Cell, places: tuple[Cell, ...], end: Cell | None
) -> int:
    steps = steps_to(land, start, opened)
    if not places:
        return steps.get(end, 0) if end else 0
    return min(
        steps.get(at, FAR) + _tour(land, opened, at, places[:n] + places[n + 1 :], end)
        for n, at in enumerate(places)
    )


@cached(128, weigh=per_item(60))
def steps_to(land: Terrain, goal: Cell, opened: tuple[int, ...]) -> dict[Cell, int]:
    """Return the steps from each area to a goal. A locked door not in `opened` is a detour."""
    doors = enumerate(land.board.doors)
    locked = {door.edge for n, door in doors if door.lock == "locked" and n not in opened}
    steps: dict[Cell, int] = {}
    queue = [(0, goal)]
    while queue:
        so_far, here = heappop(queue)
        if here not in steps:
            steps[here] = so_far
            hurts = bool(land.hazards(here))
            cost = so_far + land.cost(here, flying=False) + HAZARD_STEPS * hurts
            for other in land.exits[here]:
                if other not in steps:
                    heappush(queue, (cost + LOCK_STEPS * (edge(here, other) in locked), other))
    return steps
