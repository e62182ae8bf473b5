"""Real positions for screenshots and benchmarks, reached by letting the greedy player play."""

from collections.abc import Callable
from itertools import count
from typing import Any

import dawnhold
from dawnhold.bots import ask
from dawnhold.catalog import bot_named
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng


def greedy_move(match: dawnhold.Match) -> Action:
    return ask(bot_named("greedy", match.setup.game), match.state, Rng(match.seed))


def first_where(
    game: str, wanted: Callable[[Any], object], first_seed: int = 1, **options: Any
) -> dawnhold.Match:
    """The first position, trying seed after seed, whose view for the deciding seat is wanted.

    For a rare one, give the seed that is known to have it. If the rules change, the search goes on.
    """
    for seed in count(first_seed):
        match = dawnhold.new_match(game, seed=seed, **options)
        while prompt := match.prompt():
            if wanted(match.state.view(prompt.seat)):
                return match
            match.apply(greedy_move(match))
    raise AssertionError


def late_vanguard() -> dawnhold.Match:
    """Tier 3 in Hard Mode, with the Taskmaster and at least seven other waves on the board."""
    return first_where(
        "vanguard",
        lambda view: view.tier == 3 and view.overlord_drawn and len(view.waves) > 7,
        first_seed=44,
        hard=True,
    )
