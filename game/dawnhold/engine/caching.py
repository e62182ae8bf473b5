"""The caches of the rules and the bots. Each is bounded, and none ever changes a game.

- A value of one immutable object is a `functools.cached_property`.
- A function of a board, a set of cards or something made from them is `cached`.
- A function of small plain values has a `functools.lru_cache` with a size.
- A helper that lives for one decision may fill a plain dict, which costs less to set up.

Callers copy a cached result before they change it.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from types import MethodType
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


class CacheOwner:
    """An immutable dataclass that holds caches, and is pickled and copied without them."""

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in vars(type(self))["__dataclass_fields__"]}


def cached(size: int = 4096) -> Callable[[Function], Function]:
    """Cache the latest results of a method or function on its first argument, the owner.

    The owner is immutable and is never hashed. Its results are freed with it, and all the matches
    that are given the same cards or board share them.
    """

    def decorate(function: Function) -> Function:
        # A method's cache takes the method's name, so that later calls go straight to it.
        is_method = "." in function.__qualname__
        name = function.__name__ if is_method else f"_{function.__module__}.{function.__name__}"

        @wraps(function)
        def call(owner: object, *arguments: Any, **keywords: Any) -> Any:
            try:
                cache = owner.__dict__[name]
            except KeyError:
                cache = owner.__dict__[name] = lru_cache(size)(MethodType(function, owner))
            return cache(*arguments, **keywords)

        return cast(Function, call)

    return decorate
