"""The director plays the script, moves the camera, and cues the sounds within a beat."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard.playback import beats, fight, spending
from dawnhold.ui.games.vanguard.playback.occasions import with_occasions
from dawnhold.ui.games.vanguard.playback.script import script
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.playback import Playback
from dawnhold.ui.table.staging import IMPACT, LOOKS
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.sound import Effect


class Director(Playback[VanguardTable]):
    longest = 7.0
    _idle: Sequence[Event] = ()
    """These events change nothing that a player cares about, so only the chronicle tells them."""

    def start(self, events: Iterable[Event]) -> float:
        view, happened = self.table.view, list(events)
        self._idle = list(_idle_exposures(happened, view))
        return super().start(with_occasions(script(happened, view.rules), view))

    def seconds(self, event: Event) -> float:
        return 0 if self._is_idle(event) else super().seconds(event)

    def raise_word(self, event: Event, place: object, text: str, colour: str) -> None:
        if not self._is_idle(event):
            super().raise_word(event, place, text, colour)

    def on_begin(self, event: Event) -> None:
        self.follow(self.table.camera, _scene_of(event))
        if isinstance(event, ev.Fired) and not self._is_idle(event):
            self.table.app.sound.play("summon" if event.wave else "magic")
        for share, effect in _sounds(event):
            self.sound_at(share, effect)
        if isinstance(event, beats.Marching):
            for _, pushed in event.shoves:
                field = event.tracks[pushed].shove[-1]
                self.at(fight.CONTACT, partial(self.raise_word, event, field, "Pushed", theme.GOLD))

    def _is_idle(self, event: Event) -> bool:
        return any(event is each for each in self._idle)


def _idle_exposures(events: Sequence[Event], view: View) -> Iterator[Event]:
    """Yield the events of each card that does nothing but expose a wave that has no Armor."""
    for cause, effect in pairwise(events):
        match cause, effect:
            case ev.Fired(card=card), ev.WaveChanged(how="exposed", wave=wave):
                triggers = view.rules.influences[card].triggers
                does = [it.do for each in triggers for it in each.effects]
                if does == ["expose"] and not view.exposure_matters(wave):
                    yield from (cause, effect)


def _sounds(event: Event) -> Iterator[tuple[float, Effect]]:
    match event:
        case beats.Attack():
            yield fight.LOOSED, LOOKS[event.look].sound
        case beats.Marching() if event.shoves:
            yield fight.CONTACT, "shove"
        case ev.MarksChanged() if event.shelled:
            yield IMPACT, "burst"
        case beats.Spending():
            for slot in spending.slots(event.hit):
                if slot.landings:
                    yield slot.landings[0], "strike" if slot.demon else "armour"


def _scene_of(event: Event) -> tuple[Cell, ...]:
    """Return the fields that should be in view, with the most important last."""
    match event:
        case beats.Attack(roll=ev.AttackRolled(origin=Cell() as origin)):
            return origin, *event.targets
        case beats.Attack():
            return event.targets
        case beats.Marching() if event.attacker in event.tracks:
            return event.tracks[event.attacker].shove
        case ev.WaveSpawned() | beats.Portent() | beats.Rage() | beats.Throes():
            return (event.wave.at,)
        case ev.WavesMoved(how="crosses"):
            return event.paths[0][1]
        case ev.MarksChanged():
            return event.shelled
    return ()
