"""Plays the script of Zones."""

from collections.abc import Iterable, Sequence

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.games.zones import events as ev
from dawnhold.ui.games.zones.playback.script import Script
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.duel.director import Director


class ZonesDirector(Director[ZonesTable]):
    def start(self, events: Iterable[Event]) -> float:
        return super().start(Script(self.table, events))

    def scene_of(self, event: Event) -> Sequence[Cell]:
        match event:
            case ev.Moved():
                return event.path
            case ev.Attacked():
                return event.unit.at, event.target
            case ev.Arrived():
                return (event.unit.at,)
        return ()

    def raise_word(self, event: Event, place: object, text: str, colour: str) -> None:
        """Raise only damage when animation is off, or every word would rise at once."""
        if self.speed or isinstance(event, ev.Damaged):
            super().raise_word(event, place, text, colour)
