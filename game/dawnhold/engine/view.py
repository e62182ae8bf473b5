"""The base of every game's `View`. A view is all that a table may read."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Generic, Self

from dawnhold.engine.contract import Action
from dawnhold.engine.deck import Card, Deck
from dawnhold.engine.machine import MachineT, refusal
from dawnhold.engine.rng import Rng


class SeatView(Generic[MachineT]):
    """What one seat may see. It reads a copy with its secrets dealt again, so it cannot leak."""

    WAIT: ClassVar[str | None] = None
    """In a duel, what a seat is told while the other decides. Partners see each other's choices."""

    def __init__(self, masked: MachineT, seat: int) -> None:
        self._state, self.seat = masked, seat
        self.prompt, self.outcome = masked.prompt(), masked.outcome()
        self._wait = self.WAIT if self.prompt and self.prompt.seat != seat else None
        self._after: dict[Action, Self | None] = {}

    @classmethod
    def of(cls, state: MachineT, seat: int) -> Self:
        return cls(state.determinize(seat, Rng(0)), seat)

    @cached_property
    def legal(self) -> tuple[Action, ...]:
        """The legal actions, of which there are none while an opponent decides."""
        return () if self._wait else tuple(self._state.legal())

    @cached_property
    def _allowed(self) -> frozenset[Action]:
        return frozenset(self.legal)

    def why_not(self, action: Action) -> str | None:
        return None if action in self._allowed else self._wait or refusal(self._state, action)

    def commits(self, action: Action) -> bool:
        return self._state.commits(action)

    def after(self, action: Action) -> Self | None:
        """Return the view after an action, or None if the action is illegal or would end undo."""
        if action in self._allowed and action not in self._after:
            state = self._state.copy()
            final = any(event.ends_undo for event in state.apply(action))
            self._after[action] = None if final else type(self)(state, self.seat)
        return self._after.get(action)


@dataclass(frozen=True, slots=True)
class Pile:
    """A deck's cards by name, with how many of each."""

    unseen: Counter[str]
    discards: Counter[str]

    @classmethod
    def of(cls, deck: Deck[Card], name: Callable[[Card], str] = str) -> Self:
        return cls(Counter(sorted(map(name, deck.cards))), Counter(map(name, deck.discards)))
