"""The mode that moves a table through a recorded game."""

from collections.abc import Callable
from typing import Any

from dawnhold.bots import Advice
from dawnhold.engine.recording import Recording
from dawnhold.ui.screens.game_ui import TableScene
from dawnhold.ui.screens.review.screen import ReviewScreen
from dawnhold.ui.table.base import BaseTable
from dawnhold.ui.table.mode import Mode

_REST, _REST_UNANIMATED = 0.3, 0.7
"""Seconds between two actions as it plays."""
_PAUSE_AFTER_GAP = 1.5
"""Further seconds in which to take in a position that was jumped to."""


class ReplayMode(Mode):
    saves = False
    flag_title = "The expert’s choice"
    """The words over the move that is shown at a flag on the timeline."""

    def __init__(
        self, table: BaseTable[Any], recording: Recording, show_position: Callable[[int, int], None]
    ) -> None:
        self.table, self.recording, self._show_position = table, recording, show_position
        game, original = recording.setup.game, recording.original
        self.finished = original.outcome() is not None
        self.two_sided = game.opposed and self.finished
        self.length = len(recording.script)
        rounds = [game.round_of(state) for state in recording.positions[:-1]]
        self.marks = [n for n in range(1, self.length) if rounds[n] != rounds[n - 1]]
        """Where a round or a turn begins."""
        self.gaps = {n: turn.gap for n, turn in enumerate(recording.script) if turn.gap}
        """What is stepped over, by the position from which the replay jumps."""
        self.playing = False
        opener = table.app.scene if table.app.scenes else None
        self.review = opener if isinstance(opener, ReviewScreen) else None
        self._rested = 0.0

    @property
    def position(self) -> int:
        return len(self.recording.turns)

    @property
    def strip_height(self) -> float:
        return 40 if self.table.compact else 48

    @property
    def regrets(self) -> dict[int, Advice]:
        """The review's better choices for the side on the screen, by position."""
        regrets = self.review.regrets_of(self.table.viewing_seat) if self.review else ()
        return {regret.turn: regret.better for regret in regrets}

    @property
    def remark(self) -> tuple[str, str] | None:
        """Words about this part of the replay, for the end of its strip, and their colour."""
        return None

    def seek(self, position: int) -> None:
        self.playing = False
        self.table.playback.finish()
        self.recording.seek(position)
        self.table.start_afresh()
        if advice := self.regrets.get(self.position):
            self.table.point_out(advice)

    def step_on(self) -> None:
        self.playing = False
        self._advance()

    def step_back(self) -> None:
        self.seek(self.position - 1)

    def to_previous_mark(self) -> None:
        self.seek(max((mark for mark in self.marks if mark < self.position), default=0))

    def to_next_mark(self) -> None:
        self.seek(min((mark for mark in self.marks if mark > self.position), default=self.length))

    def play_or_pause(self) -> None:
        if self.position == self.length and not self.playing:
            self.seek(0)
        self.playing, self._rested = not self.playing, _REST_UNANIMATED

    def switch_side(self) -> None:
        if self.two_sided:
            self.table.playback.finish()
            self.table.viewing_seat = 1 - self.table.viewing_seat
            self.seek(self.position)

    def why_not_play_on(self) -> str | None:
        return "The game is over here. Go back first." if self.recording.outcome() else None

    def play_on(self) -> TableScene | None:
        """Open a new game at this position, in place of the replay and the screens under it."""
        if why_not := self.why_not_play_on():
            self.table.notify(why_not)
            return None
        app = self.table.app
        app.close_scenes()
        return self.table.game_ui.open(app, self.recording.branch())

    def why_not_review(self) -> str | None:
        return None if self.finished else "A game is reviewed once it is over."

    def show_review(self) -> None:
        app, self.playing = self.table.app, False
        if why_not := self.why_not_review():
            self.table.notify(why_not)
        elif self.review in app.scenes:
            app.pop()
        else:
            self.review = self.review or ReviewScreen(
                app, self.table.game_ui, self.recording.original, self._show_position
            )
            self.review.choose_side(self.table.viewing_seat)
            app.push(self.review)

    def update(self, seconds: float) -> None:
        if not self.playing or self.table.has_work:
            return
        speed = self.table.app.settings.animation_speed
        self._rested += seconds
        if self.position == self.length:
            self.playing = False
            self.table.refresh()
        elif self._rested >= (_REST / speed if speed else _REST_UNANIMATED):
            self._rested = 0
            self._advance()

    def on_key(self, key: str) -> bool:
        keys: dict[str, Callable[[], object]] = {
            "space": self.play_or_pause,
            "left": self.step_back,
            "right": self.step_on,
            "page up": self.to_previous_mark,
            "page down": self.to_next_mark,
            "home": lambda: self.seek(0),
            "end": lambda: self.seek(self.length),
            "s": self.switch_side,
            "o": self.play_on,
            "v": self.show_review,
        }
        if key in keys:
            self.table.notice = ""
            keys[key]()
        return key in keys

    def only_hurries(self, key: str | None) -> bool:
        """Let every press act, since nothing can be played by mistake."""
        return False

    def _advance(self) -> None:
        if gap := self.gaps.get(self.position):
            playing = self.playing
            self.seek(self.position + 1)
            self.playing, self._rested = playing, -_PAUSE_AFTER_GAP
            self.table.notify(f"The replay has stepped over a part that was {gap.cause}.")
        elif self.position < self.length:
            self.table.playback.finish()
            self.recording.seek(self.position + 1)
            self.table.show_turn(self.recording.turns[-1].events)
