"""Damaged saves, records, settings, designs and choices, through their readers and screens."""

import random
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from dawnhold.paths import home
from dawnhold.storage.autosave import Autosave
from dawnhold.ui.games import GAME_UIS
from driver import Driver
from tests.formats import mutants
from tests.soak.seeds import naming
from tests.soak.setups import played_well, stage, under_way

BATCH = 100
_FILES_A_DEAL = 25


def run(game, seeds):
    """One file in five is a screen's choices, one is a release's, and three are today's."""
    driver, counts = Driver(), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for seed in seeds:
            driver.draws, rng = seed % 4 == 0, random.Random(seed)
            with naming(seed):
                if seed % 5 == 0:
                    mutants.try_choices(driver, game, rng)
                    counts.update(["files", "of choices"])
                    continue
                driver.app.close_scenes()
                if seed % 5 == 1:
                    source, where = rng.choice(mutants.RELEASES), "of a release"
                else:
                    source = Path(scratch, str(seed))
                    where = _store(game, seed // _FILES_A_DEAL, rng, source)
                fate = "accepted" if mutants.try_one(driver, game, rng, source) else "refused"
            counts.update(["files", fate, where])
    driver.close()
    return counts


def _store(game, seed, rng, folder):
    """Fill a folder with a finished game, its record and a save of it, and return the stage."""
    shutil.rmtree(home(), ignore_errors=True)
    for match in played_well(game, seed).copy(), under_way(game, seed, rng):
        autosave = Autosave(match, None, GAME_UIS[game].scoring)
        autosave.save()
        autosave.close()
    shutil.move(home(), folder)
    return stage(match)
