"""Games to look back on."""

from functools import cache

import dawnhold
from dawnhold.engine.game import Player
from dawnhold.engine.recording import Recording
from dawnhold.engine.rng import Rng

SOLO = Player("Ada"), Player("Robot", computer=True)
HOT_SEAT = Player("Ada"), Player("Bo")


def played(game, most=None, players=SOLO, seed=1):
    """At random, to the end or for that many actions."""
    setup, actions = _random_game(game, seed)
    match = dawnhold.Match(setup, seed, players if setup.game.opposed else ())
    for action in actions[:most]:
        match.apply(action)
    return match


def watch(driver, match):
    table = driver.open(Recording(match))
    driver.settle()
    return table


@cache
def _random_game(game, seed):
    match, rng = dawnhold.new_match(game, seed=seed), Rng(seed)
    if game == "citadel":  # so that both sides have a trap
        match = dawnhold.new_match(game, seed=seed, deck=match.setup.options.deck[1:] * 2)
    while match.prompt():
        kinds = list(dict.fromkeys(map(type, match.legal())))  # so that turns are short
        kind = rng.choice(kinds)
        match.apply(rng.choice([each for each in match.legal() if type(each) is kind]))
    return match.setup, match.actions
