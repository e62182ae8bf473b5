"""The strip that words a tutorial's present step, above the table."""

from pygame import FRect

from dawnhold.ui.screens.lessons import ARROW_KEYS, Cue
from dawnhold.ui.table.tutorial.mode import NEXT, SKIP, SKIP_KEY, TutorialMode
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.prompts import Prompts, prompt
from dawnhold.ui.toolkit.rich_text import Rich, strong
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    Drawn,
    KeyCap,
    Label,
    Panel,
    Row,
    Space,
    Text,
    Widget,
    title,
)

STRIP = "lesson"
_SKIN = theme.Skin("#2f2b2c", "#181821", theme.GOLD, chamfer=6)


def strip(tutor: TutorialMode) -> Widget:
    compact, cue = tutor.table.compact, tutor.cue()
    size = theme.BODY if compact else theme.SUBHEAD
    words = Column(
        Text(_stressed(tutor.text), size, theme.TEXT),
        _order(tutor, cue, size).sized(height=size + 6),
        gap=0 if compact else 3,
    )
    onward = Button(
        "Play on" if tutor.is_last else "Next", tutor.next, key="return", on=True, id=NEXT
    )
    skip = Button("Skip", tutor.skip, key=SKIP_KEY, id=SKIP)
    row = Row(
        None if compact else _progress(tutor).sized(190),
        words.grows(),
        onward if tutor.reading else None,
        None if tutor.is_last else skip.explains("End the tutorial, and play on from here"),
        gap=6 if compact else 12,
    )
    panel = Panel(row, _SKIN, (10, 3) if compact else (18, 6))
    panel.id = STRIP
    return panel


def _order(tutor: TutorialMode, cue: Cue | None, size: float) -> Widget:
    """Return the line that says what to choose, and the keys for it."""
    if not cue:
        parts: list[Widget] = [
            Label("Watch. Press anything to hurry it along.", size - 1, theme.MUTED)
        ]
    else:
        keys = [
            each
            for key in cue.keys
            for each in (Label("then", theme.CAPTION, theme.MUTED), _cap(key))
        ]
        words, how, caps = f"{cue.words},", "or press", keys[1:]
        has_a_button = len(cue.keys) == 1 and prompt(cue.keys[0])
        if Prompts.gamepad and not has_a_button:
            words, how, caps = cue.words, "with the D-pad and", [KeyCap("return")]
        asked = Label(words, size, theme.GOLD, "semibold")
        parts = [asked, Label(how, theme.CAPTION, theme.MUTED), *caps]
    place = Label(f"{tutor.step.topic}  ·  {_count(tutor)}", theme.BADGE, theme.MUTED)
    return Row(*parts, Space(), place if tutor.table.compact else None, gap=6)


def _cap(key: str) -> Widget:
    return Label("the arrow keys,", theme.CAPTION) if key == ARROW_KEYS else KeyCap(key)


def _count(tutor: TutorialMode) -> str:
    return f"{tutor.number + 1} of {len(tutor.tutorial.steps)}"


def _progress(tutor: TutorialMode) -> Widget:
    def draw_pips(canvas: Canvas, rect: FRect) -> None:
        pitch = rect.width / len(tutor.tutorial.steps)
        for number in range(len(tutor.tutorial.steps)):
            pip = FRect(rect.x + number * pitch, rect.centery - 2, pitch - 2, 4)
            canvas.fill(pip, theme.GOLD if number <= tutor.number else theme.LINE)

    count = Label(_count(tutor), theme.CAPTION, theme.MUTED)
    return Column(title(tutor.step.topic), Row(Drawn(draw_pips).sized(108, 8), count), gap=2)


def _stressed(text: str) -> Rich:
    parts = text.split("*")
    return [strong(part, theme.SOUL) if n % 2 else part for n, part in enumerate(parts)]
