"""Your games: those in progress, the named saves and the finished ones, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dawnhold.engine.errors import FileError
from dawnhold.engine.text import clipped
from dawnhold.storage import saved_games
from dawnhold.storage.records import Record, Scoring
from dawnhold.ui.screens.game_lists import Pages, chips, empty, thumbnail, when, who
from dawnhold.ui.screens.game_ui import GameUIs
from dawnhold.ui.screens.saves.summary import (
    SaveSummary,
    explain,
    replay,
    resume,
    review,
    summarise,
)
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Confirm, Dialog, showing_errors
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Button, Column, Label, Panel, Row, Widget, caption, choice


class _List(NamedTuple):
    find: Callable[[str], list[Path]]
    ways: dict[str, Callable[[App, GameUIs, Path], None]]
    if_empty: str


_LISTS = {
    "In progress": _List(
        saved_games.in_progress,
        {"Continue": resume, "Replay": replay},
        "A game is saved after every action, and waits here until it ends.",
    ),
    "Named saves": _List(
        saved_games.named,
        {"Load": resume, "Replay": replay},
        "To keep a position, open the menu at a table and choose Save as.",
    ),
    "Finished": _List(
        saved_games.finished,
        {"Replay": replay, "Review": review},
        "A game that ends comes here, to be watched again or reviewed.",
    ),
}
_ALL = "*"


class GamesScreen(Dialog):
    heading = "Your games"
    backdrop = "menu"
    width = 1000
    tall = True

    def __init__(self, app: App, game_uis: GameUIs) -> None:
        super().__init__(app)
        self.game_uis = game_uis
        self.tab = next((name for name, each in _LISTS.items() if each.find(_ALL)), "In progress")
        self.pattern = _ALL
        self.pages = Pages(10)
        self.paths: dict[str, list[Path]] = {}
        self._visit = 0
        self.on_return()

    def on_return(self) -> None:
        self.paths = {name: each.find(self.pattern) for name, each in _LISTS.items()}
        self._visit += 1

    def above(self) -> Widget:
        tabs = (
            Button(
                f"{'✓ ' * (name == self.tab)}{name}  ·  {len(paths)}",
                partial(self._show, name, self.pattern),
                key=str(number),
                on=name == self.tab,
                id=name,
            ).grows()
            for number, (name, paths) in enumerate(self.paths.items(), start=1)
        )
        games = {f"{name}-*": game_ui.game.title for name, game_ui in self.game_uis.items()}
        only = choice("game", {_ALL: "All", **games}, self.pattern, partial(self._show, self.tab))
        only.align = 0.5
        return Column(Row(*tabs), only, gap=8)

    def body(self) -> Widget:
        rows = [
            self.cached(str(path), self._visit, partial(self._row, path))
            for path in self.pages.of(self.paths[self.tab])
        ]
        return Column(*rows) if rows else empty("book", _LISTS[self.tab].if_empty)

    def buttons(self) -> Sequence[Widget | None]:
        return [*self.pages.buttons(len(self.paths[self.tab])), *super().buttons()]

    def page(self) -> str:
        return f"{self.tab} {self.pattern} {self.pages.number}"

    def _show(self, tab: str, pattern: str) -> None:
        self.tab, self.pattern, self.pages.number = tab, pattern, 0
        self.on_return()

    def _row(self, path: Path) -> Widget:
        try:
            saved = summarise(self.game_uis, path)
        except FileError as error:
            words = caption(f"{path.name} {clipped(error.cause, 200)}", theme.EMBER)
            more = Button(
                "Details",
                partial(explain, self.app, self.game_uis, error),
                id=f"Details:{path.stem}",
            )
            row = Row(words.grows(), more.sized(96), self._delete_button(path, path.name, None))
            return Panel(row, theme.WELL, (8, 6))
        ways = (
            Button(
                name, partial(way, self.app, self.game_uis, path), id=f"{name}:{path.stem}"
            ).sized(96)
            for name, way in _LISTS[self.tab].ways.items()
        )
        name = clipped(saved.name or "") or saved.game_ui.game.title
        described = f"{name} ({saved.played}; {saved.standing})"
        row = Row(
            thumbnail(saved.game_ui.game.name),
            _words(saved).grows(),
            chips(saved.marks),
            *ways,
            self._delete_button(path, described, saved.game_ui.scoring),
        )
        return Panel(row, theme.WELL, (8, 6))

    def _delete_button(self, path: Path, name: str, scoring: Scoring | None) -> Widget:
        ask = partial(self._ask_to_delete, path, name, scoring)
        return Button("Delete", ask, id=f"Delete:{path.stem}")

    def _ask_to_delete(self, path: Path, name: str, scoring: Scoring | None) -> None:
        """Ask before deleting a save. `scoring` is None for a file that cannot be read."""
        left = saved_games.given_up(path, scoring) if scoring else None
        cost = "\n\nThis game is under way, so deleting it ends any streak at its "
        cost += "level." if left and left.mode else "difficulty."
        stays = f'\n\nIts file stays in {path.parent}, with ".deleted" after its name.'
        text = strong(name), (cost if left else "") + stays
        yes, no = ("Delete", partial(self._delete, path, left)), ("Keep it", lambda: None)
        self.app.push(Confirm(self.app, "Delete this game?", text, yes, no))

    def _delete(self, path: Path, left: Record | None) -> None:
        with showing_errors(self.app, "It was not deleted"):
            saved_games.delete(path, left)
        self.on_return()


def _words(saved: SaveSummary) -> Widget:
    title = saved.game_ui.game.title
    facts = [saved.played, when(saved.changed), who(saved.players)]
    first = Label((strong(title), f"   {saved.standing}"), theme.LEAD, theme.MUTED)
    if name := clipped(saved.name or ""):
        first = Label(name, theme.LEAD, theme.GOLD, "semibold")
        facts = [title, saved.played, saved.standing, *facts[1:]]
    return Column(first, Label("  ·  ".join(facts), theme.CAPTION, theme.MUTED), gap=0)
