"""What an area does to a figure that enters it."""

from collections.abc import Sequence
from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.lair.events import CaltropsChanged, Moved
from dawnhold.games.lair.rules import conditions, stats
from dawnhold.games.lair.rules.wounds import hurt
from dawnhold.games.lair.state import Enemy, Figure, Lair, terrain, who, whole, without


def enter(
    state: Lair, figure: Figure, to: Cell, how: Literal["walk", "leap", "push"], out: Events
) -> None:
    """Move a figure into an area, which may hurt it. The dragon moves whole, and her body
    suffers."""
    parts: Sequence[Figure] = whole(state, figure) if isinstance(figure, Enemy) else [figure]
    figure, flying = parts[0], stats.flying(state, parts[0])
    out.append(Moved(who(figure), figure.at, to, "fly" if flying and how == "walk" else how))
    for part in parts:
        part.at = to
    if flying:
        return
    ground = terrain(state)
    if ground.has("lava", to):
        conditions.burn(state, figure, state.board.quest.act, out)
    if ground.has("deadly", to):
        hurt(state, figure, 1, "deadly", out)
    if isinstance(figure, Enemy) and to in state.caltrops:
        state.caltrops = without(state.caltrops, to)
        out.append(CaltropsChanged(to, there=False))
        hurt(state, figure, state.rules.numbers.caltrops_wounds, "caltrops", out)
