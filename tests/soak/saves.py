"""Damaged saves, records, settings and designs, through their readers and screens."""

import random
from collections import Counter

from driver import Driver
from tests.formats import mutants

BATCH = 100


def run(game, seeds):
    driver, counts = Driver(), Counter()
    for seed in seeds:
        driver.draws = seed % 4 == 0
        try:
            accepted = mutants.try_one(driver, game, random.Random(seed))
        except Exception as error:
            error.add_note(f"The seed was {seed}.")
            raise
        counts.update(["files", "accepted" if accepted else "refused"])
    driver.close()
    return counts
