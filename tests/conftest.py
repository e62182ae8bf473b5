import os

import pytest
from hypothesis import settings

from dawnhold.simulation.running import usable_cores

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own files."""
    monkeypatch.setenv("DAWNHOLD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def window():
    """Opens the real window on the main menu. See tools/driver.py."""
    from driver import Driver  # only now that the drivers are chosen

    opened = []

    def open_window(*args, **kwargs):
        opened.append(Driver(*args, **kwargs))
        return opened[-1]

    yield open_window
    for driver in opened:
        driver.close()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    return usable_cores()
