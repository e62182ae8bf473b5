"""After a loss, a search that knows the dice looks for a win, and the replay viewer shows it."""

from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future

from dawnhold.bots import Advice
from dawnhold.bots.lich.foresight import Line
from dawnhold.engine.contract import ends_undo
from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording
from dawnhold.games.lich.actions import Recover, TakeLoot
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.simulation.lich_hindsight import SECONDS, WinSearch
from dawnhold.storage.attempts import FORESIGHT, Deal
from dawnhold.ui.games.lich.action_labels import described
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.table.replay.mode import ReplayMode
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.rich_text import Rich, strong
from dawnhold.ui.toolkit.widgets import Button, Column, Meter, Text, Widget, caption

QUESTION = "Could it have been won?"
_KNOWS = (
    "This search knows the dice and the cards to come. You did not, "
    "so a win that it finds is no proof that you played badly."
)
_COST = "Looking makes any later attempt at this deal a retry. The line is never recorded."
_TICKS = 4
"""The meter moves this many times a second."""


class WinSearchScreen(Dialog):
    heading = QUESTION
    width = 680

    def __init__(self, app: App, game_ui: GameUI, match: Match) -> None:
        super().__init__(app)
        self.game_ui, self.search = game_ui, WinSearch(match)
        self.searching = True
        self._workers = app.workers.background()
        self._job: Future[Line | None] | None = None
        self._spent = 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.searching:
            return
        before, self._spent = self._spent, self._spent + seconds
        if int(before * _TICKS) != int(self._spent * _TICKS):
            self.refresh()
        if self._job and self._job.done():
            if not isinstance(self._job.exception(), BrokenExecutor):
                self.search.take(self._job.result())
            self._job = None
        if self._spent >= SECONDS or not self.search.trying:
            self._stop()
        elif not self._job:
            self._job = self._workers.submit(self.search.job(SECONDS - self._spent))

    def on_close(self) -> None:
        self._stop()

    def body(self) -> Widget:
        answer, detail = self._answer()
        colour = theme.SOUL if self.search.line else theme.TEXT
        return Column(
            Text(answer, theme.LARGE, colour, "semibold", 0.5),
            Text(detail, colour=theme.TEXT, align=0.5).sized(height=52),
            self._progress(),
            caption(_KNOWS, align=0.5),
            caption(_COST, align=0.5),
            gap=8,
        )

    def buttons(self) -> Sequence[Widget]:
        found = bool(self.search.line)
        why_not = None if found else "No winning line has been found."
        return [
            Button("Cancel" if self.searching else "Close", self.back, key="escape", id="Close"),
            Button("Show me", self._show, key="return", why_not=why_not, on=found),
        ]

    def _answer(self) -> tuple[str, Rich]:
        search = self.search
        if search.line:
            so_far = " so far" if self.searching else ""
            return "Yes, it could.", (
                f"The latest point from which the search has found a win{so_far} is ",
                strong(_place(search, search.fork)),
                "." if self.searching else ". It may have missed a later one.",
            )
        if self.searching:
            return "Searching…", "It works back from the end of your game."
        return "None found.", "The search does not try every line, so there may still be one."

    def _progress(self) -> Widget | None:
        if not (self.searching and self.search.trying):
            return None
        task = "Looking for a later one, from" if self.search.line else "Trying from"
        words = f"{task} {_place(self.search, self.search.trying[0])}"
        left = f"{SECONDS - int(self._spent)} s left at most"
        meter = Meter(self._spent / SECONDS, theme.GOLD)
        return Column(meter, caption(f"{words} ({left})", align=0.5), gap=4)

    def _stop(self) -> None:
        self.searching = False
        self._workers.close()
        self.refresh()

    def _show(self) -> None:
        self._stop()
        won = self.search.winning_match()
        won.notes[FORESIGHT] = 1
        Deal.of(won).give_away()
        table = self.game_ui.open(self.app, recording := Recording(won))
        assert isinstance(table, LichTable)
        table.mode = WinningReplay(table, recording, self.search)
        table.show_position(0, self.search.fork)


class WinningReplay(ReplayMode):
    """This replay follows the player's game as far as the fork, and then the winning line."""

    flag_title = "The line leaves your game here"

    def __init__(self, table: LichTable, recording: Recording, search: WinSearch) -> None:
        super().__init__(table, recording, table.show_position)
        self._fork = fork = search.fork
        turns = recording.script[fork:]
        sealed = (n for n, turn in enumerate(turns, 1) if ends_undo(turn.events))
        first, *then = (turn.action for turn in turns[: next(sealed, len(turns))])
        played = described(search.positions[fork].view(0), search.lost.turns[fork].action)
        reason = (
            f"You chose: {played}. This is the latest point from which the search, knowing the "
            "dice, found a win."
        )
        self._departure = Advice(first, reason, tuple(then))

    @property
    def regrets(self) -> dict[int, Advice]:
        return {self._fork: self._departure}

    @property
    def remark(self) -> tuple[str, str]:
        if self.position > self._fork:
            return "The winning line", theme.SOUL
        if self.position == self._fork:
            return "The turning point", theme.EMBER
        return "Your game", theme.GOLD

    def why_not_review(self) -> str:
        return "A line that knew the dice is not reviewed."


def _place(search: WinSearch, turn: int) -> str:
    """Return where the lost game stood after this many actions, such as "wave 3, round 2"."""
    state = search.positions[turn]
    if not state.wave:
        return "the first pick"
    if isinstance(search.lost.turns[turn].action, TakeLoot | Recover):
        return f"the rest after wave {state.wave}"
    if state.wave > WAVES:
        return f"round {state.round} against the Lich"
    return f"wave {state.wave}, round {state.round}"
