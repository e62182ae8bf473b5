"""Random games through the conformance checks."""

from collections import Counter
from functools import cache

import dawnhold
from dawnhold.paths import home
from tests.games import contract
from tests.soak.seeds import naming
from tests.soak.setups import options_of

BATCH = 100
_ALL_CHECKS_EVERY = 50
_CAREFUL_EVERY = 13
"""Games. Greedy plays most of these, since random play never sees a mode's later stages."""


def run(game, seeds):
    """Every game is checked at each decision, and one in 50 for undo, saving and secrets too."""
    counts = Counter()
    for seed in seeds:
        setup = _setup(game, seed % len(options_of(game)))
        care = 0.95 if seed % _CAREFUL_EVERY == 0 else 0
        with naming(seed):
            contract.check_decisions(match := dawnhold.Match(setup, seed), care)
            if seed % _ALL_CHECKS_EVERY == seed // _ALL_CHECKS_EVERY % _ALL_CHECKS_EVERY:
                contract.check_undo(dawnhold.Match(setup, seed), care)
                contract.check_saving(dawnhold.Match(setup, seed), home() / "game.json", care)
                contract.check_secrets(dawnhold.Match(setup, seed), care)
                counts["with every check"] += 1
        counts.update(games=1, decisions=len(match.turns))
    return counts


@cache
def _setup(game, number):
    return dawnhold.new_match(game, **options_of(game)[number]).setup
