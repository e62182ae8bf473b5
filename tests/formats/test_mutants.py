import random

import pytest

from dawnhold.catalog import GAMES
from tests.formats import mutants


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_file_opens_or_is_named_and_kept(window, game):
    driver, rng = window(draws=False), random.Random(game)
    assert {mutants.try_one(driver, game, rng) for _ in range(10)} == {True, False}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_begins_from_damaged_choices(window, game):
    driver, rng = window(draws=False), random.Random(game)
    assert any(mutants.try_choices(driver, game, rng) for _ in range(10))
