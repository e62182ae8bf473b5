"""The comments that explain a card file, built from the models so that the two cannot drift."""

import inspect
import json
import textwrap
from collections.abc import Iterable

from dawnhold.cardfiles.schema import Model, Shape, fields_of, tables_in
from dawnhold.engine.cards import Data
from dawnhold.engine.text import listed
from dawnhold.house_rules import docstrings

_WIDTH = 98
_INDENT = 24


def guide(kind: Model, keys: Iterable[str]) -> list[str]:
    """Return lines that explain these top-level keys, and every table and effect in them."""
    writer = _Writer()
    for model, title in _titles(kind, list(keys)).items():
        writer.section(model, title)
    return writer.lines


def wrapped(text: str, first: str = "", indent: int = 0) -> list[str]:
    return textwrap.wrap(
        text,
        _WIDTH,
        initial_indent=first.ljust(indent),
        subsequent_indent=" " * indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _titles(kind: Model, keys: list[str]) -> dict[Model, str]:
    """Return each model's heading, which lists the ways in which a file reaches that model."""
    ways: dict[Model, list[str]] = {}
    for key in keys:
        shape = fields_of(kind)[key]
        for model in (shape.item or shape).models:
            ways.setdefault(model, []).append(f"[[{key}]]" if shape.item else f"[{key}]")
    tables = [table for key in keys for table in tables_in(fields_of(kind)[key])]
    for outer in (model for table in tables for model in table.models):
        for name, shape in _fields(outer).items():
            if not (inner := shape.item or shape).tag:
                for model in inner.models:
                    ways.setdefault(model, []).append(name)
    for table in (table for table in tables if table.tag):
        if any(outer in ways and table in _held(outer) for outer in list(ways)):
            for word, model in table.tags.items():
                ways.setdefault(model, []).append(f'{{ {table.tag} = "{word}" }}')
    return {model: listed(dict.fromkeys(names), "or") for model, names in ways.items()}


def _fields(model: Model) -> dict[str, Shape]:
    barred = model.barred() if issubclass(model, Data) else ()
    return {name: shape for name, shape in fields_of(model).items() if name not in barred}


def _held(model: Model) -> list[Shape]:
    return [shape.item or shape for shape in _fields(model).values()]


class _Writer:
    """A writer of the guide's sections, which explains each thing only once in a file."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._said: set[str] = set()
        self._first: dict[tuple[type, str], str] = {}

    def section(self, model: Model, title: str) -> None:
        own, *inherited = docstrings.about(model) or [""]
        about = " ".join([own, *map(self._once, inherited)]).replace("`", "")
        self._said.add(own)
        self.lines += ["", *wrapped(title), *wrapped(about, indent=2)]
        before: dict[str, list[str]] = {}
        for name, shape in _fields(model).items():
            if len(shape.words) == 1 or title.startswith(f"{{ {name} = "):
                continue
            source = next(it for it in model.__mro__ if name in inspect.get_annotations(it))
            if (first := self._first.setdefault((source, name), title)) != title:
                before.setdefault(first, []).append(name)
                continue
            meaning = self._once(docstrings.meaning(model, name), name).replace("`", '"')
            text = f"{meaning} ({_values(shape)}; {_default(model, name)})"
            self.lines += wrapped(text.strip(), f"    {name} ", _INDENT)
        for first, names in before.items():
            self.lines += wrapped(f"As under {first}: {', '.join(names)}.", indent=4)

    def _once(self, text: str, field: str = "") -> str:
        fresh = field + text not in self._said
        self._said.add(field + text)
        return text if fresh else ""


def _values(shape: Shape) -> str:
    match shape.kind:
        case "word":
            return listed(map(json.dumps, shape.words), "or")
        case "number":
            return _span(shape) or "a whole number"
        case "flag":
            return "true or false"
        case "list":
            length = f" of {_span(shape)}" if _span(shape) else ""
            return f"a list{length}, each {_values(shape.inside(0))}"
        case "map":
            keys = listed(map(str, shape.words)) or "each name"
            return f"a table with {_values(shape.inside(0))} for {keys}"
        case "table" if shape.tag:
            return f"an effect whose {shape.tag} is {listed(shape.tags, 'or')}"
        case "table":
            return "a table with a section of its own here"
    return f"text of up to {shape.most} characters" if shape.most else "text"


def _span(shape: Shape) -> str:
    if shape.most is None:
        return "" if shape.least is None else f"{shape.least} or more"
    return f"{shape.most}" if shape.least == shape.most else f"{shape.least or 0} to {shape.most}"


def _default(model: Model, name: str) -> str:
    field = model.model_fields[name]
    if field.is_required():
        return "needed"
    said = isinstance(field.default, str | int) and field.default != ""
    return f"{json.dumps(field.default)} if left out" if said else "optional"
