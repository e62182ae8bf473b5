"""How long each event is shown, and the word that rises from it."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.games.zones import events as ev
from dawnhold.games.zones.cards.wording import stat_name
from dawnhold.ui.games.zones.style import STATUSES
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.sound import Effect

_SECONDS: dict[type[Event], float] = {
    ev.FirstChosen: 1.1,
    ev.TurnBegan: 0.8,
    ev.Drew: 0.4,
    ev.ShuffledBack: 0.3,
    ev.Milled: 0.35,
    ev.Attached: 0.2,
    ev.PowerUsed: 0.6,
    ev.Triggered: 0.45,
    ev.Arrived: 0.35,
    ev.Attacked: 0.35,
    ev.Rolled: 0.6,
    ev.Damaged: 0.55,
    ev.Healed: 0.35,
    ev.Boosted: 0.35,
    ev.Readied: 0.35,
    ev.Equipped: 0.35,
    ev.EquipmentBroke: 0.5,
    ev.Fell: 0.55,
    ev.Fortified: 0.35,
    ev.FortificationBroke: 0.5,
}


def seconds(event: Event, viewer: int) -> float:
    match event:
        case ev.Played():  # a card that the viewer did not choose must be read
            return 0.4 if event.unit.seat == viewer and not event.by_effect else 1.5
        case ev.Moved():
            return 0.14 + 0.14 * len(event.path)
        case ev.StatusChanged():
            return 0 if event.change in ("aged", "ended") else 0.4
    return _SECONDS.get(type(event), 0)


def rising_word(event: Event, *, animated: bool) -> tuple[Cell, str, str] | None:
    """Where, what, and in which colour."""
    match event:
        case ev.Damaged(amount=0):
            return event.unit.at, "Resisted" if event.resisted else "No damage", theme.MUTED
        case ev.Damaged() if not animated:  # or else it has a burst of its own
            return event.unit.at, f"−{event.amount}", theme.EMBER
        case _ if not animated:  # every word would rise at once
            return None
        case ev.Healed():
            return event.unit.at, f"+{event.amount}", theme.SOUL
        case ev.StatusChanged(change="gained" | "renewed"):
            return event.unit.at, event.status, STATUSES[event.status][1]
        case ev.StatusChanged(change="shrugged off"):
            return event.unit.at, "Immune", theme.MUTED
        case ev.Boosted():
            return event.unit.at, f"+{event.amount} {stat_name(event.stat)}", theme.SOUL
        case ev.Readied():
            return event.unit.at, f"Can {event.what} again", theme.SOUL
        case ev.Equipped():
            return event.unit.at, event.card, theme.GOLD
        case ev.EquipmentBroke():
            return event.unit.at, f"{event.card} breaks", theme.EMBER
        case ev.FortificationBroke():
            return event.at, f"{event.card} breaks", theme.EMBER
        case ev.Triggered():
            return event.by.at, event.card, theme.ARCANE
        case ev.PowerUsed():
            return event.unit.at, "Power", theme.ARCANE
    return None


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
