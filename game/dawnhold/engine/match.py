"""A game in play, with its legality check, history, undo and saved form."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Generic, Self

from dawnhold.engine import release, snapshot
from dawnhold.engine.codec import decode, encode
from dawnhold.engine.contract import Action, Events, Outcome, Prompt, State, ViewT
from dawnhold.engine.errors import IllegalActionError, OptionError
from dawnhold.engine.game import Player, Setup
from dawnhold.engine.history import Gap, History, Turn
from dawnhold.engine.machine import Machine, run_until_decision
from dawnhold.engine.save import Checkpoint, Save, store_setup
from dawnhold.engine.text import count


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

    Most matches that programs play are never looked back on, and a history is costly to keep. So a
    match starts by changing its state in place and noting only the actions. It writes its history,
    by playing them again, when that is first needed: for undo or a save, after a rule has raised,
    or to go on from a state that a caller holds. From then on each action is played on a copy.
    """

    def __init__(self, setup: Setup, seed: int, players: Sequence[Player] = ()) -> None:
        seats = setup.options.seats
        if players and len(players) != seats:
            raise OptionError(f"This game has {count(seats, 'seat')}, not {len(players)}.")
        self.setup = setup = setup.for_seed(seed)
        self.seed = seed
        self.players = tuple(players) or _unnamed(seats)
        self.notes: dict[str, int] = {}
        """Counts that the window stores with the game, such as hints taken. No rule reads it."""
        self._state, opening = start(setup, seed)
        self.opening = tuple(opening)
        self._opening_gap: Gap | None = None
        self._written: History | None = None
        self._unwritten: list[Action] = []
        """The actions that were played in place, before there was a history."""
        self._in_place = True
        """Whether there is no history yet, and nobody else holds the state."""
        self._listed: tuple[Action, ...] = ()
        """What `legal` answered, if it has been asked about this position."""
        self._stored_setup: dict[str, Any] = {}

    @property
    def state(self) -> State[ViewT]:
        """The position now. Later actions leave the object that is returned unchanged."""
        self._in_place = False
        return self._state

    @cached_property
    def origin(self) -> Machine:
        """The position before the first of `turns`. It is dealt again when it is first needed."""
        return start(self.setup, self.seed)[0]

    @property
    def turns(self) -> list[Turn]:
        return self._history().turns

    @property
    def actions(self) -> tuple[Action, ...]:
        if self._written is None:
            return tuple(self._unwritten)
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
        return self._state.result

    def apply(self, action: Action) -> Events:
        """Play an action and return what happened. An illegal one raises, and changes nothing."""
        for listed in self._listed:
            if listed is action:
                break
        else:
            action = self._checked(action)
        self._listed = ()
        try:
            if self._in_place:
                events = self._state.apply(action)
                self._unwritten.append(action)
            else:
                self._state, events = self._history().play(self._state, action)
        except BaseException as error:  # even a bug in a rule, or Ctrl+C, leaves the game whole
            if self._in_place:
                self._state = self._write_history()[1]
            error.add_note(f"The action was: {encode(Action, action)}")
            raise
        return events

    def _history(self) -> History:
        return self._written or self._write_history()[0]

    def _write_history(self) -> tuple[History, Machine]:
        """Play the unwritten actions again, and return their history and where they lead."""
        history, state = History(self.setup.game, {0: self.origin}), self.origin.copy()
        for action in self._unwritten:
            state, _ = history.play(state, action)
        self._written, self._unwritten, self._in_place = history, [], False
        return history, state

    def _stand_at(self, position: Machine) -> None:
        self._state, self._listed = position, ()

    def _checked(self, action: Action) -> Action:
        """Return the game's own legal action that equals this one, or raise with the reason."""
        if not isinstance(action, Action):
            raise IllegalActionError(f"{action!r} is not an action. Choose one from legal().")
        legal = self._state.legal()
        if action not in legal:
            raise IllegalActionError(self._state.why_not(action))
        return legal[legal.index(action)]

    def can_undo(self) -> bool:
        return bool(self._history().undo)

    def undo(self) -> None:
        """Take back the last action. That is free as far as the last roll or reveal."""
        history = self._history()
        if not history.undo:
            raise IllegalActionError("Nothing has been done since the last roll or reveal.")
        self._stand_at(history.undo.pop())
        history.turns.pop()
        history.forget_after(len(history.stored_actions) - 1)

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
        again, history = self.actions[kept:length], self._history()
        history.turns, history.undo = history.turns[:kept], []
        history.forget_after((gap.after if gap else 0) + kept - fixed)
        self._stand_at(position.copy())
        for action in again:
            self.apply(action)

    def copy(self) -> Self:
        """Return a match that stands where this one does, and goes on by itself."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.return_to(self)
        return twin

    __copy__ = copy  # or Python's shallow copy would share a state that changes in place

    def return_to(self, other: Self) -> None:
        """Take the position, history and notes of a `copy` of this match."""
        self._written, self._unwritten, self._in_place = other._history().copy(), [], False
        self._stand_at(other._state)
        self.notes = dict(other.notes)

    def digest(self) -> str:
        """Return a string that is equal for equal positions, in any process."""
        position = snapshot.take(self._state)
        if position["result"]:
            del position["result"]["reason"]
        return snapshot.fingerprint([self._setup_as_stored(), position])

    def as_save(self) -> Save:
        history = self._history()
        history.stored_actions = [
            encode(Action, each) if isinstance(each, Action) else each
            for each in history.stored_actions
        ]
        checkpoints = {after: self._checkpoint(after) for after in sorted(history.checkpoints)}
        history.checkpoints.update(checkpoints)
        return Save(
            **self._setup_as_stored(),
            version=release.version(),
            revision=self.setup.game.revision,
            house_rules=self.setup.house_rules,
            custom_map=self.setup.custom_map,
            generated_board=self.setup.board_seed is not None,
            seed=self.seed,
            map=str(self.setup.map) if self.setup.map else None,
            players=self.players,
            notes=dict(self.notes),
            actions=history.stored_actions[:],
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
            actions = save.actions[len(match._history().stored_actions) : end.after]
            if not match._replays(actions, end, position):
                match._step_over(actions, end, position, known_start=number > 0)
                stored[end.after] = end
        match._history().stored_actions = list(save.actions)
        match._history().checkpoints.update(stored)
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
        history = self._history()
        if known_start and (first := self._first_if_legal(actions)):
            self.turns.append(Turn(first, (), gap))
        elif self.turns:
            self.turns[-1] = replace(self.turns[-1], gap=gap)
        else:
            self.origin, self.opening, self._opening_gap = position, (), gap
            history.checkpoints = {}
        self._stand_at(position.copy())
        history.undo = []
        history.stored_actions += actions

    def _first_if_legal(self, actions: list[Any]) -> Action | None:
        with suppress(Exception):
            if (first := decode(Action, actions[0])) in self.legal():
                return first
        return None

    def _checkpoint(self, after: int) -> Checkpoint:
        if isinstance(kept := self._history().checkpoints[after], Checkpoint):
            return kept
        return Checkpoint(after, snapshot.take(kept), self.setup.game.revision)

    def _setup_as_stored(self) -> dict[str, Any]:
        if not self._stored_setup:
            self._stored_setup = store_setup(self.setup)
        return self._stored_setup
