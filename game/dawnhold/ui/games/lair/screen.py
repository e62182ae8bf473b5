"""The table as the window shows it, with its layout, playback, dialogs and result."""

from collections.abc import Callable

from dawnhold.engine.contract import Event
from dawnhold.games.lair import events as ev
from dawnhold.ui.games.lair import action_labels, dialogs, layout, outfitting, pages, result
from dawnhold.ui.games.lair.playback.director import Director
from dawnhold.ui.games.lair.playback.event_styles import STYLES
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.base import Presentation
from dawnhold.ui.table.staging import Page
from dawnhold.ui.toolkit.widgets import Widget


class LairScreen(LairTable):
    presentation = Presentation[LairTable](
        layout.build,
        result.of,
        lambda table, action: action_labels.of_hint(table.view, action),
        lambda table: Director(table, STYLES, table.narrator.tell),
    )

    _page: Callable[[LairTable], Page] | None = None
    """Makes the illustrated page that is due."""

    def build(self) -> Widget:
        return outfitting.build(self) if self.outfitting else super().build()

    def begin(self, *, trying: bool) -> None:
        super().begin(trying=trying)
        just_dealt = not self.match.turns and (self.match.opening or self.outfitting)
        if just_dealt and self.view.quest.story and not trying:
            self._page = pages.briefing

    def show(self, event: Event) -> None:
        super().show(event)
        if isinstance(event, ev.EnemyArrived) and event.part == "body":
            self._page = pages.waking

    def update(self, seconds: float) -> None:
        """Open a page that is due. A replay, a lesson and instant speed leave it to the table."""
        if self._page and (self._page is pages.briefing or not self.animating):
            page, self._page = self._page, None
            playing = self.match.people() and not (self.replay or self.tutor or self.view.outcome)
            if playing and self.playback.speed:
                self.playback.floaters.clear()
                self.app.sound.play("page")
                self.app.push(page(self))
                return
        super().update(seconds)

    def on_jump(self) -> None:
        super().on_jump()
        self._page = None

    def on_decision(self) -> None:
        super().on_decision()
        if self.view.asking == "talent" and not (self.computer_choices() or self.replay):
            dialogs.ask_talent(self)
