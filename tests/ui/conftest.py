from dataclasses import replace

import pytest

from dawnhold.catalog import coach_of
from driver import Driver


@pytest.fixture(autouse=True)
def hasty_reviews(monkeypatch):
    monkeypatch.setattr(
        "dawnhold.simulation.review.coach_of", lambda game: replace(coach_of(game), budget=30)
    )


@pytest.fixture
def window():
    """Opens the real window on the main menu. See tools/driver.py."""
    opened = []

    def open_window(*args, **kwargs):
        opened.append(Driver(*args, **kwargs))
        return opened[-1]

    yield open_window
    for driver in opened:
        driver.close()
