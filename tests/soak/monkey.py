"""Random inputs on a table, and on whatever it opens."""

import random
from collections import Counter
from itertools import islice

import pytest

import dawnhold
from dawnhold.engine.game import Player
from driver import Driver
from tests.games import contract
from tests.soak.setups import options_of
from tests.ui import audit, monkey
from tests.ui.hasty import hurry_the_expert

BATCH = 2500
_SITTING = 100
_PAINTED_EVERY = 5
"""Sittings. The others are laid out only, in a third of the time."""


def run(game, numbers):
    """Only inputs with a table open count. Between sittings, bots move the game along."""
    rng, counts, match = random.Random(f"{game} {numbers.start}"), Counter(), None
    driver = Driver(*rng.choice(audit.SIZES), speed=rng.choice([0, 1, 1, 2]))
    with pytest.MonkeyPatch.context() as monkeypatch:
        hurry_the_expert(monkeypatch)
        while left := len(numbers) - counts["inputs"]:
            if not match or match.outcome():
                match = _deal(game, rng)
                counts["games"] += 1
            driver.app.close_scenes()
            for _ in islice(contract.play(match, care=0.9), rng.randrange(30)):
                pass
            driver.draws = counts["sittings"] % _PAINTED_EVERY == 0
            inputs = _sit(driver, match, rng, min(left, _SITTING))
            counts.update(inputs=inputs, painted=inputs * driver.draws, sittings=1)
            if table := monkey.table_of(driver):
                match = table.match
    driver.close()
    return counts


def _deal(game, rng):
    setup = dawnhold.new_match(game, **rng.choice(options_of(game))).setup
    players = [Player(f"P{n}", n > 0 and rng.random() < 0.5) for n in range(setup.options.seats)]
    return dawnhold.Match(setup, rng.randrange(10**6), setup.seated(players))


def _sit(driver, match, rng, most):
    driver.app.push_menu()
    driver.open(match)
    driver.send()
    for done in range(most):
        table = monkey.table_of(driver)
        if not table or table.match.setup.game is not match.setup.game:
            return done
        monkey.prod(driver, rng)
        assert any(spot.widget.action for spot in driver.scene.input.spots), "a dead end"
    return most
