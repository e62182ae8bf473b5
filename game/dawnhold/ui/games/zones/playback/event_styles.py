"""Gives each event its seconds, its sound, and the word that rises from it."""

from dawnhold.engine.contract import Ended
from dawnhold.games.zones import events as ev
from dawnhold.games.zones.cards.models import Stats
from dawnhold.games.zones.cards.wording import stat_name, stats_text
from dawnhold.games.zones.pieces import Unit
from dawnhold.ui.games.zones.style import STATUSES
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.duel.act import Part
from dawnhold.ui.table.playback import EventStyles, Word
from dawnhold.ui.table.staging import signed
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.sound import Effect

_MOVE_SOUNDS: dict[str, Effect] = {"move": "step", "push": "shove", "swap": "magic"}


def _text_name(unit: Unit, card: str, own: str) -> str:
    """Return the name of the equipment that is at work, or `own` if it is the unit itself."""
    return own if card == unit.card else card


def _damage_word(event: ev.Damaged, table: ZonesTable) -> Word | None:
    """Word the damage. A blow that does none says so itself, unless animation is off."""
    if event.amount:
        return event.unit.at, *signed(-event.amount)
    return None if table.playback.speed else (event.unit.at, "Blocked", theme.STEEL)


def _move_word(move: ev.Moved, _: ZonesTable) -> Word | None:
    return (move.unit.at, "Pushed", theme.GOLD) if move.how == "push" else None


def _totals_word(event: ev.TotalsChanged, table: ZonesTable) -> Word | None:
    """Word what a unit gains, as from a Weapon or a Fortification."""
    unit = table.display.units[event.unit.id]
    gains = Stats(*(now - was for now, was in zip(event.unit.totals, unit.totals, strict=True)))
    return (
        (event.unit.at, stats_text(gains), theme.SOUL)
        if sum(gains) > 0 and not unit.boosts
        else None
    )


def _status_word(event: ev.StatusChanged, _: ZonesTable) -> Word | None:
    if event.change in ("gained", "renewed"):
        return event.unit.at, event.status, STATUSES[event.status][1]
    return (event.unit.at, "Immune", theme.MUTED) if event.change == "shrugged off" else None


def _boost_word(event: ev.Boosted, _: ZonesTable) -> Word:
    return event.unit.at, f"+{event.amount} {stat_name(event.stat)}", theme.SOUL


STYLES = EventStyles[ZonesTable]()
row = STYLES.add
row(ev.FirstChosen, 1.1)
row(ev.TurnBegan, 0.8, "turn")
row(ev.Drew, 0.4, "card")
row(ev.ShuffledBack, 0.3, "card")
row(ev.Milled, 0.35, "card")
row(ev.Attached, 0.2, "card")
row(ev.Arrived, 0.5, "summon")
row(ev.Moved, lambda e, _: 0.2 + 0.14 * len(e.path), lambda e: _MOVE_SOUNDS[e.how], _move_word)
row(ev.Attacked, 0.15)
row(ev.Rolled, 0.55, "dice")
row(ev.Fortified, 0.55, "smash", lambda e, _: (e.stack.at, e.card, theme.TEXT))
row(Part, lambda e, _: e.seconds)
# These take no time of their own, since the script shows each with an act.
row(ev.PowerUsed, word=lambda e, _: (e.unit.at, _text_name(e.unit, e.card, "Power"), theme.ARCANE))
row(ev.Triggered, word=lambda e, _: (e.by.at, _text_name(e.by, e.card, "Ability"), theme.ARCANE))
row(ev.Damaged, word=_damage_word)
row(ev.Healed, word=lambda e, _: (e.unit.at, *signed(e.amount)))
row(ev.StatusChanged, word=_status_word)
row(ev.Boosted, word=_boost_word)
row(ev.Readied, word=lambda e, _: (e.unit.at, f"Can {e.what} again", theme.SOUL))
row(ev.Equipped, word=lambda e, _: (e.unit.at, e.card, theme.GOLD))
row(ev.TotalsChanged, word=_totals_word)
row(ev.EquipmentBroke, word=lambda e, _: (e.unit.at, f"{e.card} breaks", theme.EMBER))
row(ev.FortificationBroke, word=lambda e, _: (e.at, f"{e.card} breaks", theme.EMBER))
STYLES.add_instant(ev.ControlPassed, ev.Discarded, ev.Removed, ev.Played, ev.Fell, Ended)
