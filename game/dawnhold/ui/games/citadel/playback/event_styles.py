"""How each event is shown: its seconds, its sound, and the word that rises from it."""

from dawnhold.engine.contract import Ended
from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.board.geometry import Banner
from dawnhold.ui.games.citadel import last_turn
from dawnhold.ui.games.citadel.style import VENOM
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.duel.act import Part
from dawnhold.ui.table.playback import EventStyles, Word
from dawnhold.ui.table.staging import signed
from dawnhold.ui.toolkit import theme


def _poison_word(event: ev.PoisonChanged, _: CitadelTable) -> Word:
    return (event.who, "Poisoned", VENOM) if event.poisoned else (event.who, "Cured", theme.SOUL)


def _trap_word(trap: ev.TrapSprung, _: CitadelTable) -> Word | None:
    return (trap.victim, f"{trap.card} cleared", theme.SOUL) if trap.harmless else None


def _points_word(event: ev.Scored, table: CitadelTable) -> Word | None:
    """Word the points, unless they are seen flying to the score."""
    place = event.cause.middle if isinstance(event.cause, Banner) else event.cause
    return None if table.playback.speed else (place, f"+{event.points} points", theme.GOLD)


def _use_word(use: ev.Used, table: CitadelTable) -> Word | None:
    """Name the player's own ability, for which no card is shown, unless its boon will."""
    power = table.view.rules.powers.get(use.card)
    own = use.who.seat == table.viewing_seat and use.card not in table.view.rules.support
    return (use.who, use.card, theme.ARCANE) if own and power and not power.grant else None


def _hold_word(event: ev.HoldChanged, _: CitadelTable) -> Word | None:
    return None if event.held is None else (event.who, "Capturing", theme.GOLD)


STYLES = EventStyles[CitadelTable]()
row = STYLES.add
row(ev.Deployed, lambda e, _: 0.15 if e.at else 0, "step")
row(ev.Revealed, 1.6, "magic")
row(ev.CoinTossed, 2.0)
row(ev.BannersRaised, 2.6, "omen")
row(ev.TurnBegan, lambda _, table: 1.8 if last_turn.is_due(table) else 0.7, "turn")
row(ev.BannerContested, 0.5, word=lambda e, _: (e.banner.middle, "Contested", theme.TEXT))
row(ev.StridesRolled, 0.7, "dice")
row(
    ev.Moved,
    lambda e, _: 0.7 if e.blinked else 0.12 + 0.07 * len(e.path),
    lambda e: "shadow" if e.blinked else "step",
)
row(ev.AttackRolled, 0.65, "dice")
row(Ended, 0.5)
row(Part, lambda e, _: e.seconds)
# These take no time of their own, since the script shows each as an act lands.
row(ev.Hurt, word=lambda e, _: (e.who, *signed(-e.amount)))
row(ev.Healed, word=lambda e, _: (e.who, *signed(e.amount)))
row(ev.PoisonChanged, word=_poison_word)
row(ev.Scored, word=_points_word)
row(ev.BannerTaken, word=lambda e, _: (e.banner.middle, "Banner taken", theme.GOLD))
row(ev.HoldChanged, word=_hold_word)
row(ev.Used, word=_use_word)
row(ev.Equipped, word=lambda e, _: (e.who, e.weapon, theme.TEXT))
row(ev.Bestowed, word=lambda e, _: (e.who, e.ability, theme.GOLD))
row(ev.SpiritCalled, word=lambda e, _: (e.who, e.spirit, theme.ARCANE))
row(ev.BoonChanged, word=lambda e, _: (e.who, e.card, theme.TEXT) if e.change == "began" else None)
row(ev.TrapSprung, word=_trap_word)
STYLES.add_instant(ev.DeploymentBegan, ev.SummonChanged, ev.TrapSet, ev.TrapMissed, ev.Fell)
