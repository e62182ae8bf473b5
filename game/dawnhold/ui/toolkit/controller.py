"""A scene's input, which is the same for every scene: the pointer, one focus, and keys."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from pygame import Vector2

from dawnhold.ui.toolkit import focus
from dawnhold.ui.toolkit.focus import STEERING, Spot
from dawnhold.ui.toolkit.widgets import Scroll, TextField, Widget

if TYPE_CHECKING:
    from dawnhold.ui.toolkit.scene import Scene

_DRAG_AFTER = 8


class Controller:
    def __init__(self, scene: "Scene") -> None:
        self._scene = scene
        self.spots: list[Spot] = []
        self.focus: str | None = scene.first_focus
        self.pointed: Spot | None = None
        """Under the pointer, or in focus if the keyboard was used last."""
        self.hovered: Hashable = None
        self.dragging = False
        self._pressed: tuple[str, Vector2] | None = None

    @property
    def by_keys(self) -> bool:
        return self._scene.app.pointer is None

    @property
    def focused(self) -> Spot | None:
        return self.find(self.focus)

    def find(self, id: str | None) -> Spot | None:
        return next((spot for spot in self.spots if spot.id == id), None)

    def collect_targets(self, root: Widget) -> None:
        """Collect the widgets of a new layout that take input."""
        self.spots = focus.spots(root)
        if not self.focused:
            self.focus = self._scene.first_focus
        for spot in self.spots:
            if isinstance(spot.widget, TextField):
                spot.widget.focused = spot.id == self.focus
        self.update_hover()

    def update_hover(self) -> None:
        """Work out which widget is pointed at, and refresh the scene if `hovered` changes."""
        pointer, before = self._scene.app.pointer, self.pointed
        spot = (
            self.focused if pointer is None else next(iter(focus.under(self.spots, pointer)), None)
        )
        if before and before.widget is not (spot and spot.widget):
            before.set_hot(False)
        if spot:
            spot.set_hot(True)
        self.pointed = spot
        self._scene.dirty |= (before and before.id) != (spot and spot.id)
        point = spot.local(pointer) if spot and pointer is not None else None
        if (hovered := spot.widget.hover_value_at(point) if spot else None) != self.hovered:
            self.hovered = hovered
            self._scene.refresh()

    def move(self, point: Vector2, moved: Vector2) -> None:
        if self._pressed and (spot := self.find(self._pressed[0])) and spot.widget.on_drag:
            if not self.dragging and point.distance_to(self._pressed[1]) > _DRAG_AFTER:
                self.dragging, moved = True, point - self._pressed[1]
            if self.dragging:
                spot.widget.on_drag(spot.local(point), moved)
                self._scene.dirty = True
        self.update_hover()

    def press(self, point: Vector2) -> None:
        self._pressed, self.dragging = None, False
        if self._scene.interrupt(None):
            return
        self._scene.lay_out()
        under = focus.under(self.spots, point)
        if spot := next((s for s in under if s.widget.action or s.widget.on_drag), None):
            self._pressed = spot.id, point

    def release(self, point: Vector2) -> None:
        spot = self.find(self._pressed[0]) if self._pressed else None
        dragged, self._pressed, self.dragging = self.dragging, None, False
        if spot and dragged:
            if spot.widget.on_drop:
                spot.widget.on_drop(point)
        elif spot and spot.showing.collidepoint(point):
            self.focus = spot.id if isinstance(spot.widget, TextField) else self._scene.first_focus
            self._activate(spot, spot.local(point))
        self._scene.refresh()

    def right_click(self) -> None:
        self._pressed, self.dragging = None, False
        if not self._scene.interrupt(None):
            self._scene.right_click()
        self._scene.refresh()

    def wheel(self, notches: float, point: Vector2) -> None:
        under = focus.under(self.spots, point)
        if any(spot.widget.on_wheel(notches, spot.local(point)) for spot in under):
            self._scene.dirty = True
            self.update_hover()

    def text(self, text: str) -> None:
        if spot := self.focused:
            spot.widget.on_text(text)
            self._scene.refresh()

    def key(self, key: str) -> None:
        if not self._scene.interrupt(key):
            self._scene.lay_out()
            self._dispatch(key)
        self._scene.refresh()

    def _dispatch(self, key: str) -> None:
        focused = self.focused
        if focused and focused.widget.on_key(key):
            if key in focus.ARROWS:
                self.update_hover()  # now, or the scene would be built twice
            return
        if self._scene.on_key(key):
            return
        bound = next((spot for spot in self.spots if spot.widget.key == key), None)
        chosen = focused if self.by_keys and focused and focused.widget.action else None
        if key == "return" and chosen and not isinstance(chosen.widget, TextField):
            self._activate(chosen, None)
        elif bound:
            self._activate(bound, None)
        elif key == "escape":
            self._scene.back()
        elif key in STEERING:
            self._move_focus(key)
        else:
            self._scroll(key)

    def _activate(self, spot: Spot, point: Vector2 | None) -> None:
        self._scene.notice = ""
        if spot.widget.why_not:
            self._scene.notify(spot.widget.why_not)
        else:
            spot.widget.press(point)

    def _move_focus(self, key: str) -> None:
        stops, here = focus.stops(self.spots), self.focused
        target: Spot | None = next(iter(stops), None)
        if here and key in focus.ARROWS:
            target = focus.neighbour(self.spots, here, key)
        elif here in stops:
            target = focus.next_in_ring(here, stops, 1 if key == "tab" else -1)
        if target:
            self.focus = target.id
            target.reveal()
            if isinstance(target.widget, TextField):
                target.widget.press(None)
            self.update_hover()
        else:
            self._scroll(key)

    def _scroll(self, key: str) -> None:
        """Scroll the column that holds the focus, or else the first that can."""
        own = self.focused.scrolls[::-1] if self.focused else ()
        others = [spot.widget for spot in self.spots if isinstance(spot.widget, Scroll)]
        for scroll in own or others:
            if scroll.on_key(key):
                return
