"""Gives each event its seconds, its sound, and the word that rises from it."""

from dawnhold.engine.contract import Ended, Event
from dawnhold.games.zones import events as ev
from dawnhold.games.zones.cards.wording import stat_name
from dawnhold.ui.games.zones.style import STATUSES
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.playback import EventStyles, Playback, Word
from dawnhold.ui.toolkit import theme


class ZonesPlayback(Playback[ZonesTable]):
    def raise_word(self, event: Event, place: object, text: str, colour: str) -> None:
        """Raise only damage when animation is off, or every word would rise at once."""
        if self.speed or isinstance(event, ev.Damaged):
            super().raise_word(event, place, text, colour)


def _play_seconds(play: ev.Played, table: ZonesTable) -> float:
    """Give the player time to read a card that they did not choose."""
    return 0.4 if play.unit.seat == table.viewing_seat and not play.by_effect else 1.5


def _damage_word(event: ev.Damaged, table: ZonesTable) -> Word | None:
    """Word the damage, unless an animated burst shows it."""
    if not event.amount:
        return event.unit.at, "Resisted" if event.resisted else "No damage", theme.MUTED
    return None if table.playback.speed else (event.unit.at, f"−{event.amount}", theme.EMBER)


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
row(ev.Played, _play_seconds, "card")
row(ev.Attached, 0.2, "card")
row(ev.PowerUsed, 0.6, "magic", lambda e, _: (e.unit.at, "Power", theme.ARCANE))
row(ev.Triggered, 0.45, word=lambda e, _: (e.by.at, e.card, theme.ARCANE))
row(ev.Arrived, 0.35, "step")
row(ev.Moved, lambda e, _: 0.14 + 0.14 * len(e.path), "step")
row(ev.Attacked, 0.35)
row(ev.Rolled, 0.6, "dice")
row(ev.Damaged, 0.55, lambda e: "hit" if e.amount else "block", _damage_word)
row(ev.Healed, 0.35, "gain", lambda e, _: (e.unit.at, f"+{e.amount}", theme.SOUL))
row(ev.StatusChanged, lambda e, _: 0 if e.change in ("aged", "ended") else 0.4, word=_status_word)
row(ev.Boosted, 0.35, word=_boost_word)
row(ev.Readied, 0.35, word=lambda e, _: (e.unit.at, f"Can {e.what} again", theme.SOUL))
row(ev.Equipped, 0.35, word=lambda e, _: (e.unit.at, e.card, theme.GOLD))
row(ev.EquipmentBroke, 0.5, "block", lambda e, _: (e.unit.at, f"{e.card} breaks", theme.EMBER))
row(ev.Fell, 0.55, "kill")
row(ev.Fortified, 0.35, "step")
row(ev.FortificationBroke, 0.5, "block", lambda e, _: (e.at, f"{e.card} breaks", theme.EMBER))
STYLES.add_instant(ev.ControlPassed, ev.Discarded, ev.Removed, ev.TotalsChanged, Ended)
