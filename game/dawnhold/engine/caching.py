"""Not making the same thing twice. Whatever is kept here is bounded, and never changes a game."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
Key = TypeVar("Key")
T = TypeVar("T")
_MOST_KEPT = 4096


def reused(make: Callable[P, T]) -> Callable[P, T]:
    """Like `make`, but the same arguments give the same object. Finding a frozen action again
    takes a quarter of the time of building it, so this pays where the same ones keep coming up."""
    return cast(Callable[P, T], lru_cache(_MOST_KEPT)(make))


class Memo(dict[Key, T]):
    """Answers that hold for one board or one set of cards, and so are kept on it.

    Ask with `memo.get(key) or memo.keep(key, answer)`.
    """

    def keep(self, key: Key, answer: T, most: int = _MOST_KEPT) -> T:
        """Once it holds `most` answers, it starts afresh."""
        if len(self) >= most:
            self.clear()
        self[key] = answer
        return answer

    def __reduce__(self) -> tuple[Any, ...]:
        """It is not worth sending to another process."""
        return Memo, ()


class Answers(Memo[Key, T]):
    """A memo that fills itself: `answers[key]` is `work_out(key)`, and the quickest to ask."""

    def __init__(self, work_out: Callable[[Key], T]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> T:
        return self.keep(key, self._work_out(key))

    def __reduce__(self) -> tuple[Any, ...]:
        return Answers, (self._work_out,)
