"""Vastaryous' Lair: two to five heroes crawl through a volcano to a dragon with four Heads."""

from dawnhold.board.grid import Cell
from dawnhold.board.reading import BoardGame
from dawnhold.engine.contract import Event
from dawnhold.engine.loadouts import LoadoutKind
from dawnhold.games.lair import party
from dawnhold.games.lair.board import maps
from dawnhold.games.lair.board.geometry import Board
from dawnhold.games.lair.cards.checks import card_problems
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.events import AttackRolled
from dawnhold.games.lair.options import LairOptions
from dawnhold.games.lair.rules.setup import deal
from dawnhold.games.lair.rules.stats import worn
from dawnhold.games.lair.state import Lair
from dawnhold.games.lair.view.luck import luck
from dawnhold.games.lair.view.view import View


def _fighting(event: Event) -> tuple[Cell, ...]:
    return (event.at,) if isinstance(event, AttackRolled) else ()


def _worn(state: Lair, seat: int) -> list[str]:
    return [it for hero in state.heroes if hero.seat == seat for it in (*worn(hero), *hero.talents)]


PARTIES = LoadoutKind(
    option="party", model=party.Party, problems=party.problems, per_match=1, plural="parties"
)
LAIR: BoardGame[Lair, View, Cards, LairOptions, Board] = BoardGame(
    name="lair",
    title="Vastaryous' Lair",
    options=LairOptions,
    rules=Cards,
    check_cards=card_problems,
    state=Lair,
    deal=deal,
    view=View.of,
    revision=1,
    round_of=lambda state: state.round - (state.phase == "Time"),
    past_first_round=lambda state: state.round > 1,
    luck=luck,
    board=Board,
    loadouts=(PARTIES,),
    worn=_worn,
    boards=tuple(party.QUESTS.values()),
    default_board=LairOptions.board,
    classes=maps.CLASSES,
    read_map=maps.read_map,
    same_geometry=maps.same_geometry,
    overlays=maps.OVERLAYS,
    fighting=_fighting,
)
