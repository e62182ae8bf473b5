"""Recognises the class of each mark on a sheet, in any of the ways that an author may give it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from dawnhold.board.grid import Cell
from dawnhold.board.reading import MapClass
from dawnhold.board.sheet import Mark, Problem, Properties, Sheet
from dawnhold.engine.text import folded, nearest

_MIN_SIMILARITY = 0.7


def classify(sheet: Sheet, classes: Iterable[MapClass]) -> tuple[dict[Cell, Mark], list[Problem]]:
    """Return the topmost mark of a known class on each cell, and warnings about the others."""
    stacks, problems = stacked(sheet, classes)
    return {cell: stack[-1] for cell, stack in stacks.items()}, [*problems, *_covered(stacks)]


def stacked(
    sheet: Sheet, classes: Iterable[MapClass]
) -> tuple[dict[Cell, list[Mark]], list[Problem]]:
    """Return each cell's marks of known classes, from the bottom up, and warnings about the rest.

    A mark without a class takes its own name, its layer's or a group's, if that is one of ours.
    """
    spellings = _spellings(_as_in_project(each, sheet) for each in classes)
    # One mark may cover thousands of cells, and has no hash, so it is known by its identity.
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
        *sheet.problems,
        *_near_misses(((distinct[key], cells) for key, cells in unknown.items()), spellings),
        *(
            Problem(f"This {found.kind} lies outside the map.", (cell,), warning=True)
            for cell, mark in sheet.strays
            if (found := _recognised(mark, spellings))
        ),
    ]
    return stacks, problems


def class_of(mark: Mark, classes: Iterable[MapClass]) -> str | None:
    """Return the name of a mark's class, if it is one of these."""
    found = _recognised(mark, _spellings(classes))
    return found.kind if found else None


def _as_in_project(kind: MapClass, sheet: Sheet) -> MapClass:
    """Return a class with any defaults that the author has changed in Tiled."""
    changed = sheet.class_defaults.get(kind.name, Properties())
    return replace(kind, members={name: changed.get(name, it) for name, it in kind.members.items()})


def _spellings(classes: Iterable[MapClass]) -> dict[str, MapClass]:
    return {
        spelling: each
        for each in classes
        for name in (each.name, *each.also, *each.presets)
        for spelling in (name, f"{name}s")
    }


def _words(mark: Mark) -> list[str]:
    """Return the words that may name a mark's class, the likeliest first."""
    words = [mark.kind] if mark.kind.strip() else [mark.name, mark.layer, *mark.labels]
    return [word.strip() for word in words if word.strip()]


def _stem(word: str) -> str:
    """Return a word without its number and punctuation: Spawn_Point 2 is `spawn point`."""
    return folded(word.strip().rstrip("0123456789+"))


def _labelled(word: str, spellings: Mapping[str, MapClass]) -> tuple[str, str] | None:
    """Split a word such as "Waypoint X" or "post2" into a class's spelling and a label."""
    for spelling, kind in spellings.items():
        if "label" in kind.members and folded(word).startswith(spelling):
            rest = folded(word).removeprefix(spelling)
            if not rest[:1].isalpha():
                return spelling, rest.strip()
    return None


def _recognised(mark: Mark, spellings: Mapping[str, MapClass]) -> Mark | None:
    """Return the mark with its class's own name, and the properties that its words imply."""
    for word in _words(mark):
        its_own = word in (mark.kind.strip(), mark.name.strip())
        spelling, label = (its_own and _labelled(word, spellings)) or (_stem(word), "")
        if kind := spellings.get(spelling):
            given = _members(mark, kind, word)
            if "label" in kind.members:
                _, named = _labelled(mark.name, spellings) or ("", mark.name.strip())
                given["label"] = label or named
            for name in (spelling, _stem(mark.name)):
                given |= kind.presets.get(name) or kind.presets.get(name.removesuffix("s"), {})
            return replace(
                mark, kind=kind.name, properties=Properties({**given, **mark.properties})
            )
    return None


def _members(mark: Mark, kind: MapClass, word: str) -> dict[str, object]:
    """Return the properties implied by a trailing number, or by the class's defaults."""
    given: dict[str, object] = {}
    digits = re.search(r"(\d+)\+?$", word) or re.search(r"(\d+)\+?$", mark.name.strip())
    has_class = mark.is_object or word != mark.layer.strip()  # a layer's name is not its class
    for member, default in kind.members.items():
        if digits and type(default) is int:
            given[member] = digits[1]
        elif has_class and not nearest(member, mark.properties):
            given[member] = default  # Tiled saves no value that is the default
    return given


def _near_misses(
    unknown: Iterable[tuple[Mark, list[Cell]]], spellings: Mapping[str, MapClass]
) -> Iterator[Problem]:
    places: dict[str, list[Cell]] = defaultdict(list)
    for mark, cells in unknown:
        for word in _words(mark):
            places[word.rstrip("0123456789 _-")] += cells
    for word, cells in places.items():
        if meant := nearest(_stem(word), spellings, _MIN_SIMILARITY):
            message = f'"{word}" means nothing here. Did you mean "{spellings[meant].name}"?'
            yield Problem(message, tuple(dict.fromkeys(cells)), warning=True, explains=True)


def _covered(stacks: Mapping[Cell, list[Mark]]) -> Iterator[Problem]:
    """Warn of a class that is covered wherever it is, and of marks under a hidden layer's."""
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
