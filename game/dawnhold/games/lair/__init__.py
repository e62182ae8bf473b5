"""Vastaryous' Lair: two to five heroes crawl through a volcano to a dragon with four Heads."""

from dawnhold.board.grid import Cell
from dawnhold.board.reading import BoardGame
from dawnhold.engine.contract import Event
from dawnhold.engine.designs import Designs
from dawnhold.games.lair import maps, party
from dawnhold.games.lair.board import Board
from dawnhold.games.lair.cards import Cards
from dawnhold.games.lair.events import AttackRolled
from dawnhold.games.lair.luck import luck
from dawnhold.games.lair.options import LairOptions
from dawnhold.games.lair.setting_up import deal
from dawnhold.games.lair.state import Lair
from dawnhold.games.lair.stats import worn


def _fighting(event: Event) -> tuple[Cell, ...]:
    return (event.at,) if isinstance(event, AttackRolled) else ()


def _worn(state: Lair, seat: int) -> list[str]:
    return [it for hero in state.heroes if hero.seat == seat for it in (*worn(hero), *hero.talents)]


PARTIES = Designs(
    option="party", kind=party.Party, problems=party.problems, at_table=1, plural="parties"
)
LAIR = BoardGame(
    name="lair",
    title="Vastaryous' Lair",
    options=LairOptions,
    rules=Cards,
    state=Lair,
    deal=deal,
    revision=1,
    round_of=lambda state: state.round - (state.phase == "Time"),
    past_first_round=lambda state: state.round > 1,
    luck=luck,
    layout=Board,
    designs=(PARTIES,),
    worn=_worn,
    boards=tuple(party.QUESTS.values()),
    default_board=LairOptions.board,
    classes=maps.CLASSES,
    read_map=maps.read_map,
    overlays=maps.OVERLAYS,
    fighting=_fighting,
)
