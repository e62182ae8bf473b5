"""Two games that differ only in a secret must look the same, to the pixel."""

import zlib

import pytest

from dawnhold.board.grid import Cell
from dawnhold.bots.citadel.building import OWN_CITADEL
from dawnhold.games.citadel.actions import Move, Use
from dawnhold.games.citadel.board.building import Plan
from dawnhold.ui.table.dialogs import Curtain, HandOver
from tests.games.citadel.positions import battle, end_turns, our
from tests.ui import monkey
from tests.ui.games.citadel.positions import PEOPLE, SOLO, cell, sit
from tests.ui.playing import said

HIDING_PLACES = Cell(4, 8), Cell(2, 7)


def picture(driver):
    return zlib.crc32(driver.loop.draw().get_buffer().raw)


def test_a_curtain_falls_between_deployments_and_the_other_citadel_stays_hidden(window):
    seen = set()
    for citadel in ("Bastion", "Ember Gate"):
        driver = window(draws=False)
        table = sit(driver, PEOPLE, citadel=[citadel, "Bastion"])
        assert isinstance(driver.scene, Curtain)
        driver.press("return", "space", "space")
        driver.settle()
        assert isinstance(driver.scene, Curtain)
        assert "Bo is next" in said(driver)
        curtain = picture(driver)
        driver.press("escape")
        assert isinstance(driver.scene, Curtain)
        driver.press("return")
        seen.add((curtain, picture(driver)))
    assert len(seen) == 1
    driver.press("space", "space")
    driver.settle()
    assert len(table.display.places) == 12
    assert "The coin falls for" in " ".join(map(str, table.playback.chronicle.entries))


def test_the_computers_trap_shows_in_no_frame_and_no_line(window):
    films = set()
    for square in HIDING_PLACES:
        state = battle({}, {"Sage": (3, 7)}, their_hand=["Spike Trap"])
        end_turns(state)
        driver = window(speed=1, draws=False)
        driver.app.workers.order = lambda *job: Never()
        table = sit(driver, SOLO, state=state, settle=False)
        table.play(Use("Sage", "Spike Trap", square), by_computer=True)
        frames = []
        for _ in range(5):
            driver.send(seconds=0.35)
            frames.append(picture(driver))
        for each in HIDING_PLACES:
            driver.hover(cell(table, each))
            frames.append(picture(driver))
        assert "of which this is one" in said(driver)
        films.add((*frames, *map(str, table.playback.chronicle.entries)))
    assert len(films) == 1


class Never:
    """A thought that does not come, so that the computer plays only what the test has it play."""

    def done(self):
        return False

    def cancel(self):
        return True


@pytest.mark.parametrize("peeks", [False, True])
def test_at_one_screen_a_trap_shows_only_while_its_owner_asks(window, peeks):
    own_turn, other_turn = set(), set()
    for square in HIDING_PLACES:
        driver = window(draws=False)
        table = sit(driver, PEOPLE, state=battle({"Sage": (3, 7)}, hand=["Spike Trap"]))
        for target in ("champion:0:Sage", "Spike Trap", cell(table, square)):
            driver.click(target)
        driver.settle()
        driver.hover((0, 0))
        driver.press(*["t"] * peeks)
        own_turn.add(picture(driver))
        driver.press("space")
        driver.settle()
        assert isinstance(driver.scene, HandOver)
        handing_over = picture(driver)
        driver.press("return", "t")
        other_turn.add((handing_over, picture(driver)))
    assert (len(own_turn), len(other_turn)) == (1 + peeks, 1)


@pytest.mark.parametrize("built", [True, False])
def test_playing_again_the_computer_builds_anew_unless_its_citadel_was_chosen(window, built):
    driver = window(draws=False)
    seen = Plan(name=OWN_CITADEL if built else "Chosen", rows=("CS...", ".....", "....."))
    state = battle({"Commander": (3, 9)})
    our(state, "Commander").hp, our(state, "Commander").ability = 1, "Unbowed"
    table = sit(driver, state=state, citadel=[seen, seen])
    table.play(Move("Commander", Cell(3, 10)))
    driver.settle()
    driver.click("Play again")
    ours, theirs = monkey.table_of(driver).match.setup.options.citadel
    assert (ours == seen, theirs == seen) == (True, not built)
