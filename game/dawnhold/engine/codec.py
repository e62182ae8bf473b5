"""Conversion of dataclasses to JSON values and back. pydantic checks them on the way in."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from functools import cache, wraps
from typing import Any, ClassVar, TypeVar, cast, dataclass_transform

from pydantic import GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")
TaggedT = TypeVar("TaggedT", bound="Tagged")

_BY_TAG: dict[str, type["Tagged"]] = {}


class Tagged:
    """The base of classes stored with a tag, so that `Revive(1)` never loads as `Explore(1)`."""

    __slots__ = ()
    tag: ClassVar[str]

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        if "tag" in vars(cls):
            return handler(source)
        return core_schema.no_info_plain_validator_function(
            lambda stored: _untag(cls, stored),
            serialization=core_schema.plain_serializer_function_ser_schema(_tag),
        )


@dataclass_transform(frozen_default=True)
def tagged(tag: str) -> Callable[[type[TaggedT]], type[TaggedT]]:
    """Make a frozen dataclass that saves know as `tag`. A released tag never changes."""

    def register(cls: type[TaggedT]) -> type[TaggedT]:
        if tag in _BY_TAG:
            raise TypeError(f"the tag {tag} is taken")
        cls.tag = tag
        _BY_TAG[tag] = made = dataclass(frozen=True, slots=True)(cls)
        _quicken_init(made)
        return made

    return register


def _quicken_init(kind: Any) -> None:
    """Have a frozen dataclass fill its slots directly, which builds actions 40% sooner."""
    every = fields(kind)
    plain = all(it.init and not it.kw_only and it.default_factory is MISSING for it in every)
    if every and plain and not hasattr(kind, "__post_init__"):
        names = [each.name for each in every]
        scope = {f"set_{name}": getattr(kind, name).__set__ for name in names}
        body = "; ".join(f"set_{name}(self, {name})" for name in names)
        exec(f"def __init__(self, {', '.join(names)}): {body}", scope)
        scope["__init__"].__defaults__ = kind.__init__.__defaults__
        kind.__init__ = wraps(kind.__init__)(scope["__init__"])


def encode(kind: Any, value: object) -> Any:
    return _adapter(kind).dump_python(value, mode="json")


def decode(kind: type[T], stored: object) -> T:
    """Return the `kind` that a JSON value holds, or raise pydantic's `ValidationError`."""
    return cast(T, _adapter(cast(Any, kind)).validate_python(stored))


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _tag(value: Tagged) -> dict[str, Any]:
    return {"tag": value.tag, **encode(type(value), value)}


def _untag(family: type[Tagged], stored: object) -> Tagged:
    tag = stored.get("tag") if isinstance(stored, dict) else None
    kind = _BY_TAG.get(tag) if isinstance(tag, str) else None
    if kind is None or not issubclass(kind, family):
        raise ValueError(f"unknown {family.__name__.lower()} {tag!r}")
    return decode(kind, stored)
