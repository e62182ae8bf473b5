"""Hidden traps. The enemy sees one being set, so knows the squares on which it may lie."""

from collections.abc import Sequence
from dataclasses import replace

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.citadel.events import TrapMissed, TrapSet, TrapSprung
from dawnhold.games.citadel.health import hurt, poison
from dawnhold.games.citadel.state import Champion, Citadel, Trap
from dawnhold.games.citadel.stats import stats_of
from dawnhold.games.citadel.verbs import SetTrap


def set_trap(state: Citadel, trap: Trap, out: Events) -> None:
    state.traps += (trap,)
    out.append(TrapSet(trap.seat, trap.card, trap.at, trap.among))


def suspects(state: Citadel, seat: int) -> dict[Cell, float]:
    """Where this seat may meet a trap, with each trap's damage shared among its squares."""
    shares: dict[Cell, float] = {}
    for trap in state.traps:
        if trap.seat != seat:
            for square in trap.among:
                shares[square] = shares.get(square, 0) + _bite(state, trap).amount / len(trap.among)
    return shares


def lying_for(state: Citadel, champion: Champion, square: Cell) -> Trap | None:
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
        bite = _bite(state, trap)
        hurt(state, victim, bite.amount, trap.card, out)
        if bite.poisons:
            poison(state, victim, out)
    return not harmless


def rule_out(state: Citadel, seat: int, crossed: Sequence[Cell], out: Events) -> None:
    """This seat has learnt that the traps still hidden from it are not on these squares."""
    traps = list(state.traps)
    for n, trap in enumerate(traps):
        among = tuple(square for square in trap.among if square not in crossed)
        if trap.seat != seat and among != trap.among:
            traps[n] = replace(trap, among=among)
            out.append(TrapMissed(trap.seat, trap.card, among))
    state.traps = tuple(traps)


def _bite(state: Citadel, trap: Trap) -> SetTrap:
    bite = state.rules.powers[trap.card].trap
    assert bite
    return bite
