"""Hidden traps. The enemy sees one being set, so knows the squares on which it may lie."""

from collections.abc import Sequence
from dataclasses import replace

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.citadel.board.paths import Suspects
from dawnhold.games.citadel.cards.effect_types import SetTrap
from dawnhold.games.citadel.events import TrapMissed, TrapSet, TrapSprung
from dawnhold.games.citadel.rules.health import hurt, poison
from dawnhold.games.citadel.rules.stats import stats_of
from dawnhold.games.citadel.state import Champion, Citadel, Trap


def set_trap(state: Citadel, trap: Trap, out: Events) -> None:
    state.traps += (trap,)
    out.append(TrapSet(trap.seat, trap.card, trap.at, trap.among))


def suspects(state: Citadel, seat: int) -> Suspects:
    """Return the possible squares and the damage of each trap that this seat may meet."""
    found: Suspects = ()
    for trap in state.traps:
        if trap.seat != seat:
            found += ((trap.among, _trap_effect(state, trap).amount),)
    return found


def enemy_trap_at(state: Citadel, champion: Champion, square: Cell) -> Trap | None:
    """Return the enemy trap that a champion would spring on this square, if any."""
    for trap in state.traps:
        if trap.at == square and trap.seat != champion.seat:
            return trap
    return None


def spring(state: Citadel, trap: Trap, victim: Champion, out: Events) -> bool:
    """Use the trap up, and say whether it stops its victim."""
    harmless = "traps" in stats_of(state, victim).immune
    state.traps = tuple(each for each in state.traps if each is not trap)
    state.sides[trap.seat].discards += (trap.card,)
    out.append(TrapSprung(trap.seat, trap.card, trap.at, victim.who, harmless))
    if victim.at and not harmless:
        effect = _trap_effect(state, trap)
        hurt(state, victim, effect.amount, trap.card, out)
        if effect.poisons:
            poison(state, victim, out)
    return not harmless


def rule_out(state: Citadel, seat: int, crossed: Sequence[Cell], out: Events) -> None:
    """Remove the squares that a seat has crossed from where the enemy's traps may be."""
    for n, trap in enumerate(state.traps):
        if trap.seat != seat and not set(crossed).isdisjoint(trap.among):
            among = tuple(square for square in trap.among if square not in crossed)
            state.traps = (*state.traps[:n], replace(trap, among=among), *state.traps[n + 1 :])
            out.append(TrapMissed(trap.seat, trap.card, among))


def _trap_effect(state: Citadel, trap: Trap) -> SetTrap:
    effect = state.rules.powers[trap.card].trap
    assert effect
    return effect
