"""In Vanguard of War, four heroes hold a church against waves of demons."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from dawnhold.board.grid import Cell
from dawnhold.board.reading import BoardGame, Generator
from dawnhold.engine.contract import Event
from dawnhold.games.vanguard.board import maps
from dawnhold.games.vanguard.board.generator import generate
from dawnhold.games.vanguard.board.generator.tiles import tiles_of
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.cards.checks import card_problems
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.events import AttackRolled, ChurchHealth
from dawnhold.games.vanguard.options import VanguardOptions
from dawnhold.games.vanguard.rules.tiers import deal
from dawnhold.games.vanguard.state import Vanguard
from dawnhold.games.vanguard.view.odds import luck
from dawnhold.games.vanguard.view.view import View


def _fighting(event: Event) -> tuple[Cell, ...]:
    """Return where the demons stand when they attack or are attacked."""
    if not isinstance(event, AttackRolled):
        return ()
    if event.origin and event.wave is not None:
        return (event.origin,)
    return () if event.victim else event.targets


def _blame(board: Board, events: Sequence[Event]) -> Iterator[tuple[str, int]]:
    """Yield the damage that the waves of each lane dealt to the church."""
    for roll, harm in pairwise(it for it in events if isinstance(it, AttackRolled | ChurchHealth)):
        if isinstance(roll, AttackRolled) and isinstance(harm, ChurchHealth) and harm.change < 0:
            lane = board.lane_of.get(roll.origin) if roll.origin else None
            if lane is not None and harm.cause == roll.attacker:
                yield f"Lane {lane + 1}", -harm.change


VANGUARD: BoardGame[Vanguard, View, Cards, VanguardOptions, Board] = BoardGame(
    name="vanguard",
    title="Vanguard of War",
    options=VanguardOptions,
    rules=Cards,
    check_cards=card_problems,
    state=Vanguard,
    deal=deal,
    view=View.of,
    revision=1,
    round_of=lambda state: (state.tier, state.round),
    past_first_round=lambda state: (state.tier, state.round) > (1, 1),
    worn=lambda state, seat: () if seat else state.relics,
    luck=luck,
    board=Board,
    boards=("the-whispers", "the-long-road", "fallen-quarter", "breached-walls"),
    classes=maps.CLASSES,
    read_map=maps.read_map,
    overlays=maps.OVERLAYS,
    fighting=_fighting,
    generator=Generator(generate, tiles_of),
    blame=_blame,
    harm="the church's damage from waves",
)
