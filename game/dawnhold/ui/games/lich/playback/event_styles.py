"""How long each event is shown for, and the word that rises from it."""

from dawnhold.engine.contract import Ended, Event
from dawnhold.games.lich import events as ev
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.sound import Effect

IMPACT = 0.4
"""The share of a blow's time for which it is in the air."""
_SECONDS: dict[type[Event], float] = {
    ev.WaveSummoned: 1.1,
    ev.RoundBegan: 0.7,
    ev.ArmourHit: 0.5,
    ev.ArmourDisenchanted: 0.5,
    ev.MonsterDefeated: 0.55,
    ev.MonsterRevived: 0.8,
    ev.DiceRolled: 0.7,
    ev.DieTurned: 0.4,
    ev.DieCopied: 0.4,
    ev.MonsterPinned: 0.3,
    ev.Healed: 0.5,
    ev.MonsterAttacked: 0.4,
    ev.ArmourRepaired: 0.45,
    ev.ArmourRegenerated: 0.45,
    ev.Overrun: 1.2,
    ev.WaveCleared: 1.0,
    ev.LootDrawn: 0.9,
    ev.LootTaken: 0.6,
    ev.HealingRolled: 1.0,
    Ended: 0.7,
}


def seconds(event: Event) -> float:
    if isinstance(event, ev.DiceReserved) and event.kept:
        return 0.25
    return _SECONDS.get(type(event), 0)


def flight(event: Event) -> float:
    """The seconds before it lands."""
    return seconds(event) * IMPACT if isinstance(event, ev.ArmourHit | ev.MonsterAttacked) else 0


def rising_word(event: Event) -> tuple[str, str, str] | None:
    """Its place, its text and its colour."""
    match event:
        case ev.ArmourHit(monster, armour) if armour.left:
            text = "Hit" if armour.durable else f"−{event.damage}"
            return widget_ids.armour(monster.column, armour.slot), text, theme.WHITE
        case ev.MonsterAttacked(damage=0):
            return widget_ids.HEALTH, "Blocked", theme.SKY
        case ev.MonsterAttacked():
            return widget_ids.HEALTH, f"−{event.damage}", theme.GOLD
        case ev.Healed() if event.gained:
            return widget_ids.HEALTH, f"+{event.gained}", theme.SOUL
        case ev.Guarded():
            return widget_ids.HEALTH, f"Guard {event.guard}", theme.SKY
        case ev.ArmourRepaired(monster):
            return widget_ids.monster(monster.column), f"Repairs {event.damage}", theme.ARCANE
        case ev.ArmourRegenerated(monster):
            return widget_ids.monster(monster.column), "Regenerates", theme.ARCANE
        case ev.MonsterRevived(monster):
            return widget_ids.monster(monster.column), "Rises again!", theme.ARCANE
    return None


_SOUNDS: dict[type[Event], Effect] = {
    ev.WaveSummoned: "turn",
    ev.RoundBegan: "dice",
    ev.DiceRolled: "dice",
    ev.HealingRolled: "dice",
    ev.ArmourHit: "strike",
    ev.ArmourDisenchanted: "magic",
    ev.MonsterDefeated: "kill",
    ev.MonsterRevived: "magic",
    ev.MonsterPinned: "block",
    ev.Guarded: "block",
    ev.DieTurned: "step",
    ev.DieCopied: "magic",
    ev.ArmourRepaired: "card",
    ev.ArmourRegenerated: "card",
    ev.Overrun: "kill",
    ev.WaveCleared: "gain",
    ev.LootDrawn: "card",
    ev.LootTaken: "card",
}


def sound_of(event: Event) -> Effect | None:
    match event:
        case ev.MonsterAttacked():
            return "strike" if event.damage else "block"
        case ev.Healed() if event.gained:
            return "gain"
        case ev.DiceReserved() if event.kept:
            return "step"
    return _SOUNDS.get(type(event))
