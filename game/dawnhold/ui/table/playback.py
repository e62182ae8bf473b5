"""Showing a game's events: each one's time, sound, rising word and line in the chronicle."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.ui.table.chronicle import Chronicle, Entry
from dawnhold.ui.table.staging import CameraMove, Flashes, Floater
from dawnhold.ui.table.timeline import Timeline
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.board_view import Camera
from dawnhold.ui.toolkit.sound import Effect

Word = tuple[object, str, str]
"""A word that rises from an event: its place, its text and its colour."""


class Stage(Protocol):
    """What a playback needs of its table."""

    app: App

    def show(self, event: Event) -> None: ...

    def refresh(self) -> None: ...


E = TypeVar("E", bound=Event)
T = TypeVar("T", bound=Stage)


@dataclass(frozen=True)
class Style(Generic[E, T]):
    """How one kind of event is shown. Each function sees the table as it was before the event."""

    seconds: float | Callable[[E, T], float] = 0
    sound: Effect | Callable[[E], Effect | None] | None = None
    word: Callable[[E, T], Word | None] | None = None


class EventStyles(Generic[T]):
    """A game's table of styles, which has one row for each kind of event."""

    def __init__(self) -> None:
        self.rows: dict[type[Event], Style[Any, T]] = {}

    def add(
        self,
        kind: type[E],
        seconds: float | Callable[[E, T], float] = 0,
        sound: Effect | Callable[[E], Effect | None] | None = None,
        word: Callable[[E, T], Word | None] | None = None,
    ) -> None:
        self.rows[kind] = Style(seconds, sound, word)

    def add_instant(self, *kinds: type[Event]) -> None:
        """Add rows for events that take no time, and have no sound or word."""
        self.rows |= dict.fromkeys(kinds, Style())

    def seconds(self, event: Event, table: T) -> float:
        seconds = self.rows[type(event)].seconds
        return seconds(event, table) if callable(seconds) else seconds

    def sound(self, event: Event) -> Effect | None:
        sound = self.rows[type(event)].sound
        return sound(event) if callable(sound) else sound

    def word(self, event: Event, table: T) -> Word | None:
        word = self.rows[type(event)].word
        return word(event, table) if word else None


class Playback(Timeline, Generic[T]):
    """Plays events on a table in their styles, and writes each in the chronicle as it ends."""

    def __init__(
        self, table: T, styles: EventStyles[T], tell: Callable[[Event], Entry | None]
    ) -> None:
        super().__init__(self._begin_event, self._end_event)
        self.table, self.styles = table, styles
        self.chronicle = Chronicle(tell)
        self.floaters: list[Floater] = []
        """The words that are rising. The table draws them where it sees fit."""
        self.flashes = Flashes()
        self._camera_move: CameraMove | None = None

    @property
    def speed(self) -> float:
        """The player's animation speed, where 0 is instant."""
        return self.table.app.settings.animation_speed

    def start(self, events: Iterable[Event]) -> float:
        """Begin to show events, and return how many seconds they take at normal speed."""
        self.still = self.table.app.settings.reduced_motion
        return self.play(((event, self.seconds(event)) for event in events), self.speed)

    def update(self, seconds: float) -> None:
        for floater in self.floaters:
            floater.age += seconds * (self.speed or 1)
        self.floaters = [each for each in self.floaters if each.age < Floater.SECONDS]
        self.flashes.update(seconds)
        self.advance(seconds)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self._camera_move:
            self._camera_move.update(
                seconds * self.speed if self.busy and not self.still else math.inf
            )

    def follow(self, camera: Camera, cells: Sequence[Cell]) -> None:
        """Bring these cells, if any, into view on a zoomed board. Call it as an event begins."""
        if cells:
            self._camera_move = CameraMove(camera, cells) if camera.zoom > 1 else None

    def sound_at(self, share: float, effect: Effect) -> None:
        """Play a sound when the present event has had this share of its time."""
        self.at(share, partial(self.table.app.sound.play, effect))

    def seconds(self, event: Event) -> float:
        return self.styles.seconds(event, self.table)

    def raise_word(self, event: Event, place: object, text: str, colour: str) -> None:
        """Let an event's word rise from a place, below any that have only just left it."""
        if place is not None:
            row = sum(each.place == place and each.age < 0.5 for each in self.floaters)
            self.floaters.append(Floater(place, text, colour, row, still=self.still))

    def on_begin(self, event: Event) -> None:
        """Set any cues for an event that the table has just begun to show."""

    def _begin_event(self, event: Event) -> None:
        self.flashes.cut()
        if word := self.styles.word(event, self.table):
            self.raise_word(event, *word)
        self.table.show(event)
        self.on_begin(event)
        self.table.app.sound.play(self.styles.sound(event))
        self.table.refresh()

    def _end_event(self, event: Event) -> None:
        self.chronicle.add(event)
        self.table.refresh()
