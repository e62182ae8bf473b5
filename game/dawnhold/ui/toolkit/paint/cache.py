"""One cache for every rasterised sprite, bounded by memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
_BUDGET_IN_PIXELS = 14_000_000


class _Sprites:
    def __init__(self) -> None:
        self.cached: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0

    def add(self, key: Hashable, surface: Surface) -> None:
        self.cached[key] = surface
        self.pixels += surface.width * surface.height
        # A 4K screen needs more than the budget at once, so the newest few hundred always stay.
        while self.pixels > _BUDGET_IN_PIXELS and len(self.cached) > 600:
            _, oldest = self.cached.popitem(last=False)
            self.pixels -= oldest.width * oldest.height


_sprites = _Sprites()


def sprite(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Cache what a function draws, by its arguments. Callers must not draw on the result."""

    @wraps(make)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (make, args, *kwargs.items())
        if (surface := _sprites.cached.get(key)) is None:
            _sprites.add(key, surface := make(*args, **kwargs))
        else:
            _sprites.cached.move_to_end(key)
        return surface

    return cached


def clear_sprites() -> None:
    """Empty the cache, as when the window's scale changes."""
    _sprites.cached.clear()
    _sprites.pixels = 0
