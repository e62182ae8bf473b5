"""What each event sounds like."""

from dawnhold.engine.contract import Event
from dawnhold.games.lair import events as ev
from dawnhold.ui.sound import Effect

_SOUNDS: dict[type[Event], Effect] = {
    ev.AttackRolled: "dice",
    ev.SaveRolled: "dice",
    ev.Searched: "dice",
    ev.RegrowthRolled: "dice",
    ev.Outfitted: "card",
    ev.Used: "card",
    ev.EncounterDrawn: "card",
    ev.EventRevealed: "card",
    ev.TreasureFound: "card",
    ev.EnemyArrived: "step",
    ev.DoorOpened: "step",
    ev.HeroFell: "kill",
    ev.HeroReturned: "gain",
    ev.CrownsGained: "gain",
    ev.TalentLearned: "gain",
    ev.ShadowRevealed: "magic",
    ev.SpellTossed: "magic",
    ev.GateOpened: "magic",
    ev.ShrineOpened: "magic",
    ev.StanceChanged: "magic",
    ev.TrapSprung: "block",
}


def sound_of(event: Event) -> Effect | None:
    match event:
        case ev.Moved(how="walk" | "leap" | "push"):
            return "step"
        case ev.Defended() if event.blue:
            return "dice"
        case ev.Defended(wounds=0) if event.hits:
            return "block"
        case ev.HealthChanged() if event.by:
            return "hit" if event.by < 0 else "gain"
        case ev.EnemySlain(paid=True):
            return "kill"
        case ev.EnemyArrived(part="body") | ev.PhaseBegan(phase="Time"):
            return "turn"
    return _SOUNDS.get(type(event))
