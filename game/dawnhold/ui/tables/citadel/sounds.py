"""What each event sounds like. Both players hear it, so no secret has a say."""

from dawnhold.engine.contract import Event
from dawnhold.games.citadel import events as ev
from dawnhold.ui.sound import Effect

_SOUNDS: dict[type[Event], Effect] = {
    ev.Deployed: "step",
    ev.Moved: "step",
    ev.Revealed: "magic",
    ev.TurnBegan: "turn",
    ev.StridesRolled: "dice",
    ev.AttackRolled: "dice",
    ev.Hurt: "hit",
    ev.Healed: "gain",
    ev.Fell: "kill",
    ev.Used: "card",
    ev.Bestowed: "magic",
    ev.SpiritCalled: "magic",
    ev.TrapSprung: "block",
}


def sound_of(event: Event) -> Effect | None:
    return _SOUNDS.get(type(event))
