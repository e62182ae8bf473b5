"""Random games through the conformance checks."""

import random
from collections import Counter

from dawnhold.paths import home
from tests.games import contract
from tests.soak.seeds import naming
from tests.soak.setups import deal, stage, under_way

BATCH = 100
_ALL_CHECKS_EVERY = 49
_STARTS = 20
"""This many seeds in a row share one well-played game to begin from."""


def run(game, seeds):
    """Every game is checked at each decision, and one in 49 for undo, saving and secrets too."""
    counts = Counter()
    for seed in seeds:
        with naming(seed):
            late = seed % 2
            match = (
                under_way(game, seed // _STARTS, random.Random(seed)) if late else deal(game, seed)
            )
            counts.update(["games", stage(match)])
            care = 0.9 if seed % 13 == 0 else 0
            if seed % _ALL_CHECKS_EVERY == 0:
                contract.check_undo(match.copy(), care)
                contract.check_saving(match.copy(), home() / "game.json", care)
                contract.check_secrets(match.copy(), care)
                counts["with every check"] += 1
            before = len(match.turns)
            contract.check_decisions(match, care)
        counts["decisions"] += len(match.turns) - before
    return counts
