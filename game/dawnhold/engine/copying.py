"""Copies of states and their pieces, made from their fields' types so that none is forgotten."""

from collections.abc import Callable
from dataclasses import fields
from types import UnionType
from typing import Any, Literal, Self, TypeVar, Union, get_args, get_origin, get_type_hints

from dawnhold.engine.caching import CacheOwner
from dawnhold.engine.codec import Tagged


class Copyable:
    """A dataclass that changes during a game.

    Each field is immutable, or is a `Copyable`, or a list, dict, set or optional of such things.
    """

    __slots__ = ()

    def copy(self) -> Self:
        """Return an equal object that shares only what is immutable with this one."""
        kind: Any = type(self)
        kind.copy = _copier(kind)  # later calls go straight to it
        return self.copy()

    def __init_subclass__(cls) -> None:
        """Keep a subclass from inheriting the compiled copy of its base."""
        super().__init_subclass__()
        if "copy" not in vars(cls):
            cls.copy = Copyable.copy  # type: ignore[method-assign]


def _copier(kind: type) -> Callable[[Any], Any]:
    """Compile a class's copy function, as `dataclass` does `__init__`: bots copy all the time."""
    hints = get_type_hints(kind)
    lines = ["def copy(old):", "twin = new(kind)"]
    for name in (each.name for each in fields(kind)):
        try:
            lines.append(f"twin.{name} = {_copy_expression(f'old.{name}', hints[name])}")
        except TypeError as error:
            raise TypeError(f"{kind.__name__}.{name}: {error}") from None
    scope: dict[str, Any] = {"new": object.__new__, "kind": kind}
    exec("\n    ".join([*lines, "return twin"]), scope)
    copy: Callable[[Any], Any] = scope["copy"]
    return copy


def _copy_expression(source: str, hint: Any) -> str:
    """Return the code that copies `source`, which is of this type."""
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if _is_immutable(hint):
        return source
    if isinstance(kind, type) and issubclass(kind, list | dict | set | Copyable):
        if all(map(_is_immutable, parts)):
            return f"{source}.copy()"
        if kind is list:
            return f"[{_copy_expression('item', parts[0])} for item in {source}]"
        if kind is dict:
            item = _copy_expression("item", parts[1])
            return f"{{key: {item} for key, item in {source}.items()}}"
    if kind in (Union, UnionType) and parts[1:] == (type(None),):
        return f"None if {source} is None else {_copy_expression(source, parts[0])}"
    raise TypeError(f"{hint} is neither immutable nor a type that can be copied")


def _is_immutable(hint: Any) -> bool:
    """Return whether values of a type never change. A class shows it by hashing by value."""
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (Literal, Ellipsis, type(None)) or isinstance(kind, TypeVar):
        return True  # a type variable is checked where it is filled in
    if kind in (Union, UnionType, tuple, frozenset):
        return all(map(_is_immutable, parts))
    return isinstance(kind, type) and (
        issubclass(kind, Tagged | CacheOwner) or kind.__hash__ not in (None, object.__hash__)
    )
