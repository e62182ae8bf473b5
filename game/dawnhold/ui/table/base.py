"""The heart of every table: playing an action, showing it, and passing the turn on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from dawnhold.bots import Advice
from dawnhold.engine.contract import Action, Event
from dawnhold.engine.errors import IllegalActionError
from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording
from dawnhold.engine.rng import Rng
from dawnhold.storage.autosave import Autosave
from dawnhold.ui.screens.game_ui import GameUI, TableScene
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING, BotRunner
from dawnhold.ui.table.dialogs import Curtain, HandOver, Result, ResultScreen
from dawnhold.ui.table.input_guard import InputGuard
from dawnhold.ui.table.mode import Mode
from dawnhold.ui.table.playback import Playback
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Confirm
from dawnhold.ui.toolkit.widgets import Do, Widget

View = TypeVar("View")
T = TypeVar("T")
_LONG_ANIMATION = 2.4
"""A click that skips an animation longer than this, in seconds, does nothing else."""
_NOBODY = -1
"""The seat that learns of every event in its public form."""


@dataclass(frozen=True)
class Presentation(Generic[T]):
    """The functions that turn a game's table into what the player sees."""

    layout: Callable[[T], Widget]
    result: Callable[[T], Result]
    """Returns the story of the finished game."""
    hint_label: Callable[[T, Action], str]
    """Returns the hinted action in words, which may speak of what is marked on the table."""
    playback: Callable[[T], Playback[Any]]
    """Makes the player of the game's events."""


class BaseTable(TableScene[View], ABC, Generic[View]):
    """Plays a match on the screen. It is all of a table that a mode or undo needs.

    A table never reads the match's state. It has three pictures of the game: `view` is the present
    position, from which orders are made; `panel_view` is the position before the action that is
    being shown; and each game's `display` moves from one to the other, an event at a time.
    """

    animated = True
    presentation: Presentation[Any]

    def __init__(self, app: App, game_ui: GameUI, match: Match, save: Path | None) -> None:
        super().__init__(app)
        self.match, self.game_ui = match, game_ui
        self.backdrop = match.setup.game.name
        self.mode = Mode()
        self.replaying = isinstance(match, Recording)
        played = match.original if isinstance(match, Recording) else match
        people, prompt = played.people(), None if self.replaying else match.prompt()
        self._opponents = people if match.setup.game.opposed and len(people) > 1 else []
        self.veiled = self.replaying and bool(self._opponents) and not played.outcome()
        """Whether all secrets are hidden, as in a replay of two people's unfinished duel."""
        asked = prompt.seat if prompt and prompt.seat in people else None
        self.viewing_seat = next(iter(people), 0) if asked is None else asked
        """The seat whose secrets are on the screen."""
        self.view: View = self.look()
        self.panel_view = self.view
        """The view that the panels show. It waits for the dice to land, so as to spoil nothing."""
        self.turn_shown = True
        """Whether every event has been shown, and the game has passed to whoever decides next."""
        self.hint: Advice | None = None
        self.bot_runner = BotRunner(app, match)
        self.input_guard = InputGuard()
        self.autosave = Autosave(match, save, self.game_ui.scoring)
        self._warm_up: Iterator[object] = iter(())
        self._watching = self._eventful = False

    # For each game to fill in, with `presentation`

    @abstractmethod
    def catch_up(self) -> None:
        """Make the display state equal to the view."""

    @abstractmethod
    def show(self, event: Event) -> None:
        """Advance the display state by an event, as its animation begins."""

    @property
    def tune(self) -> str:
        return self.match.setup.game.name

    def before_opening(self) -> None:
        """Set the display state back to before the deal, so that the opening can be shown."""

    def look_ahead(self) -> Iterator[object]:
        """Yield what the next build will ask of the view, so that quiet frames can cache it."""
        return iter(())

    def on_decision(self) -> None:
        """Select something or open a choice, now that all is shown and the game waits."""

    def on_hint(self, action: Action) -> None:
        """Point at the hinted action."""

    def on_undo(self, action: Action) -> None:
        """Select whoever made the action that has been taken back."""

    def deselect(self) -> bool:
        """Back out of a selection. Returns whether there was one."""
        return False

    def acting(self) -> object:
        """Return whom a click on the board would give an order to."""
        return None

    def has_secrets(self) -> bool:
        """Return whether the next opponent's screen must be hidden behind a curtain."""
        return False

    def veil(self, view: View) -> None:
        """Remove the viewing seat's own secrets from a view, for a table that is `veiled`."""

    def on_jump(self) -> None:
        """Forget what belonged to the old position, which has changed with no events shown."""

    def result_screen(self) -> ResultScreen:
        return ResultScreen(self.app, self.game_ui, self.match, self.result())

    def computer_choices(self) -> Sequence[Action]:
        """Return the actions among which the computer should choose, or none if people decide."""
        prompt = self.match.prompt()
        return self.match.legal() if prompt and self.match.players[prompt.seat].computer else ()

    def own_choices(self) -> Sequence[Action]:
        """Return the actions among which a hint is chosen."""
        return () if self.computer_choices() else self.match.legal()

    def computer_plays(self, advice: Advice) -> None:
        self.play(advice.action, by_computer=True)

    # For each game to use

    @cached_property
    def playback(self) -> Playback[Any]:
        return self.presentation.playback(self)

    def build(self) -> Widget:
        return self.presentation.layout(self)

    def result(self) -> Result:
        return self.presentation.result(self)

    def hint_label(self, action: Action) -> str:
        return self.presentation.hint_label(self, action)

    @property
    def animating(self) -> bool:
        """Whether events are playing back, so that the view is ahead of the screen."""
        return self.playback.busy

    @property
    def shows_view(self) -> bool:
        """Whether the board and the panels both show `view`, so that previews can be drawn."""
        return not self.animating and self.panel_view is self.view

    @property
    def has_work(self) -> bool:
        """Whether an animation, a computer's move or a hint is still to come."""
        return not self.turn_shown or self.bot_runner.busy

    @property
    def turn_in_progress(self) -> bool:
        """Whether an action is being shown or the computer is choosing one."""
        return not self.turn_shown or self.bot_runner.on_a_move

    @property
    def spectating(self) -> bool:
        """Whether orders are withheld, as in a replay that is not showing the expert's choice."""
        return self.replaying and self.hint is None

    @property
    def height(self) -> float:
        return self.size.y - self.mode.strip_height

    def look(self) -> View:
        """Return what the viewing seat may see of the match as it stands."""
        state = self.match.state
        if self.veiled:
            state = state.determinize(1 - self.viewing_seat, Rng(0))
        view: View = state.view(self.viewing_seat)
        if self.veiled:
            self.veil(view)
        return view

    def history(self, turns: int = 0) -> Iterable[Event]:
        """Return the events that the viewing seat knows of: all, or those of the last few turns."""
        return (event for turn in self._turns(turns) for event in turn)

    def play(self, action: Action, *, by_computer: bool = False) -> None:
        """Play an action, or say why not."""
        self.playback.finish()
        if not by_computer and action in self.computer_choices():
            self.notify(COMPUTER_PLAYING)
            return
        if not (allowed := self.mode.allow(action)):
            return
        self.autosave.wait()  # so the file is never more than one action behind
        try:
            events = self.match.apply(allowed)
        except IllegalActionError as refusal:
            self.notify(str(refusal))
        else:
            self.show_turn(events, watching=by_computer)

    def ask_first(self, question: str, loss: str | None, yes: str, go_on: Do) -> None:
        """Go on at once, unless something would be lost and the player likes to be asked."""
        if loss and self.app.settings.confirmations and self.mode.asks_first:
            self.app.push(Confirm(self.app, question, loss, (yes, go_on)))
        else:
            go_on()

    def show_turn(self, events: Sequence[Event], *, watching: bool = False) -> None:
        """Show the events of the action that the match has just played."""
        self._changed()
        self.playback.chronicle.begin_turn()
        self._play_back(events, watching)

    def show_undo(self, taken: Sequence[Action]) -> None:
        """Show the position from before these actions, which have been taken back."""
        self._changed()
        for _ in taken:
            self.playback.chronicle.undo_turn()
        self._settle()
        self.on_undo(taken[0])

    def start_afresh(self) -> None:
        """Show the position that the match has jumped to."""
        self.playback.floaters.clear()
        self._changed()
        self.on_jump()
        self.playback.chronicle.rewrite(self._turns())
        self._settle()

    def save(self) -> None:
        if self.mode.saves:
            self.autosave.save()

    def note(self, name: str) -> None:
        """Count one more of something, such as a hint, in the notes that the save carries."""
        self.match.notes[name] = self.match.notes.get(name, 0) + 1

    def why_not_hint(self) -> str | None:
        if self.match.outcome():
            return "The game is over."
        return COMPUTER_PLAYING if self.computer_choices() else self.mode.why_not_hint()

    def ask_hint(self) -> None:
        if not self.bot_runner.busy and (among := self.own_choices()):
            self.bot_runner.think(among, self.mode.advice(), for_hint=True)

    def point_out(self, hint: Advice) -> None:
        self.hint = hint
        self.mode.on_hint()
        self.on_hint(hint.action)
        if self.first_focus == "board":
            self.steer_by_keys()  # or a resting pointer would preview its own cell instead

    def wake_computer(self) -> None:
        if among := self.computer_choices():
            self.bot_runner.think(among, self.mode.advice(), for_hint=False)

    def show_result(self) -> None:
        self.playback.floaters.clear()  # they would hang still behind it
        self.app.push(self.result_screen())

    def _seen(self, events: Iterable[Event]) -> list[Event]:
        return [event.seen_by(_NOBODY if self.veiled else self.viewing_seat) for event in events]

    def _turns(self, last: int = 0) -> list[list[Event]]:
        turns = self.match.opening, *(turn.events for turn in self.match.turns)
        return [self._seen(events) for events in turns[-last:]]

    def _changed(self) -> None:
        self.view, self.hint = self.look(), None
        self.bot_runner.drop()
        self._warm_up = self.look_ahead()
        self.save()

    def _play_back(self, events: Sequence[Event], watching: bool) -> None:
        length = self.playback.start(self._seen(events))
        self._eventful = length > 0
        self._watching = watching or length > _LONG_ANIMATION
        self.turn_shown = False
        self.refresh()

    def _settle(self) -> None:
        """Pass the game to whoever decides next, now that everything has been shown."""
        self.turn_shown = True
        acted, eventful, self._eventful = self.acting(), self._eventful, False
        prompt = self.match.prompt()
        people = self._opposing_people()
        passes = prompt and prompt.seat != self.viewing_seat and prompt.seat in people
        if prompt and passes:
            self.viewing_seat = prompt.seat
            self.view = self.look()
            self.playback.chronicle.rewrite(self._turns())
            self.playback.floaters.clear()
        self.panel_view = self.view
        self.catch_up()
        self.refresh()
        if not prompt:
            if not self.replaying:
                result = self.result()
                self.app.sound.play(result.sound or ("victory" if result.good else "defeat"))
                self.show_result()
            return
        self.on_decision()
        moved_on = self._watching or self.acting() != acted
        if eventful and (moved_on or not self.match.can_undo()):
            self.input_guard.begin_pause(moved_on=moved_on)
        if self.turn_shown:  # the table may have played on at once
            self.mode.on_decision()
        if passes:
            hand_over = Curtain if self.has_secrets() else HandOver
            self.app.push(hand_over(self.app, self.match, self.viewing_seat))
        self.wake_computer()

    def _opposing_people(self) -> list[int]:
        """Return the seats between which the screen changes hands."""
        return [] if self.replaying else self._opponents
