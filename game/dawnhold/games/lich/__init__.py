"""Lich's Horde is a solitaire of dice against armour, four waves long."""

from dawnhold.engine.game import Game
from dawnhold.games.lich.cards.checks import card_problems
from dawnhold.games.lich.cards.models import Cards
from dawnhold.games.lich.options import LichOptions
from dawnhold.games.lich.rules.waves import deal
from dawnhold.games.lich.state import Lich
from dawnhold.games.lich.view.luck import luck
from dawnhold.games.lich.view.view import View

LICH: Game[Lich, View, Cards, LichOptions, None] = Game(
    name="lich",
    title="Lich's Horde",
    options=LichOptions,
    rules=Cards,
    check_cards=card_problems,
    state=Lich,
    deal=deal,
    view=View.of,
    revision=1,
    round_of=lambda state: (state.wave, state.round),
    past_first_round=lambda state: (state.wave, state.round) > (1, 1),
    worn=lambda state, seat: (
        it.name for it in state.items if not state.rules.items[it.name].effect
    ),
    luck=luck,
)
