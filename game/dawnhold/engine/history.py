"""What a match remembers: its turns, the positions that undo returns to, and its checkpoints."""

from dataclasses import dataclass, field
from typing import Any

from dawnhold.engine.contract import Action, Event, Events, ends_undo, value
from dawnhold.engine.game import Game
from dawnhold.engine.machine import Machine
from dawnhold.engine.save import Checkpoint


@dataclass(frozen=True, slots=True)
class Gap:
    """A part of a loaded game's history that no longer replays, and so is stepped over."""

    position: Machine
    """The position at the end of the gap."""
    after: int
    """How many actions had been played by then."""
    earlier_rules: bool
    """Whether it is known to have been played under an earlier revision of the rules."""

    @property
    def cause(self) -> str:
        known = "played under earlier rules"
        return known if self.earlier_rules else f"{known}, or damaged in the file"


@value
class Turn:
    """An action and what it did. A round that is stepped over is one turn: its first action."""

    action: Action
    events: tuple[Event, ...]
    gap: Gap | None = None
    """What is stepped over between this action and the next position."""
    position: Machine | None = field(default=None, compare=False, repr=False)
    """The next position, if it begins a round and cannot be undone. A rewind replays from it."""


@dataclass(slots=True)
class History:
    """The past of one match. The positions that it holds are never changed."""

    game: Game
    checkpoints: dict[int, Checkpoint | Machine]
    """Each round's start, by the actions before it. Each is encoded when it is first saved."""
    turns: list[Turn] = field(default_factory=list)
    undo: list[Machine] = field(default_factory=list)
    stored_actions: list[Any] = field(default_factory=list)
    """Every action, even those stepped over. These too are encoded when they are first saved."""

    def play(self, before: Machine, action: Action) -> tuple[Machine, Events]:
        """Play a legal action on a copy of a position, and remember it unless a rule raises."""
        after = before.copy()
        events = after.apply(action)
        if ends_undo(events):
            self.undo.clear()
        else:
            self.undo.append(before)
        self.stored_actions.append(action)
        kept = None
        if self.game.round_of(after) != self.game.round_of(before):
            self.checkpoints[len(self.stored_actions)] = after
            kept = None if self.undo else after
        self.turns.append(Turn(action, tuple(events), None, kept))
        return after, events

    def forget_after(self, length: int) -> None:
        """Drop the stored actions after the first `length`, and their checkpoints."""
        del self.stored_actions[length:]
        self.checkpoints = {n: each for n, each in self.checkpoints.items() if n <= length}

    def copy(self) -> "History":
        lists = self.turns[:], self.undo[:], self.stored_actions[:]
        return History(self.game, {**self.checkpoints}, *lists)
