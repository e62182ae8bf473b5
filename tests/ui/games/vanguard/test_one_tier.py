"""Hard Mode changes nothing in the first Tier, so a game of one Tier is never called Hard."""

import pytest

import dawnhold
from dawnhold.storage.records import record_of
from dawnhold.ui.games import GAME_UIS
from tests.ui import audit, monkey


def test_the_set_up_screen_does_not_offer_it(window):
    driver = window(draws=False)
    driver.app.push(GAME_UIS["vanguard"].setup(driver.app, GAME_UIS["vanguard"]))
    driver.send()
    driver.click("hard:Hard Mode")
    driver.click("tiers:One Tier")
    assert "hard:Hard Mode" not in [spot.id for spot in driver.scene.input.spots]
    driver.click("Begin")
    options = monkey.table_of(driver).match.setup.options
    assert (options.tiers, options.hard) == (1, False)


@pytest.mark.parametrize(("tiers", "hard"), [(1, False), (2, True)])
def test_the_table_and_the_record_say_hard_only_if_it_is(window, tiers, hard):
    driver, match = (
        window(draws=False),
        dawnhold.new_match("vanguard", seed=1, tiers=tiers, hard=True),
    )
    table = driver.open(match)
    driver.settle()
    assert (", Hard" in audit.words(table.root)) == hard
    assert ("Hard" in record_of(match, table.game_ui.scoring).difficulty) == hard
