"""Each event has a row here with its seconds, its sound, and the word that rises from it."""

from functools import partial

from dawnhold.engine.cards import Look, default_look
from dawnhold.engine.contract import Ended, Event
from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.pieces import Die, Monster
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.playback.log_lines import why_no_loot
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.games.lich.widget_ids import HEALTH
from dawnhold.ui.table.playback import EventStyles, Playback, Word
from dawnhold.ui.table.staging import IMPACT, LOOKS, RELEASE, signed
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.sound import Effect

KILL, LICH_BURSTS = 0.22, 0.55
"""A monster bursts when the first of these shares of its fall has passed, and the Lich later."""
ENTRANCE = 0.7
"""The Lich's title card takes this share of his entrance."""


def look_of(table: LichTable, attacker: Monster | str) -> Look:
    """Return the look of a monster's attack, or that of the card with this name."""
    if isinstance(attacker, Monster):
        return table.view.monster_card(attacker).look or default_look(1, monster=True)
    item = table.view.rules.items.get(attacker)
    return (item and item.look) or default_look(1)


def raised_at(wave: ev.WaveSummoned, column: int) -> float:
    """Return the share of a summoning after which a column stands."""
    return ENTRANCE - 0.04 + 0.04 * column if wave.wave > WAVES else 0.36 + 0.1 * column


class LichPlayback(Playback[LichTable]):
    longest = 8.0

    def raise_word(self, event: Event, place: object, text: str, colour: str) -> None:
        """Take away the place's last word, and raise the new one once any blow has landed."""
        if self.speed:
            self.floaters = [each for each in self.floaters if each.place != place]
            self.at(IMPACT, partial(super().raise_word, event, place, text, colour))

    def on_begin(self, event: Event) -> None:
        table = self.table
        match event:
            case ev.MonsterAttacked(monster):
                self.sound_at(RELEASE, LOOKS[look_of(table, monster)].sound)
                self.sound_at(IMPACT, "hit" if event.damage else "block")
            case ev.ArmourHit(_, armour, by):
                if not isinstance(by, Die):
                    self.sound_at(RELEASE, LOOKS[look_of(table, by)].sound)
                dent: Effect = "armour" if armour.durable else "strike"
                self.sound_at(IMPACT, dent if armour.left else "hit")
            case ev.MonsterDefeated(monster) if not monster.is_lich:
                self.sound_at(KILL, "burst")
            case ev.Hurt():
                self.sound_at(IMPACT, "strike")
            case ev.WaveCleared() if table.traces.dawn:
                table.app.sound.play("holy")
            case ev.LootDrawn() if not any(event.items):
                table.notify(why_no_loot(table.view.rules, event.cards))


def _fall_seconds(fall: ev.MonsterDefeated, table: LichTable) -> float:
    """Return the length of a fall. Servants that fall with the Lich go quickly."""
    with_him = any(each.is_lich for each in table.traces.fallen.values())
    return 2.8 if fall.monster.is_lich else 0.35 if with_him else 0.76


def _hit_word(hit: ev.ArmourHit, _: LichTable) -> Word | None:
    place = widget_ids.armour(hit.monster.column, hit.armour.slot)
    text = "Hit" if hit.armour.durable else f"−{hit.damage}"
    return (place, text, theme.WHITE) if hit.armour.left else None


def _attack_word(blow: ev.MonsterAttacked, _: LichTable) -> Word:
    return (HEALTH, *signed(-blow.damage)) if blow.damage else (HEALTH, "Blocked", theme.SKY)


def _healing_word(event: ev.Healed, _: LichTable) -> Word | None:
    return (HEALTH, *signed(event.gained)) if event.gained else None


def _lifting_word(event: ev.CurseLifted, table: LichTable) -> Word | None:
    hit = table.traces.last_hit
    place = widget_ids.monster(hit.monster.column) if hit else None
    return place, f"{event.name} is lifted", theme.SOUL


def _over(event: ev.ArmourRepaired | ev.ArmourRegenerated | ev.MonsterRevived, text: str) -> Word:
    return widget_ids.monster(event.monster.column), text, theme.ARCANE


STYLES = EventStyles[LichTable]()
row = STYLES.add
row(
    ev.WaveSummoned,
    lambda e, _: 3.2 if e.wave > WAVES else 1.9,
    lambda e: "omen" if e.wave > WAVES else "summon",
)
row(ev.RoundBegan, 0.7, "dice")
row(ev.ArmourHit, lambda e, _: 0.56 if isinstance(e.by, Die) else 0.65, "step", _hit_word)
row(ev.ArmourDisenchanted, 0.6, "magic")
row(ev.ArmourEnchanted, 0.6, "magic")
row(ev.MonsterDefeated, _fall_seconds, lambda e: "boss_death" if e.monster.is_lich else "kill")
row(ev.MonsterRevived, 0.8, "magic", lambda e, _: _over(e, "Rises again!"))
row(ev.ServantRaised, 1.0, "summon")
row(ev.CursesTurned, 0.8, "shadow")
row(ev.CurseLifted, 0.6, "gain", _lifting_word)
row(ev.DiceRolled, 0.7, "dice")
row(ev.DieTurned, 0.45, "step")
row(ev.DieCopied, 0.45, "magic")
row(ev.DieDiscarded, 0.35)
row(ev.Guarded, 0.45, "block", lambda e, _: (HEALTH, f"Guard {e.guard}", theme.SKY))
row(ev.MonsterPinned, 0.6, "thrust")
row(ev.Healed, 0.55, lambda e: "gain" if e.gained else None, _healing_word)
row(ev.Hurt, 0.5, None, lambda e, _: (HEALTH, f"−{e.lost}", theme.EMBER))
row(ev.DiceReserved, lambda e, _: 0.25 if e.kept else 0, lambda e: "step" if e.kept else None)
row(ev.MonsterAttacked, 0.7, None, _attack_word)
row(ev.ArmourRepaired, 0.45, "card", lambda e, _: _over(e, f"Repairs {e.damage}"))
row(ev.ArmourRegenerated, 0.5, "card", lambda e, _: _over(e, "Regenerates"))
row(ev.Overrun, 1.2, "kill")
row(ev.WaveCleared, lambda e, table: 3.0 if e.wave == table.view.fights else 1.0, "gain")
row(ev.LootDrawn, lambda e, _: 0.9 if any(e.items) else 2.0, "card")
row(ev.ItemsOffered, 0.3, "card")
row(ev.LootTaken, 0.6, "card")
row(ev.HealingRolled, 1.0, "dice")
row(Ended, 0.7)
STYLES.add_instant(ev.ItemUsed, ev.ItemsRecharged, ev.LootReturned, ev.Triggered)
