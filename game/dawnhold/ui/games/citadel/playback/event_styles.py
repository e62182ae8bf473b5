"""How each event is shown: its seconds, its sound, and the word that rises from it."""

from dawnhold.engine.contract import Ended, Event
from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.state import Who
from dawnhold.ui.games.citadel.style import VENOM
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.playback import EventStyles, Playback, Word
from dawnhold.ui.toolkit import theme


class CitadelPlayback(Playback[CitadelTable]):
    def raise_word(self, event: Event, place: object, text: str, colour: str) -> None:
        """Raise a champion's word from their square, or from where they have just fallen."""
        assert isinstance(place, Who)
        falls = (each for each in self.table.history(turns=1) if isinstance(each, ev.Fell))
        fell_on = (fall.at for fall in falls if fall.who == place)
        square = self.table.display.places.get(place) or next(fell_on, None)
        super().raise_word(event, square, text, colour)


def _hurt_word(hurt: ev.Hurt, _: CitadelTable) -> Word:
    cause = "" if hurt.cause == "Attack" else f" {hurt.cause}"
    return hurt.who, f"−{hurt.amount}{cause}", theme.EMBER


def _poison_word(event: ev.PoisonChanged, _: CitadelTable) -> Word:
    return (event.who, "Poisoned", VENOM) if event.poisoned else (event.who, "Cured", theme.SOUL)


def _trap_word(trap: ev.TrapSprung, _: CitadelTable) -> Word | None:
    return (trap.victim, f"{trap.card} cleared", theme.SOUL) if trap.harmless else None


def _hold_word(event: ev.HoldChanged, _: CitadelTable) -> Word | None:
    return None if event.held is None else (event.who, "Capturing", theme.GOLD)


STYLES = EventStyles[CitadelTable]()
row = STYLES.add
row(ev.Deployed, lambda e, _: 0.15 if e.at else 0, "step")
row(ev.Revealed, 1.6, "magic")
row(ev.CoinTossed, 2.0)
row(ev.TurnBegan, 0.7, "turn")
row(ev.StridesRolled, 0.7, "dice")
row(ev.Moved, lambda e, _: 0.4 if e.blinked else 0.08 + 0.06 * len(e.path), "step")
row(ev.AttackRolled, lambda e, _: 0.85 if e.hit else 1.15, "dice")
row(ev.Hurt, 0.35, "hit", _hurt_word)
row(ev.Healed, 0.25, "gain", lambda e, _: (e.who, f"+{e.amount}", theme.SOUL))
row(ev.PoisonChanged, 0.2, word=_poison_word)
row(ev.Fell, 0.5, "kill")
row(ev.Scored, word=lambda e, _: (e.cause, f"+{e.points} points", theme.GOLD))
row(ev.HoldChanged, 0.4, word=_hold_word)
row(ev.Used, lambda e, t: 0.3 if e.who.seat == t.viewing_seat else 1.2, "card")
row(ev.Equipped, word=lambda e, _: (e.who, e.weapon, theme.TEXT))
row(ev.Bestowed, 0.4, "magic", lambda e, _: (e.who, e.ability, theme.GOLD))
row(ev.SpiritCalled, 0.4, "magic", lambda e, _: (e.who, e.spirit, theme.ARCANE))
row(ev.BoonChanged, word=lambda e, _: (e.who, e.card, theme.SOUL) if e.change == "began" else None)
row(ev.TrapSprung, 0.6, "block", _trap_word)
row(Ended, 0.9)
STYLES.add_instant(ev.DeploymentBegan, ev.SummonChanged, ev.TrapSet, ev.TrapMissed)
