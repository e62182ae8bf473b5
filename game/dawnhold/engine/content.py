"""Cards and numbers from TOML, checked at load, with mistakes reported in the author's terms."""

import tomllib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from dawnhold.engine.errors import RulesError
from dawnhold.engine.files import as_text, read_bytes
from dawnhold.engine.words import did_you_mean

Name = Annotated[str, Field(min_length=1, max_length=40)]
Place = Sequence[str | int]
"""The way to a value, such as `("hero", 2, "skills", 0, "ap")`."""


class Data(BaseModel):
    """A frozen piece of a card file."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, str_strip_whitespace=True
    )


class Card(Data):
    name: Name
    source: Literal["rulebook", "ours"] = "ours"


@dataclass(frozen=True)
class Flaw:
    place: Place
    message: str


class Rules(Data):
    """All of a game's cards and numbers. Each field is a top-level key in one of its files."""

    def flaws(self) -> Iterator[Flaw]:
        """Mistakes that no single field shows, such as a name that refers to nothing."""
        return iter(())


RulesT = TypeVar("RulesT", bound=Rules)


def unknown(place: Place, name: str, known: Iterable[str]) -> Iterator[Flaw]:
    """The flaw, if `name` refers to nothing."""
    if name not in (known := list(known)):
        yield Flaw(place, f'nothing is called "{name}".{did_you_mean(name, known)}')


def repeated(cards: Iterable[tuple[Place, Card]]) -> Iterator[Flaw]:
    """A flaw for each card that takes the name of an earlier one."""
    seen = set()
    for place, card in cards:
        if card.name in seen:
            yield Flaw((*place, "name"), "another card has this name.")
        seen.add(card.name)


def load_rules(kind: type[RulesT], shipped: Path, house: Path | None = None) -> RulesT:
    """Read a game's card files. One in `house` stands in for the shipped file of its name."""
    files = _card_files(shipped) | (_card_files(house) if house else {})
    pages = _Pages(house or shipped)
    for path in files.values():
        pages.add(path)
    return _checked(kind, pages, lambda rules: rules.flaws())


def load_page(kind: type[RulesT], path: Path, flaws: Callable[[RulesT], Iterable[Flaw]]) -> RulesT:
    """Read one file that stands alone, such as a quest, and raise the first of its `flaws`."""
    pages = _Pages(path)
    pages.add(path)
    return _checked(kind, pages, flaws)


def _checked(
    kind: type[RulesT], pages: "_Pages", flaws: Callable[[RulesT], Iterable[Flaw]]
) -> RulesT:
    try:
        rules = kind.model_validate(pages.data)
    except ValidationError as error:
        # A misspelt field is also a missing one, and the misspelling says more.
        problem = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise pages.error(Flaw(problem["loc"], _explain(problem, kind))) from None
    for flaw in flaws(rules):
        raise pages.error(flaw)
    return rules


def plain_message(problem: ErrorDetails) -> str:
    """pydantic's complaint as the end of a sentence."""
    if problem["type"] == "missing":
        return "this is missing."
    message = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
    given = problem["input"]
    if isinstance(given, str | int | float) and problem["type"] != "value_error":
        message += f", not {given!r}"
    return f"{message[:1].lower()}{message[1:].rstrip('.')}."


def _explain(problem: ErrorDetails, kind: type[Rules]) -> str:
    context = problem.get("ctx", {})
    if problem["type"] == "extra_forbidden":
        schema = kind.model_json_schema()
        models = [schema, *schema.get("$defs", {}).values()]
        fields = {name for model in models for name in model.get("properties", {})}
        word = str(problem["loc"][-1])
        return f"there is no such field here.{did_you_mean(word, sorted(fields - {word}))}"
    if choices := context.get("expected") or context.get("expected_tags"):
        word = str(context.get("tag", problem["input"]))
        return f'"{word}" is not one of {choices}.' + did_you_mean(word, choices.split("'")[1::2])
    return plain_message(problem)


def _card_files(folder: Path) -> dict[str, Path]:
    if not folder.is_dir():
        raise RulesError(folder, "is not a folder of card files")
    paths = [path for path in sorted(folder.iterdir()) if not path.name.startswith(".")]
    files = {path.name.lower(): path for path in paths if path.suffix.lower() == ".toml"}
    if not files:
        raise RulesError(folder, "has no .toml card files")
    return files


class _Pages:
    """Several files read as one, remembering where each card came from."""

    def __init__(self, folder: Path) -> None:
        self.data: dict[str, Any] = {}
        self._folder = folder
        self._origins: dict[tuple[str | int, ...], Path] = {}

    def add(self, path: Path) -> None:
        try:
            page = tomllib.loads(as_text(read_bytes(path, RulesError)))
        except (ValueError, RecursionError) as error:
            raise RulesError(path, f"is not valid TOML: {error}") from None
        if not page:
            raise RulesError(path, "is empty")
        for key, value in page.items():
            if isinstance(value, list) and isinstance(self.data.setdefault(key, []), list):
                for card in value:
                    self._origins[key, len(self.data[key])] = path
                    self.data[key].append(card)
            elif isinstance(self.data.get(key), list):
                raise RulesError(path, f"a card begins with [[{key}]], in double brackets")
            elif (key,) in self._origins:
                raise RulesError(path, f'"{key}" is already set in {self._origins[key,].name}')
            else:
                self.data[key] = value
            self._origins[key,] = path

    def error(self, flaw: Flaw) -> RulesError:
        place = tuple(flaw.place)
        path = self._origins.get(place[:2]) or self._origins.get(place[:1]) or self._folder
        return RulesError(path, f"{self._describe(place)}: {flaw.message}")

    def _describe(self, place: Place) -> str:
        """Such as `hero "Specks", skills "Guided Missile", ap`."""
        words: list[str] = []
        value: Any = self.data
        for depth, part in enumerate(place, start=1):
            if isinstance(part, int) and isinstance(value, list) and part < len(value):
                value = value[part]
                name = value.get("name") if isinstance(value, dict) else None
                words[-1] += f' "{name}"' if name else f" {part + 1}"
            elif isinstance(value, dict) and (part in value or depth == len(place)):
                value = value.get(part)
                words.append(str(part))
        return ", ".join(words) or "the cards"
