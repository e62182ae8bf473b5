import math
from functools import lru_cache

import pytest

from dawnhold.games.vanguard.view import arrivals
from dawnhold.storage import autosave
from dawnhold.ui.toolkit import app
from dawnhold.ui.toolkit.paint import art
from tests.ui.hasty import hurry_the_expert

kept_backdrop = lru_cache(8)(art.backdrop)


@pytest.fixture(autouse=True)
def hasty_expert(monkeypatch):
    hurry_the_expert(monkeypatch)


@pytest.fixture(autouse=True)
def no_write_is_slow(monkeypatch):
    """Keep "Saving…" off the table, so that no frame depends on how busy the machine is."""
    monkeypatch.setattr(autosave, "_SLOW_SECONDS", math.inf)


@pytest.fixture(autouse=True)
def pictures_outlive_their_window(monkeypatch):
    """A picture depends only on its arguments, so each test need not rasterise it anew."""
    monkeypatch.setattr(app, "clear_sprites", lambda: None)
    monkeypatch.setattr(art, "backdrop", kept_backdrop)


@pytest.fixture
def rough_forecast(monkeypatch):
    """Vanguard's forecast takes a small sample, for long games that never read its figures."""
    monkeypatch.setattr(arrivals, "DEALS", 12)
    monkeypatch.setattr(arrivals, "_sampler", lru_cache(32)(arrivals._Sampler))
