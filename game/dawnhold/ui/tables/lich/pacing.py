"""How long each event is shown for, and the word that rises from it."""

from dawnhold.engine.contract import Ended, Event
from dawnhold.games.lich import events as ev
from dawnhold.ui import theme
from dawnhold.ui.tables.lich import places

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
            return places.armour(monster.column, armour.slot), text, theme.WHITE
        case ev.MonsterAttacked(damage=0):
            return places.HEALTH, "Blocked", theme.SKY
        case ev.MonsterAttacked():
            return places.HEALTH, f"−{event.damage}", theme.GOLD
        case ev.Healed() if event.gained:
            return places.HEALTH, f"+{event.gained}", theme.SOUL
        case ev.Guarded():
            return places.HEALTH, f"Guard {event.guard}", theme.SKY
        case ev.ArmourRepaired(monster):
            return places.monster(monster.column), f"Repairs {event.damage}", theme.ARCANE
        case ev.ArmourRegenerated(monster):
            return places.monster(monster.column), "Regenerates", theme.ARCANE
        case ev.MonsterRevived(monster):
            return places.monster(monster.column), "Rises again!", theme.ARCANE
    return None
