"""dawnhold play GAME"""

from typing import Annotated

import typer

from dawnhold.api import new_seed
from dawnhold.cli.per_game import for_each_game
from dawnhold.engine.game import Setup
from dawnhold.engine.match import Match


def play(
    setup: Setup,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same deal.")
    ] = None,
) -> None:
    """Start a game, going straight to its first decision."""
    from dawnhold.ui.launch import open_match

    open_match(Match(setup, new_seed(setup.game) if seed is None else seed))


app = for_each_game(play)
