"""The view holds all that one seat may see, and answers a table's questions about the rules."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import cached
from dawnhold.engine.contract import Action
from dawnhold.engine.view import SeatView
from dawnhold.games.zones.actions import Attack, Move, Play, Use
from dawnhold.games.zones.board.geometry import Path, path_to
from dawnhold.games.zones.cards.effect_types import Draw, Mill, Status
from dawnhold.games.zones.cards.models import AIDS, Face, Stats
from dawnhold.games.zones.events import Piles
from dawnhold.games.zones.pieces import Stack, Unit, unit_name
from dawnhold.games.zones.rules import combat, legal_plays, movement, piles, refusals, totals, turns
from dawnhold.games.zones.rules.equipment import AttachCard, BreakEquipment
from dawnhold.games.zones.rules.fortifications import BreakFortification
from dawnhold.games.zones.rules.opening import Mulligan, TakeSides
from dawnhold.games.zones.rules.playing import ExtraPlay
from dawnhold.games.zones.rules.statuses import RemoveDiscard
from dawnhold.games.zones.state import Zones, find, in_reach, units_of
from dawnhold.games.zones.view.danger import Danger, dangers, exhaustion, threatened
from dawnhold.games.zones.view.forecast import Forecast, forecast
from dawnhold.games.zones.view.odds import endings_of, odds_of, options

Asking = Literal["sides", "mulligan", "turn", "extra play", "attach", "break", "remove", "discard"]
_ASKING: dict[type, Asking] = {
    TakeSides: "sides",
    Mulligan: "mulligan",
    turns.Main: "turn",
    ExtraPlay: "extra play",
    AttachCard: "attach",
    BreakEquipment: "break",
    BreakFortification: "break",
    RemoveDiscard: "remove",
    turns.DiscardDown: "discard",
}


@dataclass(frozen=True, slots=True)
class SideView:
    piles: Piles
    discards: tuple[str, ...]
    """The oldest discard comes first."""
    removed: tuple[str, ...]
    unseen: Counter[str]
    """This counts the viewer's own Deck, or the opponent's Deck and hand together."""
    stack: Stack | None
    aura: tuple[Cell, ...]
    item_played: bool


@dataclass(frozen=True, slots=True)
class Power:
    card: Face
    aims: Mapping[Cell | None, Use]
    why_not: str | None


@dataclass(frozen=True, slots=True)
class TurnEnd:
    """Describes what ending the turn now would lead to."""

    discards: int
    exhaustion: int
    """The viewer's Character takes this damage at its next draw, with the Deck as it is."""
    their_exhaustion: int
    ending: tuple[tuple[str, Status], ...]
    """These statuses wear off, each with its unit."""
    good_left: tuple[Action, ...]
    """These safe ways to do damage would go to waste. A `Move` here leads to an attack."""


@dataclass(frozen=True, slots=True)
class MoveForecast:
    """Describes how a unit would stand after a move."""

    targets: tuple[str, ...]
    """These enemy units would be in its reach."""
    danger: Danger | None


class View(SeatView[Zones]):
    WAIT = "Your opponent is deciding."

    def __init__(self, masked: Zones, seat: int) -> None:
        super().__init__(masked, seat)
        self.rules, self.board, self.options = masked.rules, masked.board, masked.options
        self.turn, self.active = masked.turn, masked.active
        self.units = {unit.id: unit for unit in masked.units}
        self.hand = tuple(masked.sides[seat].hand)
        self._step = masked.steps[-1] if self.prompt and self.prompt.seat == seat else None
        self.asking = _ASKING[type(self._step)] if self._step else None
        """This is the kind of decision, or None unless the decision is this seat's."""

    @cached_property
    def sides(self) -> tuple[SideView, SideView]:
        return self._side(0), self._side(1)

    @property
    def playing_from(self) -> Literal["hand", "discards"]:
        return self._step.pile if isinstance(self._step, ExtraPlay) else "hand"

    @cached()
    def forecast(self, action: Action) -> Forecast:
        """Return the exact odds of a legal action, short of the next turn. See `turn_end` too."""
        return forecast(self._state, action)

    def warning(self, action: Action) -> str | None:
        """Return a warning if a legal action may cost this seat a unit or the game."""
        return self.forecast(action).warning(self.seat)

    def is_futile(self, action: Action) -> bool:
        """Return whether an attack, a Power, an Action or an Item is sure to achieve nothing."""
        if isinstance(action, Play | Use):
            card = self.rules.faces[action.card]
            on_cards = any(isinstance(effect, Draw | Mill) for effect in card.effects)
            if on_cards or (isinstance(action, Play) and card.kind not in AIDS):
                return False
        elif not isinstance(action, Attack):
            return False
        return not any(r.changes_board or r.triggered for r in self.forecast(action).results)

    def ends_turn(self, action: Action) -> bool:
        """Return whether an action leaves nothing to do, so that the turn ends by itself."""
        if any(r.drawn or r.winner is not None for r in self.forecast(action).results):
            return False
        endings = endings_of(self._state, action)
        return self.commits(action) and all(len(options(it)) == 1 for _, it in endings)

    def exhaustion(self, spent: int) -> int:
        """Return the damage of your next draw, once so many more cards have left your Deck."""
        return exhaustion(self._state, self.seat, spent)

    @cached_property
    def dangers(self) -> dict[str, Danger]:
        """This is the danger to each of the seat's units that is in any, if the turn ended now."""
        ours = units_of(self._state, self.seat)
        return dangers(self._state, ours) if self.asking == "turn" else {}

    def name(self, unit: str, seat: int | None = None) -> str:
        """Return what a seat, or else this one, calls a unit so as to tell it from any other."""
        speaker = self.seat if seat is None else seat
        return unit_name(self.units[unit], self.units.values(), self.board, speaker)

    def unit_at(self, zone: Cell) -> Unit | None:
        return next((unit for unit in self.units.values() if unit.at == zone), None)

    def breakdown(self, unit_id: str) -> dict[str, list[tuple[str, int]]]:
        """Return, for each stat, the sources that add up to a unit's total."""
        unit = self.units[unit_id]
        bonuses = list(totals.bonuses(self._state, unit, self.sides[unit.seat].aura))
        lines = {}
        for n, stat in enumerate(Stats._fields):
            lines[stat] = [(source, stats[n]) for source, stats in bonuses if stats[n]]
            if (total := sum(amount for _, amount in lines[stat])) < 0:
                lines[stat].append(("No stat goes below 0", -total))
        return lines

    def reach(self, unit: str) -> dict[Cell, Path]:
        """Return the zones that any unit reaches, with the path to each."""
        reach = in_reach(self._state, self.units[unit])
        return {zone: path_to(reach, zone) for zone in reach}

    def threat(self, unit_id: str) -> set[Cell]:
        """Return the zones that a unit could attack next turn, with all others standing still."""
        unit = self.units[unit_id]
        tolls = self.sides[unit.seat].piles.deck - self.rules.numbers.draw
        if unit.has("Poison") and unit.seat != self.active and tolls < 2:
            return set(self.reach(unit_id)) if tolls > 0 else set()  # it cannot pay for both
        return threatened(self._state, unit)

    def moves(self, unit: str) -> dict[Cell, Move]:
        return {a.to: a for a in self.legal if isinstance(a, Move) and a.unit == unit}

    def route(self, move: Move) -> Path:
        return movement.destinations(self._state, self.units[move.unit])[move.to]

    def move_forecast(self, move: Move) -> MoveForecast | None:
        """Return how a unit would stand after a move, or None if it would not survive."""
        state = odds_of(self._state, [move]).likeliest
        if not (unit := find(state, move.unit)) or not unit.health:
            return None
        foes, reach = units_of(state, 1 - unit.seat), in_reach(state, unit)
        targets = tuple(foe.id for foe in foes if foe.at in reach)
        return MoveForecast(targets, dangers(state, [unit]).get(unit.id))

    def attacks(self, unit: str) -> dict[Cell, Attack]:
        return {a.target: a for a in self.legal if isinstance(a, Attack) and a.unit == unit}

    def plays(self, card: str) -> dict[str, dict[Cell | None, Play]]:
        """Return the units that can play a card, each with its targets. None means no target."""
        found: dict[str, dict[Cell | None, Play]] = {}
        for action in self.legal:
            if isinstance(action, Play) and action.card == card:
                found.setdefault(action.unit, {})[action.target] = action
        return found

    def powers(self, unit_id: str) -> list[Power]:
        unit = self.units[unit_id]
        uses = [a for a in self.legal if isinstance(a, Use) and a.unit == unit_id]
        return [
            Power(
                card,
                {use.target: use for use in uses if use.card == card.name},
                self._why_idle(unit) or refusals.why_not_use(self._state, unit, card),
            )
            for card in legal_plays.powers(self._state, unit)
        ]

    def why_not_play(self, card: str, unit: str | None = None) -> str | None:
        """Return why a unit cannot play a card in hand, or without a unit, why none can."""
        able, face = self.plays(card), self.rules.faces[card]
        if unit in able or (able and unit is None):
            return None
        if isinstance(self._step, ExtraPlay) and self.playing_from == "hand":
            reason = legal_plays.why_not_extra_play(self._state, self.seat, face, self._step.kinds)
            return reason or self._not_now()
        if self.asking != "turn":
            return self._not_now()
        ours = [self.units[unit]] if unit else units_of(self._state, self.seat)
        free = [each for each in ours if not legal_plays.why_no_play_left(each)]
        if not free and unit is None:
            return "None of your units can play another card this turn."
        tried = free or ours
        reasons = [self._why_idle(u) or refusals.why_not_play(self._state, u, face) for u in tried]
        return reasons[0] if len(set(reasons)) == 1 else f"No unit can play it now. {reasons[0]}"

    @cached_property
    def turn_end(self) -> TurnEnd:
        state = self._state
        ours = units_of(state, self.seat)
        return TurnEnd(
            turns.over_the_limit(state, self.seat),
            exhaustion(state, self.seat),
            exhaustion(state, 1 - self.seat),
            tuple((u.id, each.status) for u in ours for each in u.statuses if each.turns == 1),
            tuple(filter(self._is_good, self.legal)) if self.asking == "turn" else (),
        )

    def _is_good(self, action: Action) -> bool:
        if isinstance(action, Move):
            return self._leads_to_attack(action)
        return isinstance(action, Attack | Use) and self._does_harm(action)

    def _does_harm(self, action: Attack | Use) -> bool:
        odds = self.forecast(action)
        breaks = any(result.broken or result.choice for result in odds.results)
        harm = odds.harms(1 - self.seat) or (isinstance(action, Attack) and breaks)
        return harm and not self.warning(action)

    def _leads_to_attack(self, move: Move) -> bool:
        """Return whether a move opens a safe attack. The Character's moves never count."""
        unit = self.units[move.unit]
        if (
            unit.kind == "Character"
            or combat.why_cannot_attack(self._state, unit)
            or self.warning(move)
        ):
            return False
        state = self._state.copy()
        state.apply(move)
        after = View(state, self.seat)
        return after.turn == self.turn and any(
            after._does_harm(attack) for attack in after.attacks(unit.id).values()
        )

    def _not_now(self) -> str:
        if not self.prompt:
            return "The game is over."
        return self._wait or self.prompt.question

    def _why_idle(self, unit: Unit) -> str | None:
        if unit.seat != self.seat:
            return f"{unit.card} is your opponent's."
        return None if self.asking == "turn" else self._not_now()

    def _side(self, seat: int) -> SideView:
        side = self._state.sides[seat]
        hidden = side.deck.cards if seat == self.seat else side.deck.cards + side.hand
        return SideView(
            piles.piles(self._state, seat),
            tuple(side.deck.discards),
            side.removed,
            Counter(sorted(hidden)),
            side.stack,
            tuple(totals.aura(self._state, seat)),
            side.item_played,
        )
