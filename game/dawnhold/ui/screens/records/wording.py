"""The words in which lists and result screens tell of a game."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime

from dawnhold.engine.game import Player
from dawnhold.engine.text import count, listed

_HELPS = {"hints": "hint", "retries": "retry", "rewinds": "rewind"}


def marks(notes: Mapping[str, int]) -> list[str]:
    """Such as "2 hints" and "1 retry"."""
    return [count(notes[many], one, many) for many, one in _HELPS.items() if notes.get(many)]


def clipped(text: str, longest: int = 100) -> str:
    """A name from a file may be of any length, and have line breaks in it."""
    text = " ".join(text.split())
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def who(players: Sequence[Player]) -> str:
    return listed(clipped(player.name, 24) for player in players)


def when(moment: datetime) -> str:
    local, today = moment.astimezone(), date.today()
    if near := {0: "Today", 1: "Yesterday"}.get((today - local.date()).days):
        return f"{near}, {local:%H:%M}"
    return f"{local.day} {local:%b}" + (
        f", {local:%H:%M}" if local.year == today.year else f" {local.year}"
    )
