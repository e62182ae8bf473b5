"""A game's rules and keys. The text is the Markdown in rules/, so there is only one."""

import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from dawnhold.engine.content import Rules
from dawnhold.engine.errors import FileError
from dawnhold.engine.files import as_text, read_bytes
from dawnhold.engine.folders import shipped
from dawnhold.engine.game import Game
from dawnhold.ui import theme
from dawnhold.ui.focus import next_in_ring
from dawnhold.ui.rich import Rich, strong
from dawnhold.ui.screens.dialog import Dialog
from dawnhold.ui.widgets import Centre, Column, Pad, Row, Text, Widget, choice

if TYPE_CHECKING:
    from dawnhold.ui.app import App

_PAGES = {"how-to-play": "How to play", "reference": "Reference", "keys": "Keys"}
_COMMON_KEYS = {
    "Arrows": "Move the cursor. Past the board's edge it moves on to the panels",
    "Enter": "Act on whatever is under the cursor, or play the hint",
    "Esc, right click": "Back out of a selection. With none, Esc opens the menu",
    "Z": "Undo, as far as the last roll or reveal",
    "H": "A hint, with its reason",
    "C": "The whole chronicle",
    "+, −, wheel, drag": "Zoom and pan a board",
    "F1": "These rules",
    "F11": "Fullscreen",
}


class RulesScreen(Dialog):
    width = 900
    tall = True

    def __init__(self, app: "App", game: Game, rules: Rules | None = None) -> None:
        """`rules` are the cards in play, if they may not be the shipped ones."""
        super().__init__(app)
        self.game, self.heading, self.shown = game, game.title, next(iter(_PAGES))

    def page(self) -> str:
        return self.shown

    def above(self) -> Widget:
        return Centre(choice("page", _PAGES, self.shown, partial(setattr, self, "shown")))

    def body(self) -> Widget:
        return self.kept(self.shown, None, self._page)

    def on_key(self, key: str) -> bool:
        if key in ("left", "right"):
            self.shown = next_in_ring(self.shown, list(_PAGES), 1 if key == "right" else -1)
            self.input.focus = None
        elif key in ("up", "down"):
            self.input.focus = self.shown
        elif key == "f1":
            self.back()
        return key in ("left", "right", "f1")

    def _page(self) -> Widget:
        if self.shown == "keys":
            keys = _COMMON_KEYS
            return Column(*(_entry(key, meaning, 170) for key, meaning in keys.items()))
        path = shipped() / "rules" / self.game.name / f"{self.shown}.md"
        try:
            return Column(*_blocks(as_text(read_bytes(path, FileError))), gap=7)
        except FileError as error:
            return Text(str(error), colour=theme.EMBER)


def _blocks(markdown: str) -> Iterator[Widget]:
    """Headings, paragraphs, lists and tables: all the Markdown that our rules use."""
    markdown = re.sub(r"^\|.*\n\|[-| :]+\n", "", markdown, flags=re.MULTILINE)  # tables' headers
    spaced = re.sub(r"^(#.*)$", r"\1\n", markdown, flags=re.MULTILINE)
    for block in re.split(r"\n\s*\n|\n(?=[-*] |\d+\. |\||#)", spaced):
        text = " ".join(block.split())
        if text.startswith("##"):
            yield Pad(Text(text.lstrip("# "), theme.NAME, theme.GOLD, "semibold"), (0, 5))
        elif text.startswith("|"):
            first, *rest = (cell.strip() for cell in text.strip("|").split("|"))
            yield _entry(first, " · ".join(filter(None, rest)), 96)
        elif item := re.match(r"([-*]|\d+\.) (.*)", text):
            yield _entry(item[1] if item[1][0].isdigit() else "•", item[2], 18)
        elif text and not text.startswith("#"):
            yield Text(_inline(text), colour=theme.PAPER)


def _entry(lead: str, text: str, width: float) -> Widget:
    label = Text(lead.replace("**", ""), colour=theme.GOLD, face="semibold").sized(width)
    return Row(label, Text(_inline(text), colour=theme.PAPER).grows(), align=0)


def _inline(text: str) -> Rich:
    text = re.sub(r"\[([^]]+)\]\([^)]+\)", r"\1", text).replace("`", "")
    parts = text.split("**")
    return [
        strong(part, theme.WHITE) if n % 2 else part.replace("*", "")
        for n, part in enumerate(parts)
    ]
