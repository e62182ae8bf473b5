"""Random inputs on a table or a set-up screen, and on whatever they open."""

import random
from collections import Counter

import pytest

from dawnhold.ui.games import GAME_UIS
from driver import Driver
from tests.soak.setups import stage, under_way
from tests.ui import audit, monkey
from tests.ui.hasty import hurry_the_expert

BATCH = 2500
_SITTING = 100
_SITTINGS_A_DEAL = 6
_PAINTED_EVERY = 5
"""Sittings. The others are laid out only, in a third of the time."""
_BY_GAMEPAD_EVERY = 4
_AT_SET_UP_EVERY = 7


def run(game, numbers):
    """Each sitting begins at a random point of a well-played game, or at the set-up screen."""
    rng, counts = random.Random(f"{game} {numbers.start}"), Counter()
    driver = Driver(*rng.choice(audit.SIZES), speed=rng.choice([0, 1, 1, 2]))
    with pytest.MonkeyPatch.context() as monkeypatch:
        hurry_the_expert(monkeypatch)
        monkeypatch.setattr("dawnhold.custom_maps.desktop._start", lambda command: None)
        while left := len(numbers) - counts["inputs"]:
            sitting = counts["sittings"]
            driver.app.close_scenes()
            driver.app.push_menu()
            driver.draws = sitting % _PAINTED_EVERY == 0
            if roams := sitting % _AT_SET_UP_EVERY == _AT_SET_UP_EVERY - 1:
                driver.app.push(GAME_UIS[game].setup(driver.app, GAME_UIS[game]))
                where = "from the set-up screen"
            else:
                match = under_way(game, numbers.start + sitting // _SITTINGS_A_DEAL, rng)
                where = stage(match)
                driver.open(match)
            by_pad = sitting % _BY_GAMEPAD_EVERY == 1
            prod = monkey.prod_by_gamepad if by_pad else monkey.prod
            inputs = _sit(driver, prod, rng, min(left, _SITTING), roams)
            counts.update({"inputs": inputs, "sittings": 1, where: inputs})
            counts.update({"painted": inputs * driver.draws, "by gamepad alone": inputs * by_pad})
    driver.close()
    return counts


def _sit(driver, prod, rng, most, roams):
    """Return the number of inputs that were made. Only a monkey that roams goes on at the menu."""
    driver.send()
    for done in range(most):
        if len(driver.app.scenes) == 1 and not roams:
            return done
        prod(driver, rng)
        assert any(spot.widget.action for spot in driver.scene.input.spots), "a dead end"
    return most
