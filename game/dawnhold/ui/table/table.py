"""The scene that every game's table extends: input, time, pausing and saving."""

from concurrent.futures import BrokenExecutor
from pathlib import Path

from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording, what_is_stepped_over
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.table import undo
from dawnhold.ui.table.base import BaseTable, View
from dawnhold.ui.table.dialogs import Curtain
from dawnhold.ui.table.input_guard import Press
from dawnhold.ui.table.pause import Pause
from dawnhold.ui.table.replay.mode import ReplayMode
from dawnhold.ui.table.tutorial.mode import TutorialMode
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.focus import ARROWS
from dawnhold.ui.toolkit.scene import FRAME


class Table(BaseTable[View]):
    """A table as a scene: it takes input, keeps time, and can be a replay or a tutorial."""

    def __init__(self, app: App, game_ui: GameUI, match: Match, save: Path | None) -> None:
        super().__init__(app, game_ui, match, save)
        if isinstance(match, Recording):
            self.mode = ReplayMode(self, match, self.show_position)
        self._paused = False
        self._ahead = 0.0
        """The seconds by which `after_frame` has run the playback ahead of the clock."""
        self._save_status = self.autosave.status

    @property
    def replay(self) -> ReplayMode | None:
        return self.mode if isinstance(self.mode, ReplayMode) else None

    @property
    def tutor(self) -> TutorialMode | None:
        return self.mode if isinstance(self.mode, TutorialMode) else None

    def undo(self) -> None:
        undo.undo(self)

    def play_hint(self) -> None:
        """Play the hinted action. In a replay, that begins a new game from this position."""
        if (hint := self.hint) and (table := self.replay.play_on() if self.replay else self):
            table.play(hint.action, by_computer=table is not self)

    def pause(self) -> None:
        self._paused = self.bot_runner.on_a_move
        self.bot_runner.drop()
        self.app.push(
            Pause(self.app, self.game_ui, self.match, self.autosave if self.mode.saves else None)
        )

    def start_tutorial(self) -> None:
        self.mode = TutorialMode(self, self.game_ui.tutorial)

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
            self.app.push(Curtain(self.app, self.match, self.viewing_seat, unpainted=self))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.animating and not self.dirty:
            next(self._warm_up, None)
        self.dirty |= self.animating or bool(self.playback.floaters)
        self.input_guard.update(seconds)
        self.playback.update(max(0.0, seconds - self._ahead))
        self._ahead = 0
        if not self.turn_shown:
            if not self.animating:
                self._settle()
        elif not self.animating:
            self._take_advice()
        self.mode.update(seconds)
        self._follow_saving()

    def after_frame(self) -> None:
        """If a cue or an event's end is due by the next frame, build that frame now."""
        if self.animating and self.playback.left <= FRAME:
            self._ahead = FRAME
            self.playback.update(FRAME)
            if not (self.animating or self.turn_shown):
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
        self.notify("The game has just moved on. To go on, wait a moment and press again.")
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
        """Finish the animation, and return whether the press is used up by that.

        The press also counts as an order if it would have given the same order before the
        animation ended, and does not end a turn.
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
        return (seen and self._watching) or misplaced or covered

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

    def _take_advice(self) -> None:
        """Show the hint or play the computer's move, if the bot has answered."""
        for_hint = self.bot_runner.on_a_hint
        if not (answer := self.bot_runner.take_answer()):
            return
        self.refresh()
        if isinstance(answer.exception(), BrokenExecutor):  # somebody ended the process
            self.wake_computer()
        elif for_hint:
            self.note("hints")
            self.point_out(answer.result())
        else:
            self.computer_plays(answer.result())
