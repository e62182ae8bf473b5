from dataclasses import replace

import pytest

from dawnhold.catalog import coach_of
from driver import Driver


@pytest.fixture(autouse=True)
def hasty_expert(monkeypatch):
    """It weighs only the greedy player's choice, and briefly. tests/bots has the real one."""

    def hasty(game):
        return replace(coach_of(game), budget=30, rivals=lambda state, actions, choice: ())

    monkeypatch.setattr("dawnhold.catalog.coach_of", hasty)
    monkeypatch.setattr("dawnhold.simulation.review.coach_of", hasty)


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
