import re
from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from dawnhold.bots import Advice
from dawnhold.bots.search import Edge
from dawnhold.engine.luck import Luck
from dawnhold.engine.recording import Recording
from dawnhold.simulation.regrets import Regret
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.review import dice
from dawnhold.ui.screens.review.screen import ReviewScreen
from dawnhold.ui.table.dialogs import ResultScreen
from tests.ui import audit, monkey
from tests.ui.replay.games import SOLO, played, watch

pytestmark = pytest.mark.usefixtures("rough_forecast")
every_game = pytest.mark.parametrize("game", GAME_UIS)


@pytest.fixture(autouse=True)
def short_slices(monkeypatch):
    monkeypatch.setattr("dawnhold.simulation.review.SLICE", 0.02)


def review(driver, match):
    """From the result screen, once the first results are in."""
    driver.open(match)
    driver.settle()
    driver.press("v")
    while not driver.scene.work.review.chances:
        driver.send()
    return driver.scene


def conclude(driver, regrets):
    """End the review with these findings."""
    work = driver.scene.work
    work.drop()
    work.review._search = SimpleNamespace(done=True, regrets=regrets)
    driver.scene.refresh()
    driver.send()


def three_regrets(match):
    recording, found = Recording(match), []
    for turn, state in enumerate(recording.positions[:-1]):
        action = match.actions[turn]
        if state.prompt().seat == 0 and (others := [a for a in state.legal() if a != action]):
            found.append(Regret(turn, action, Advice(others[0], "It is safer."), Edge(0.12, 0.02)))
    return found[len(found) // 2 :][:3]


@every_game
def test_a_review_runs_to_its_end_and_says_that_it_estimates(window, game, monkeypatch):
    monkeypatch.setattr("dawnhold.simulation.regrets.SUSPECTS", 2)
    monkeypatch.setattr("dawnhold.simulation.regrets._SIFTING", 1)
    monkeypatch.setattr("dawnhold.simulation.regrets._LOOKS", {3: 0})
    monkeypatch.setattr("dawnhold.bots.chances._TOLERATED", 0.4)
    driver = window(draws=False)
    screen = review(driver, played(game))
    assert re.search("Sharpening|Weighing", audit.words(screen.root))
    while not screen.work.review.done:
        driver.send()
    driver.send()
    words = audit.words(screen.root)
    assert "estimates" in words
    assert " expected" in words
    assert words.count("The expert:") == len(screen.work.review.regrets)
    driver.press("escape")
    assert isinstance(driver.scene, ResultScreen)


@every_game
@pytest.mark.parametrize("text", [1, 1.5])
def test_a_decision_opens_the_replay_there_with_the_experts_move(window, game, text):
    driver, match = window(text=text), played(game)
    screen, regrets = review(driver, match), three_regrets(match)
    conclude(driver, regrets)
    assert audit.faults(screen) == []
    assert audit.words(screen.root).count("cost 12 ± 4 wins in 100") == 3
    driver.click("decision 2")
    table = driver.scene
    assert (table.replay.position, table.hint) == (regrets[1].turn, regrets[1].better)
    assert audit.faults(table) == []
    driver.press("v")
    assert driver.scene is screen
    driver.press("1", "return")
    branch = monkey.table_of(driver).match
    assert branch.actions[: regrets[0].turn + 1] == (
        *match.actions[: regrets[0].turn],
        regrets[0].better.action,
    )


@every_game
def test_no_action_is_named_by_coordinates(game):
    recording = Recording(played(game))
    for turn in range(0, len(recording.script), 7):
        recording.seek(turn)
        if game != "citadel" or recording.state.turn:  # deployment is not reviewed
            for action in recording.legal()[::4]:
                assert not re.search(r"\d,\d", GAME_UIS[game].label(recording, action))


def test_nothing_is_flagged_when_nothing_is_clear(window):
    driver = window(draws=False)
    screen = review(driver, played("lich"))
    conclude(driver, [])
    assert "No decision was clearly a mistake" in audit.words(screen.root)
    assert not screen.input.find("decision 1")


def test_leaving_drops_the_work(window):
    driver, pending = window(draws=False), Future()
    review(driver, played("lich")).work.drop()
    driver.app.workers.submit = lambda job: pending
    driver.send()
    driver.press("escape")
    assert pending.cancelled()


def test_a_duel_is_reviewed_for_the_person_and_can_switch_sides(window):
    driver, match = window(draws=False), played("zones", players=SOLO[::-1])
    screen = review(driver, match)
    ours = screen.work.review
    driver.press("s")
    while not screen.work.review.chances:
        driver.send()
    theirs = screen.work.review
    assert (ours.seat, theirs.seat) == (1, 0)
    won = 1 in match.outcome().winners
    assert ours.chances[-1][1].chance == won == 1 - theirs.chances[-1][1].chance


def test_the_viewer_opens_the_review_whose_plot_leads_back(window):
    driver = window(draws=False)
    table = watch(driver, played("lich"))
    driver.click("Review")
    driver.send()
    assert isinstance(driver.scene, ReviewScreen)
    driver.click("plot")
    assert driver.scene is table
    assert table.replay.position == pytest.approx(table.replay.length / 2, abs=2)


def test_luck_is_called_ordinary_unless_it_is_not():
    verdicts = [dice.verdict(Luck("Hits", rolled, 50, 25)) for rolled in (30, 58, 70)]
    assert verdicts == ["unusually low", "within ordinary luck", "unusually high"]
