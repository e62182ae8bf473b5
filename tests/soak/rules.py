"""Damaged house rules, which are refused by the file's name or else played."""

import random
from collections import Counter

import dawnhold
from dawnhold.api import set_up
from dawnhold.bots import ask
from dawnhold.catalog import GAMES, bot_named
from dawnhold.engine.ladder import rungs_of
from dawnhold.engine.rng import Rng
from dawnhold.house_rules.check import check
from dawnhold.paths import home
from tests.house_rules import mutants
from tests.soak.seeds import naming

BATCH = 50
_WHOLE_EVERY = 5


def run(name, seeds):
    counts, game = Counter(), GAMES[name]
    for seed in seeds:
        with naming(seed):
            verdict = check(_damaged(game, random.Random(seed)), game)
            assert all(each.path.is_relative_to(home()) for each in verdict.errors)
            if not verdict.errors:
                mode = {} if verdict.warnings else _mode(game, verdict.rules, seed)
                setup = set_up(game, mode, rules=verdict.rules)
                whole = bool(mode) and seed % _WHOLE_EVERY == 0
                _play(dawnhold.Match(setup, seed), Rng(seed), whole)
                counts["played well to the end"] += whole
        counts.update(["folders", "refused" if verdict.errors else "played"])
    return counts


def _mode(game, rules, seed):
    """Two games in three are in the game's mode, at any level that these rules have."""
    levels = len(rungs_of(rules)) if game.ladder and seed % 3 else 0
    return {game.ladder.mode: True, "level": 1 + seed // 3 % levels} if levels else {}


def _damaged(game, rng):
    files = mutants.sound_mutant(game, rng, rng.choice([0, 5]))
    folder = mutants.write(mutants.mutated(files, game.rules, rng, junk=0.3), home())
    if rng.random() < 0.15:
        victim = folder / rng.choice(list(files))
        victim.write_bytes(mutants.torn(victim.read_bytes() or b" ", rng))
    return folder


def _play(match, rng, whole):
    """Play a whole game greedily, or the start of one at random but for every tenth action."""
    greedy = bot_named("greedy", match.setup.game)
    while not match.outcome() and len(match.turns) < (2000 if whole else 120):
        careful = whole or len(match.turns) % 10 == 0
        match.apply(ask(greedy, match.state, rng) if careful else rng.choice(match.legal()))
