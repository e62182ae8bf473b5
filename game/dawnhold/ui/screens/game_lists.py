"""The widgets and wording that lists of games share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from math import ceil
from typing import TypeVar

from dawnhold.engine.game import Player
from dawnhold.engine.text import clipped, count, listed
from dawnhold.storage.attempts import FORESIGHT
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Chip,
    Column,
    Icon,
    Illustration,
    Label,
    Pad,
    Row,
    Text,
    Widget,
)

T = TypeVar("T")


@dataclass
class Pages:
    """The paging of a long list, latest first, so that only one page is read or laid out."""

    length: int
    number: int = 0

    def of(self, items: Sequence[T]) -> Sequence[T]:
        self.number = max(0, min(self.number, ceil(len(items) / self.length) - 1))
        return items[self.number * self.length :][: self.length]

    def buttons(self, items: int) -> list[Widget]:
        if (pages := ceil(items / self.length)) < 2:
            return []
        here = min(self.number, pages - 1)
        turn = partial(setattr, self, "number")
        newer = "These are the latest." if here == 0 else None
        older = "These are the oldest." if here == pages - 1 else None
        return [
            Button("Newer", partial(turn, here - 1), key="n", why_not=newer),
            Label(f"{here + 1} of {pages}", colour=theme.MUTED, align=0.5).sized(90),
            Button("Older", partial(turn, here + 1), key="o", why_not=older),
        ]


def thumbnail(game: str, height: float = 45) -> Widget:
    return Illustration(f"covers/{game}", 1.6).sized(1.6 * height, height)


def chips(marks: Iterable[str]) -> Widget:
    return Row(*(Chip(mark, theme.ARCANE, size=theme.BADGE) for mark in marks), gap=4)


def empty(icon: str, advice: str) -> Widget:
    words = Text(advice, align=0.5)
    return Pad(Column(Centre(Icon(icon, 44, theme.BRASS)), words, gap=10), (0, 30))


_KINDS = {"tutorial": "tutorial", FORESIGHT: "dice known"}
_HELPS = {"hints": "hint", "retries": "retry", "rewinds": "rewind"}


def marks(notes: Mapping[str, int]) -> list[str]:
    """Return the help that a game had, such as "2 hints" and "1 retry"."""
    helps = [count(notes[many], one, many) for many, one in _HELPS.items() if notes.get(many)]
    return [word for note, word in _KINDS.items() if notes.get(note)] + helps


def who(players: Sequence[Player]) -> str:
    return listed(clipped(player.name, 24) for player in players)


def when(moment: datetime) -> str:
    local, today = moment.astimezone(), date.today()
    if near := {0: "Today", 1: "Yesterday"}.get((today - local.date()).days):
        return f"{near}, {local:%H:%M}"
    return f"{local.day} {local:%b}" + (
        f", {local:%H:%M}" if local.year == today.year else f" {local.year}"
    )
