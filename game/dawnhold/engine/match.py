"""A game in play: its state, with the legality check, the history, undo and saving."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from dawnhold.engine import saves, snapshot
from dawnhold.engine.codec import encode
from dawnhold.engine.contract import Action, Event, Events, Outcome, Prompt, State
from dawnhold.engine.errors import IllegalActionError, OptionError
from dawnhold.engine.game import Player, Setup
from dawnhold.engine.machine import Machine, run_on
from dawnhold.engine.words import count


@dataclass(frozen=True, slots=True)
class Turn:
    action: Action
    events: tuple[Event, ...]


def start(setup: Setup, seed: int) -> tuple[Machine, Events]:
    """Deal a game and run it to its first decision."""
    state = setup.game.deal(setup, seed)
    events: Events = []
    run_on(state, events)
    return state, events


class Match:
    """One game, from its deal to its end."""

    def __init__(self, setup: Setup, seed: int, players: Sequence[Player] = ()) -> None:
        seats = setup.options.seats
        if players and len(players) != seats:
            raise OptionError(f"This game has {count(seats, 'seat')}, not {len(players)}.")
        self.setup = setup
        self.seed = seed
        self.players = tuple(players) or tuple(Player(f"Player {n + 1}") for n in range(seats))
        self.notes: dict[str, int] = {}
        """What a table remembers with the game, such as hints taken. No rule reads it."""
        self._state, opening = start(setup, seed)
        self.opening = tuple(opening)
        self.turns: list[Turn] = []
        self.replayable = True
        """False if the saved history no longer leads to the saved position."""
        self._origin = self._state.copy()
        self._undo: list[Machine] = []
        self._stored_actions: list[Any] = []
        self._stored_setup: dict[str, Any] = {}

    @property
    def state(self) -> State:
        return self._state

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(turn.action for turn in self.turns)

    def people(self) -> list[int]:
        """The seats that are not the computer's."""
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    def prompt(self) -> Prompt | None:
        return self._state.prompt()

    def legal(self) -> Sequence[Action]:
        return self._state.legal()

    def outcome(self) -> Outcome | None:
        return self._state.outcome()

    def apply(self, action: Action) -> Events:
        """Play an action and return what happened. An illegal one raises, and changes nothing."""
        if not isinstance(action, Action):
            raise IllegalActionError(f"{action!r} is not an action. Choose one from legal().")
        legal = self.legal()
        if action not in legal:
            raise IllegalActionError(self._state.why_not(action))
        action = legal[legal.index(action)]  # the game's own, not a look-alike
        after = self._state.copy()  # so that even a bug in a rule leaves the game whole
        try:
            events = after.apply(action)
        except Exception as error:
            error.add_note(f"The action was: {encode(Action, action)}")
            raise
        if any(event.seals for event in events):
            self._undo.clear()
        else:
            self._undo.append(self._state)
        self._state = after
        self.turns.append(Turn(action, tuple(events)))
        self._stored_actions.append(encode(Action, action))
        return events

    def can_undo(self) -> bool:
        return bool(self._undo)

    def undo(self) -> None:
        """Take back the last action. That is free as far as the last roll or reveal."""
        if not self._undo:
            raise IllegalActionError("Nothing has been done since the last roll or reveal.")
        self._state = self._undo.pop()
        self.turns.pop()
        self._stored_actions.pop()

    def rewind(self, length: int) -> None:
        """Go back to the position after the first `length` actions, past any dice."""
        if not 0 <= length <= len(self.turns):
            raise IllegalActionError(f"The game is only {len(self.turns)} actions long.")
        kept = self.actions[:length]
        del self._stored_actions[len(self._stored_actions) - len(self.turns) :]
        self._state, self.turns, self._undo = self._origin.copy(), [], []
        for action in kept:
            self.apply(action)

    def digest(self) -> str:
        """A string that is equal for equal positions, in any process."""
        position = [self._setup_as_stored(), snapshot.take(self._state)]
        return snapshot.fingerprint(position)

    def save(self, path: str | PathLike[str]) -> None:
        saves.write(Path(path), self.as_save())

    def as_save(self) -> saves.Save:
        return saves.Save(
            **self._setup_as_stored(),
            seed=self.seed,
            map=str(self.setup.map) if self.setup.map else None,
            players=self.players,
            notes=dict(self.notes),
            actions=self._stored_actions[:],
            snapshot=snapshot.take(self._state),
        )

    @classmethod
    def resume(cls, setup: Setup, save: saves.Save) -> "Match":
        """Replay a save for its history. The snapshot is the authority if they disagree."""
        saved = snapshot.restore(setup, save.snapshot)
        match = cls(setup, save.seed, save.players)
        match.notes = dict(save.notes)
        if not match._replays(save, saved):
            match.replayable = False
            match._state, match._origin = saved, saved.copy()
            match.opening, match.turns, match._undo = (), [], []
            match._stored_actions = list(save.actions)
        return match

    def _replays(self, save: saves.Save, saved: Machine) -> bool:
        try:
            for action in save.decoded_actions():
                self.apply(action)
        except Exception:  # not even a bug in a rule may keep a saved position from opening
            return False
        return self._state == saved

    def _setup_as_stored(self) -> dict[str, Any]:
        if not self._stored_setup:
            self._stored_setup = saves.store_setup(self.setup)
        return self._stored_setup
