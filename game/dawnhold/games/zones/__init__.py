"""Zones is a card duel on a grid, where every card is played through a unit."""

from dawnhold.board.grid import Cell
from dawnhold.board.reading import BoardGame
from dawnhold.engine.contract import Event
from dawnhold.engine.loadouts import LoadoutKind
from dawnhold.games.zones.board import maps
from dawnhold.games.zones.board.geometry import Board
from dawnhold.games.zones.cards.checks import card_problems, deck_problems
from dawnhold.games.zones.cards.filling import fill_deck, random_deck
from dawnhold.games.zones.cards.models import Cards, DeckList
from dawnhold.games.zones.events import Damaged, FortificationBroke
from dawnhold.games.zones.options import ZonesOptions
from dawnhold.games.zones.rules.opening import deal
from dawnhold.games.zones.state import Zones
from dawnhold.games.zones.view.odds import luck
from dawnhold.games.zones.view.view import View


def _fighting(event: Event) -> tuple[Cell, ...]:
    if isinstance(event, Damaged) and event.cause != "empty Deck":
        return (event.unit.at,)
    return (event.at,) if isinstance(event, FortificationBroke) else ()


DECKS = LoadoutKind(
    option="deck",
    model=DeckList,
    problems=deck_problems,
    ready=lambda rules: rules.deck,
    random=random_deck,
    fill=fill_deck,
)

ZONES: BoardGame[Zones, View, Cards, ZonesOptions, Board] = BoardGame(
    name="zones",
    title="Zones",
    options=ZonesOptions,
    rules=Cards,
    check_cards=card_problems,
    state=Zones,
    deal=deal,
    view=View.of,
    revision=1,
    round_of=lambda state: state.turn,
    past_first_round=lambda state: state.turn > 2,
    luck=luck,
    board=Board,
    opposed=True,
    loadouts=(DECKS,),
    boards=(
        "the-proving-ground",
        "the-broken-bridge",
        "the-crossroads",
        "the-old-well",
        "the-causeway",
        "the-pillared-hall",
    ),
    classes=maps.CLASSES,
    read_map=maps.read_map,
    overlays=maps.OVERLAYS,
    fighting=_fighting,
)
