"""The base class of screens, which build widgets from their state whenever it changes."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import ClassVar, NamedTuple

from pygame import FRect, Vector2

from dawnhold.engine.errors import DawnholdError
from dawnhold.ui.toolkit import theme, tooltips
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.controller import Controller
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.prompts import Prompts
from dawnhold.ui.toolkit.sound import has_tune
from dawnhold.ui.toolkit.widgets import Scroll, ScrollPosition, Widget
from dawnhold.ui.toolkit.widgets.cached_image import CachedImage, fingerprint

FRAME = 1 / 60
"""The seconds from one frame to the next."""
_NOTICE_SECONDS = 4.0


class _Cached(NamedTuple):
    key: Hashable
    widget: Widget
    fingerprint: object


class Scene:
    backdrop: str | None = "menu"
    """The picture in assets/scenes/. With none it is a dialog, over the scene beneath."""
    first_focus: str | None = None
    notice_height = 0.86
    """How far down the screen a notice appears."""
    poll_seconds: float | None = None
    """How often to `poll`."""
    animated = False
    """Whether it draws many frames from one build, so that its widgets keep their strokes."""
    checks_cache: ClassVar[bool] = False
    """A switch for tests: `cached` then also builds afresh, and fails if the two differ."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.input = Controller(self)
        self.root = Widget()
        self.notice = ""
        self.dirty = True
        """Whether the scene needs drawing."""
        self._stale = True
        self._notice_left = self._since_poll = 0.0
        self._to_reveal: str | None = None
        self._scrolls: dict[str, ScrollPosition] = {}
        self._cache: dict[str, _Cached] = {}

    @property
    def tune(self) -> str | None:
        """Its music, which is named as its backdrop is. With none, the music beneath plays on."""
        return self.backdrop if self.backdrop and has_tune(self.backdrop) else None

    # For subclasses to fill in

    def build(self) -> Widget:
        """Return the widgets of the whole screen. This also runs when `hovered` changes."""
        raise NotImplementedError

    def on_key(self, key: str) -> bool:
        """Handle a key that the focused widget did not take, and return whether it was used."""
        return False

    def back(self) -> None:
        """Handle Escape or a right click."""
        self.app.pop()

    def right_click(self) -> None:
        self.back()

    def interrupt(self, key: str | None) -> bool:
        """Return True to use up a key, or a click if `key` is None, before anything sees it."""
        return False

    def on_file(self, path: Path) -> None:
        """Handle a file that was dropped on the window."""

    def on_return(self) -> None:
        """Called when the scene above this one has closed."""

    def on_close(self) -> None:
        """Called when the scene leaves the stack."""

    def poll(self) -> None:
        """Look at files that the player may be editing. Refresh only if they have changed."""

    def rescue(self) -> bool:
        """Save any game before a crash closes the scene, and return whether one is safe."""
        return False

    def update(self, seconds: float) -> None:
        if self.notice:
            self._notice_left -= seconds
            if self._notice_left <= 0:
                self.notice, self.dirty = "", True
        self._since_poll += seconds
        if self.poll_seconds and self._since_poll >= self.poll_seconds:
            self._since_poll = 0
            self.poll()

    def after_frame(self) -> None:
        """Called once a frame is on the screen, for work that should not delay the next."""

    # For subclasses to use

    @property
    def size(self) -> Vector2:
        """The room in layout units: at least 1600x900, or down to 1066x600 with large text."""
        return self.app.size

    @property
    def compact(self) -> bool:
        """Whether large text leaves too little width or height for a full layout."""
        return self.app.text_scale > 1

    @property
    def hovered(self) -> Hashable:
        """The hover value of the widget under the pointer or the focus: see `Widget.about`."""
        return self.input.hovered

    def refresh(self) -> None:
        """Build again before the next frame. Every click and key does this by itself."""
        self._stale = self.dirty = True

    def notify(self, notice: str) -> None:
        self.notice, self._notice_left = notice, _NOTICE_SECONDS + len(notice) / 40
        self.dirty = True

    def attempt(self, action: Callable[[], object]) -> bool:
        """Run an action and return True, or show a notice of the `DawnholdError` it raises."""
        try:
            action()
        except DawnholdError as error:
            self.notify(str(error))
            return False
        return True

    def scroll(self, name: str, child: Widget, *, log: bool = False) -> Scroll:
        """Return a scrolling column that remembers its place. A log starts at its end."""
        position = self._scrolls.setdefault(name, ScrollPosition(follows_end=log))
        scroll = Scroll(child, position, log=log)
        scroll.id = name
        return scroll

    def cached_image(self, name: str, key: Hashable, build: Callable[[], Widget]) -> Widget:
        """Return a cached widget that is also drawn only once: see `CachedImage`."""
        return self.cached(name, key, lambda: CachedImage(build()))

    def steer_by_keys(self) -> None:
        """Put the focus back where it started, and follow it until the mouse moves again."""
        self.input.focus, self.app.pointer = self.first_focus, None
        self.refresh()

    def reveal(self, id: str) -> None:
        """Scroll a widget into view, once it has been laid out."""
        self._to_reveal = id
        self.refresh()

    def cached(self, name: str, key: Hashable, build: Callable[[], Widget]) -> Widget:
        """Return a widget that is built again only when its key changes."""
        key, entry = (key, *self.size, Prompts.gamepad), self._cache.get(name)
        if not entry or entry.key != key:
            widget = build()
            entry = _Cached(key, widget, self.checks_cache and fingerprint(widget))
            self._cache[name] = entry
        elif entry.fingerprint and entry.fingerprint != fingerprint(build()):
            raise AssertionError(f'"{name}" has changed, but its key in the cache has not.')
        return entry.widget

    # For the app

    def lay_out(self) -> None:
        # A new layout may put something else under the pointer, which needs one more build.
        for _ in range(2):
            if self._stale:
                self._stale = False
                self.root = self.build()
                self.root.place(FRect((0, 0), self.size))
                self.input.collect_targets(self.root)
        if self._to_reveal and (spot := self.input.find(self._to_reveal)):
            spot.reveal()
        self._to_reveal = None

    def draw(self, canvas: Canvas, *, on_top: bool = True) -> None:
        self.lay_out()
        self.dirty = False
        self.root.draw(canvas)
        if not on_top:
            return
        if spot := self.input.pointed:
            if self.input.by_keys and not spot.widget.shows_focus and (showing := spot.showing):
                canvas.box(showing.inflate(6, 6), edge=theme.WHITE, radius=8, width=2)
            if not self.input.dragging:
                tooltips.draw_tip(canvas, spot, self.size)
        if self.notice:
            tooltips.draw_notice(canvas, self.notice, self.size, self.notice_height)
