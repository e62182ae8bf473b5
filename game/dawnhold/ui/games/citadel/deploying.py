"""Two shortcuts of deployment. Each is made of ordinary placings and undos."""

from typing import TYPE_CHECKING

from dawnhold.bots import ask
from dawnhold.bots.citadel import greedy
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.actions import Ready
from dawnhold.games.citadel.state import Who

if TYPE_CHECKING:
    from dawnhold.ui.games.citadel.table import CitadelTable


def place_the_rest(table: "CitadelTable") -> None:
    """As the computer would."""
    rng = Rng.stream(table.match.seed, "placing", table.viewer)
    while Ready() not in table.view.legal and table.view.deploying and not table.computer_choices():
        table.play(ask(greedy, table.match.state, rng))


def pick_up(table: "CitadelTable", who: Who) -> None:
    """Take back its placing, and put down again whoever came later and may still stay."""
    undone: list[Action] = []
    while table.view.champions[who].at and table.match.can_undo():
        undone.insert(0, table.match.actions[-1])
        table.undo()
    for placing in undone[1:]:
        if placing in table.view.legal:
            table.play(placing)
    table.timeline.finish()
    table.select(who)
