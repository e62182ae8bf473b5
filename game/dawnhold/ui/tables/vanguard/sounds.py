"""What each event sounds like."""

from dawnhold.engine.contract import Event
from dawnhold.games.vanguard import events as ev
from dawnhold.ui.sound import Effect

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
