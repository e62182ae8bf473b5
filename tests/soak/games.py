"""Random games through the conformance checks."""

from collections import Counter
from functools import cache

import dawnhold
from dawnhold.paths import home
from tests.games import contract
from tests.soak.seeds import naming

BATCH = 100
_ALL_CHECKS_EVERY = 50


def run(game, seeds):
    """Every game is checked at each decision, and one in 50 for undo, saving and secrets too."""
    counts = Counter()
    for seed in seeds:
        setup = _setup(game, seed % len(contract.facts(game).OPTIONS))
        with naming(seed):
            contract.check_decisions(match := dawnhold.Match(setup, seed))
            if seed % _ALL_CHECKS_EVERY == seed // _ALL_CHECKS_EVERY % _ALL_CHECKS_EVERY:
                contract.check_undo(dawnhold.Match(setup, seed))
                contract.check_saving(dawnhold.Match(setup, seed), home() / "game.json")
                contract.check_secrets(dawnhold.Match(setup, seed))
                counts["with every check"] += 1
        counts.update(games=1, decisions=len(match.turns))
    return counts


@cache
def _setup(game, number):
    return dawnhold.new_match(game, **contract.facts(game).OPTIONS[number]).setup
