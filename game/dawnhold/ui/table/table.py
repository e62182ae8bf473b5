"""The part of a table that every game shares: playing an action, showing it, and passing on."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from dawnhold.bots import Advice
from dawnhold.engine.contract import Action, Event
from dawnhold.engine.errors import IllegalActionError
from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording, what_is_stepped_over
from dawnhold.engine.rng import Rng
from dawnhold.storage.autosave import Autosave
from dawnhold.ui.screens.game_ui import GameUI, TableScene
from dawnhold.ui.table import undo as going_back
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING, BotRunner
from dawnhold.ui.table.dialogs import Curtain, HandOver, Result, ResultScreen
from dawnhold.ui.table.input_guard import Haste, Press
from dawnhold.ui.table.mode import Mode
from dawnhold.ui.table.pause import Pause
from dawnhold.ui.table.playback import Playback
from dawnhold.ui.table.replay.mode import ReplayMode
from dawnhold.ui.table.tutorial.mode import TutorialMode
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Confirm
from dawnhold.ui.toolkit.focus import ARROWS
from dawnhold.ui.toolkit.widgets import Do

View = TypeVar("View")
_A_SCENE_OF_ITS_OWN = 2.4
"""A click that skips an animation longer than this, in seconds, does nothing else."""
_NOBODY = -1
"""The seat that learns of every event in its public form."""
_PLAY = Mode()


class Table(TableScene[View], ABC, Generic[View]):
    """A table reads `view`, never the state. While events play back it draws a shown model of its
    own, which `show` advances and `catch_up` sets equal to the view."""

    def __init__(self, app: App, game_ui: GameUI, match: Match, save: Path | None) -> None:
        super().__init__(app)
        self.match, self.game_ui = match, game_ui
        self.backdrop = match.setup.game.name
        self.replay = ReplayMode(self, match) if isinstance(match, Recording) else None
        self.tutor: TutorialMode | None = None
        self.viewing_seat = self._first_viewer()
        """The seat whose secrets are on the screen."""
        self.view: View = self.look()
        self.panel_view = self.view
        """The view that the panels show. It waits for the dice to land, so as to spoil nothing."""
        self.turn_shown = True
        """Every event has been shown, and the game has passed to whoever decides next."""
        self.hint: Advice | None = None
        self.bot_runner = BotRunner(self)
        self.input_guard = Haste()
        self.autosave = Autosave(match, save, self.game_ui.scoring)
        self._ahead: Iterator[object] = iter(())
        self._watching = self._animated = self._paused = False
        self._save_status = self.autosave.status

    # For each game to fill in, with `build`

    @abstractmethod
    def catch_up(self) -> None:
        """Make the shown model equal to the view."""

    @abstractmethod
    def show(self, event: Event) -> None:
        """Advance the shown model by an event, as its animation begins."""

    @abstractmethod
    def result(self) -> Result:
        """Return the story of the finished game."""

    @abstractmethod
    def hint_label(self, action: Action) -> str:
        """Return the hinted action in words, which may speak of what is marked on the table."""

    @property
    @abstractmethod
    def playback(self) -> Playback[Any]:
        """The player of this game's events."""

    def before_opening(self) -> None:
        """Set the shown model back to before the deal, so that the opening can be played."""

    def look_ahead(self) -> Iterator[object]:
        """Ask the new view what the next build will. One answer is fetched each quiet frame."""
        return iter(())

    def on_decision(self) -> None:
        """All has been shown, and the game waits: select something, or open a choice."""

    def on_hint(self, action: Action) -> None:
        """Point at the hinted action."""

    def on_undo(self, action: Action) -> None:
        """A person's action has been taken back: select whoever made it."""

    def deselect(self) -> bool:
        """Back out of a selection. Returns whether there was one."""
        return False

    def acting(self) -> object:
        """Whom a click on the board would give an order to."""
        return None

    def has_secrets(self) -> bool:
        """Whether the next opponent's screen must be hidden behind a curtain."""
        return False

    def veil(self, view: View) -> None:
        """Blank the viewer's own secrets, which have already been dealt again: see `veiled`."""

    def on_jump(self) -> None:
        """The position has changed with no events shown. Forget what belonged to the old one."""

    def computer_choices(self) -> Sequence[Action]:
        """The actions among which the computer should choose now. Empty if people decide."""
        prompt = self.match.prompt()
        return self.match.legal() if prompt and self.match.players[prompt.seat].computer else ()

    def own_choices(self) -> Sequence[Action]:
        """The actions among which a hint is chosen."""
        return () if self.computer_choices() else self.match.legal()

    def computer_plays(self, advice: Advice) -> None:
        self.play(advice.action, by_computer=True)

    # For each game to use

    @property
    def mode(self) -> Mode:
        return self.tutor or self.replay or _PLAY

    @property
    def animating(self) -> bool:
        """Events are playing back, so the view is ahead of what is shown."""
        return self.playback.busy

    @property
    def shows_view(self) -> bool:
        """The board and the panels both show `view`, so an action can be previewed on them."""
        return not self.animating and self.panel_view is self.view

    @property
    def has_work(self) -> bool:
        """Something more will happen without anybody's doing."""
        return not self.turn_shown or self.bot_runner.busy

    @property
    def turn_in_progress(self) -> bool:
        """No person is being asked anything yet."""
        return not self.turn_shown or self.bot_runner.on_a_move

    @property
    def spectating(self) -> bool:
        """A replay offers no orders, except to show what the expert's would come to."""
        return self.replay is not None and self.hint is None

    @property
    def veiled(self) -> bool:
        """Even the viewer's secrets are hidden."""
        return self.replay is not None and self.replay.veiled

    @property
    def height(self) -> float:
        return self.size.y - self.mode.strip_height

    def look(self) -> View:
        """What the viewer may see of the match as it stands."""
        state = self.match.state
        if self.veiled:
            state = state.determinize(1 - self.viewing_seat, Rng(0))
        view: View = state.view(self.viewing_seat)
        if self.veiled:
            self.veil(view)
        return view

    def history(self, turns: int = 0) -> Iterable[Event]:
        """Every event so far as the viewer knows it, or those of the last few turns."""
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
        if loss and self.app.settings.confirmations and not self.tutor:
            self.app.push(Confirm(self.app, question, loss, (yes, go_on)))
        else:
            go_on()

    def show_turn(self, events: Sequence[Event], *, watching: bool = False) -> None:
        """The match has moved on by one action."""
        self._changed()
        self.playback.chronicle.begin_turn()
        self._play_back(events, watching)

    def undo(self) -> None:
        going_back.undo(self)

    def show_undo(self, taken: Sequence[Action]) -> None:
        """The match has gone back by these actions."""
        self._changed()
        for _ in taken:
            self.playback.chronicle.undo_turn()
        self._settle()
        self.on_undo(taken[0])

    def start_afresh(self) -> None:
        """The match has jumped to another position."""
        self.playback.floaters.clear()
        self._changed()
        self.on_jump()
        self.playback.chronicle.rewrite(self._turns())
        self._settle()

    def save(self) -> None:
        if self.mode.saves:
            self.autosave.save()

    def note(self, name: str) -> None:
        self.match.notes[name] = self.match.notes.get(name, 0) + 1

    def why_not_hint(self) -> str | None:
        if self.match.outcome():
            return "The game is over."
        return COMPUTER_PLAYING if self.computer_choices() else self.mode.why_not_hint()

    def ask_hint(self) -> None:
        if not self.bot_runner.busy and (among := self.own_choices()):
            self.bot_runner.think(among, for_hint=True)

    def play_hint(self) -> None:
        """A replay plays on from here with it."""
        if (hint := self.hint) and (table := self.replay.play_on() if self.replay else self):
            table.play(hint.action, by_computer=table is not self)

    def point_out(self, hint: Advice) -> None:
        self.hint = hint
        self.mode.on_hint()
        self.on_hint(hint.action)
        if self.first_focus == "board":
            self.steer_by_keys()  # or a resting pointer would preview its own cell instead

    def wake_computer(self) -> None:
        if among := self.computer_choices():
            self.bot_runner.think(among, for_hint=False)

    def show_result(self) -> None:
        self.playback.floaters.clear()  # they would hang still behind it
        self.app.push(ResultScreen(self.app, self.game_ui, self.match, self.result()))

    def pause(self) -> None:
        self._paused = self.bot_runner.on_a_move
        self.bot_runner.drop()
        self.app.push(
            Pause(self.app, self.game_ui, self.match, self.autosave if self.mode.saves else None)
        )

    # The scene

    def start_tutorial(self) -> None:
        self.tutor = TutorialMode(self, self.game_ui.tutorial)

    def show_position(self, seat: int, turn: int) -> None:
        assert self.replay
        self.viewing_seat = seat
        self.replay.seek(turn)

    def begin(self, *, trying: bool) -> None:
        if not trying:
            self.autosave.save()
        self.catch_up()
        if self.replay and (missing := what_is_stepped_over(self.replay.recording.original)):
            self.notify(missing)
        elif gaps := self.match.gaps:
            self.notify(
                f"The game goes on. Its replay leaves out a part that was {gaps[-1].cause}."
            )
        if self.match.turns or not self.match.opening or self.replay:
            self.playback.chronicle.rewrite(self._turns())
            self.turn_shown = False
        else:
            self.before_opening()
            self._play_back(self.match.opening, watching=True)
        if self._opposing_people() and self.has_secrets() and not self.match.outcome():
            self.app.push(Curtain(self.app, self.match, self.viewing_seat))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.animating and not self.dirty:
            next(self._ahead, None)
        self.dirty |= self.animating or bool(self.playback.floaters)
        self.input_guard.update(seconds)
        was_busy = self.animating
        self.playback.update(seconds)
        if not self.turn_shown:
            if not was_busy:
                self._settle()
        elif not self.animating:
            self.bot_runner.deliver()
        self.mode.update(seconds)
        self._follow_saving()

    def after_frame(self) -> None:
        if not self.animating and not self.turn_shown:
            self._settle()
            self.lay_out()

    def interrupt(self, key: str | None) -> bool:
        if key in ARROWS:
            self.hint = None  # so that Enter means the cursor again
        if key and self.mode.on_key(key):
            return True
        press = Press.of(key, self.input)
        stray = self.input_guard.is_stray(press)
        if not self.turn_shown:
            return self._hurry(press) and self.mode.only_hurries(key)
        if not (stray and self.mode.only_hurries(key)):
            return False
        self.notify("The animation is over. To go on, wait a moment and press again.")
        return True

    def on_key(self, key: str) -> bool:
        if key == "return" and self.hint:
            self.play_hint()
            return True
        return False

    def back(self) -> None:
        if self._back_out():
            return
        if self.replay:
            self.app.pop()
        else:
            self.pause()

    def right_click(self) -> None:
        self._back_out()

    def on_close(self) -> None:
        self.bot_runner.drop()
        self.autosave.close()

    def rescue(self) -> bool:
        if not self.mode.saves:
            return False
        self.autosave.save()
        self.autosave.close()
        return not self.autosave.failure

    def on_return(self) -> None:
        if self._paused:
            self._paused = False
            self.wake_computer()

    def _hurry(self, press: Press) -> bool:
        """Finish the animation, and return whether that is all that this press may do.

        It acts as well only if it means what it meant a moment ago, and never ends a turn.
        """
        meant, step, seen = self.acting(), self.mode.step, self.animating
        self.playback.finish()
        self.playback.floaters.clear()
        self._settle()
        changed = self.acting() != meant
        if seen:
            self.input_guard.begin_pause(moved_on=changed or self._watching)
        misplaced = press.ends_turn or (changed and not press.harmless)
        covered = self.mode.step is not step or self.app.scene is not self
        return self._watching or misplaced or covered

    def _follow_saving(self) -> None:
        """Try a failed save again, and keep what the table says about saving true."""
        self.autosave.retry()
        before, self._save_status = self._save_status, self.autosave.status
        if self._save_status == before:
            return
        self.refresh()
        if failure := self.autosave.failure:
            self.notify(f"The game goes on, but is not being saved. {failure}")
        elif before == "failed":
            self.notify("The game is being saved again.")

    def _back_out(self) -> bool:
        hinted, self.hint = self.hint, None
        if awaited := self.bot_runner.on_a_hint:
            self.bot_runner.drop()
        return awaited or self.deselect() or hinted is not None

    def _seen(self, events: Iterable[Event]) -> list[Event]:
        return [event.seen_by(_NOBODY if self.veiled else self.viewing_seat) for event in events]

    def _turns(self, last: int = 0) -> list[list[Event]]:
        turns = self.match.opening, *(turn.events for turn in self.match.turns)
        return [self._seen(events) for events in turns[-last:]]

    def _changed(self) -> None:
        self.view, self.hint = self.look(), None
        self.bot_runner.drop()
        self._ahead = self.look_ahead()
        self.save()

    def _play_back(self, events: Sequence[Event], watching: bool) -> None:
        length, speed = self.playback.start(self._seen(events)), self.playback.speed
        self._animated = length > 0
        self._watching = bool(speed) and (watching or length * speed > _A_SCENE_OF_ITS_OWN)
        self.turn_shown = False
        self.refresh()

    def _settle(self) -> None:
        """Everything has been shown. Pass the game to whoever decides next."""
        self.turn_shown = True
        acted, animated, self._animated = self.acting(), self._animated, False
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
            if not self.replay:
                self.app.sound.play("victory" if self.result().good else "defeat")
                self.show_result()
            return
        self.on_decision()
        moved_on = self._watching or self.acting() != acted
        if animated and (moved_on or not self.match.can_undo()):
            self.input_guard.begin_pause(moved_on=moved_on)
        if self.turn_shown:  # the table may have played on at once
            self.mode.on_decision()
        if passes:
            hand_over = Curtain if self.has_secrets() else HandOver
            self.app.push(hand_over(self.app, self.match, self.viewing_seat))
        self.wake_computer()

    def _opposing_people(self) -> list[int]:
        """The seats between which the screen changes hands."""
        people = [] if self.replay else self.match.people()
        return people if self.match.setup.game.opposed and len(people) > 1 else []

    def _first_viewer(self) -> int:
        if self.replay:
            return next(iter(self.replay.people), 0)
        people, prompt = self.match.people(), self.match.prompt()
        return prompt.seat if prompt and prompt.seat in people else next(iter(people), 0)
