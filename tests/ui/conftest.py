import pytest

from tests.ui.hasty import hurry_the_expert


@pytest.fixture(autouse=True)
def hasty_expert(monkeypatch):
    hurry_the_expert(monkeypatch)
