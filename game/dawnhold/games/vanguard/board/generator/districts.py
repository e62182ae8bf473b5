"""This module divides the ground between the lanes into Ruins and rubble."""

from collections.abc import Sequence

from dawnhold.board.grid import Cell, Grid, groups
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.board.generator.lanes import Lane, around, depth

_SMALLEST_DISTRICT = 6
_MOST_RUBBLE = 0.27
_LEAST_RUBBLE = 0.13
_WASTES = Grid(2, 4).cells, Grid(4, 2).cells


def ruins_between(
    rng: Rng, grid: Grid, church: Sequence[Cell], lanes: Sequence[Lane]
) -> tuple[Cell, ...]:
    """Return the Ruins in reading order, or none if these lanes leave poor ground."""
    built = {*church, *(cell for lane in lanes for cell in lane)}
    verge = {other for cell in built for other in cell.beside()}
    near = {other for cell in verge for other in cell.beside()}
    doors = {door for part in church for door in part.beside()}
    fallen = _fallen_walls(rng, grid, verge)
    ground = [cell for cell in grid.cells if cell in near and cell not in built]
    inner = [cell for cell in ground if depth(grid, cell) > 1 and cell not in doors]
    fallen.update(rng.choice(inner) for _ in range(rng.below(4)))
    for spawn in (lane[0] for lane in lanes if depth(grid, lane[0])):
        fallen -= around(spawn)  # the way from one district to the next
    districts = groups(cell for cell in ground if cell not in fallen)
    districts = [each for each in districts if not doors.isdisjoint(each)]
    ruins = {cell for district in districts for cell in district}
    rubble = [cell for cell in grid.cells if cell not in ruins and cell not in built]
    sound = (
        all(len(district) >= _SMALLEST_DISTRICT for district in districts)
        and all(_can_be_held(lane, ruins) for lane in lanes)
        and _LEAST_RUBBLE <= len(rubble) / len(grid.cells) <= _MOST_RUBBLE
        and not _has_a_waste(set(rubble))
    )
    return tuple(cell for cell in grid.cells if cell in ruins) if sound else ()


def _fallen_walls(rng: Rng, grid: Grid, verge: set[Cell]) -> set[Cell]:
    """Return stretches of the board's edge, which frame it in rubble."""
    edge = [cell for cell in grid.cells if depth(grid, cell) == 0]
    stretches = groups(cell for cell in edge if cell not in verge)
    fallen = {cell for stretch in stretches if stretch[1:] and rng.below(6) for cell in stretch}
    ends = [cell for cell in edge if not fallen.isdisjoint(cell.beside())]
    return fallen.union(cell for cell in ends if rng.below(2))


def _can_be_held(lane: Lane, ruins: set[Cell]) -> bool:
    """Return whether heroes can stand beside most of a lane."""
    return 3 * sum(not ruins.isdisjoint(field.beside()) for field in lane) >= 2 * len(lane)


def _has_a_waste(rubble: set[Cell]) -> bool:
    """Return whether rubble fills a block of two cells by four, which looks like a hole."""
    return any(
        all((x + dx, y + dy) in rubble for dx, dy in block) for block in _WASTES for x, y in rubble
    )
