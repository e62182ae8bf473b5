"""How each event is shown: its seconds, its sound, and the word that rises from it."""

from dawnhold.engine.contract import Ended
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards.wording import ROMAN
from dawnhold.games.lair.state import FRONT
from dawnhold.ui.games.lair import style
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.playback import EventStyles, Word
from dawnhold.ui.table.staging import signed
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.sound import Effect

_ACTED = {"dash": "Dash", "stand": "Stands up", "focus": "Focus", "provoke": "Provoke"}
_MOVE_SECONDS = {"place": 0.0, "leap": 0.4, "drift": 0.7, "push": 0.45}


def _phase_seconds(event: ev.PhaseBegan, table: LairTable) -> float:
    return 0.6 if event.phase == "Time" and (table.view.enemies or event.round == 1) else 0


def _arrival_seconds(event: ev.EnemyArrived, table: LairTable) -> float:
    if event.part:
        return 3.0 if event.part == "body" else 1.0 if event.regrown else 0.3
    return 1.8 if event.id in table.script.newcomers else 0.35


def _arrival_sound(event: ev.EnemyArrived) -> Effect:
    return "roar" if event.part == "body" or event.regrown else "step" if event.part else "summon"


def _slaying_seconds(event: ev.EnemySlain, _: LairTable) -> float:
    return {"body": 3.2, "head": 1.9 if event.paid else 0.0}.get(event.part or "", 0.55)


def _slaying_sound(event: ev.EnemySlain) -> Effect | None:
    if event.part == "body":
        return "boss_death"
    return None if not event.paid else "roar" if event.part else "kill"


def _use_seconds(event: ev.Used, table: LairTable) -> float:
    return 0 if table.view.rules.uses[event.card].strike else 0.6


def _move_sound(move: ev.Moved) -> Effect | None:
    return "shove" if move.how == "push" else "step" if move.how in ("walk", "leap") else None


def _health_seconds(event: ev.HealthChanged, _: LairTable) -> float:
    return 0.08 if event.cause == "attack" else 0.3


def _health_sound(event: ev.HealthChanged) -> Effect | None:
    """Return the sound of a change of HP. An attack's sound and number wait for its blow."""
    return None if event.cause == "attack" or not event.by else "hit" if event.by < 0 else "gain"


def _health_word(event: ev.HealthChanged, _: LairTable) -> Word | None:
    return None if event.cause == "attack" else (event.who, *signed(event.by))


def _mark_word(event: ev.Marked, table: LairTable) -> Word | None:
    mark, before = event.mark, table.display
    if mark in ("fire", "shields") and event.level > before.pieces[event.who].level(mark):
        is_news = before.phase != "Time"
    else:
        begins = event.level == FRONT and mark not in style.COUNTED
        is_news = begins or (mark in ("break", "airborne") and bool(event.level))
    return (event.who, *style.MARKS[mark][::2]) if is_news else None


def _idle_word(event: ev.Activated, _: LairTable) -> Word | None:
    text = "Stunned" if event.stunned else "Waits"
    return (event.enemy, text, theme.TEXT) if event.victim is None else None


def _rank_word(event: ev.RankGained, table: LairTable) -> Word | None:
    text = f"Soulrank {ROMAN[event.rank]}"
    return (event.hero, text, theme.SOUL) if table.display.round else None


def _shadow_word(event: ev.ShadowRevealed, _: LairTable) -> Word | None:
    return (event.at, "A Citizen, saved", theme.SOUL) if event.shadow == "citizen" else None


def _peril_seconds(event: ev.PerilStruck, table: LairTable) -> float:
    """Return a short time for a peril that hurts nobody and changes nothing."""
    taken = {piece.at for piece in table.display.pieces.values() if not piece.ghost}
    return 1.0 if event.placed or not taken.isdisjoint(dict(event.areas)) else 0.45


STYLES = EventStyles[LairTable]()
row = STYLES.add
row(ev.Outfitted, 0, "card")
row(ev.PhaseBegan, _phase_seconds, lambda e: "turn" if e.phase == "Time" else None)
row(ev.Acted, word=lambda e, _: (e.hero, _ACTED[e.deed], theme.GOLD))
row(ev.Used, _use_seconds, "card", lambda e, _: (e.hero, e.card, theme.GOLD))
row(ev.Moved, lambda e, _: _MOVE_SECONDS.get(e.how, 0.14), _move_sound)
row(ev.AttackRolled, 0.55, "dice")
row(ev.Defended, lambda e, _: 0.4 if e.blue else 0.1, lambda e: "dice" if e.blue else None)
row(ev.SaveRolled, 0.55, "dice")
row(ev.HealthChanged, _health_seconds, _health_sound, _health_word)
row(ev.Marked, lambda e, _: 0.4 if e.mark == "airborne" else 0, word=_mark_word)
row(ev.HeroFell, 0.7, "kill")
row(ev.HeroReturned, 0.6, "gain")
row(ev.RankGained, word=_rank_word)
row(ev.TalentLearned, 0, "gain")
row(ev.EnemyArrived, _arrival_seconds, _arrival_sound)
row(ev.EnemySlain, _slaying_seconds, _slaying_sound)
row(ev.EncounterDrawn, 0.8, "card")
row(ev.Activated, 0.3, word=_idle_word)
row(ev.MenaceMoved, word=lambda e, _: (e.hero, "Menace", style.RANK_COLOURS["purple"]))
row(ev.StanceChanged, 1.2, "roar")
row(ev.RegrowthRolled, 0.9, "dice")
row(ev.SpellTossed, 0.8, "magic")
row(ev.EventRevealed, 1.5, "card")
row(ev.DaylightChanged, 0.8)
row(ev.Told, 1.1)
row(ev.ShadowRevealed, 0.45, "magic", _shadow_word)
row(ev.DoorOpened, 0, "step")
row(ev.GateOpened, 0.5, "magic")
row(ev.ShrineOpened, 0, "magic")
row(ev.Searched, 0.7, "dice")
row(ev.TrapSprung, 0.3, "block", lambda e, _: (e.at, "A trap!", theme.EMBER))
row(ev.OverlayPlaced, 0.5)
row(ev.PerilBegan, 3.2, "card")
row(ev.PerilStruck, _peril_seconds)
row(ev.NoiseMade, word=lambda e, _: (e.hero, f"Noise +{e.by}", theme.SKY) if e.by > 1 else None)
row(ev.ClockHurried, 1.4, "crumble")
row(ev.TreasureFound, 1.0, "card")
row(ev.CrownsGained, 0, "gain", lambda e, _: (e.hero, f"+{e.crowns} crowns", theme.GOLD))
row(Ended, 1.0)
STYLES.add_instant(ev.TreasureDrawn, ev.Repaired, ev.QuestBegan, ev.TurnBegan, ev.Assigned)
STYLES.add_instant(ev.SoulPointsChanged, ev.SpellEnded, ev.EventDiscarded, ev.LocationRevealed)
STYLES.add_instant(ev.TokenResolved, ev.ChestForced, ev.CaltropsChanged, ev.ItemMoved)
STYLES.add_instant(ev.Equipped, ev.CrownsDropped)
