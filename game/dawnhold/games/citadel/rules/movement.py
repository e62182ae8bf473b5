"""A champion's move: one unbroken path, with whatever it meets on the way."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from dawnhold.board.grid import FAR, Cell
from dawnhold.engine.caching import LazyDict, cached
from dawnhold.engine.contract import Events
from dawnhold.engine.text import count
from dawnhold.games.citadel.actions import Move
from dawnhold.games.citadel.board.geometry import Floor
from dawnhold.games.citadel.board.paths import (
    MOST_WAYS,
    SEARCH_CACHE_SIZE,
    Ground,
    Route,
    Walker,
    fewest_steps,
    search,
    walker_of,
)
from dawnhold.games.citadel.cards.models import MOVE_DIE, Role, RoomKind
from dawnhold.games.citadel.events import HoldChanged, Moved
from dawnhold.games.citadel.rules import traps
from dawnhold.games.citadel.rules.health import hurt, poison
from dawnhold.games.citadel.rules.position_index import PositionIndex, ground_for
from dawnhold.games.citadel.rules.stats import footing, stats_of
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    champion_of,
    is_capturing,
    occupants,
    square_of,
)

_TABLE_SIZE = 512


def allowance(state: Citadel, champion: Champion) -> int:
    """Return the steps that a champion may move this turn."""
    return stats_of(state, champion).speed + champion.stride


def routes(state: Citadel, champion: Champion) -> Mapping[Cell, tuple[Route, ...]]:
    """Return the routes to each square within a champion's allowance, even if an ally is there."""
    return search(_walker(state, ground_for(state, champion.seat), champion))


def route_of(state: Citadel, move: Move) -> Route:
    """Return the route that a legal move takes."""
    return routes(state, champion_of(state, state.seat, move.champion))[move.to][move.way]


def strides_needed(state: Citadel, champion: Champion) -> dict[Cell, int]:
    """Return the least move die that takes a champion alive to each square that it could reach.

    Squares on which its allies stand are included, since they may move away first.
    """
    speed = stats_of(state, champion).speed
    walker = _walker(state, ground_for(state, champion.seat), champion)
    reached = fewest_steps(walker, speed + MOVE_DIE)
    return {to: max(1, steps - speed) for to, steps in reached.items()}


def moves(index: PositionIndex, champion: Champion) -> Collection[Move]:
    if champion.moved:
        return ()
    every, forks = _moves(champion.role, _walker(index.state, index.ground, champion))
    free = every.copy()
    for number in index.ally_numbers:
        if free.pop(number, None) and number in forks:
            for key in forks[number]:
                del free[key]
    return free.values()


def why_not_move(state: Citadel, champion: Champion, to: Cell) -> str:
    floor = state.floor
    if champion.moved:
        return f"{champion.name} has already moved this turn."
    if to not in floor.room_at:
        return "That is solid ground. Nobody can stand there."
    if other := occupants(state).get(to):
        return f"{other.name} is standing there."
    steps, can = floor.steps(square_of(champion))[to], allowance(state, champion)
    if steps >= FAR:
        return "There is no way there."
    if steps > can:
        return f"It is {count(steps, 'step')} away, and {champion.name} can go {can}."
    if to in routes(state, champion):
        return "There is no such path to that square."
    return f"Enemies are in the way, and {champion.name} can go only {count(can, 'step')}."


def move(state: Citadel, champion: Champion, action: Move, out: Events) -> None:
    path = route_of(state, action).path
    champion.moved = True
    walk(state, champion, path, out)


def walk(
    state: Citadel, champion: Champion, path: Sequence[Cell], out: Events, blinked: bool = False
) -> None:
    """Follow a path until it ends, a trap stops the champion, or the champion falls."""
    floor, told, reached = state.floor, 0, 0
    _, immune = footing(state, champion)
    happened: Events = []
    last = len(path) - 1
    for reached, square in enumerate(path[1:], 1):
        kind = floor.entered(path[reached - 1], square)
        goes_on = _enter(state, champion, square, kind, immune, happened)
        if happened or reached == last:
            out += [Moved(champion.who, tuple(path[told : reached + 1]), blinked), *happened]
            told, happened = reached, []
        if not goes_on:
            break
    traps.rule_out(state, champion.seat, path[1 : reached + 1], out)


def _enter(
    state: Citadel,
    champion: Champion,
    square: Cell,
    kind: RoomKind | None,
    immune: Sequence[str],
    out: Events,
) -> bool:
    """Take one step, which may enter a `kind` of room, and say whether the champion can go on."""
    was_capturing = kind and is_capturing(state, champion)
    champion.at = square
    if (was_capturing or kind == "command") and is_capturing(state, champion) != was_capturing:
        champion.held = 0
        out.append(HoldChanged(champion.who, None if was_capturing else 0))
    if kind == "fire" and "fire" not in immune:
        hurt(state, champion, state.rules.numbers.fire_damage, "Fire", out)
    if kind == "poison":
        poison(state, champion, out)
    trap = traps.enemy_trap_at(state, champion, square) if state.traps else None
    stopped = trap is not None and traps.spring(state, trap, champion, out)
    return champion.hp > 0 and not stopped


def _walker(state: Citadel, ground: Ground, champion: Champion) -> Walker:
    speed, immune = footing(state, champion)
    return walker_of(
        ground,
        square_of(champion),
        speed + champion.stride,
        champion.hp,
        0 if "fire" in immune else state.rules.numbers.fire_damage,
        not champion.poisoned and "poison" not in immune,
        "traps" not in immune,
    )


@lru_cache(maxsize=SEARCH_CACHE_SIZE)
def _moves(role: Role, walker: Walker) -> tuple[dict[int, Move], dict[int, range]]:
    """Return a champion's moves by their keys, and the keys of each square's ways but the first.

    The result is cached, because a champion's choices seldom change while its allies act.
    """
    ways, floor = search(walker), walker.ground.floor
    keys, size, forks = list(ways.firsts), len(floor.squares), {}
    for number, fork in ways.forks.items():
        forks[number] = range(number + size, min(len(fork), MOST_WAYS) * size, size)
        place = keys.index(number) + 1
        keys[place:place] = forks[number]
    table = _move_table(floor, role)
    return dict(zip(keys, map(table.__getitem__, keys), strict=True)), forks


@cached(weigh=lambda _: 200 * _TABLE_SIZE)
def _move_table(floor: Floor, role: Role) -> Mapping[int, Move]:
    """Return a role's moves by key: the square's number, plus the floor's size for each way."""

    def build(key: int) -> Move:
        way, number = divmod(key, len(floor.squares))
        return Move(role, floor.squares[number], way)

    return LazyDict(build, _TABLE_SIZE)
