"""What can be told only from the events around one: where a blow lands, and which enemy is new."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from dawnhold.engine.contract import Event
from dawnhold.games.lair import events as ev


@dataclass
class Landing:
    """An attack's outcome. The blow is struck once all of its dice have been seen."""

    defences: list[ev.Defended] = field(default_factory=list)
    wounds: list[ev.HealthChanged] = field(default_factory=list)

    @property
    def event(self) -> Event:
        """The event during which the blow is drawn."""
        return self.wounds[0] if self.wounds else self.defences[-1]


@dataclass
class Script:
    landings: list[Landing] = field(default_factory=list)
    newcomers: set[int] = field(default_factory=set)
    """The enemies that are the first of their kind in this quest."""

    @classmethod
    def of(cls, events: Sequence[Event], history: Iterable[Event]) -> "Script":
        """Read one action's events. `history` is the whole game's, and ends with them."""
        script, landing = cls(), None
        for event in events:
            if isinstance(event, ev.AttackRolled):
                landing = None
            elif isinstance(event, ev.Defended):
                if not landing:
                    script.landings.append(landing := Landing())
                landing.defences.append(event)
            elif isinstance(event, ev.HealthChanged) and event.cause == "attack" and landing:
                landing.wounds.append(event)
        if any(isinstance(event, ev.EnemyArrived) for event in events):
            arrivals = [it for it in history if isinstance(it, ev.EnemyArrived) and not it.part]
            script.newcomers = set({it.name: it.id for it in reversed(arrivals)}.values())
        return script

    def landing_in(self, event: Event | None) -> Landing | None:
        return next((each for each in self.landings if each.event is event), None)
