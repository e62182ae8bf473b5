"""In a turn a player draws, then moves, attacks and plays in any order, and then discards."""

from collections.abc import Callable
from functools import lru_cache, partial

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import tabled
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt, ends_undo
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.engine.text import count
from dawnhold.games.zones.actions import Attack, Discard, EndTurn, Move, Play, UnitAction, Use
from dawnhold.games.zones.events import Discarded, TurnBegan
from dawnhold.games.zones.rules import (
    combat,
    damage,
    legal_plays,
    movement,
    piles,
    playing,
    refusals,
    statuses,
)
from dawnhold.games.zones.rules.choices import Ask
from dawnhold.games.zones.rules.effects import Settle, triggers
from dawnhold.games.zones.rules.position_index import PositionIndex, among
from dawnhold.games.zones.rules.totals import bears_on_an_aura
from dawnhold.games.zones.state import Zones, filled, find, in_reach, units_of

_END, _SETTLE = EndTurn(), Settle()
_PROMPTS = [Prompt(seat, "Move, attack and play cards, or end the turn.") for seat in (0, 1)]


@tagged("zones.start-turn")
class StartTurn(Automatic[Zones]):
    seat: int

    def run(self, state: Zones, out: Events) -> None:
        state.active = self.seat
        state.turn += 1
        state.sides[self.seat].item_played = False
        state.units = [
            unit.but(moved=False, attacked=False, played=False, waiting=False)
            if unit.moved or unit.attacked or unit.played or unit.waiting
            else unit
            for unit in state.units
        ]
        out.append(TurnBegan(self.seat, state.turn, tuple(state.units)))
        waking = (s for unit in units_of(state, self.seat) for s in triggers(state, unit, "turn"))
        push_steps(state, *waking, GoOn())
        cards = state.rules.numbers.draw if state.turn > 1 else state.rules.numbers.first_draw
        if damage.draw_or_suffer(state, self.seat, cards, out):
            push_steps(state, Settle("an empty Deck"))


@tagged("zones.go-on")
class GoOn(Automatic[Zones]):
    """Continues the turn, or ends it once there is nothing left to do and nothing to undo."""

    def run(self, state: Zones, out: Events) -> None:
        if ends_undo(out) and not _can_act(state):
            end_turn(state, out)
        else:
            push_steps(state, _MAIN)


@tagged("zones.main")
class Main(Decision[Zones]):
    """Asks the turn player for the next action."""

    def prompt(self, state: Zones) -> Prompt:
        return _PROMPTS[state.active]

    def options(self, state: Zones) -> list[Action]:
        found = choices(state)
        found.append(_END)
        return found

    def refusal(self, state: Zones, action: Action) -> str | None:
        return refusals.why_not(state, action) if isinstance(action, UnitAction) else None

    def resolve(self, state: Zones, action: Action, out: Events) -> None:
        if not isinstance(action, UnitAction):
            end_turn(state, out)
            return
        unit = find(state, action.unit)
        assert unit
        push_steps(state, _GO_ON)
        match action:
            case Move():
                movement.move(state, unit, action.to, out)
                if bears_on_an_aura(state, unit.at, action.to):
                    push_steps(state, _SETTLE)
            case Attack():
                combat.attack(state, unit, action.target, out)
            case Play():
                playing.play_manually(state, unit, action, out)
            case Use():
                playing.use(state, unit, action, out)


_GO_ON, _MAIN = GoOn(), Main()


def choices(state: Zones) -> list[Action]:
    """Return the turn player's attacks, powers, plays and moves, unit by unit."""
    index, cards = PositionIndex(state, state.active), legal_plays.playable(state, state.active)
    found: list[Action] = []
    for unit in index.friends.values():
        # The flags are tested first, since wording a refusal that nobody reads is slow.
        may_attack = not (unit.attacked or combat.why_no_attack_left(state, unit))
        may_play = cards and not (unit.played or legal_plays.why_no_play_left(unit))
        reach = in_reach(state, unit, index.filled) if may_attack or may_play else {}
        if may_attack:
            zones = among(reach, index.enemies)
            if zones and not combat.why_cannot_attack(state, unit):
                found += map(_aimed(Attack, unit.id), zones)
            for power in legal_plays.powers(state, unit):
                found += legal_plays.uses(index, unit, reach, power)
        if may_play:
            found += legal_plays.plays(index, unit, reach, cards)
        if not (unit.moved or movement.why_cannot_move(state, unit)):
            found += map(_aimed(Move, unit.id), movement.open_zones(state, unit, index.filled))
    return found


@lru_cache(maxsize=256)
def _aimed(kind: type[Move | Attack], unit: str) -> Callable[[Cell], Action]:
    """Return a table of a unit's moves, or of its attacks, by their zone."""
    return tabled(partial(kind, unit), 256)


def _can_act(state: Zones) -> bool:
    """Return whether any unit can act. Moves are tried first, as they are the quickest to find."""
    taken = filled(state)
    for unit in units_of(state, state.active):
        if not movement.why_cannot_move(state, unit) and any(
            movement.open_zones(state, unit, taken)
        ):
            return True
    return bool(choices(state))


def end_turn(state: Zones, out: Events) -> None:
    push_steps(state, Ask(DiscardDown()), StartTurn(1 - state.active))
    if any(unit.boosts or unit.statuses for unit in state.units):
        state.units = [unit.but(boosts=()) if unit.boosts else unit for unit in state.units]
        statuses.age(state, state.active, out)
        push_steps(state, _SETTLE)


def over_the_limit(state: Zones, seat: int) -> int:
    return max(0, len(state.sides[seat].hand) - state.rules.numbers.hand_limit)


@tagged("zones.discard-down")
class DiscardDown(Decision[Zones]):
    def prompt(self, state: Zones) -> Prompt:
        extra = count(over_the_limit(state, state.active), "card")
        return Prompt(state.active, f"You hold {extra} too many. Which one goes?")

    def options(self, state: Zones) -> list[Action]:
        hand = state.sides[state.active].hand if over_the_limit(state, state.active) else []
        return [Discard(name) for name in dict.fromkeys(hand)]

    def resolve(self, state: Zones, action: Action, out: Events) -> None:
        assert isinstance(action, Discard)
        side = state.sides[state.active]
        side.hand.remove(action.card)
        side.deck.discard(action.card)
        out.append(Discarded(piles.piles(state, state.active), (action.card,), "hand"))
        push_steps(state, Ask(self))
