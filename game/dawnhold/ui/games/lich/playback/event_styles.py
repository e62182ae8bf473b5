"""Each event has a row here with its seconds, its sound, and the word that rises from it."""

from dawnhold.engine.contract import Ended, Event
from dawnhold.games.lich import events as ev
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.games.lich.widget_ids import HEALTH
from dawnhold.ui.table.playback import EventStyles, Playback, Word
from dawnhold.ui.toolkit import theme

IMPACT = 0.4
"""A blow is in the air for this share of its time."""


class LichPlayback(Playback[LichTable]):
    def raise_word(self, event: Event, place: object, text: str, colour: str) -> None:
        """Replace the place's last word, once any blow has landed."""
        if self.speed:
            self.floaters = [each for each in self.floaters if each.place != place]
            super().raise_word(event, place, text, colour)
            if isinstance(event, ev.ArmourHit | ev.MonsterAttacked):
                self.floaters[-1].age = -self.seconds(event) * IMPACT


def _hit_word(hit: ev.ArmourHit, _: LichTable) -> Word | None:
    place = widget_ids.armour(hit.monster.column, hit.armour.slot)
    text = "Hit" if hit.armour.durable else f"−{hit.damage}"
    return (place, text, theme.WHITE) if hit.armour.left else None


def _attack_word(blow: ev.MonsterAttacked, _: LichTable) -> Word:
    if not blow.damage:
        return HEALTH, "Blocked", theme.SKY
    return HEALTH, f"−{blow.damage}", theme.GOLD


def _healing_word(event: ev.Healed, _: LichTable) -> Word | None:
    return (HEALTH, f"+{event.gained}", theme.SOUL) if event.gained else None


def _over(event: ev.ArmourRepaired | ev.ArmourRegenerated | ev.MonsterRevived, text: str) -> Word:
    return widget_ids.monster(event.monster.column), text, theme.ARCANE


STYLES = EventStyles[LichTable]()
row = STYLES.add
row(ev.WaveSummoned, 1.1, "turn")
row(ev.RoundBegan, 0.7, "dice")
row(ev.ArmourHit, 0.5, "strike", _hit_word)
row(ev.ArmourDisenchanted, 0.5, "magic")
row(ev.MonsterDefeated, 0.55, "kill")
row(ev.MonsterRevived, 0.8, "magic", lambda e, _: _over(e, "Rises again!"))
row(ev.DiceRolled, 0.7, "dice")
row(ev.DieTurned, 0.4, "step")
row(ev.DieCopied, 0.4, "magic")
row(ev.Guarded, 0, "block", lambda e, _: (HEALTH, f"Guard {e.guard}", theme.SKY))
row(ev.MonsterPinned, 0.3, "block")
row(ev.Healed, 0.5, lambda e: "gain" if e.gained else None, _healing_word)
row(ev.DiceReserved, lambda e, _: 0.25 if e.kept else 0, lambda e: "step" if e.kept else None)
row(ev.MonsterAttacked, 0.4, lambda e: "strike" if e.damage else "block", _attack_word)
row(ev.ArmourRepaired, 0.45, "card", lambda e, _: _over(e, f"Repairs {e.damage}"))
row(ev.ArmourRegenerated, 0.45, "card", lambda e, _: _over(e, "Regenerates"))
row(ev.Overrun, 1.2, "kill")
row(ev.WaveCleared, 1.0, "gain")
row(ev.LootDrawn, 0.9, "card")
row(ev.LootTaken, 0.6, "card")
row(ev.HealingRolled, 1.0, "dice")
row(ev.ArmourEnchanted, 0.5, "magic")
row(ev.ServantRaised, 0.8, "magic")
row(ev.CursesTurned, 0.6, "magic")
row(ev.CurseLifted, 0.5, "gain")
row(ev.Hurt, 0.4, "strike", lambda e, _: (HEALTH, f"−{e.lost}", theme.GOLD))
row(ev.ItemsOffered, 0.9, "card")
row(Ended, 0.7)
STYLES.add_instant(ev.ItemUsed, ev.DieDiscarded, ev.ItemsRecharged, ev.LootReturned, ev.Triggered)
