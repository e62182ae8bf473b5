"""What each event sounds like."""

from dawnhold.engine.contract import Event
from dawnhold.games.lich import events as ev
from dawnhold.ui.sound import Effect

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
