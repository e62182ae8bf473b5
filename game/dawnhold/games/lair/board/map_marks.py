"""Reading a map's marks as a board's areas, edges and tokens."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from dawnhold.board.classes import stacked
from dawnhold.board.grid import Cell
from dawnhold.board.numbered import misnumbered
from dawnhold.board.sheet import Mark, Problem, Sheet
from dawnhold.board.sides import sides_named
from dawnhold.engine.text import did_you_mean, folded, plain
from dawnhold.games.lair.board.geometry import Board, Door, Edge, Lock, Opening, ShadowSpot, edge
from dawnhold.games.lair.board.map_classes import CLASSES
from dawnhold.games.lair.board.quest import Quest
from dawnhold.games.lair.cards.effect_types import Hindrance
from dawnhold.games.lair.cards.models import FEWEST, MANY
from dawnhold.games.lair.cards.story_effect_types import TOKEN_KINDS

_HINDRANCES: tuple[Hindrance, ...] = get_args(Hindrance)
_GROUND = "floor", "rock"
_LOCKS: dict[str, Lock] = {
    **dict.fromkeys(("", "none", "false", "plain", "normal"), "none"),
    **dict.fromkeys(("locked", "true"), "locked"),
    "magic": "magic",
}


def read_marks(sheet: Sheet) -> tuple[Callable[[Quest], Board], list[Problem]]:
    """Return a function that makes the board from its quest, and the marks' problems."""
    marks = _Marks(sheet)
    doors = marks.doors()
    walls = {edge(*pair) for pair, _ in marks.edges("wall", needs_two_areas=False)}
    starts = tuple(dict.fromkeys(cell for cell, _ in marks.on_areas("start")))
    hindrances = ((kind, cell) for kind in _HINDRANCES for cell, _ in marks.on_areas(kind))
    board = partial(
        Board,
        sheet.name,
        sheet.width,
        sheet.height,
        areas=tuple(marks.areas),
        starts=starts,
        walls=tuple(sorted(walls - set(doors))),
        doors=tuple(Door(*each) for each in sorted(doors.items())),
        blind_sides=tuple(sorted({pair for pair, _ in marks.edges("blind")})),
        hindrances=tuple(dict.fromkeys(hindrances)),
        gates=marks.openings("gate"),
        shrines=marks.openings("shrine"),
        searches=tuple(marks.one_each("search")),
        chests=tuple(marks.one_each("chest")),
        shadows=tuple(marks.shadows()),
        tokens=tuple(sorted(marks.tokens().items())),
    )
    if not marks.areas:
        marks.problems.append(
            Problem("There is no floor. Paint some for the areas.", explains=True)
        )
    elif not starts:
        marks.problems.append(Problem("There is no start. Put one where the heroes begin."))
    return board, list(dict.fromkeys(marks.problems))


def _is_area(stack: list[Mark]) -> bool:
    """Return whether a cell is an area. The topmost of floor and rock decides. With neither, a
    hindrance is floor enough."""
    ground = [mark.kind for mark in stack if mark.kind in _GROUND]
    return ground[-1] == "floor" if ground else any(mark.kind in _HINDRANCES for mark in stack)


class _Marks:
    """A map's marks. Each method records the problems that it finds, and omits faulty marks."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.stacks, self.problems = stacked(sheet, CLASSES)
        self.areas = dict.fromkeys(cell for cell, stack in self.stacks.items() if _is_area(stack))
        self._features = [
            (cell, mark)
            for cell, stack in self.stacks.items()
            for mark in stack
            if mark.kind not in _GROUND
        ]

    def of(self, *kinds: str) -> Iterator[tuple[Cell, Mark]]:
        return ((cell, mark) for cell, mark in self._features if mark.kind in kinds)

    def on_areas(self, *kinds: str) -> Iterator[tuple[Cell, Mark]]:
        for cell, mark in self.of(*kinds):
            if cell in self.areas:
                yield cell, mark
            elif self.areas:
                message = f'This "{mark.kind}" is on solid rock, and is left out. Give it floor.'
                self.problems.append(Problem(message, (cell,), warning=True, explains=True))

    def one_each(self, kind: str) -> dict[Cell, Mark]:
        found: dict[Cell, Mark] = {}
        for cell, mark in self.on_areas(kind):
            if cell in found:
                message = f"An area holds one {kind}, so only the topmost counts."
                self.problems.append(Problem(message, (cell,), warning=True))
            found[cell] = mark
        return found

    def openings(self, kind: str) -> tuple[Opening, ...]:
        found = []
        for cell, mark in self.one_each(kind).items():
            is_open = mark.properties.flag("open")
            if is_open is None and self._gives(mark, "open"):
                self._refuse(cell, mark, "open", "true or false")
            found.append(Opening(cell, is_open is not False))
        return tuple(found)

    def shadows(self) -> Iterator[ShadowSpot]:
        for cell, mark in self.on_areas("shadow"):
            heroes = mark.properties.text("heroes").removesuffix("+").removesuffix(".0")
            if heroes in (str(FEWEST), str(MANY)):
                yield ShadowSpot(cell, int(heroes))
            elif self._gives(mark, "heroes"):
                self._refuse(cell, mark, "heroes", f"{FEWEST} or {MANY}")
            else:
                yield ShadowSpot(cell, FEWEST)

    def tokens(self) -> dict[str, Cell]:
        found: dict[str, Cell] = {}
        for cell, mark in self.on_areas(*TOKEN_KINDS):
            given = (mark.properties.text(member) for member in ("number", "label"))
            label = next(filter(None, given), "").removesuffix(".0")
            name = folded(f"{mark.kind} {label}")
            if (called := folded(mark.name)).startswith(f"{mark.kind} ") and called != name:
                message = f'This is named "{mark.name}", but its label makes it "{name}".'
                self.problems.append(Problem(message, (cell,), warning=True, explains=True))
            if not label:
                self._refuse(cell, mark, "label", "one such as 1 or A")
            elif found.setdefault(name, cell) != cell:
                message = f'"{name}" is already at {self.sheet.in_tiled(found[name])}.'
                self.problems.append(Problem(message, (cell,)))
        return found

    def doors(self) -> dict[Edge, Lock]:
        found: dict[Edge, Lock] = {}
        for pair, mark in self.edges("door"):
            lock = _LOCKS.get(plain(mark.properties.text("lock")))
            if mark.properties.flag("locked") and lock == "none":
                lock = "locked"
            if lock is None:
                self._refuse(pair[0], mark, "lock", "none, locked or magic")
            elif found.setdefault(edge(*pair), lock) != lock:
                self.problems.append(Problem("Two different doors are on one side.", pair))
        return found

    def edges(self, kind: str, *, needs_two_areas: bool = True) -> Iterator[tuple[Edge, Mark]]:
        """Yield each side with this mark, as its own area and then the one beyond."""
        seen = set()
        for cell, mark in self.of(kind):
            for pair in self._sides(cell, mark):
                if (pair, id(mark)) in seen:
                    continue
                seen.add((pair, id(mark)))
                if all(each in self.areas for each in pair):
                    yield pair, mark
                elif needs_two_areas and self.areas:
                    message = f'This "{kind}" is not between two areas, and is left out.'
                    self.problems.append(Problem(message, (cell,), warning=True, explains=True))

    def _sides(self, cell: Cell, mark: Mark) -> list[tuple[Cell, Cell]]:
        member = "side" if mark.properties.text("side") else "sides"
        steps = sides_named(mark.properties.text(member))
        if steps == [] and mark.along:
            return list(mark.along)
        if not steps:
            self._refuse(cell, mark, member, "north, east, south or west")
        turned = map(mark.pose.moves, steps or ())
        return [(cell, Cell(cell.x + step.x, cell.y + step.y)) for step in turned]

    def _gives(self, mark: Mark, member: str) -> bool:
        """Return whether the author tried to set this property, rightly spelt or not."""
        return any(did_you_mean(name, [member]) for name in mark.properties)

    def _refuse(self, cell: Cell, mark: Mark, member: str, needs: str) -> None:
        message = f"This {mark.kind} {misnumbered(mark, member, needs)}"
        self.problems.append(Problem(message, (cell,), explains=True))
