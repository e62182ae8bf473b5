"""This module works out from a match's events what each hero will be remembered for."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from dawnhold.engine.contract import Event
from dawnhold.engine.text import count, listed
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import lineup

_STROKES = ev.AttackRolled, ev.PowerUsed, ev.Explored, ev.PrizeTaken, ev.DeviceChanged
"""Each of these begins a new stroke, whose kills are counted together."""
_WORDS: dict[str, Callable[[int], str]] = {
    "overlord": lambda n: f"Cost the Overlord {n} HP",
    "sweep": lambda n: f"Slew {n} waves at a stroke",
    "revivals": lambda n: "Revived a hero" if n == 1 else f"Revived the slain {n} times",
    "wounds": lambda n: f"Endured {n} damage",
    "minions": lambda n: f"Cut down {count(n, 'Minion')}",
    "ruins": lambda n: f"Explored {count(n, 'Ruin')}",
}


class Deeds:
    """The tally of some events, for each hero."""

    def __init__(self, view: View, events: Iterable[Event]) -> None:
        self.kills, self.falls = Counter[str](), Counter[str]()
        self._overlords: dict[str, Counter[str]] = defaultdict(Counter)
        self._feats = {feat: Counter[str]() for feat in _WORDS}
        self._slain_by_attack = 0
        for event in events:
            self._add(view, event)

    def of(self, hero: str) -> list[str]:
        """Return two deeds at most: Overlords slain, and then what the hero did most of."""

        def share(feat: str) -> float:
            return self._feats[feat][hero] / self._feats[feat].total()

        feats = sorted((it for it in _WORDS if self._feats[it][hero]), key=share, reverse=True)
        slain = listed(
            f"the {name}" + {1: "", 2: " twice"}.get(times, f" {times} times")
            for name, times in self._overlords[hero].items()
        )
        deeds = [_WORDS[feat](self._feats[feat][hero]) for feat in feats]
        return ([f"Slew {slain}", *deeds] if slain else deeds)[:2]

    def _add(self, view: View, event: Event) -> None:
        feats = self._feats
        if isinstance(event, _STROKES):
            self._slain_by_attack = 0
        match event:
            case ev.WaveHit(by=str(hero)):
                feats["minions"][hero] += len(event.minions_slain)
                feats["overlord"][hero] += event.damage * lineup.is_overlord(view, event.wave)
            case ev.WaveLeft(how="slain", by=str(hero)):
                self.kills[hero] += 1
                self._slain_by_attack += 1
                if self._slain_by_attack > max(1, feats["sweep"][hero]):
                    feats["sweep"][hero] = self._slain_by_attack
                if lineup.is_overlord(view, event.wave):
                    self._overlords[hero][event.wave.demon] += 1
            case ev.HeroHealth():
                feats["wounds"][event.hero] += max(0, -event.change)
                self.falls[event.hero] += not event.health
            case ev.Revived():
                feats["revivals"][event.by] += 1
            case ev.Explored() | ev.PrizeTaken():
                feats["ruins"][event.hero] += 1
