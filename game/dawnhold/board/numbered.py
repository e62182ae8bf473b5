"""Marks that an author numbers, such as Spawn Points and Start Zones."""

from collections.abc import Mapping

from dawnhold.board.grid import Cell
from dawnhold.board.sheet import Mark, Problem
from dawnhold.engine.text import did_you_mean, listed, plain


def by_number(
    marks: Mapping[Cell, Mark], kind: str, name: str, member: str, most: int
) -> tuple[dict[int, list[Cell]], list[Problem]]:
    """Return the cells of one kind for each number from 1 to `most`, and problems with the others.

    `name` is what a problem calls such a mark, and `member` is the property that numbers it.
    """
    cells: dict[int, list[Cell]] = {number: [] for number in range(1, most + 1)}
    needs = listed(map(str, cells), "or")
    wrong: dict[str, list[Cell]] = {}
    for cell, mark in marks.items():
        if mark.kind == kind:
            if (number := mark.properties.number(member)) and number in cells:
                cells[number].append(cell)
            else:
                wrong.setdefault(misnumbered(mark, member, needs), []).append(cell)
    return cells, [Problem(f"This {name} {text}", tuple(at)) for text, at in wrong.items()]


def misnumbered(mark: Mark, member: str, needs: str) -> str:
    """Return what is wrong with a mark's number, as the rest of a sentence that names it."""
    if given := mark.properties.text(member):
        return f'has the {member} "{given}"; it needs {needs}.'
    others = (name for name in mark.properties if plain(name) != member)
    near_miss = next((name for name in others if did_you_mean(name, [member])), None)
    hint = f' Is "{near_miss}" meant to be "{member}"?' if near_miss else ""
    return f'has no "{member}" property; it needs {needs}.{hint}'
