"""The list of saved games: those in progress, and those lately finished."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dawnhold.api import load_match
from dawnhold.engine import saves
from dawnhold.engine.errors import DawnholdError, FileError
from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording
from dawnhold.engine.words import capitalised, count, listed
from dawnhold.ui import saved_games, theme
from dawnhold.ui.replay.review import ReviewScreen
from dawnhold.ui.rich import strong
from dawnhold.ui.screens.dialog import Dialog, Message
from dawnhold.ui.widgets import (
    Button,
    Column,
    Illustration,
    Label,
    Panel,
    Row,
    Widget,
    caption,
    heading,
)

if TYPE_CHECKING:
    from dawnhold.ui.app import App

_AT_A_TIME = 6


class GamesScreen(Dialog):
    heading = "Your games"
    width = 860

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.backdrop = "menu"
        self.lists = {"In progress": saved_games.in_progress(), "Finished": saved_games.finished()}
        self.most = dict.fromkeys(self.lists, _AT_A_TIME)

    def body(self) -> Widget:
        return Column(*(self._section(*each) for each in self.lists.items()), gap=14)

    def _section(self, name: str, paths: Sequence[Path]) -> Widget:
        rows = [
            self.kept(str(path), 0, partial(self._row, path, over=name == "Finished"))
            for path in paths[: self.most[name]]
        ]
        more = Button("Older games", partial(self._show_more, name), id=f"Older:{name}")
        return Column(
            heading(name), *rows or [caption("None.")], more if len(paths) > len(rows) else None
        )

    def _show_more(self, name: str) -> None:
        self.most[name] += _AT_A_TIME

    def _row(self, path: Path, *, over: bool) -> Widget:
        try:
            save, changed = saves.read(path), time.localtime(path.stat().st_mtime)
        except (FileError, OSError) as error:
            return Panel(caption(str(error), theme.EMBER), theme.WELL, 10)
        if not (kit := self.app.kits.get(save.game)):
            return Panel(caption(f"{path.name} is of an unknown game.", theme.EMBER), theme.WELL)
        names = listed(player.name for player in save.players)
        facts = time.strftime("%d %b %Y, %H:%M", changed), count(len(save.actions), "action"), names
        name = Label((strong(kit.game.title), f"   {_ending(save)}"), 17, theme.MUTED)
        words = Column(name, caption("  ·  ".join(facts)), gap=0)
        ways: dict[str, Callable[[Match], object]] = {"Replay": self._replay}
        if over:
            ways["Review"] = self._review
        else:
            ways["Continue"] = partial(self._continue, path)
        buttons = (
            Button(name, partial(self._open, path, way), id=f"{name}:{path.stem}").sized(104)
            for name, way in ways.items()
        )
        cover = Illustration(f"covers/{save.game}", 1.6).sized(72, 45)
        return Panel(Row(cover, words.grows(), *buttons, gap=10), theme.WELL, (10, 6))

    def _open(self, path: Path, way: Callable[[Match], object]) -> None:
        try:
            way(load_match(path))
        except DawnholdError as error:
            self.app.push(Message(self.app, "This game cannot be shown", str(error)))

    def _replay(self, match: Match) -> None:
        self.app.open(Recording(match))

    def _review(self, match: Match) -> None:
        if not match.outcome():
            raise DawnholdError("It is not over yet.")
        self.app.push(ReviewScreen(self.app, match))

    def _continue(self, path: Path, match: Match) -> None:
        self.app.pop()
        self.app.open(match, path)


def _ending(save: saves.Save) -> str:
    """Read straight from the snapshot, since loading a whole game takes too long for a list."""
    match save.snapshot.get("result"):
        case {"reason": str(reason)}:
            return capitalised(reason).removesuffix(".")
    return ""
