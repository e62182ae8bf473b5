"""Widgets that are pressed, switched or typed into."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect, Vector2

from dawnhold.ui.toolkit import rich_text, theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.fonts import JOINERS
from dawnhold.ui.toolkit.prompts import Prompts, prompt
from dawnhold.ui.toolkit.widgets.base import Widget
from dawnhold.ui.toolkit.widgets.layout import Centre, Column, Flow, Pad, Padding, Row
from dawnhold.ui.toolkit.widgets.pictures import Icon
from dawnhold.ui.toolkit.widgets.text import KeyCap, Label, title

T = TypeVar("T")
Do = Callable[[], object]


class Pressable(Pad):
    """A button's frame round any content."""

    steady = True

    def __init__(
        self,
        id: str,
        content: Widget,
        action: Do,
        *,
        key: str | None = None,
        why_not: str | None = None,
        on: bool = False,
        padding: Padding = (12, 8),
    ) -> None:
        super().__init__(content, padding)
        self.clicks(id, action, why_not)
        self.key, self.on = key, on

    def skin(self) -> theme.Skin:
        if self.why_not:
            return theme.BUTTON_OFF
        return theme.BUTTON_ON if self.on else theme.BUTTON_HOT if self.hot else theme.BUTTON

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, self.skin())
        super().draw(canvas)


class Button(Pressable):
    """A button with a label, which is also its id unless it is given another."""

    def __init__(
        self,
        label: str,
        action: Do,
        *,
        key: str | None = None,
        why_not: str | None = None,
        on: bool = False,
        icon: str | None = None,
        id: str | None = None,
    ) -> None:
        colour = theme.FAINT if why_not else theme.GOLD if on else theme.TEXT
        content = Row(
            Icon(icon, 18, colour) if icon else None,
            Label(label, colour=colour, face="semibold", align=0 if key or icon else 0.5).grows(),
            KeyCap(key) if key else None,
            gap=6,
        )
        super().__init__(id or label, content, action, key=key, why_not=why_not, on=on)


class PrimaryButton(Pressable):
    """The one gold button of a screen."""

    def __init__(
        self,
        label: str,
        action: Do,
        *,
        note: str = "",
        key: str | None = None,
        why_not: str | None = None,
    ) -> None:
        ink = theme.FAINT if why_not else theme.ON_PRIMARY
        press = prompt("space") if Prompts.gamepad else prompt(key or "")
        note = "  ·  ".join(part for part in (press, note) if part)
        words = Column(
            title(label, colour=ink, align=0.5),
            Label(note, theme.CAPTION, ink, "semibold", 0.5) if note else None,
            gap=0,
        )
        super().__init__(label, Centre(words), action, key=key, why_not=why_not, padding=(18, 7))

    def skin(self) -> theme.Skin:
        if self.why_not:
            return theme.BUTTON_OFF
        return theme.PRIMARY_HOT if self.hot else theme.PRIMARY


class IconButton(Widget):
    """A small round button, named in its tooltip."""

    steady = True

    def __init__(self, icon: str, name: str, action: Do, key: str | None = None) -> None:
        self.icon, self.key = icon, key
        self.clicks(name, action).sized(34, 34)
        self.explains(f"{name} ({prompt(key)})" if key and prompt(key) else name)

    def draw(self, canvas: Canvas) -> None:
        canvas.disc(self.rect.center, 16, theme.RAISED, theme.SKY if self.hot else theme.LINE)
        canvas.icon(self.icon, self.rect.center, 18, theme.TEXT if self.hot else theme.MUTED)


def switch(label: str, flip: Do, key: str, *, on: bool, icon: str | None = None) -> Button:
    """Return a button that is ticked while it is on."""
    return Button(f"✓ {label}" if on else label, flip, key=key, on=on, icon=icon, id=label)


def tile_name(name: str, chosen: bool, size: float = theme.BODY, align: float = 0.5) -> Label:
    """Return the name on a tile, which is gold and ticked while the tile is chosen."""
    text, colour = (f"✓ {name}", theme.GOLD) if chosen else (name, theme.TEXT)
    return Label(text, size, colour, "semibold", align)


def choice(name: str, options: Mapping[T, str], chosen: T, choose: Callable[[T], object]) -> Flow:
    """Return buttons of which the chosen one is ticked. Their ids are `name:label`."""
    buttons = [
        Button(
            f"✓ {label}" if value == chosen else label,
            partial(choose, value),
            on=value == chosen,
            id=f"{name}:{label}",
        ).sized(Label(f"✓ {label}", face="semibold").width() + 26)
        for value, label in options.items()
    ]
    return Flow(*buttons, gap=6)


@dataclass
class Typed:
    """The text of a field. While `whole` it is all selected, so typing replaces it."""

    text: str = ""
    longest: int = 24
    whole: bool = True


class TextField(Widget):
    fixed_height = 37.0
    shrinks = True

    def __init__(self, id: str, typed: Typed, placeholder: str = "") -> None:
        self.typed, self.placeholder = typed, placeholder
        self.focused = False
        self.clicks(id, lambda: None)

    def natural_width(self) -> float:
        return 200

    def draw(self, canvas: Canvas) -> None:
        edge = theme.GOLD if self.focused else theme.SKY if self.hot else theme.LINE
        canvas.box(self.rect, theme.INK, edge)
        inner = self.rect.inflate(-20, -10)
        text = self.typed.text
        width = rich_text.width_of(rich_text.spans(text, "", "regular"), theme.BODY)
        left = inner.x - max(0.0, width - inner.width + 2) * self.focused
        with canvas.clipped(inner):
            if self.focused and self.typed.whole and text:
                canvas.fill(FRect(left, inner.y + 2, width, inner.height - 4), theme.HIGHLIGHT)
            colour = theme.TEXT if text else theme.FAINT
            canvas.text(text or self.placeholder, (left, inner.centery), colour=colour)
            if self.focused:
                canvas.fill(FRect(left + width, inner.y + 3, 1.5, inner.height - 6), theme.GOLD)

    def press(self, point: Vector2 | None) -> None:
        self.typed.whole = True

    def on_key(self, key: str) -> bool:
        if key in ("backspace", "delete"):
            self.typed.text = "" if self.typed.whole else self.typed.text[:-1]
            self.typed.whole = False
        elif key == "select all":
            self.typed.whole = True
        elif key == "paste" and (pasted := pygame.scrap.get_text()[:1000].strip()):
            self.on_text(pasted)
        types = not Prompts.gamepad and (len(key) == 1 or key == "space")
        return types or key in ("backspace", "delete", "select all", "paste")

    def on_text(self, text: str) -> None:
        kept = "" if self.typed.whole else self.typed.text
        spaced = (" " if each.isspace() else each for each in text)
        printable = "".join(each for each in spaced if each.isprintable() or each in JOINERS)
        self.typed.text, self.typed.whole = (kept + printable)[: self.typed.longest], False
