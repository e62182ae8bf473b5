"""What this game's rolls came to, for the review."""

from collections.abc import Iterator

from dawnhold.engine.contract import Event
from dawnhold.engine.luck import Luck
from dawnhold.games.zones.events import Rolled
from dawnhold.games.zones.rules.damage import critical_chance


def luck(event: Event) -> Iterator[Luck]:
    if isinstance(event, Rolled):
        chance = critical_chance(event.luck)
        yield Luck.of_try("Critical blows", event.critical, chance, event.by.seat)
