"""Whatever is done to a map, it is drawn and played, or refused in words that name it."""

import random
import shutil
from collections import Counter

import pytest

from dawnhold.custom_maps import starter
from dawnhold.custom_maps.report import board_games
from tests.tiled import mutants


def test_a_sample_is_drawn_or_refused(tmp_path):
    rng, drawn = random.Random(1), Counter()
    for form in mutants.FORMS:
        path = next(shutil.copytree(form, tmp_path / form.name).glob("*.tm[xj]"))
        times = 60 if "json" in form.name else 5
        drawn.update(mutants.try_to_draw(path, rng) for _ in range(times))
    assert min(drawn[True], drawn[False]) > 30


@pytest.mark.parametrize("game", board_games().values(), ids=board_games())
def test_a_board_can_be_played_exactly_if_its_check_says_so(tmp_path, game):
    rng = random.Random(game.name)
    path = starter.new_map(game, tmp_path / "mine", starter.source_named(game, None))
    assert {mutants.try_to_play(path, game, rng) for _ in range(12)} == {True, False}
