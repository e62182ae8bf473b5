"""The caches of the rules and the bots. Each is bounded, and none ever changes a game.

- A value of one immutable object is a `functools.cached_property`.
- A function of a board, a set of cards or something made from them is `cached`.
  If its results grow with the board, it also says how to `weigh` them.
- What is read from files is `file_cache.cached_until_edited`.
- A function of small plain values has a `functools.lru_cache` with a size.
- A helper that lives for one decision may fill a plain dict, which costs less to set up.
- A table that is read in the innermost loops, such as of actions or distances, is a `LazyDict`.

Callers copy a cached result before they change it.
"""

from collections.abc import Callable, Sized
from functools import lru_cache, wraps
from types import MethodType
from typing import Any, TypeVar, cast
from weakref import WeakSet

Function = TypeVar("Function", bound=Callable[..., Any])
Key = TypeVar("Key")
Value = TypeVar("Value")
BUDGET = 64 * 2**20
"""The bytes that all weighed results may take together, over every board in the process."""


class CacheOwner:
    """An immutable dataclass that holds caches, and is pickled and copied without them.

    The caches are in its `__dict__`, which makes that slower to read. So an attribute that the
    innermost loops read is better given a slot.
    """

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in vars(type(self))["__dataclass_fields__"]}


class _Scales:
    """Adds up the weighed results, and empties all their caches when they pass the budget."""

    def __init__(self) -> None:
        self._caches: WeakSet[Any] = WeakSet()
        self._bytes = 0

    def cache(self, size: int, function: Callable[..., Any], weigh: Callable[[Any], int]) -> Any:
        @lru_cache(size)
        def weighed(*arguments: Any, **keywords: Any) -> Any:
            result = function(*arguments, **keywords)
            weight = weigh(result)
            if self._bytes + weight > BUDGET:
                self._empty()
            self._bytes += weight
            self._caches.add(weighed)
            return result

        return weighed

    def _empty(self) -> None:
        caches, self._caches, self._bytes = self._caches, WeakSet(), 0
        for cache in caches.copy():
            cache.cache_clear()


_SCALES = _Scales()


def per_item(size: int) -> Callable[[Sized], int]:
    """Return a `weigh` for collections whose items each take about this many bytes."""
    return lambda result: 400 + size * len(result)


class LazyDict(dict[Key, Value]):
    """A dict that computes a missing value when it is indexed. It is emptied when it is full."""

    __slots__ = ("_compute", "_size")

    def __init__(self, compute: Callable[[Key], Value], size: int = 4096) -> None:
        self._compute, self._size = compute, size

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._size:
            self.clear()
        value = self[key] = self._compute(key)
        return value


def tabled(build: Callable[[Key], Value], size: int) -> Callable[[Key], Value]:
    """Return a `LazyDict` as a function. Random play is up to 13% slower with an `lru_cache`."""
    return LazyDict(build, size).__getitem__


def cached(
    size: int = 4096, weigh: Callable[[Any], int] | None = None
) -> Callable[[Function], Function]:
    """Cache the latest results of a method or function on its first argument, the owner.

    The owner is immutable and is never hashed. Its results are freed with it, and all the matches
    that are given the same cards or board share them. `weigh` estimates a result's bytes, which
    then count toward `BUDGET`.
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
                bound = MethodType(function, owner)
                cache = _SCALES.cache(size, bound, weigh) if weigh else lru_cache(size)(bound)
                owner.__dict__[name] = cache
            return cache(*arguments, **keywords) if keywords else cache(*arguments)

        return cast(Function, call)

    return decorate
