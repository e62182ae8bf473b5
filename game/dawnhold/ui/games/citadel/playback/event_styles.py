"""How long each event is shown for, and the word that rises from it."""

from dawnhold.engine.contract import Ended, Event
from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.state import Who
from dawnhold.ui.games.citadel.style import VENOM
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.sound import Effect

_SECONDS: dict[type[Event], float] = {
    ev.Revealed: 1.6,
    ev.CoinTossed: 2.0,
    ev.TurnBegan: 0.7,
    ev.StridesRolled: 0.7,
    ev.Hurt: 0.35,
    ev.Healed: 0.25,
    ev.PoisonChanged: 0.2,
    ev.Fell: 0.5,
    ev.SpiritCalled: 0.4,
    ev.Bestowed: 0.4,
    ev.TrapSprung: 0.6,
    ev.HoldChanged: 0.4,
    Ended: 0.9,
}


def seconds(event: Event, viewer: int) -> float:
    match event:
        case ev.Moved():
            return 0.4 if event.blinked else 0.08 + 0.06 * len(event.path)
        case ev.AttackRolled():
            return 0.85 if event.hit else 1.15
        case ev.Used():
            return 0.3 if event.who.seat == viewer else 1.2
        case ev.Deployed(at=at) if at:
            return 0.15
    return _SECONDS.get(type(event), 0)


def rising_word(event: Event) -> tuple[Who, str, str] | None:
    """From whom it rises, its text and its colour."""
    match event:
        case ev.Hurt():
            cause = "" if event.cause == "Attack" else f" {event.cause}"
            return event.who, f"−{event.amount}{cause}", theme.EMBER
        case ev.Healed():
            return event.who, f"+{event.amount}", theme.SOUL
        case ev.PoisonChanged():
            return event.who, *(("Poisoned", VENOM) if event.poisoned else ("Cured", theme.SOUL))
        case ev.Scored():
            return event.cause, f"+{event.points} points", theme.GOLD
        case ev.Equipped():
            return event.who, event.weapon, theme.TEXT
        case ev.Bestowed():
            return event.who, event.ability, theme.GOLD
        case ev.SpiritCalled():
            return event.who, event.spirit, theme.ARCANE
        case ev.BoonChanged(change="began"):
            return event.who, event.card, theme.SOUL
        case ev.TrapSprung(harmless=True):
            return event.victim, f"{event.card} cleared", theme.SOUL
        case ev.HoldChanged(held=int()):
            return event.who, "Capturing", theme.GOLD
    return None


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
