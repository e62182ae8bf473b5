"""This table gives each event its seconds, its sound, and the word that rises from it."""

from dawnhold.engine.contract import Ended
from dawnhold.engine.text import count
from dawnhold.games.vanguard import events as ev
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.playback import EventStyles, Word
from dawnhold.ui.table.staging import signed
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.sound import Effect

_CHANGES = {"held": "Held", "exposed": "Exposed", "reinforced": "+ Minion"}


def _move_seconds(move: ev.HeroMoved, _: VanguardTable) -> float:
    return 0.35 if move.how != "moves" else min(0.45, 0.06 + 0.06 * len(move.path))


def _health_sound(event: ev.HeroHealth | ev.ChurchHealth) -> Effect | None:
    if isinstance(event, ev.HeroHealth) and not event.health:
        return "kill"
    return "hit" if event.change < 0 else "gain" if event.change else None


def _ward_word(event: ev.WardChanged, table: VanguardTable) -> Word | None:
    text = f"Ward +{event.change}" if event.change > 0 else f"{-event.change} warded"
    return None if event.lapsed else (table.display.church_cell, text, theme.SKY)


def _hit_word(hit: ev.WaveHit, _: VanguardTable) -> Word | None:
    if hit.damage and hit.wave.health:
        return hit.wave.at, f"−{hit.damage}", theme.GOLD
    if not hit.harmed:
        return hit.wave.at, "No effect", theme.TEXT
    slain = f"−{count(len(hit.minions_slain), 'Minion')}"
    return None if hit.damage else (hit.wave.at, slain, theme.GOLD)


def _change_word(event: ev.WaveChanged, _: VanguardTable) -> Word | None:
    return (event.wave.at, _CHANGES[event.how], theme.TEXT) if event.how in _CHANGES else None


def _gain_word(gain: ev.Gained, table: VanguardTable) -> Word | None:
    if gain.change <= 0 and gain.what != "ap":
        return None
    place = table.display.positions[gain.hero] if gain.hero else table.display.church_cell
    what = "AP" if gain.what == "ap" else gain.what.title()
    return place, f"{signed(gain.change)[0]} {what}", theme.SOUL


STYLES = EventStyles[VanguardTable]()
row = STYLES.add
row(ev.TierBegan, 1.0, "turn")
row(ev.TierWon, 1.3, "gain")
row(ev.OmenDrawn, 1.3, "card")
row(ev.CardFound, 1.4, "card")
row(ev.Traded, 0, "card")
row(ev.WaveSpawned, 0.3, "step")
row(ev.WavesMoved, lambda e, _: 0.08 + 0.07 * max(len(path) for _, path in e.paths), "step")
row(ev.WaveChanged, word=_change_word)
row(ev.WaveHit, 0.3, lambda e: "hit" if e.harmed else "block", _hit_word)
row(ev.WaveLeft, 0.3, lambda e: "kill" if e.how in ("slain", "routed") else None)
row(ev.AttackRolled, 0.75, "dice")
row(ev.HeroMoved, _move_seconds, "step")
row(
    ev.HeroHealth, 0.3, _health_sound, lambda e, t: (t.display.positions[e.hero], *signed(e.change))
)
row(ev.ChurchHealth, 0.3, _health_sound, lambda e, t: (t.display.church_cell, *signed(e.change)))
row(ev.WardChanged, 0, lambda e: "block" if e.change < 0 and not e.lapsed else None, _ward_word)
row(ev.PowerUsed, 0, "magic")
row(ev.Gained, word=_gain_word)
row(ev.Revived, 0.3, "gain")
row(ev.Upgraded, 0.3, "gain", lambda e, t: (t.display.positions[e.hero], "Ranked!", theme.GOLD))
row(Ended, 0.9)
STYLES.add_instant(ev.PhaseBegan, ev.OmensChanged, ev.MinionsRolled, ev.WaveQueued)
STYLES.add_instant(ev.Taunted, ev.Explored, ev.ItemDiscarded, ev.ActivationEnded)
