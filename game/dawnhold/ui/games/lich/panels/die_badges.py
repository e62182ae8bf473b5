"""Badges on a die show what the cards in force make of it, and a tag shows why."""

from pygame import Vector2

from dawnhold.games.lich.cards.pieces import Die
from dawnhold.games.lich.cards.power_types import Mark
from dawnhold.games.lich.cards.powers import Marks, Reading
from dawnhold.games.lich.cards.wording import reading_text
from dawnhold.games.lich.view.view import View
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.paint.fonts import em_width
from dawnhold.ui.toolkit.widgets import Widget, explanation, glossary

_RAREST_FIRST: tuple[Mark, ...] = "tripled", "kept", "crafted", "paired", "run", "lone"


def draw_badges(
    canvas: Canvas, view: View, reading: Reading, centre: Vector2, size: float, room: float
) -> None:
    """Draw the damage at the top right. At the left goes what the die does to durable armour.

    Both keep within a width of `room`, so that they never cover the next die's.
    """
    text = theme.LARGE if size > 56 else theme.CAPTION
    across, up = min(size * 0.42 - 2, (room - text * 1.55) / 2), size * 0.42 + 2
    if reading.damage != reading.face:
        stronger = reading.damage > reading.face
        badge = around(centre + Vector2(across, -up), text * 1.55, text * 1.35)
        fill, ink = (theme.GOLD, theme.INK) if stronger else (theme.INK, theme.EMBER)
        canvas.box(badge, fill, ink, 12 if stronger else 2)
        canvas.text(str(reading.damage), badge.center, text, ink, "bold", 0.5)
    twice = reading.hits > 1 and (reading.pierces or reading.face in view.rules.armour.durable)
    corner = around(centre + Vector2(-across, -up), text * 1.4)
    if reading.pierces or twice:
        fill, radius = (theme.SKY, text) if reading.pierces else (theme.STEEL, 2)
        canvas.box(corner, fill, theme.INK, radius)
    if twice:
        canvas.text(f"×{reading.hits}", corner.center, text - 2, theme.INK, "bold", 0.5)
    elif reading.pierces:
        canvas.icon("key", corner.center, text, theme.INK)


def draw_tag(canvas: Canvas, marks: Marks, at: Vector2, room: float) -> None:
    """Draw as many of a die's marks as fit, the rarest first."""
    words = _words(marks)
    while len(words) > 1 and em_width(" ".join(words), "bold") * theme.TINY > room - 10:
        words.pop()
    if text := " ".join(words):
        width = em_width(text, "bold") * theme.TINY + 10
        canvas.box(around(at, width, 16), theme.INK, radius=8)
        canvas.text(text, at, theme.TINY, theme.SOUL, "bold", 0.5)


def tip(view: View, die: Die) -> Widget:
    meanings = {word: view.keywords[word] for word in _words(view.marks[die])}
    return explanation(reading_text(view.readings[die]) or f"A {die.face}", *glossary(meanings))


def _words(marks: Marks) -> list[str]:
    return [mark.capitalize() for mark in _RAREST_FIRST if mark in marks]
