"""The choice between the shipped cards and the player's sets of house rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from dawnhold.api import house_rules_folder
from dawnhold.custom_maps.desktop import show_folder
from dawnhold.engine.cards import Data, picture_name
from dawnhold.engine.errors import RulesError
from dawnhold.engine.text import capitalised, count, did_you_mean
from dawnhold.house_rules.changes import in_brief
from dawnhold.house_rules.check import Verdict
from dawnhold.house_rules.library import Library, new_set
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog, showing_errors
from dawnhold.ui.toolkit.paint import art, fonts
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Pressable,
    Row,
    Widget,
    caption,
    heading,
    tile_name,
)

POLL_SECONDS = 1.0
_LONGEST_PROBLEM = 300
"""Seconds between looks at the files, which the player may be editing."""
_MOST_LINES = 30
_INTRODUCTION = (
    "Change any card or number, or add heroes and items of your own. New set writes this game’s"
    " cards as text files that explain themselves. Or drop a folder of them on this window."
)


class HouseRulesChooser(Dialog):
    heading = "House rules"
    width = 940
    first_focus = "Done"
    poll_seconds = POLL_SECONDS

    def __init__(
        self,
        app: App,
        library: Library,
        chosen: Path | None,
        choose: Callable[[Path | None], None],
    ) -> None:
        super().__init__(app)
        self.library, self.chosen, self._tell = library, chosen, choose
        self.backdrop = library.game.name
        self.verdicts: dict[Path, Verdict] = {}
        self.poll()

    def poll(self) -> None:
        found = {path: self.library.verdict(path) for path in self.library.sets()}
        if found != self.verdicts:
            self.verdicts = found
            self.refresh()
        if self.chosen not in found:
            self.chosen = None

    def on_file(self, path: Path) -> None:
        if self.attempt(lambda: self.library.bring(path)):
            self._choose(path)

    def on_close(self) -> None:
        self._tell(self.chosen)

    def body(self) -> Widget:
        tiles = Column(self._tile(None), *map(self._tile, self.verdicts))
        verdict = self.verdicts.get(self.chosen) if self.chosen else None
        about = Column(*_report(verdict)) if verdict else caption(_INTRODUCTION, theme.TEXT)
        return Row(tiles.sized(290), about.grows(), gap=22, align=0)

    def buttons(self) -> Sequence[Widget]:
        return [
            Button("New set", self._new, key="n"),
            Button("Show folder", self._show, key="f"),
            Button("Done", self.back, key="return", on=True).sized(160),
        ]

    def _choose(self, path: Path | None) -> None:
        self.chosen = path
        self.poll()
        self.reveal(_id(path))

    def _tile(self, path: Path | None) -> Widget:
        chosen, name = path == self.chosen, path.name if path else "The shipped cards"
        face = Column(
            tile_name(name, chosen, align=0),
            _summary(self.verdicts[path]) if path else caption("The game as it comes"),
            gap=0,
        )
        return Pressable(_id(path), face, partial(self._choose, path), on=chosen)

    def _new(self) -> None:
        with showing_errors(self.app, "No set was made"):
            self._choose(new_set(self.library.game))

    def _show(self) -> None:
        path = self.chosen or house_rules_folder(self.library.game)
        self.attempt(lambda: show_folder(path.parent if path.is_file() else path))


def chosen_line(verdict: Verdict) -> Widget:
    """Return the line that tells a set-up screen's player what a set changes, or what is wrong."""
    path = verdict.path
    if errors := verdict.errors:
        more = f" There are {len(errors)} mistakes in all." * (len(errors) > 1)
        text = f"{path.name} cannot be played. {describe(errors[0], path)}"
        return caption(text[:_LONGEST_PROBLEM] + more, theme.EMBER, 0.5)
    text = f"House rules from {path.name}: {in_brief(verdict.changes)}"
    return Label(text, theme.CAPTION, theme.SKY, align=0.5)


def describe(problem: RulesError, path: Path) -> str:
    """Word a problem with its file's name only, since the set's own is on the screen."""
    if problem.path == path:
        return capitalised(problem.cause)
    return f"{problem.path.name}: {problem.cause}"


def _id(path: Path | None) -> str:
    return f"set:{path or 'shipped'}"


def _summary(verdict: Verdict) -> Widget:
    if verdict.errors:
        return caption(f"Not playable: {count(len(verdict.errors), 'mistake')}", theme.EMBER)
    return caption(capitalised(in_brief(verdict.changes)))


def _report(verdict: Verdict) -> list[Widget]:
    parts = (
        ("Mistakes", theme.EMBER, [describe(each, verdict.path) for each in verdict.errors]),
        ("Warnings", theme.GOLD, [*verdict.warnings, *unknown_pictures(verdict.rules)]),
        ("Changes", theme.TEXT, [capitalised(str(each)) for each in verdict.changes]),
    )
    report: list[Widget] = []
    for name, colour, lines in parts:
        more = [f"And {len(lines) - _MOST_LINES} more."] * (len(lines) > _MOST_LINES)
        report += [heading(name)] if lines else []
        report += [caption(line, colour) for line in (*lines[:_MOST_LINES], *more)]
    advice = "Open them in any text editor. This screen follows every save."
    return [*report, heading("Files"), caption(str(verdict.path)), caption(advice, theme.TEXT)]


def unknown_pictures(data: object) -> Iterator[str]:
    """Yield a warning for each unknown icon or portrait. The cards can still be played."""
    if isinstance(data, tuple):
        yield from (warning for each in data for warning in unknown_pictures(each))
    if not isinstance(data, Data):
        return
    fields = {name: getattr(data, name) for name in type(data).model_fields}
    for field, known in (("icon", fonts.icon_names()), ("portrait", art.portraits())):
        wanted = fields.get(field) if field in data.model_fields_set else None
        if wanted and known and picture_name(wanted) not in known:
            help_ = did_you_mean(wanted, known)
            yield f'"{fields["name"]}", {field}: there is no {field} "{wanted}".{help_}'
    yield from unknown_pictures(tuple(fields.values()))
