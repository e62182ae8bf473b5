"""How long each event is shown for, and the word that rises from it."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Ended, Event
from dawnhold.engine.text import count
from dawnhold.games.vanguard import events as ev
from dawnhold.ui.games.vanguard.playback.display_state import DisplayState
from dawnhold.ui.table.animations import signed
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.sound import Effect

_SECONDS: dict[type[Event], float] = {
    ev.TierBegan: 1.0,
    ev.TierWon: 1.3,
    ev.OmenDrawn: 1.3,
    ev.CardFound: 1.4,
    ev.WaveSpawned: 0.3,
    ev.WaveHit: 0.3,
    ev.WaveLeft: 0.3,
    ev.HeroHealth: 0.3,
    ev.ChurchHealth: 0.3,
    ev.Revived: 0.3,
    ev.Upgraded: 0.3,
    Ended: 0.9,
}
_CHANGES = {"held": "Held", "exposed": "Exposed", "reinforced": "+ Minion"}


def seconds(event: Event) -> float:
    match event:
        case ev.AttackRolled():
            return 0.75
        case ev.HeroMoved():
            return 0.35 if event.how != "moves" else min(0.45, 0.06 + 0.06 * len(event.path))
        case ev.WavesMoved():
            return 0.08 + 0.07 * max(len(path) for _, path in event.paths)
    return _SECONDS.get(type(event), 0)


def rising_word(event: Event, before: DisplayState) -> tuple[Cell | None, str, str] | None:
    """Its place, its text and its colour."""
    match event:
        case ev.HeroHealth():
            return before.places[event.hero], *signed(event.change)
        case ev.ChurchHealth():
            return before.church_cell, *signed(event.change)
        case ev.WardChanged(lapsed=False):
            text = f"Ward +{event.change}" if event.change > 0 else f"{-event.change} warded"
            return before.church_cell, text, theme.SKY
        case ev.WaveHit() if event.damage and event.wave.health:
            return event.wave.at, f"−{event.damage}", theme.GOLD
        case ev.WaveHit(harmed=False):
            return event.wave.at, "No effect", theme.TEXT
        case ev.WaveHit(damage=0):
            return event.wave.at, f"−{count(len(event.minions_slain), 'Minion')}", theme.GOLD
        case ev.WaveChanged() if event.how in _CHANGES:
            return event.wave.at, _CHANGES[event.how], theme.TEXT
        case ev.Gained() if event.change > 0 or event.what == "ap":
            place = before.places[event.hero] if event.hero else before.church_cell
            what = "AP" if event.what == "ap" else event.what.title()
            return place, f"{signed(event.change)[0]} {what}", theme.SOUL
        case ev.Upgraded():
            return before.places[event.hero], "Ranked!", theme.GOLD
    return None


_SOUNDS: dict[type[Event], Effect] = {
    ev.TierBegan: "turn",
    ev.TierWon: "gain",
    ev.OmenDrawn: "card",
    ev.CardFound: "card",
    ev.Traded: "card",
    ev.WaveSpawned: "step",
    ev.WavesMoved: "step",
    ev.HeroMoved: "step",
    ev.AttackRolled: "dice",
    ev.PowerUsed: "magic",
    ev.Revived: "gain",
    ev.Upgraded: "gain",
}


def sound_of(event: Event) -> Effect | None:
    match event:
        case ev.WaveHit():
            return "hit" if event.harmed else "block"
        case ev.WaveLeft(how="slain" | "routed") | ev.HeroHealth(health=0):
            return "kill"
        case ev.HeroHealth() | ev.ChurchHealth() if event.change:
            return "hit" if event.change < 0 else "gain"
        case ev.WardChanged(lapsed=False) if event.change < 0:
            return "block"
    return _SOUNDS.get(type(event))
