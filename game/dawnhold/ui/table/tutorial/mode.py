"""Leads a table through a tutorial: what may be played now, and when a step is done."""

from collections import deque
from typing import Any

from dawnhold.board.grid import Cell
from dawnhold.bots import Advice
from dawnhold.engine.contract import Action
from dawnhold.ui.screens.lessons import Cue, Do, FollowHint, Mark, Step, TakeBack, Tutorial
from dawnhold.ui.table.base import BaseTable
from dawnhold.ui.table.mode import Mode
from dawnhold.ui.toolkit.board_view import BoardView
from dawnhold.ui.toolkit.focus import Spot
from dawnhold.ui.toolkit.prompts import prompt
from dawnhold.ui.toolkit.widgets import IconButton

NEXT, SKIP, SKIP_KEY = "Next", "Skip tutorial", "f2"


class TutorialMode(Mode):
    """Lets only the lesson's script be played, until the lesson ends or is skipped."""

    saves = asks_first = False

    def __init__(self, table: BaseTable[Any], tutorial: Tutorial) -> None:
        self.table, self.tutorial = table, tutorial
        self._script: deque[Action] = deque()
        self._lit: Mark | None = None
        self._free = False
        """Whether the script is over. Any action may be played, and takes the lesson a step on."""
        self._begin(0)

    @property
    def step(self) -> Step:
        return self.tutorial.steps[self.number]

    @property
    def reading(self) -> bool:
        return type(self.step) is Step

    @property
    def is_last(self) -> bool:
        return self.step is self.tutorial.steps[-1]

    @property
    def strip_height(self) -> float:
        return 56 if self.table.compact else 80

    def cue(self) -> Cue | None:
        """Return what to choose next, or None while there is only something to watch."""
        table = self.table
        if table.turn_in_progress or self._done:
            return None
        match self.step:
            case Do():
                return self.tutorial.cue(table, self._script[0])
            case TakeBack():
                return Cue("Choose Undo", "Undo", ("z",))
            case FollowHint() if table.hint:
                return Cue("Read the hint, then play it", "Play the hint", ("return",))
            case FollowHint():
                return Cue("Choose Hint", "Hint", ("h",))
        last = "The game is now yours, and will be saved as you go. Choose Play on"
        return Cue(last if self.is_last else "Choose Next", NEXT, ("return",))

    # What the player does

    def next(self) -> None:
        if self.is_last:
            self.table.mode = Mode()
            self.table.save()
        else:
            self._begin(self.number + 1)
            self.on_decision()

    def skip(self) -> None:
        """End the lesson. Nothing is saved until the next action, so a glance leaves no save."""
        self.table.mode = Mode()
        hint, rules, menu = map(prompt, ("h", "f1", "escape"))
        words = f"The game is yours. {hint} gives a hint, {rules} the rules, and {menu} the menu."
        self.table.notify(words)

    def allow(self, action: Action) -> Action | None:
        gist, table = self.tutorial.gist, self.table
        if self._script and gist(action) == gist(self._script[0]):
            wanted = self._script.popleft()
            self._done = not self._script
            return wanted
        if self._free:
            self._done |= action in table.match.legal()
            return action
        table.notify(self.refusal())
        return None

    def on_undo(self) -> None:
        self._done = not self._free

    def why_not_undo(self) -> str | None:
        asked_for = isinstance(self.step, TakeBack) and not self._done
        return None if asked_for or self._free else self.refusal()

    def refusal(self) -> str:
        cue = self.cue()
        return f"Not just yet. {cue.words}, or skip the tutorial." if cue else "Watch a moment."

    def advice(self) -> Advice | None:
        return Advice(self._script[0], "It is the lesson's next move.") if self._script else None

    def why_not_hint(self) -> str | None:
        there_is_one = self._script or self._free or isinstance(self.step, FollowHint)
        return None if there_is_one else self.refusal()

    def on_key(self, key: str) -> bool:
        """Take Enter to mean Next, even on the board."""
        control = self.table.input
        spot = control.focused if control.by_keys else None
        means_next = self.reading and not self.table.hint and not (spot and _leads_away(spot))
        if taken := key == "return" and means_next and self.table.turn_shown:
            self.next()
        return taken

    def only_hurries(self, key: str | None) -> bool:
        """Keep a press that cuts an animation short from also answering an unread step."""
        pointed = self.table.input.pointed
        if key is None:
            return not (pointed and _leads_away(pointed))
        return key not in (SKIP_KEY, "f1")

    # What the table does

    def on_decision(self) -> None:
        """Move to the next step if this one is done, or end a lesson that no longer fits."""
        if self._script and self._script[0] not in self.table.match.legal():
            self.skip()
        elif self._done and not self.table.computer_choices():
            self.next()

    def on_hint(self) -> None:
        self._free |= isinstance(self.step, FollowHint)

    def bring_into_view(self) -> None:
        """Scroll or pan to what is lit, once, so that the player can still look elsewhere."""
        cue = None if self.reading else self.cue()
        mark = cue.mark if cue else next(iter(self.step.shows), None)
        if mark != self._lit:
            self._lit, board = mark, self.table.input.find("board")
            if isinstance(mark, str):
                self.table.reveal(mark)
            elif isinstance(mark, Cell) and board and isinstance(board.widget, BoardView):
                board.widget.camera.follow = mark

    def _begin(self, number: int) -> None:
        self.number, self._done = number, False
        step, table = self.step, self.table
        self.text = step.text if isinstance(step.text, str) else step.text(table.view)
        self._script = deque(step.script if isinstance(step, Do) else ())
        table.notice, table.input.focus = "", table.first_focus
        table.refresh()


def _leads_away(spot: Spot) -> bool:
    """Return whether a widget is Skip or a button of the top bar."""
    return spot.id == SKIP or isinstance(spot.widget, IconButton)
