"""What a value in a card file may be, read from the models' annotations.

Respelling, the wording of problems and the comments of an exported file all come from here.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from dawnhold.engine.text import spelling

Model = type[BaseModel]
Kind = Literal["table", "list", "map", "word", "number", "flag", "text", "other"]
_PLAIN: dict[object, Kind] = {int: "number", bool: "flag", str: "text"}
_LIMITS = {"ge": "least", "min_length": "least", "le": "most", "max_length": "most"}


@dataclass(frozen=True)
class Shape:
    """The kind of value that a field takes, with its limits."""

    kind: Kind
    models: tuple[Model, ...] = ()
    """A table's model, or the several among which its `tag` field chooses."""
    tag: str | None = None
    item: "Shape | None" = None
    """What a list or a map holds."""
    words: tuple[str | int, ...] = ()
    """All that a word, or a key of a map, may be."""
    least: int | None = None
    most: int | None = None
    """The limits of a number, or of a length."""

    @property
    def tags(self) -> dict[str, Model]:
        """The model that each word in the `tag` field stands for."""
        tagged = ((fields_of(model)[self.tag], model) for model in self.models if self.tag)
        return {str(word): model for field, model in tagged for word in field.words}

    def inside(self, part: str | int) -> "Shape":
        """Return the shape one step further in. As in pydantic, a tag's word is a step too."""
        if self.tag:
            return table_of(self.tags[str(part)]) if part in self.tags else ANYTHING
        fields = fields_of(self.models[0]) if self.models else {}
        return self.item or fields.get(str(part), ANYTHING)


ANYTHING = Shape("other")


def table_of(model: Model) -> Shape:
    return Shape("table", (model,))


@cache
def fields_of(model: Model) -> dict[str, Shape]:
    return {name: _limited(_shape(it.annotation), [it]) for name, it in model.model_fields.items()}


def tables_in(shape: Shape) -> Iterator[Shape]:
    """Yield every table that this shape is or may hold, outermost first, with repeats."""
    if shape.models:
        yield shape
    inner = [field for model in shape.models for field in fields_of(model).values()]
    for each in [shape.item] if shape.item else inner:
        yield from tables_in(each)


def respelled(value: Any, shape: Shape) -> Any:
    """Return a value with its fields and fixed words spelt as the models spell them."""
    match value:
        case dict() if shape.tag:
            table = _rekeyed(value, [shape.tag])
            tag = spelling(str(table.get(shape.tag)), shape.tags)
            return respelled(table, shape.inside(tag)) if tag else table
        case dict():
            keys = fields_of(shape.models[0]) if shape.models else map(str, shape.words)
            table = _rekeyed(value, list(keys))
            return {key: respelled(each, shape.inside(key)) for key, each in table.items()}
        case list() if shape.kind == "list":
            return [respelled(each, shape.inside(0)) for each in value]
        case str() if shape.kind == "word" and value not in shape.words:
            return spelling(value, map(str, shape.words)) or value
        case bool() if shape.kind == "number":
            return str(value).lower()  # or pydantic would take it for 1
    return value


def _rekeyed(table: dict[str, Any], known: Sequence[str]) -> dict[str, Any]:
    """Respell a table's keys. A second spelling of one key is left, so that it is reported."""
    spelt: dict[str, Any] = {}
    for key, value in table.items():
        proper = key if key in known else spelling(key, known) or key
        spelt[key if proper in table or proper in spelt else proper] = value
    return spelt


def _shape(annotation: Any) -> Shape:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _limited(_shape(parts[0]), parts[1:])
    if origin is Literal:
        return Shape("word", words=parts)
    if origin in (Union, UnionType):
        ways = [_shape(part) for part in parts if part is not NoneType]
        if all(way.models for way in ways) and len(ways) > 1:
            return Shape("table", tuple(model for way in ways for model in way.models))
        return ways[0] if len(ways) == 1 else ANYTHING
    if origin is tuple:
        length = None if parts[-1] is ... else len(parts)
        return Shape("list", item=_shape(parts[0]), least=length, most=length)
    if origin is dict:
        return Shape("map", item=_shape(parts[1]), words=_shape(parts[0]).words)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return table_of(annotation)
    return Shape(_PLAIN.get(annotation, "other"))


def _limited(shape: Shape, notes: Iterable[object]) -> Shape:
    for note in notes:
        if isinstance(note, FieldInfo):
            tag = note.discriminator if isinstance(note.discriminator, str) else shape.tag
            shape = _limited(replace(shape, tag=tag), note.metadata)
        else:
            limits = {
                ours: getattr(note, its) for its, ours in _LIMITS.items() if hasattr(note, its)
            }
            shape = replace(shape, **limits)
    return shape
