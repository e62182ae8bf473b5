"""The strip under a replay: its buttons, and its timeline."""

from collections.abc import Callable

from pygame import FRect, Vector2

from dawnhold.engine.text import capitalised
from dawnhold.ui.table.replay.mode import ReplayMode
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.prompts import prompt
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


def strip(replay: ReplayMode) -> Widget:
    table = replay.table
    name, picture = ("Pause", _PAUSE) if replay.playing else ("Play", _PLAY)
    play = _button(
        "Play or pause", f"{name} ({prompt('space')})", picture, replay.play_or_pause, theme.GOLD
    )
    buttons = Row(
        _button("Earlier", "To the mark before (Page Up)", _EARLIER, replay.to_previous_mark),
        _button("Step back", "One action back (←)", _BACK, replay.step_back),
        play.sized(58, 32),
        _button("Step", "One action on (→)", _FORWARD, replay.step_on),
        _button("Later", "To the next mark (Page Down)", _LATER, replay.to_next_mark),
        gap=4,
    )
    row = Row(
        None if table.compact else title("Replay"),
        buttons,
        _Timeline(replay).grows(),
        table.cached("place", table.view, lambda: _place(replay)),
        _side(replay),
        gap=14,
    )
    return Layers(Drawn(_draw_background), Pad(row, (14 if table.compact else 24, 0)))


def _button(
    id: str, tip: str, outline: str, action: Callable[[], object], colour: str = theme.TEXT
) -> Widget:
    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.shape(vector.path(outline, colour), around(rect.center, 20))

    return Pressable(id, Drawn(paint), action, padding=4).sized(38, 32).explains(tip)


def _place(replay: ReplayMode) -> Widget:
    gap = replay.gaps.get(replay.position)
    place = Column(
        Label(
            capitalised(replay.table.game_ui.progress(replay.recording.state.view(0))),
            theme.SMALL,
            face="semibold",
        ),
        Label("Stepped over from here", theme.BADGE, theme.ARCANE)
        if gap
        else Label(f"Action {replay.position} of {replay.length}", theme.BADGE, theme.MUTED),
        gap=-3,
    ).sized(150)
    return place.explains(f"What comes next was {gap.cause}.") if gap else place


def _side(replay: ReplayMode) -> Widget | None:
    if remark := replay.remark:
        return Label(remark[0], theme.SMALL, remark[1], "semibold", 1).sized(130)
    if replay.table.veiled:
        words = Label("Secrets hidden", theme.CAPTION, theme.MUTED)
        return words.explains("The game is still going on, so neither player’s secrets are shown.")
    if not replay.two_sided:
        return None
    name = replay.recording.players[replay.table.viewing_seat].name
    button = Button(f"{name}’s side", replay.switch_side, key="s", id="Side")
    return button.sized(190).explains("See the game as the other player saw it.")


def _draw_background(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(FRect(-12, rect.y, rect.width + 24, rect.height + 12), theme.BAR)


class _Timeline(Widget):
    fixed_height = 34.0

    def __init__(self, replay: ReplayMode) -> None:
        self.replay = replay
        self.clicks("timeline", lambda: None)
        self.on_drag = lambda point, moved: self.press(point)

    def press(self, point: Vector2 | None) -> None:
        if point is None:
            return
        share = (point.x - self.rect.x - _INSET) / (self.rect.width - 2 * _INSET)
        wanted = round(min(max(share, 0), 1) * self.replay.length)
        flagged = (turn for turn in self.replay.regrets if abs(self._x(turn) - point.x) < 6)
        if (wanted := next(flagged, wanted)) != self.replay.position or self.replay.playing:
            self.replay.seek(wanted)

    def draw(self, canvas: Canvas) -> None:
        replay, y = self.replay, self.rect.centery
        here = self._x(replay.position)
        track = FRect(self.rect.x + _INSET, y - 3, self.rect.width - 2 * _INSET, 6)
        canvas.box(track, theme.INK, theme.SKY if self.hot else theme.LINE, 3)
        canvas.fill(FRect(track.x + 1, y - 2, here - track.x, 4), theme.BRASS)
        for start in replay.gaps:
            left, right = self._x(start), self._x(start + 1)
            canvas.fill(FRect(left, y - 3, max(right - left, 4), 6), theme.ARCANE)
        for mark in replay.marks:
            passed = mark <= replay.position
            canvas.fill(FRect(self._x(mark), y - 7, 1.3, 14), theme.GOLD if passed else theme.FAINT)
        for turn in replay.regrets:
            flag = vector.path("M1 1H13L7 10Z", theme.EMBER, theme.INK)
            canvas.shape(flag, around((self._x(turn), y - 12), 14, 11))
        canvas.disc((here, y), 8, theme.GOLD, theme.INK)

    def _x(self, position: int) -> float:
        share = position / max(1, self.replay.length)
        return self.rect.x + _INSET + share * (self.rect.width - 2 * _INSET)
