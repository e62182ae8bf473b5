"""The strip under a replay: its buttons, and its timeline."""

from collections.abc import Callable

from pygame import FRect, Vector2

from dawnhold.engine.text import capitalised
from dawnhold.ui.table.replay.mode import ReplayMode
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    Drawn,
    Label,
    Layers,
    Pad,
    Pressable,
    Row,
    Widget,
    title,
)

_BACK, _FORWARD = "M15 4L6 10L15 16ZM3 4h2v12h-2z", "M5 4L14 10L5 16ZM15 4h2v12h-2z"
_EARLIER, _LATER = "M10 5L2 10L10 15ZM18 5L10 10L18 15Z", "M2 5L10 10L2 15ZM10 5L18 10L10 15Z"
_PLAY, _PAUSE = "M5 2L18 10L5 18Z", "M4 3h4v14h-4zM12 3h4v14h-4z"
_INSET = 10


def strip(viewer: ReplayMode) -> Widget:
    table = viewer.table
    name, picture = ("Pause", _PAUSE) if viewer.playing else ("Play", _PLAY)
    play = _button("Play or pause", f"{name} (Space)", picture, viewer.play_or_pause, theme.GOLD)
    buttons = Row(
        _button("Earlier", "To the mark before (Page Up)", _EARLIER, viewer.to_previous_mark),
        _button("Step back", "One action back (←)", _BACK, viewer.step_back),
        play.sized(58, 32),
        _button("Step", "One action on (→)", _FORWARD, viewer.step),
        _button("Later", "To the next mark (Page Down)", _LATER, viewer.to_next_mark),
        gap=4,
    )
    row = Row(
        None if table.compact else title("Replay"),
        buttons,
        _Timeline(viewer).grows(),
        table.cached("place", table.view, lambda: _place(viewer)),
        _side(viewer),
        gap=14,
    )
    return Layers(Drawn(_draw_ground), Pad(row, (14 if table.compact else 24, 0)))


def _button(
    id: str, tip: str, outline: str, action: Callable[[], object], colour: str = theme.TEXT
) -> Widget:
    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.shape(vector.path(outline, colour), around(rect.center, 20))

    return Pressable(id, Drawn(paint), action, padding=4).sized(38, 32).explains(tip)


def _place(viewer: ReplayMode) -> Widget:
    gap = viewer.gaps.get(viewer.position)
    place = Column(
        Label(capitalised(viewer.table.game_ui.progress(viewer.recording)), 15, face="semibold"),
        Label("Stepped over from here", theme.BADGE, theme.ARCANE)
        if gap
        else Label(f"Action {viewer.position} of {viewer.length}", theme.BADGE, theme.MUTED),
        gap=-3,
    ).sized(150)
    return place.explains(f"What comes next was {gap.cause}.") if gap else place


def _side(viewer: ReplayMode) -> Widget | None:
    if viewer.veiled:
        words = Label("Secrets hidden", theme.CAPTION, theme.MUTED)
        return words.explains("The game is still going on, so neither player’s secrets are shown.")
    if not viewer.two_sided:
        return None
    name = viewer.recording.players[viewer.table.viewer].name
    button = Button(f"{name}’s side", viewer.switch_side, key="s", id="Side")
    return button.sized(190).explains("See the game as the other player saw it.")


def _draw_ground(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(FRect(-12, rect.y, rect.width + 24, rect.height + 12), theme.BAR)


class _Timeline(Widget):
    fixed_height = 34.0

    def __init__(self, viewer: ReplayMode) -> None:
        self.viewer = viewer
        self.clicks("timeline", lambda: None)
        self.on_drag = lambda point, moved: self.press(point)

    def press(self, point: Vector2 | None) -> None:
        if point is None:
            return
        share = (point.x - self.rect.x - _INSET) / (self.rect.width - 2 * _INSET)
        wanted = round(min(max(share, 0), 1) * self.viewer.length)
        flagged = (turn for turn in self.viewer.regrets if abs(self._x(turn) - point.x) < 6)
        if (wanted := next(flagged, wanted)) != self.viewer.position or self.viewer.playing:
            self.viewer.seek(wanted)

    def draw(self, canvas: Canvas) -> None:
        viewer, y = self.viewer, self.rect.centery
        here = self._x(viewer.position)
        track = FRect(self.rect.x + _INSET, y - 3, self.rect.width - 2 * _INSET, 6)
        canvas.box(track, theme.INK, theme.SKY if self.hot else theme.LINE, 3)
        canvas.fill(FRect(track.x + 1, y - 2, here - track.x, 4), theme.BRASS)
        for start in viewer.gaps:
            left, right = self._x(start), self._x(start + 1)
            canvas.fill(FRect(left, y - 3, max(right - left, 4), 6), theme.ARCANE)
        for mark in viewer.marks:
            passed = mark <= viewer.position
            canvas.fill(FRect(self._x(mark), y - 7, 1.3, 14), theme.GOLD if passed else theme.FAINT)
        for turn in viewer.regrets:
            flag = vector.path("M1 1H13L7 10Z", theme.EMBER, theme.INK)
            canvas.shape(flag, around((self._x(turn), y - 12), 14, 11))
        canvas.disc((here, y), 8, theme.GOLD, theme.INK)

    def _x(self, position: int) -> float:
        share = position / max(1, self.viewer.length)
        return self.rect.x + _INSET + share * (self.rect.width - 2 * _INSET)
