"""Builds a citadel and deploys the champions for a computer seat."""

from collections.abc import Sequence

from dawnhold.board.grid import Cell
from dawnhold.bots.citadel.evaluation import HELPERS
from dawnhold.bots.citadel.style import Style
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.actions import Deploy
from dawnhold.games.citadel.board.building import PLOT_DEPTH, PLOT_WIDTH, Plan, cost, plan_problems
from dawnhold.games.citadel.board.geometry import FRONTAGE
from dawnhold.games.citadel.cards.models import Cards, Role, RoomKind
from dawnhold.games.citadel.state import Citadel

OWN_CITADEL = "Border Keep"
"""The name of every citadel that the computer builds."""
_PLACING: list[Role] = ["Commander", "Sage", "Marshall", "Divine Slayer", "Successor", "Spymaster"]
_EXTRAS: tuple[RoomKind, ...] = ("healing", "fire", "poison", "standard")


def build_citadel(rules: Cards, rng: Rng) -> Plan:
    """Return a plan with a deep Command room, one special room, and then plain ones."""
    plan, column = Plan(name=OWN_CITADEL), 1 + rng.below(PLOT_WIDTH - 2)
    for row in range(1, PLOT_DEPTH):
        deeper = plan.with_room(Cell(column, row - 1), "standard")
        deeper = deeper.with_room(Cell(column, row), "command")
        plan = deeper if row == 1 or cost(deeper, rules) <= rules.numbers.tile_points else plan
    kind = rng.choice(_EXTRAS)
    for _ in range(PLOT_WIDTH * PLOT_DEPTH):
        rows = range(1, PLOT_DEPTH) if kind == "healing" else range(PLOT_DEPTH - 1)
        free = (Cell(x, y) for y in rows for x in range(PLOT_WIDTH) if Cell(x, y) not in plan.rooms)
        larger = (plan.with_room(place, kind) for place in free)
        if legal := [each for each in larger if not plan_problems(each, rules)]:
            plan = rng.choice(legal)
        kind = "standard"
    return plan


def deploy(state: Citadel, actions: Sequence[Action], rng: Rng, style: Style) -> Action:
    """Choose a deployment: the Commander and the Sage at the back, the fighters in front."""
    placings = [each for each in actions if isinstance(each, Deploy)]
    if not placings:
        return actions[0]
    role = min((each.champion for each in placings), key=_PLACING.index)
    floor, plot = state.floor, state.board.plots[state.seat]
    place = {square: divmod(n, FRONTAGE) for n, square in enumerate(plot.squares)}
    sheltered = role in HELPERS

    def merit(placing: Deploy) -> float:
        healing = floor.room_at[placing.to].kind == "healing"
        row, column = place[placing.to]
        aside = style.start_central * abs(column - (FRONTAGE - 1) / 2)
        value = row + healing if sheltered else -abs(row - style.start_row) - aside
        return value + rng.below(100) / 200

    return max((each for each in placings if each.champion == role), key=merit)
