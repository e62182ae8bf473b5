"""Damaged saves, records, settings, designs and choices, through their readers and screens."""

import random
from collections import Counter

from driver import Driver
from tests.formats import mutants
from tests.soak.seeds import naming

BATCH = 100


def run(game, seeds):
    driver, counts = Driver(), Counter()
    for seed in seeds:
        driver.draws, rng = seed % 4 == 0, random.Random(seed)
        with naming(seed):
            if seed % 5 == 0:
                mutants.try_choices(driver, game, rng)
                fate = "of choices"
            else:
                fate = "accepted" if mutants.try_one(driver, game, rng) else "refused"
        counts.update(["files", fate])
    driver.close()
    return counts
