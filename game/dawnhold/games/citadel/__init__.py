"""Citadel: build a fortress in secret, then storm the other one."""

from dawnhold.board.grid import Cell
from dawnhold.board.reading import BoardGame
from dawnhold.engine.contract import Event
from dawnhold.engine.loadouts import LoadoutKind
from dawnhold.games.citadel.board import maps
from dawnhold.games.citadel.board.building import Plan, plan_problems
from dawnhold.games.citadel.board.geometry import Board
from dawnhold.games.citadel.cards.checks import card_problems, deck_problems
from dawnhold.games.citadel.cards.filling import fill_deck, random_deck
from dawnhold.games.citadel.cards.models import Cards, Deck
from dawnhold.games.citadel.events import AttackRolled
from dawnhold.games.citadel.options import CitadelOptions
from dawnhold.games.citadel.rules.initiative import deal
from dawnhold.games.citadel.state import Citadel
from dawnhold.games.citadel.view.luck import luck
from dawnhold.games.citadel.view.view import View


def _fighting(event: Event) -> tuple[Cell, ...]:
    return (event.at,) if isinstance(event, AttackRolled) else ()


DECKS = LoadoutKind(
    option="deck",
    model=Deck,
    problems=deck_problems,
    ready=lambda rules: rules.deck,
    random=random_deck,
    fill=fill_deck,
)
CITADELS = LoadoutKind(
    option="citadel", model=Plan, problems=plan_problems, from_sheet=maps.read_plan
)

CITADEL: BoardGame[Citadel, View, Cards, CitadelOptions, Board] = BoardGame(
    name="citadel",
    title="Citadel",
    options=CitadelOptions,
    rules=Cards,
    check_cards=card_problems,
    state=Citadel,
    deal=deal,
    view=View.of,
    revision=1,
    round_of=lambda state: state.turn,
    past_first_round=lambda state: state.turn > 2,
    luck=luck,
    board=Board,
    opposed=True,
    loadouts=(DECKS, CITADELS),
    boards=("banner-court", "twin-gates", "witchfen", "the-marches"),
    classes=maps.CLASSES,
    read_map=maps.read_map,
    overlays=maps.OVERLAYS,
    fighting=_fighting,
)
