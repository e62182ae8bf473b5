"""What this game's rolls came to, for the review."""

from collections.abc import Iterator

from dawnhold.engine.contract import Event
from dawnhold.engine.luck import Luck, pips
from dawnhold.games.vanguard.events import AttackRolled


def luck(event: Event) -> Iterator[Luck]:
    if isinstance(event, AttackRolled):
        friendly = event.wave is None and event.victim is None
        what = "Hits on the demons" if friendly else "Hits on heroes and church"
        yield Luck.of_dice(what, event.faces, [face >= event.accuracy for face in pips(6)])
