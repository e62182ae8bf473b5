"""Several TOML files read as one, remembering where each card came from."""

from pathlib import Path
from typing import Any

from dawnhold.cardfiles.messages import likely
from dawnhold.cardfiles.schema import Model, fields_of, respelled, table_of
from dawnhold.cardfiles.toml import read_toml
from dawnhold.engine.cards import Place, Problem
from dawnhold.engine.errors import RulesError
from dawnhold.engine.text import folded, spelling

REPLACES = "replaces"
"""The field by which a card takes the place of an earlier one. No model sees it."""


class MergedCards:
    """The contents of a game's card files, merged, with the problems found in them so far."""

    def __init__(self, kind: Model, folder: Path) -> None:
        self.data: dict[str, Any] = {}
        self.errors: list[RulesError] = []
        self.successors: dict[str, str] = {}
        """The name of each card that replaces another, by that one's folded name."""
        self.unsure: set[str] = set()
        """The folded names of the cards that were set aside for their problems."""
        self._kind, self._folder = kind, folder
        self._shipped: dict[str, Any] = {}
        self._shipped_files: set[Path] = set()
        self._stand_ins: dict[str, Path] = {}
        self._origins: dict[tuple[str | int, ...], Path] = {}

    def add_shipped(self, path: Path, stand_in: Path | None) -> None:
        """Add a shipped file. If a player's file stands in for it, only its tables are used."""
        contents = read_toml(path)
        self._shipped_files.add(path)
        for key, value in contents.items():
            earlier = self._shipped.get(key)  # a mode's file may add to a pile of the rulebook's
            self._shipped[key] = earlier + value if isinstance(earlier, list) else value
            if stand_in and isinstance(value, list):
                self._stand_ins[key] = stand_in
                self._put(stand_in, key, [])
            else:
                self._put(path, key, value)

    def add(self, path: Path) -> bool:
        """Add a player's file, and return whether it could be parsed."""
        try:
            contents = respelled(read_toml(path, fields_of(self._kind)), table_of(self._kind))
        except RulesError as error:
            self.errors.append(error)
            self.data |= {key: self._shipped[key][:] for key in self._kinds_in(path)}
            return False
        for key, value in contents.items():
            self._put(path, key, value)
        return True

    def report(self, problem: Problem) -> None:
        place = tuple(problem.place)
        path = self._origins.get(place[:2]) or self._origins.get(place[:1]) or self._folder
        cause = f"{self._describe(place)}: {problem.message}"
        if len(place) == 1 and (stand_in := self._stand_ins.get(str(place[0]))):
            cause += _standing_in(stand_in)
        if path in self._shipped_files and path.parent != self._folder:
            path, cause = self._folder, f"in the shipped {path.name}, {cause}"
        self.errors.append(RulesError(path, cause))

    def why_gone(self, name: str) -> str:
        """Return a sentence for a message if a shipped card of this name has been left out."""
        for key, path in self._stand_ins.items():
            if name in map(_name, self._shipped[key]) and name not in map(_name, self.data[key]):
                return _standing_in(path)
        return ""

    def rename(self, place: Place, old: str, new: str) -> None:
        """Respell the name at a place, which is a value or else the key of a number of copies."""
        holder: Any = self.data
        for part in place[:-1]:
            holder = holder[part]
        if place[-1] != old or holder.get(old) == old:
            holder[place[-1]] = new
            return
        entries = list(holder.items())
        holder.clear()
        for key, copies in entries:
            proper = new if key.strip() == old else key
            holder[proper] = holder.get(proper, 0) + int(float(copies))

    def set_aside(self, places: list[Place]) -> None:
        """Go back to what is shipped at these places, so that the rest can still be checked."""
        for key, *rest in sorted({tuple(each[:2]) for each in places if each}, key=_last_first):
            key = str(key)
            if rest and isinstance(rest[0], int):
                self._set_card_aside(key, rest[0])
            elif key in self._shipped and not isinstance(self._shipped[key], list):
                self.data[key] = self._shipped[key]
            else:
                self.data.pop(key, None)

    def _set_card_aside(self, key: str, number: int) -> None:
        cards = self.data[key]
        name = _name(cards[number])
        if shipped := [each for each in self._shipped.get(key, ()) if name and _name(each) == name]:
            cards[number] = shipped[0]
            return
        self.unsure.add(folded(name))
        self.unsure.update(old for old, new in self.successors.items() if new == name)
        del cards[number]
        for later in range(number, len(cards)):
            self._origins[key, later] = self._origins.get((key, later + 1), self._folder)

    def _kinds_in(self, path: Path) -> list[str]:
        return [key for key, each in self._stand_ins.items() if each == path]

    def _put(self, path: Path, key: str, value: Any) -> None:
        before = self.data.get(key)
        if isinstance(value, list) and isinstance(before, list | None):
            self.data.setdefault(key, [])
            for card in value:
                self._put_card(path, key, card)
        elif isinstance(value, dict) and isinstance(before, dict | None):
            for field in value:
                if (first := self._origins.get((key, field))) and first not in self._shipped_files:
                    self._refuse(path, f"{key}, {field}: this is already set in {first.name}.")
                self._origins[key, field] = path
            self.data[key] = (before or {}) | value
        elif before is None or key not in fields_of(self._kind):
            self.data[key] = value
        elif isinstance(before, list) and (part := _lone_part(value)):
            self._refuse(path, f"{key}.{part} is part of a card, so it must follow a [[{key}]].")
        elif isinstance(before, list):
            self._refuse(path, f"a card begins with [[{key}]], in double brackets.")
        else:
            self._refuse(path, f"{key} is a table, and begins with [{key}], in single brackets.")
        self._origins[key,] = path

    def _put_card(self, path: Path, key: str, card: Any) -> None:
        cards = self.data[key]
        number = len(cards)
        if self._shipped and isinstance(card, dict) and (field := spelling(REPLACES, card)):
            wanted, names = str(card.pop(field)), [_name(each) for each in cards]
            if not (old := spelling(wanted, names)):
                cause = f'no {key} is called "{wanted}".{likely(wanted, [*filter(None, names)])}'
                self._refuse(path, f'{key} "{_name(card)}", {REPLACES}: {cause}')
                self.unsure.add(folded(_name(card)))
                return
            number, self.successors[folded(old)] = names.index(old), _name(card)
        cards[number : number + 1] = [card]
        self._origins[key, number] = path

    def _refuse(self, path: Path, cause: str) -> None:
        self.errors.append(RulesError(path, cause))

    def _describe(self, place: Place) -> str:
        """Put a place into words, such as `hero "Specks", skills "Guided Missile", ap`."""
        words: list[str] = []
        value: Any = self.data
        for depth, part in enumerate(place):
            if isinstance(part, str):
                value = value.get(part) if isinstance(value, dict) else None
                words.append(part)
                continue
            value = value[part] if isinstance(value, list) and part < len(value) else None
            if name := _name(value):
                words[-1] += f' "{name[:60]}"'
            else:
                words[-1] += f" {self._count(place[0], part) if depth == 1 else part + 1}"
        return ", ".join(words) or "the cards"

    def _count(self, key: str | int, number: int) -> int:
        """Return a card's number among those of its kind in its own file, from 1."""
        files = [self._origins.get((key, each)) for each in range(number + 1)]
        return files.count(files[-1])


def _name(card: Any) -> str:
    name = card.get("name") if isinstance(card, dict) else None
    return name.strip() if isinstance(name, str) else ""


def _lone_part(value: Any) -> str | None:
    """Return "skills" for what [[hero.skills]] parses as, if no [[hero]] came before it."""
    if isinstance(value, dict) and all(isinstance(it, dict | list) for it in value.values()):
        return next(iter(value), None)
    return None


def _last_first(place: Place) -> tuple[int, str]:
    return -place[1] if len(place) > 1 and isinstance(place[1], int) else 1, str(place)


def _standing_in(path: Path) -> str:
    return (
        f" Your {path.name} stands in for the shipped one."
        " To add cards instead, give it another name."
    )
