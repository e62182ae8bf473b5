"""Damaged saves, records, settings and designs, through their readers and screens."""

import random
from collections import Counter

from driver import Driver
from tests.formats import mutants
from tests.soak.seeds import naming

BATCH = 100


def run(game, seeds):
    driver, counts = Driver(), Counter()
    for seed in seeds:
        driver.draws = seed % 4 == 0
        with naming(seed):
            accepted = mutants.try_one(driver, game, random.Random(seed))
        counts.update(["files", "accepted" if accepted else "refused"])
    driver.close()
    return counts
