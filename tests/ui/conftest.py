import math

import pytest

from dawnhold.storage import autosave
from tests.ui.hasty import hurry_the_expert


@pytest.fixture(autouse=True)
def hasty_expert(monkeypatch):
    hurry_the_expert(monkeypatch)


@pytest.fixture(autouse=True)
def no_write_is_slow(monkeypatch):
    """Keep "Saving…" off the table, so that no frame depends on how busy the machine is."""
    monkeypatch.setattr(autosave, "_SLOW_SECONDS", math.inf)
