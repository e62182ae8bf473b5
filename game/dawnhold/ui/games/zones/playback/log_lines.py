"""Puts events into words. No line names a drawn card, since both players read them."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from dawnhold.engine.contract import Ended, Event
from dawnhold.engine.text import count, listed
from dawnhold.games.zones import events as ev
from dawnhold.games.zones.board.geometry import Board
from dawnhold.games.zones.cards.wording import stat_name
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.view.view import View
from dawnhold.ui.games.zones.style import SEAT_COLOURS, STATUSES
from dawnhold.ui.table.chronicle import Entry
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import Rich, Span, strong

_MOVES = {"move": "moves", "push": "is pushed", "swap": "swaps"}
_STATUS_CHANGES = {
    "gained": " suffers ",
    "renewed": " again suffers ",
    "shrugged off": " shrugs off ",
    "ended": " is rid of ",
}


def name_of(unit: Unit) -> Span:
    return strong(unit.card, SEAT_COLOURS[unit.seat])


def in_both_decks(view: View) -> set[str]:
    ours, theirs = ({*deck.leaders, *deck.cards} for deck in view.options.deck)
    return ours & theirs


@dataclass(frozen=True)
class Narrator:
    names: Sequence[str]
    board: Board
    twins: Container[str]
    """Either player may have these cards in play, so a line names their owner."""

    def tell(self, event: Event) -> Entry | None:
        match event:
            case ev.TurnBegan():
                return Entry(f"Turn {event.turn}: {self.names[event.seat]}", heading=True)
            case ev.Rolled():
                verdict = strong("critical", theme.GOLD) if event.critical else "not critical"
                return Entry((f"Luck {event.luck}: ", verdict), (event.face,))
            case Ended():
                return Entry(f"{self.names[event.outcome.winners[0]]} wins", heading=True)
        text = self._action_phrase(event) or self._effect(event) or self._cards(event)
        return Entry(text) if text else None

    def _action_phrase(self, event: Event) -> Rich | None:
        label = self.board.label
        match event:
            case ev.FirstChosen():
                return self._player(event.seat), " goes first"
            case ev.Arrived():
                return *self._owned(event.unit), f" arrives at {label(event.unit.at)}"
            case ev.Moved():
                return name_of(event.unit), f" {_MOVES[event.how]} to {label(event.unit.at)}"
            case ev.Attacked():
                foe = self._owned(event.foe) if event.foe else (label(event.target),)
                return name_of(event.unit), " attacks ", *foe
            case ev.Played():
                source = " from the Discard Pile" if event.origin == "discards" else ""
                return name_of(event.unit), " plays ", strong(event.card), source
            case ev.PowerUsed():
                own = event.card == event.unit.card
                return name_of(event.unit), " uses ", strong("its Power" if own else event.card)
            case ev.Triggered():
                ability = strong("ability" if event.card == event.by.card else event.card)
                return name_of(event.by), "'s ", ability, " takes effect"
            case ev.Fortified():
                return strong(event.card), f" rises at {label(event.stack.at)}"
            case ev.FortificationBroke():
                return self._player(event.seat), "'s ", strong(event.card), " breaks"
            case ev.Fell():
                return *self._owned(event.fallen), strong(" falls", theme.EMBER)
        return None

    def _effect(self, event: Event) -> Rich | None:
        match event:
            case ev.Damaged():
                causes = {"attack": "", "empty Deck": " from an empty Deck"}
                cause = causes.get(event.cause, f" from {event.cause}")
                resisted = f" ({event.resisted}\u00a0resisted)" if event.resisted else ""
                amount = strong(event.amount, theme.EMBER)
                return *self._owned(event.unit), " takes ", amount, cause, resisted
            case ev.Healed():
                return name_of(event.unit), " heals ", strong(event.amount, theme.SOUL)
            case ev.StatusChanged() if event.change in _STATUS_CHANGES:
                status = strong(event.status, STATUSES[event.status][1])
                return name_of(event.unit), _STATUS_CHANGES[event.change], status
            case ev.Boosted():
                boost = strong(f"+{event.amount} {stat_name(event.stat)}", theme.SOUL)
                return name_of(event.unit), " has ", boost, " this turn"
            case ev.Readied():
                return name_of(event.unit), f" can {event.what} again"
            case ev.Equipped():
                return name_of(event.unit), " takes up ", strong(event.card)
            case ev.EquipmentBroke():
                return name_of(event.unit), "'s ", strong(event.card), " breaks"
        return None

    def _cards(self, event: Event) -> Rich | None:
        if not isinstance(event, ev.PileEvent):
            return None
        player = self._player(event.piles.seat)
        match event:
            case ev.Drew():
                return player, f" draws {count(event.count, 'card')}"
            case ev.ShuffledBack():
                return player, " shuffles their hand back"
            case ev.Milled(cause="Cost"):
                return player, f" pays with {listed(event.cards)}"
            case ev.Milled():
                return player, f" loses {listed(event.cards)} to {event.cause}"
            case ev.Discarded(origin="hand"):
                return player, f" discards {listed(event.cards)}"
            case ev.Removed(origin="discards"):
                return f"Hex removes {listed(event.cards)} from the game"
        return None

    def _player(self, seat: int) -> Span:
        return strong(self.names[seat], SEAT_COLOURS[seat])

    def _owned(self, unit: Unit) -> tuple[str, Span]:
        return f"{self.names[unit.seat]}'s " * (unit.card in self.twins), name_of(unit)
