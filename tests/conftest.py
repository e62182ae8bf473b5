import gc
import os
from itertools import count

import pytest
from hypothesis import settings

from dawnhold.simulation.running import usable_cores

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")
_homes, _tests = count(), count()


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(request, homes, monkeypatch):
    """No test touches the player's own files. pytest is slow to number 5,000 `tmp_path`s."""
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path")
    else:
        (folder := homes / str(next(_homes))).mkdir()
    monkeypatch.setenv("DAWNHOLD_HOME", str(folder / "home"))
    return folder / "home"


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    """A test's saves need not outlast a power cut."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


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


def pytest_runtest_setup():
    """Keep the garbage collector off the caches that earlier tests have filled.

    The window collects whenever a screen is left, which would take most of some tests' time.
    """
    if next(_tests) % 250 == 0:
        gc.unfreeze()  # for what those caches have dropped since
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 5, 20)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    return usable_cores()
