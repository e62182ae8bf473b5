"""The display state is the game on screen, which lags behind the view while events play back."""

from dataclasses import dataclass, field, replace
from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard.playback import beats

_LANDINGS = (beats.Settling, beats.Marching, ev.WaveChanged, ev.HeroHealth, ev.ChurchHealth)
"""An attack lands during the first of these that follows it."""
_RESULTS = (
    beats.Spending, beats.Flight,
    ev.WaveHit, ev.WaveLeft, ev.HeroHealth, ev.ChurchHealth, ev.Gained,
)  # fmt: skip
"""It stays in view through these."""


@dataclass
class DisplayState:
    church_cell: Cell = field(compare=False)
    church_most: int = field(compare=False)
    tier: int
    round: int
    church: int
    ward: int
    ascension: int
    taunter: str | None
    searched: set[Cell]
    omens: tuple[str, ...]
    waves: dict[int, ev.Figure]
    positions: dict[str, Cell | None]
    health: dict[str, int]
    essence: dict[str, int]
    relics: tuple[str, ...]
    sites: dict[Cell, str | None]
    devices: tuple[ev.Device, ...]
    marks: dict[Cell, int]
    phase: ev.Phase | Literal["Camp"] = field(default="Defense", compare=False)
    fired: frozenset[str] = field(default=frozenset(), compare=False)
    """These relics and hardships have acted in this phase of the action that is being shown."""
    attack: beats.Attack | None = field(default=None, compare=False)
    """This attack stays in view while its hits land."""
    landing: Event | None = field(default=None, compare=False)
    """The attack lands during this event."""
    fell_at: Cell | None = field(default=None, compare=False)
    """The last hero to be slain stood here."""

    @classmethod
    def of(cls, view: View) -> "DisplayState":
        return cls(
            church_cell=view.board.church,
            church_most=view.church_most,
            tier=view.tier,
            round=view.round,
            church=view.church_health,
            ward=view.ward,
            ascension=view.ascension,
            taunter=view.taunter,
            searched=set(view.searched),
            omens=view.omens,
            waves={id: wave.figure for id, wave in view.waves.items()},
            positions={name: hero.at for name, hero in view.heroes.items()},
            health={name: hero.health for name, hero in view.heroes.items()},
            essence={name: hero.essence for name, hero in view.heroes.items()},
            relics=view.relics,
            sites=dict(view.sites),
            devices=view.devices,
            marks=dict(view.marks),
        )

    def advance(self, event: Event) -> None:
        self._advance_attack(event)
        self._advance_frame(event)
        self._advance_waves(event)
        self._advance_heroes(event)
        self._advance_things(event)

    def _advance_attack(self, event: Event) -> None:
        match event:
            case beats.Attack():
                self.attack, self.landing = event, None
            case _ if self.attack and not self.landing:
                self.landing = event if isinstance(event, _LANDINGS) else None
            case _ if not isinstance(event, _RESULTS):
                self.attack = None

    def _advance_frame(self, event: Event) -> None:
        match event:
            case ev.TierBegan():
                self.tier, self.round, self.waves, self.phase = event.tier, 0, {}, "Spawning"
            case ev.TierWon():
                self.health = dict(event.health)
                self.positions = dict.fromkeys(self.positions, self.church_cell)
                self.church, self.ward, self.taunter = self.church_most, 0, None
                self.searched, self.devices = set(), ()
            case ev.CampMade():
                self.phase = "Camp"
            case ev.PhaseBegan():
                self.round, self.phase = event.round, event.phase
                self.taunter = None if event.phase == "Defense" else self.taunter
            case ev.OmensChanged():
                self.omens = event.in_force
                for id, armor in event.armor:
                    self.waves[id] = replace(self.waves[id], armor=armor)
            case ev.ChurchHealth():
                self.church = event.health
            case ev.NumbersChanged():
                self.church, self.church_most = event.church, event.church_most
                self.health = dict(event.health)
                self.waves = {wave.id: wave for wave in event.waves}
            case ev.WardChanged():
                self.ward = event.ward
            case ev.Gained(what="ascension"):
                self.ascension = event.total

    def _advance_waves(self, event: Event) -> None:
        match event:
            case ev.WaveSpawned() | ev.WaveChanged() | ev.WaveHit():
                self.waves[event.wave.id] = event.wave
            case ev.WavesMoved():
                for id, path in event.paths:
                    self.waves[id] = replace(self.waves[id], at=path[-1])
            case ev.WaveLeft():
                del self.waves[event.wave.id]

    def _advance_heroes(self, event: Event) -> None:
        match event:
            case ev.HeroMoved():
                self.positions[event.hero] = event.path[-1]
            case ev.HeroHealth(health=0):
                self.fell_at = self.positions[event.hero]
                self.health[event.hero], self.positions[event.hero] = 0, None
                self.taunter = None if self.taunter == event.hero else self.taunter
            case ev.HeroHealth() | ev.Upgraded() | ev.GuardChanged():
                self.health[event.hero] = event.health
            case ev.Revived():
                self.health[event.hero], self.positions[event.hero] = event.health, self.church_cell
            case ev.Gained(what="essence", hero=str(hero)):
                self.essence[hero] = event.total
            case ev.Explored() | ev.PrizeTaken():
                self.searched.add(event.ruin)
                self.sites.pop(event.ruin, None)
            case ev.Taunted():
                self.taunter = event.hero

    def _advance_things(self, event: Event) -> None:
        match event:
            case ev.RelicTaken():
                self.relics += (event.relic,)
                self.fired |= {event.relic}
            case ev.Fired():
                self.fired |= {event.card}
            case ev.PhaseBegan():
                self.fired = frozenset()
            case ev.SitesChanged():
                self.sites = {site.at: site.prize for site in event.sites}
            case ev.DeviceChanged(how="built"):
                self.devices += (event.device,)
            case ev.DeviceChanged():
                self.devices = tuple(it for it in self.devices if it != event.device)
            case ev.MarksChanged():
                self.marks = dict(event.marks)
