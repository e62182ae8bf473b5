"""How a set of cards differs from the shipped ones in play."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from dawnhold.engine.cards import CardSet, Data, without_appearance
from dawnhold.engine.text import count, listed


@dataclass(frozen=True)
class Change:
    verb: Literal["added", "changed", "removed"]
    key: str
    """The kind of card, or the table of numbers."""
    name: str = ""
    details: tuple[str, ...] = ()

    def __str__(self) -> str:
        subject = f'{self.key} "{self.name}"' if self.name else self.key
        return f"{self.verb} {subject}{': ' * bool(self.details)}{'; '.join(self.details)}"


def changes(shipped: CardSet, house_rules: CardSet) -> list[Change]:
    found: list[Change] = []
    for key in type(shipped).model_fields:
        before, after = getattr(shipped, key), getattr(house_rules, key)
        if isinstance(before, tuple):
            found += _among_cards(key, before, after)
        else:  # a table of a mode's numbers may be missing
            old = before.model_dump() if before else {}
            new = after.model_dump() if after else {}
            found += (Change("changed", key, details=(each,)) for each in _details(old, new))
    return found


def in_brief(found: Sequence[Change]) -> str:
    """Sum up the changes, such as "2 cards added and 1 value changed"."""
    kinds = Counter(("card" if each.name else "value", each.verb) for each in found)
    parts = (f"{count(number, noun)} {verb}" for (noun, verb), number in sorted(kinds.items()))
    return listed(parts) or "the same as the shipped cards"


def _among_cards(key: str, before: Sequence[Data], after: Sequence[Data]) -> Iterator[Change]:
    old, new = _by_name(before), _by_name(after)
    for name, card in new.items():
        if name not in old:
            yield Change("added", key, name)
        elif details := tuple(_details(old[name], card)):
            yield Change("changed", key, name, details)
    yield from (Change("removed", key, name) for name in old if name not in new)
    if old.keys() == new.keys() and list(old) != list(new):
        yield Change("changed", key, details=("their order",))


def _by_name(cards: Sequence[Data]) -> dict[str, dict[str, Any]]:
    """Return the cards by name. A card with no name is keyed by its values and copy number."""
    named, copies = {}, Counter[str]()
    for card in (without_appearance(each.model_dump()) for each in cards):
        name = card.get("name") or ", ".join(map(str, card.values()))
        copies[name] += 1
        named[name if copies[name] == 1 else f"{name} ({copies[name]})"] = card
    return named


def _details(before: Any, after: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for field in {**before, **after}:
            yield from _details(before.get(field), after.get(field), (*path, field))
    elif _tables(before) and _tables(after) and len(before) == len(after):
        for number, (old, new) in enumerate(zip(before, after, strict=True), start=1):
            yield from _details(old, new, (*path, str(old.get("name", number))))
    elif _tables(before) or _tables(after):
        yield " ".join(path)
    elif _lists_names(before) and _lists_names(after) and Counter(before) != Counter(after):
        had, has = Counter(before), Counter(after)
        moves = ("with", has - had), ("without", had - has)
        said = (f"{word} {listed(map(_shown, it.elements()))}" for word, it in moves if it)
        yield f"{' '.join(path)} {', '.join(said)}"
    else:
        yield f"{' '.join(path)} from {_shown(before)} to {_shown(after)}"


def _tables(value: Any) -> bool:
    first = value[0] if isinstance(value, tuple) and value else None
    return isinstance(first, dict)


def _lists_names(value: Any) -> bool:
    return isinstance(value, tuple) and all(isinstance(each, str) for each in value)


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "a table"
    return "none" if value is None else json.dumps(value, ensure_ascii=False)
