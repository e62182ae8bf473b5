"""What each event sounds like. Both players hear it, so no secret has a say."""

from dawnhold.engine.contract import Event
from dawnhold.games.zones import events as ev
from dawnhold.ui.sound import Effect

_SOUNDS: dict[type[Event], Effect] = {
    ev.TurnBegan: "turn",
    ev.Drew: "card",
    ev.ShuffledBack: "card",
    ev.Milled: "card",
    ev.Played: "card",
    ev.Attached: "card",
    ev.PowerUsed: "magic",
    ev.Arrived: "step",
    ev.Moved: "step",
    ev.Fortified: "step",
    ev.Rolled: "dice",
    ev.Healed: "gain",
    ev.EquipmentBroke: "block",
    ev.FortificationBroke: "block",
    ev.Fell: "kill",
}


def sound_of(event: Event) -> Effect | None:
    if isinstance(event, ev.Damaged):
        return "hit" if event.amount else "block"
    return _SOUNDS.get(type(event))
