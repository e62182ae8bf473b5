"""This table gives each event its seconds, its sound, and the word that rises from it."""

from dawnhold.engine.contract import Ended
from dawnhold.engine.text import count
from dawnhold.games.vanguard import events as ev
from dawnhold.ui.games.vanguard import lineup
from dawnhold.ui.games.vanguard.playback import beats, effects
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.playback import EventStyles, Word
from dawnhold.ui.table.staging import signed
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.sound import Effect

_CHANGES = {"held": "Held", "exposed": "Exposed", "reinforced": "+ Minion"}


def _move_seconds(move: ev.HeroMoved, _: VanguardTable) -> float:
    return 0.35 if move.how != "moves" else min(0.45, 0.06 + 0.06 * len(move.path))


def _march_seconds(march: beats.Marching, _: VanguardTable) -> float:
    longest = max(len(track.walk) for track in march.tracks.values())
    return 0.6 if march.shoves else min(0.4, 0.12 + 0.06 * longest)


def _miss_word(beat: beats.Settling, table: VanguardTable) -> Word | None:
    attack = table.display.attack
    return (attack.targets[0], "Miss", theme.TEXT) if attack and beat.missed else None


def _health_sound(event: ev.HeroHealth | ev.ChurchHealth) -> Effect | None:
    if isinstance(event, ev.HeroHealth) and not event.health:
        return "kill"
    return "hit" if event.change < 0 else "gain" if event.change else None


def _hit_sound(hit: ev.WaveHit) -> Effect | None:
    return None if hit.harmed else "block"


def _leaving_seconds(event: ev.WaveLeft, table: VanguardTable) -> float:
    if lineup.is_overlord_slain(table.view, event):
        return 1.3
    return 0.2 if event.how == "fled" else 0.4


def _leaving_sound(event: ev.WaveLeft) -> Effect | None:
    return None if event.how == "fled" else "burst"


def _ward_word(event: ev.WardChanged, table: VanguardTable) -> Word | None:
    text = f"Ward +{event.change}" if event.change > 0 else f"{-event.change} warded"
    return None if event.lapsed else (table.display.church_cell, text, theme.SKY)


def _hit_word(hit: ev.WaveHit, _: VanguardTable) -> Word | None:
    if hit.damage and hit.wave.health:
        return hit.wave.at, f"−{hit.damage}", theme.GOLD
    if not hit.harmed:
        return hit.wave.at, "Blocked" if hit.hits else "Miss", theme.TEXT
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


def _change_seconds(event: ev.WaveChanged, _: VanguardTable) -> float:
    return 1.8 if event.how == "wounded" else 0.4 if event.how in _CHANGES else 0


def _upgrade_word(event: ev.Upgraded, table: VanguardTable) -> Word | None:
    place = table.display.positions[event.hero]
    return None if table.view.camp else (place, event.skill or "Ranked!", theme.GOLD)


def _fired_word(event: ev.Fired, table: VanguardTable) -> Word | None:
    colour = theme.ARCANE if event.wave else theme.GOLD
    return effects.source_of(table, event), event.card, colour


def _guard_word(event: ev.GuardChanged, table: VanguardTable) -> Word | None:
    place = table.display.positions[event.hero]
    return (place, f"Guard +{event.change}", theme.SKY) if event.change > 0 else None


def _device_word(event: ev.DeviceChanged, _: VanguardTable) -> Word | None:
    return None if event.how == "removed" else (event.device.at, event.device.name, theme.GOLD)


def _crossing_sound(event: ev.WavesMoved) -> Effect | None:
    return "shadow" if event.how == "crosses" else None


def _guard_sound(event: ev.GuardChanged) -> Effect | None:
    return "armour" if event.change > 0 else None


def _device_sound(event: ev.DeviceChanged) -> Effect | None:
    return "smash" if event.how == "built" else None


def _shell_sound(event: ev.MarksChanged) -> Effect | None:
    return "rocket" if event.shelled else "omen" if event.marks else None


STYLES = EventStyles[VanguardTable]()
row = STYLES.add
row(ev.TierBegan, lambda e, _: 1.9 if e.tier == 1 else 1.0, "turn")
row(ev.TierWon, 1.3, "gain")
row(ev.OmenDrawn, 1.3, "card")
row(ev.CardFound, lambda e, _: 2.0 if e.passed_over else 1.4, "card")
row(ev.Traded, 0, "card")
row(ev.WaveSpawned, lambda e, t: 0.7 if lineup.is_overlord(t.view, e.wave) else 0.3, "step")
row(beats.Portent, 1.5, "omen")
row(beats.Entrance, 2.0, "roar")
row(beats.Throes, 1.4, "boss_death")
row(beats.Collapse, 1.3, "crumble")
row(beats.Marching, _march_seconds, "step")
row(beats.Attack, 0.5, lambda e: "dice" if e.roll else None)
row(beats.Spending, lambda e, _: min(0.78, 0.48 + 0.1 * e.hit.hits))
row(beats.Settling, 0.35, lambda e: "block" if e.missed else "hit", _miss_word)
row(beats.Flight, 0.35, "essence")
row(ev.WaveChanged, _change_seconds, word=_change_word)
row(ev.WaveHit, lambda e, _: 0.3 if e.wave.health else 0, _hit_sound, _hit_word)
row(ev.WaveLeft, _leaving_seconds, _leaving_sound)
row(ev.PhaseBegan, lambda e, _: 0.12 if e.phase == "Onslaught" else 0)
row(ev.HeroMoved, _move_seconds, "step")
row(
    ev.HeroHealth, 0.4, _health_sound, lambda e, t: (t.display.positions[e.hero], *signed(e.change))
)
row(ev.ChurchHealth, 0.4, _health_sound, lambda e, t: (t.display.church_cell, *signed(e.change)))
row(ev.WardChanged, 0, lambda e: "block" if e.change < 0 and not e.lapsed else None, _ward_word)
row(ev.PowerUsed, 0, "magic")
row(ev.Gained, word=_gain_word)
row(ev.Revived, 0.3, "gain")
row(ev.Upgraded, lambda _, t: 0 if t.view.camp else 0.3, "gain", _upgrade_word)
row(Ended, 1.2)
row(beats.Rage, 1.6, "roar")
row(ev.WavesMoved, lambda e, _: 0.9 * (e.how == "crosses"), _crossing_sound)
row(ev.Fired, 0.4, word=_fired_word)
row(ev.GuardChanged, lambda e, _: 0.4 * (e.change > 0), _guard_sound, _guard_word)
row(ev.DeviceChanged, lambda e, _: 0.45 * (e.how == "built"), _device_sound, _device_word)
row(ev.MarksChanged, lambda e, _: 1.0 if e.shelled else 0.6 * bool(e.marks), _shell_sound)
row(ev.SitesChanged, lambda e, _: 0.6 * bool(e.sites))
row(ev.PrizeTaken, 1.4, "card")
row(ev.RelicTaken, 0, "gain")
row(ev.Bought, 0, lambda e: "card" if e.card else "smash")
row(ev.CampMade, 0, "page")
STYLES.add_instant(ev.AttackRolled, ev.NumbersChanged)
STYLES.add_instant(ev.OmensChanged, ev.MinionsRolled, ev.WaveQueued)
STYLES.add_instant(ev.Taunted, ev.Explored, ev.ItemDiscarded, ev.ActivationEnded)
