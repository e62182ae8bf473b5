"""The contract between a game's rules and everything that plays them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Protocol, Self, dataclass_transform

from typing_extensions import TypeVar

from dawnhold.engine.codec import Tagged
from dawnhold.engine.rng import Rng


class Action(Tagged):
    """A choice that a player can make. Its `str` is a label that no other legal action shares."""

    __slots__ = ()

    def card_used(self) -> str | None:
        """Return the card that this action plays, for the simulator's tally."""
        return None


class Event:
    """Something that happened in a game, with the values that resulted."""

    __slots__ = ()
    ends_undo: ClassVar[bool] = False
    """Whether undo stops here: at a roll, a reveal, or when an opponent takes over."""

    def seen_by(self, seat: int) -> "Event":
        """Return the event as that seat may see it. Secret events override this method."""
        return self


class IrreversibleEvent(Event):
    """An event that cannot be undone, such as a roll or a reveal."""

    __slots__ = ()
    ends_undo = True


Events = list[Event]
T = TypeVar("T")
EventT = TypeVar("EventT", bound=Event)
ViewT = TypeVar("ViewT", covariant=True, default=Any)


def ends_undo(events: Iterable[Event]) -> bool:
    """Return whether any of these events ends undo."""
    for each in events:  # noqa: SIM110 - `any` takes three times as long, at every action
        if each.ends_undo:
            return True
    return False


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    """Make a dataclass that never changes, for what the rules build at every turn.

    It is mypy that keeps it frozen, since `frozen=True` makes one four times as slow to build.
    """
    return dataclass(slots=True, unsafe_hash=True)(cls)


@dataclass_transform(frozen_default=True)
def event(cls: type[EventT]) -> type[EventT]:
    """Make an event a `value`. Events are never stored: a replay makes them again."""
    return value(cls)


@value
class Prompt:
    """The seat that is to decide, and the question that it is asked."""

    seat: int
    question: str


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. Partners win together; a lost solitaire or a draw has no winners."""

    winners: tuple[int, ...]
    code: str
    """Which ending this is, such as "church-fell". It is stored, so it never changes."""
    first: int = 0
    """The seat that had the first turn."""
    reason: str = field(default="", compare=False, kw_only=True)
    """A heading, such as "The church fell", with no full stop. It may be reworded freely."""

    @property
    def won(self) -> bool:
        return bool(self.winners)


@event
class Ended(IrreversibleEvent):
    outcome: Outcome


class State(Protocol[ViewT]):
    """A game at one decision, or at its end."""

    def prompt(self) -> Prompt | None:
        """Return who decides and what about, or None once the game is over."""

    def legal(self) -> Sequence[Action]:
        """Return every legal action, in a stable order. There is always one before the end."""

    def apply(self, action: Action) -> Events:
        """Play a legal action and run on to the next decision. `Match` does the checking."""

    def why_not(self, action: Action) -> str | None:
        """Return why the action is not legal, or None if it is."""

    def commits(self, action: Action) -> bool:
        """Return whether playing this legal action will end undo."""

    def view(self, seat: int) -> ViewT:
        """Return all that this seat may see, as the game's own `View`."""

    def copy(self) -> Self:
        """Return an exact copy that shares only the options, the cards and the board."""

    def determinize(self, seat: int, seed: int | Rng) -> Self:
        """Return a copy with all that this seat cannot see dealt again, and new dice to come."""

    def outcome(self) -> Outcome | None: ...
