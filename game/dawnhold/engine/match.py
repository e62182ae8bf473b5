"""A game in play, with its legality check, history, undo and saved form."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import repeat
from operator import is_
from typing import Any, Generic, NamedTuple, Self

from dawnhold.engine import release, snapshot
from dawnhold.engine.codec import decode, encode
from dawnhold.engine.contract import (
    Action,
    Event,
    Events,
    Outcome,
    Prompt,
    State,
    ViewT,
    ends_undo,
    value,
)
from dawnhold.engine.errors import IllegalActionError, OptionError
from dawnhold.engine.game import Player, Setup
from dawnhold.engine.machine import Machine, run_until_decision
from dawnhold.engine.save import Checkpoint, Save, store_setup
from dawnhold.engine.text import count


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


class _Kept(NamedTuple):
    """A position that no action may change, from which later ones can be played again."""

    position: Machine
    length: int
    """How many turns led to it."""


def start(setup: Setup, seed: int) -> tuple[Machine, Events]:
    """Deal a game and run it to its first decision."""
    state = setup.game.deal(setup, seed)
    events: Events = []
    run_until_decision(state, events)
    return state, events


@lru_cache(maxsize=8)
def _unnamed(seats: int) -> tuple[Player, ...]:
    return tuple(Player(f"Player {n + 1}") for n in range(seats))


class Match(Generic[ViewT]):
    """One game, from its deal to its end.

    An action changes the state in place, unless that state is kept: because it was handed out, or
    begins a round. Undo, and a rule that raises, go back by replaying from the last one kept.
    """

    def __init__(self, setup: Setup, seed: int, players: Sequence[Player] = ()) -> None:
        seats = setup.options.seats
        if players and len(players) != seats:
            raise OptionError(f"This game has {count(seats, 'seat')}, not {len(players)}.")
        self.setup = setup
        self.seed = seed
        self.players = tuple(players) or _unnamed(seats)
        self.notes: dict[str, int] = {}
        """Counts that the window stores with the game, such as hints taken. No rule reads it."""
        self._state, opening = start(setup, seed)
        self.opening = tuple(opening)
        self.turns: list[Turn] = []
        self.origin = self._state.copy()
        """The position before the first of `turns`."""
        self._opening_gap: Gap | None = None
        self._kept = _Kept(self.origin, 0)
        self._undo: list[_Kept] = []
        """For each turn that can be undone, the last position kept before it."""
        self._listed: tuple[Action, ...] = ()
        """What `legal` answered, if it has been asked about this position."""
        self._stored_actions: list[Any] = []
        """Every action, even those stepped over. Each is encoded when it is first saved."""
        self._stored_setup: dict[str, Any] = {}
        self._checkpoints: dict[int, Checkpoint | Machine] = {0: self.origin}
        """Each round's start, by the actions before it. It too is encoded when first saved."""

    @property
    def state(self) -> State[ViewT]:
        """The position now. Later actions leave the object that is returned unchanged."""
        return self._keep()

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(turn.action for turn in self.turns)

    @property
    def gaps(self) -> list[Gap]:
        """The parts of the history that had to be stepped over, in order."""
        return [gap for gap in (self._opening_gap, *(turn.gap for turn in self.turns)) if gap]

    @property
    def replayable(self) -> bool:
        """Whether the whole history replays, with no part stepped over."""
        return not self.gaps

    def people(self) -> list[int]:
        """Return the seats that are not the computer's."""
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    def prompt(self) -> Prompt | None:
        return self._state.prompt()

    def legal(self) -> Sequence[Action]:
        legal = self._state.legal()
        self._listed = tuple(legal)
        return legal

    def outcome(self) -> Outcome | None:
        return self._state.outcome()

    def apply(self, action: Action) -> Events:
        """Play an action and return what happened. An illegal one raises, and changes nothing."""
        if not any(map(is_, self._listed, repeat(action))):
            action = self._checked(action)
        state, before, round_of = self._state, self._kept, self.setup.game.round_of
        if state is before.position:
            state = state.copy()
        round_before = round_of(state)
        try:
            events = state.apply(action)
        except BaseException as error:  # a bug in a rule, or Ctrl+C, leaves the game whole
            self._replay_from(before)
            error.add_note(f"The action was: {encode(Action, action)}")
            raise
        if ends_undo(events):
            self._undo.clear()
        else:
            self._undo.append(before)
        self._state, self._listed = state, ()
        self._stored_actions.append(action)
        if round_of(state) == round_before:
            self.turns.append(Turn(action, tuple(events)))
        else:
            self.turns.append(Turn(action, tuple(events), None, None if self._undo else state))
            self._checkpoints[len(self._stored_actions)] = self._keep()
        return events

    def _keep(self) -> Machine:
        """Return the state, and see that the next action is played on a copy of it."""
        self._kept = _Kept(self._state, len(self.turns))
        return self._state

    def _stand_at(self, position: Machine) -> None:
        """Take this as the position after the last of `turns`, and keep it."""
        self._state, self._listed = position, ()
        self._keep()

    def _replay_from(self, kept: _Kept) -> None:
        """Rebuild the position after the last of `turns` from an earlier one."""
        since = self.turns[kept.length :]
        state = kept.position.copy() if since else kept.position
        for turn in since:
            state.apply(turn.action)
        self._stand_at(state)

    def _checked(self, action: Action) -> Action:
        """Return the game's own legal action that equals this one, or raise with the reason."""
        if not isinstance(action, Action):
            raise IllegalActionError(f"{action!r} is not an action. Choose one from legal().")
        legal = self._state.legal()
        if action not in legal:
            raise IllegalActionError(self._state.why_not(action))
        return legal[legal.index(action)]

    def can_undo(self) -> bool:
        return bool(self._undo)

    def undo(self) -> None:
        """Take back the last action. That is free as far as the last roll or reveal."""
        if not self._undo:
            raise IllegalActionError("Nothing has been done since the last roll or reveal.")
        self.turns.pop()
        self._replay_from(self._undo.pop())
        self._forget_after(len(self._stored_actions) - 1)

    def rewind(self, length: int) -> None:
        """Go back to the position after the first `length` actions, past any dice."""
        if not 0 <= length <= len(self.turns):
            raise IllegalActionError(f"The game is only {len(self.turns)} actions long.")
        # Everything up to the last gap is kept as it is, since it cannot be played again.
        fixed = max((n + 1 for n in range(length) if self.turns[n].gap), default=0)
        gap = self.turns[fixed - 1].gap if fixed else self._opening_gap
        kept, position = fixed, gap.position if gap else self.origin
        for number, turn in enumerate(self.turns[fixed:length], fixed + 1):
            if turn.position:
                kept, position = number, turn.position
        again, self.turns = self.actions[kept:length], self.turns[:kept]
        self._forget_after((gap.after if gap else 0) + kept - fixed)
        self._stand_at(position.copy())
        self._undo = []
        for action in again:
            self.apply(action)

    def copy(self) -> Self:
        """Return a match that stands where this one does, and goes on by itself."""
        twin = copy(self)
        twin.return_to(self)
        return twin

    def return_to(self, other: Self) -> None:
        """Take the position, history and notes of a `copy` of this match."""
        self.turns, self._undo = other.turns[:], other._undo[:]
        self._stand_at(other._keep())
        self._stored_actions, self._checkpoints = other._stored_actions[:], {**other._checkpoints}
        self.notes = dict(other.notes)

    def digest(self) -> str:
        """Return a string that is equal for equal positions, in any process."""
        position = snapshot.take(self._state)
        if position["result"]:
            del position["result"]["reason"]
        return snapshot.fingerprint([self._setup_as_stored(), position])

    def as_save(self) -> Save:
        self._stored_actions = [
            encode(Action, each) if isinstance(each, Action) else each
            for each in self._stored_actions
        ]
        checkpoints = {after: self._checkpoint(after) for after in sorted(self._checkpoints)}
        self._checkpoints.update(checkpoints)
        return Save(
            **self._setup_as_stored(),
            version=release.version(),
            revision=self.setup.game.revision,
            house_rules=self.setup.house_rules,
            custom_map=self.setup.custom_map,
            seed=self.seed,
            map=str(self.setup.map) if self.setup.map else None,
            players=self.players,
            notes=dict(self.notes),
            actions=self._stored_actions[:],
            checkpoints=tuple(checkpoints.values()),
            snapshot=snapshot.take(self._state),
        )

    @classmethod
    def resume(cls, setup: Setup, save: Save) -> Self:
        """Replay a save for its history, from each checkpoint to the next.

        Where the actions no longer lead to a checkpoint, the checkpoint is the authority.
        """
        last = Checkpoint(len(save.actions), save.snapshot, save.revision)
        saved = snapshot.restore(setup, save.snapshot)
        stored = {each.after: each for each in save.checkpoints if 0 <= each.after <= last.after}
        ends = []
        for _, checkpoint in sorted(stored.items()):
            with suppress(Exception):  # one that no longer loads joins its round to the next
                ends.append((checkpoint, snapshot.restore(setup, checkpoint.snapshot)))
        match = cls(setup, save.seed, save.players)
        match.notes = dict(save.notes)
        for number, (end, position) in enumerate([*ends, (last, saved)]):
            actions = save.actions[len(match._stored_actions) : end.after]
            if not match._replays(actions, end, position):
                match._step_over(actions, end, position, known_start=number > 0)
                stored[end.after] = end
        match._stored_actions = list(save.actions)
        match._checkpoints.update(stored)
        return match

    def _replays(self, actions: list[Any], end: Checkpoint, position: Machine) -> bool:
        """Play stored actions if they lead to that position, and otherwise change nothing."""
        before = self.copy()
        with suppress(Exception):  # not even a bug in a rule may keep a save from opening
            for action in actions:
                self.apply(decode(Action, action))
            if snapshot.matches(self._state, position, end.snapshot):
                return True
        self.return_to(before)
        return False

    def _step_over(
        self, actions: list[Any], end: Checkpoint, position: Machine, *, known_start: bool
    ) -> None:
        """Jump to that position. The round keeps a turn if its first action is still legal."""
        gap = Gap(position, end.after, end.revision < self.setup.game.revision)
        if known_start and (first := self._first_if_legal(actions)):
            self.turns.append(Turn(first, (), gap))
        elif self.turns:
            self.turns[-1] = replace(self.turns[-1], gap=gap)
        else:
            self.origin, self.opening, self._opening_gap = position, (), gap
            self._checkpoints = {}
        self._stand_at(position.copy())
        self._undo = []
        self._stored_actions += actions

    def _first_if_legal(self, actions: list[Any]) -> Action | None:
        with suppress(Exception):
            if (first := decode(Action, actions[0])) in self.legal():
                return first
        return None

    def _checkpoint(self, after: int) -> Checkpoint:
        if isinstance(kept := self._checkpoints[after], Checkpoint):
            return kept
        return Checkpoint(after, snapshot.take(kept), self.setup.game.revision)

    def _forget_after(self, length: int) -> None:
        del self._stored_actions[length:]
        self._checkpoints = {n: each for n, each in self._checkpoints.items() if n <= length}

    def _setup_as_stored(self) -> dict[str, Any]:
        if not self._stored_setup:
            self._stored_setup = store_setup(self.setup)
        return self._stored_setup
