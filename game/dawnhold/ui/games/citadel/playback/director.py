"""Plays Citadel's script, on a battlefield that may be turned on its side."""

from collections.abc import Iterable, Sequence

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.state import Who
from dawnhold.ui.games.citadel.playback.script import Script
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.duel.director import Director
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame


class CitadelDirector(Director[CitadelTable]):
    def start(self, events: Iterable[Event]) -> float:
        return super().start(Script(self.table, events))

    def scene_of(self, event: Event) -> Sequence[Cell]:
        match event:
            case ev.Moved():
                return event.path
            case ev.AttackRolled():
                return self.table.display.places[event.attacker], event.at
        return ()

    def on_screen(self, cell: Cell) -> Cell:
        return self.table.background.rotation.cell(cell)

    def rules_frame(self, frame: Frame) -> Frame:
        return self.table.background.rotation.frame(frame)

    def on_begin(self, event: Event) -> None:
        super().on_begin(event)
        match event:
            case ev.Hurt() if self._needs_cause(event):
                self.raise_word(event, event.who, event.cause, theme.EMBER)
            case ev.AttackRolled(damage=0) if not self.speed:
                self.raise_word(
                    event, event.target, "Blocked" if event.hit else "Miss", theme.STEEL
                )

    def _needs_cause(self, hurt: ev.Hurt) -> bool:
        """Return whether to name the cause of a wound, because nobody is seen to deal it."""
        power = self.table.view.rules.powers.get(hurt.cause)
        seen_cast = self.speed and power and not power.trap
        return hurt.cause != "Attack" and not seen_cast

    def raise_word(self, event: Event, place: object, text: str, colour: str) -> None:
        """Raise a champion's word from their square, or from where they have just fallen."""
        if not isinstance(place, Who):
            super().raise_word(event, place, text, colour)
            return
        falls = (each for each in self.table.history(turns=1) if isinstance(each, ev.Fell))
        fell_on = (fall.at for fall in falls if fall.who == place)
        square = self.table.display.places.get(place) or next(fell_on, None)
        super().raise_word(event, square, text, colour)
