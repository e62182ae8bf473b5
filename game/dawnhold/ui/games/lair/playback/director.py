"""The Lair's playback, which times each blow's sound and numbers, and moves the camera."""

from collections.abc import Iterable
from functools import partial
from itertools import combinations

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.games.lair import events as ev
from dawnhold.ui.games.lair.board import perils
from dawnhold.ui.games.lair.board.dragon import HEAD_BURSTS, LAST_BURST
from dawnhold.ui.games.lair.board.figure_positions import Position
from dawnhold.ui.games.lair.playback import looks
from dawnhold.ui.games.lair.playback.script import Landing, Script
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.playback import Playback
from dawnhold.ui.table.staging import IMPACT, LOOKS, RELEASE, signed
from dawnhold.ui.toolkit import theme

_STRIKE, _BREATH = 0.7, 2.0
_WORD = 1.0
"""The width of a rising word, in cells."""


class Director(Playback[LairTable]):
    longest = 8.0

    def start(self, events: Iterable[Event]) -> float:
        events, table = list(events), self.table
        self.finish()
        table.script, self._roll = Script.of(events, table.history()), table.display.roll
        return super().start(events)

    def seconds(self, event: Event) -> float:
        table = self.table
        if isinstance(event, ev.AttackRolled):
            self._roll = event
        if table.outfitting:
            return 0
        if self._roll and table.script.landing_in(event):
            return (
                _BREATH
                if looks.is_her_breath(self._roll, table.display, table.view.rules)
                else _STRIKE
            )
        return super().seconds(event)

    def raise_word(self, event: Event, place: object, text: str, colour: str) -> None:
        """Raise a figure's word from where it stands within its area."""
        anchor = self.table.positions.figures.get(place) if isinstance(place, str | int) else place
        super().raise_word(event, anchor, text, colour)

    def on_begin(self, event: Event) -> None:
        table, rules = self.table, self.table.view.rules
        self.follow(table.camera, self._scene_of(event))
        if (landing := table.script.landing_in(event)) and (roll := table.display.roll):
            self.sound_at(RELEASE, LOOKS[looks.of_attack(roll, table.display, rules)].sound)
            self.at(IMPACT, partial(self._land, landing))
        match event:
            case ev.Used() if not rules.uses[event.card].strike:
                look = looks.of_use(event.card, rules)
                self.sound_at(RELEASE, LOOKS[look].sound if look else "magic")
            case ev.PerilStruck() if peril := table.view.quest.peril:
                self.sound_at(RELEASE, perils.STYLES[peril.do].sound)
            case ev.EnemySlain(part="head", paid=True):
                self.sound_at(HEAD_BURSTS, "burst")
            case ev.EnemySlain(part="body"):
                self.sound_at(LAST_BURST, "crumble")

    def _land(self, landing: Landing) -> None:
        """Raise a number or a word from everyone whom a blow has struck."""
        self.table.app.sound.play("hit" if landing.wounds else "block")
        words = {
            it.who: signed(-it.wounds)
            if it.wounds
            else ("Blocked" if it.hits else "Miss", theme.WHITE)
            for it in landing.defences
        }
        figures = self.table.positions.figures
        places = _parted([figures[who] for who in words])
        for place, word in zip(places, words.values(), strict=True):
            self.raise_word(landing.event, place, *word)

    def _scene_of(self, event: Event) -> list[Cell]:
        """Return the areas that must be in view for an event, the most important last."""
        pieces = self.table.display.pieces
        match event:
            case ev.Moved():
                return [event.to]
            case ev.AttackRolled():
                return [event.origin, event.at]
            case ev.Activated():
                return [pieces[it].at for it in (event.victim, event.enemy) if it and it in pieces]
            case ev.Used():
                aimed = pieces.get(event.target) if isinstance(event.target, str | int) else None
                return [pieces[event.hero].at, *([aimed.at] if aimed else [])]
            case ev.HealthChanged() | ev.SaveRolled():
                return [pieces[event.who].at]
            case ev.PerilStruck():
                areas = dict(event.areas)
                return [it.at for it in pieces.values() if it.at in areas]
            case ev.TurnBegan():
                return [pieces[event.hero].at]
            case ev.EnemyArrived() | ev.EnemySlain() | ev.ShadowRevealed() | ev.HeroReturned():
                return [event.at]
            case ev.GateOpened() | ev.OverlayPlaced() | ev.TrapSprung():
                return [event.at]
        return []


def _parted(places: list[Position]) -> list[Position]:
    """Return the places moved away from their middle, until words on them would not overlap."""
    points = [Vector2(it[:2]) for it in places]
    nearest = min((a.distance_to(b) for a, b in combinations(points, 2)), default=_WORD)
    middle, spread = sum(points, Vector2()) / len(points), max(1, _WORD / max(nearest, 0.3))
    moved = (middle + (point - middle) * spread for point in points)
    return [Position(to.x, to.y, it.size) for to, it in zip(moved, places, strict=True)]
