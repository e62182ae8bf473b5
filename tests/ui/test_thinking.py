"""Who thinks at a table, and how a thought is dropped."""

import json
import pickle
from concurrent.futures import Future

import pytest

import dawnhold
from dawnhold.bots.expert import Expert
from dawnhold.catalog import search_config_of
from dawnhold.engine.game import Player
from dawnhold.storage import saves
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.table.pause import Pause
from tests.ui import audit, monkey

DUELS = [name for name, game_ui in GAME_UIS.items() if game_ui.game.opposed]


def sit(driver, game, players=(), **options):
    """Gives the table, and each bot that it asks with a thought that never ends."""
    asked = []

    def submit(think, bot, *position):
        asked.append((bot, Future()))
        return asked[-1][1]

    driver.app.workers.submit = submit
    setup = dawnhold.new_match(game, **options).setup
    table = driver.open(dawnhold.Match(setup, 1, players))
    driver.send()
    while driver.scene is not table:
        driver.press("return")
    return table, asked


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_hint_is_the_experts_and_is_dropped_by_whatever_comes_next(window, game):
    driver = window(draws=False)
    table, asked = sit(driver, game)
    drops = (
        lambda: driver.press("escape"),
        lambda: table.play(
            next(a for a in table.match.legal() if not table.match.state.commits(a))
        ),
        table.undo,
        driver.app.pop,
    )
    while all(map(table.match.state.commits, table.match.legal())):
        table.match.apply(table.match.legal()[0])
    table.start_afresh()
    while driver.scene is not table:
        driver.app.pop()
    for drop in drops:
        driver.press("h")
        bot, thought = asked.pop()
        assert isinstance(bot, Expert)
        drop()
        assert (thought.cancelled(), table.bot_runner.busy) == (True, False)
        driver.send()
        assert not isinstance(driver.scene, Pause)


@pytest.mark.parametrize("game", DUELS)
@pytest.mark.parametrize("hard", [False, True])
def test_only_a_hard_opponent_is_the_expert_and_it_waits_while_paused(window, game, hard):
    driver = window(draws=False)
    _, asked = sit(driver, game, [Player("Robot", computer=True, hard=hard)] * 2)
    driver.press("escape")
    driver.click("Resume")
    assert [isinstance(bot, Expert) for bot, _ in asked] == [hard, hard]
    assert [thought.cancelled() for _, thought in asked] == [True, False]


def test_a_computer_partner_is_never_the_expert(window):
    _, [(bot, _)] = sit(window(draws=False), "vanguard", [Player("Robot", True, hard=True)])
    assert not isinstance(bot, Expert)


@pytest.mark.parametrize("game", DUELS)
def test_hard_is_chosen_at_set_up_and_kept_in_the_save(window, game):
    driver = window(text=1.5, draws=False)
    driver.click(game)
    assert not driver.scene.input.find("level 1:Hard")
    driver.click("level 2:Hard")
    assert audit.faults(driver.scene) == []
    driver.click("Begin")
    autosave = monkey.table_of(driver).autosave
    autosave.wait()
    assert [each.hard for each in dawnhold.load_match(autosave.path).players] == [False, True]


def test_a_save_that_names_no_level_opens_as_normal(tmp_path):
    dawnhold.new_match("zones").save(path := tmp_path / "old.json")
    stored = json.loads(path.read_text())
    stored["players"] = [{"name": "Ada", "computer": False}, {"name": "Robot", "computer": True}]
    path.write_text(json.dumps({**stored, "checksum": saves._checksum(stored)}))
    assert dawnhold.load_match(path).players[1] == Player("Robot", computer=True, hard=False)


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_hint_survives_the_journey_to_another_process_and_back(window, game):
    driver = window(draws=False)
    at_once = driver.app.workers.submit
    table, _ = sit(driver, game)

    def submit(*job):
        packed = pickle.dumps(job)
        return at_once(pickle.loads, pickle.dumps(at_once(*pickle.loads(packed)).result()))

    driver.app.workers.submit = submit
    driver.settle()
    table.ask_hint()
    driver.settle()
    assert table.hint.action in table.match.legal()
    whole = search_config_of(table.match.setup.game)  # the table's own has been made hasty
    assert pickle.loads(pickle.dumps(whole)) == whole
