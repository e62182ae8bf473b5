"""Deciding what each cell of a sheet is, however its author chose to say so."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from dawnhold.board.grid import Cell
from dawnhold.board.reading import MapClass, Problem
from dawnhold.board.sheet import Mark, Properties, Sheet
from dawnhold.engine.words import nearest, plain

_LIKENESS = 0.7


def classify(sheet: Sheet, classes: Iterable[MapClass]) -> tuple[dict[Cell, Mark], list[Problem]]:
    """The topmost mark of a known class on each cell, and warnings about marks that were missed.

    A mark without a class takes its own name, its layer's or a group's, if that is one of ours.
    """
    spellings = {
        spelling: each
        for each in classes
        for name in (each.name, *each.also)
        for spelling in (name, f"{name}s")
    }
    distinct = {id(mark): mark for stack in sheet.marks.values() for mark in stack}
    known = {key: _recognised(mark, spellings) for key, mark in distinct.items()}
    stacks: dict[Cell, list[Mark]] = {}
    unknown: dict[int, list[Cell]] = defaultdict(list)
    for cell in sorted(sheet.marks, key=lambda cell: (cell.y, cell.x)):
        for mark in sheet.marks[cell]:
            if recognised := known[id(mark)]:
                stacks.setdefault(cell, []).append(recognised)
            else:
                unknown[id(mark)].append(cell)
    problems = [
        *_near_misses(((distinct[key], cells) for key, cells in unknown.items()), spellings),
        *_covered(stacks),
        *(
            Problem(f"This {found.kind} lies outside the map.", (cell,), warning=True)
            for cell, mark in sheet.strays
            if (found := _recognised(mark, spellings))
        ),
    ]
    return {cell: stack[-1] for cell, stack in stacks.items()}, problems


def _words(mark: Mark) -> list[str]:
    words = [mark.kind] if mark.kind.strip() else [mark.name, mark.layer, *mark.labels]
    return [word.strip() for word in words if word.strip()]


def _stem(word: str) -> str:
    """Without its number and punctuation: Spawn_Point 2 is `spawn point`."""
    return " ".join(re.split(r"[\s_-]+", plain(word).rstrip("0123456789"))).strip()


def _recognised(mark: Mark, spellings: Mapping[str, MapClass]) -> Mark | None:
    """The mark under our name for its class, with any number that it gives in another way."""
    word = next((word for word in _words(mark) if _stem(word) in spellings), None)
    if word is None:
        return None
    kind, given = spellings[_stem(word)], dict[str, object]()
    digits = re.search(r"\d+$", word) or re.search(r"\d+$", mark.name.strip())
    for member, default in kind.members.items():
        if digits:
            given[member] = digits[0]
        elif mark.is_object and not nearest(member, mark.properties):
            given[member] = default  # Tiled saves no value that is the default
    return replace(mark, kind=kind.name, properties=Properties({**given, **mark.properties}))


def _near_misses(
    unknown: Iterable[tuple[Mark, list[Cell]]], spellings: Mapping[str, MapClass]
) -> Iterator[Problem]:
    places: dict[str, list[Cell]] = defaultdict(list)
    for mark, cells in unknown:
        for word in _words(mark):
            places[word.rstrip("0123456789 _-")] += cells
    for word, cells in places.items():
        if meant := nearest(_stem(word), spellings, _LIKENESS):
            message = f'"{word}" means nothing here. Did you mean "{spellings[meant].name}"?'
            yield Problem(message, tuple(dict.fromkeys(cells)), warning=True, explains=True)


def _covered(stacks: Mapping[Cell, list[Mark]]) -> Iterator[Problem]:
    """A class that is covered wherever it is, and whatever a hidden layer overrules."""
    on_top = {stack[-1].kind for stack in stacks.values()}
    places: dict[str, list[Cell]] = defaultdict(list)
    for cell, (*under, top) in stacks.items():
        for mark in under[-1:]:
            overruled = top.hidden and not mark.hidden and top.kind != mark.kind
            if overruled or mark.kind not in on_top:
                layer = f'the {"hidden " if top.hidden else ""}layer "{top.layer}"'
                places[f'"{mark.kind}" is covered by "{top.kind}" on {layer}.'].append(cell)
    for message, cells in places.items():
        yield Problem(message, tuple(cells), warning=True, explains=True)
