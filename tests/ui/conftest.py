import pytest

from driver import Driver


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
