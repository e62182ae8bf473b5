"""How long each event is shown for, and the word that rises from it."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Ended, Event
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards.wording import ROMAN
from dawnhold.games.lair.state import FRONT, Who
from dawnhold.games.lair.view.view import View, shadow_name
from dawnhold.ui.games.lair import style
from dawnhold.ui.games.lair.playback.display_state import DisplayState
from dawnhold.ui.table.animations import signed
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.sound import Effect

_SECONDS: dict[type[Event], float] = {
    ev.AttackRolled: 0.75,
    ev.SaveRolled: 0.55,
    ev.Searched: 0.7,
    ev.HealthChanged: 0.3,
    ev.HeroFell: 0.7,
    ev.HeroReturned: 0.6,
    ev.EnemyArrived: 0.35,
    ev.EnemySlain: 0.4,
    ev.EncounterDrawn: 0.8,
    ev.Activated: 0.3,
    ev.StanceChanged: 1.2,
    ev.RegrowthRolled: 0.9,
    ev.SpellTossed: 0.8,
    ev.EventRevealed: 1.5,
    ev.DaylightChanged: 0.8,
    ev.Told: 1.1,
    ev.ShadowRevealed: 0.45,
    ev.TreasureFound: 1.0,
    ev.GateOpened: 0.5,
    ev.OverlayPlaced: 0.5,
    ev.TrapSprung: 0.3,
    Ended: 1.0,
}
_ACTED = {"dash": "Dash", "stand": "Stands up", "focus": "Focus", "provoke": "Provoke"}


def seconds(event: Event, view: View) -> float:
    match event:
        case ev.Moved():
            return {"place": 0.0, "leap": 0.4, "drift": 0.7, "push": 0.25}.get(event.how, 0.14)
        case ev.Defended():
            return 0.6 if event.blue else 0.35
        case ev.EnemyArrived(part="body") | ev.EnemySlain(part="body"):
            return 1.9
        case ev.EnemyArrived(part="head"):
            return 1.0 if event.regrown else 0.4
        case ev.EnemySlain(part="head"):
            return 1.0 if event.paid else 0.0
        case ev.Marked(mark="airborne"):
            return 0.4
        case ev.PhaseBegan(phase="Time") if view.enemies or event.round == 1:
            return 0.6
    return _SECONDS.get(type(event), 0)


def rising_word(event: Event, before: DisplayState) -> tuple[Cell | Who, str, str] | None:
    """Its place, its text and its colour."""
    match event:
        case ev.HealthChanged():
            return event.who, *signed(event.by)
        case ev.Marked(mark="fire" | "shields") if event.level > (
            before.pieces[event.who].level(event.mark)
        ):
            word, _, colour = style.MARKS[event.mark]
            return (event.who, word, colour) if before.phase != "Time" else None
        case ev.Marked(mark="break" | "airborne") if event.level:
            return event.who, *style.MARKS[event.mark][::2]
        case ev.Marked() if event.level == FRONT and event.mark not in style.COUNTED:
            return event.who, *style.MARKS[event.mark][::2]
        case ev.Acted():
            return event.hero, _ACTED[event.deed], theme.GOLD
        case ev.Used():
            return event.hero, event.card, theme.GOLD
        case ev.Activated(victim=None):
            return event.enemy, "Stunned" if event.stunned else "Waits", theme.TEXT
        case ev.RankGained() if before.round:
            return event.hero, f"Soulrank {ROMAN[event.rank]}", theme.SOUL
        case ev.CrownsGained():
            return event.hero, f"+{event.crowns} crowns", theme.GOLD
        case ev.MenaceMoved(hero=str(hero)):
            return hero, "Menace", style.RANK_COLOURS["purple"]
        case ev.ShadowRevealed(shadow="citizen"):
            return event.at, f"A {shadow_name(event.shadow)}, saved", theme.SOUL
        case ev.TrapSprung():
            return event.at, "A trap!", theme.EMBER
    return None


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
