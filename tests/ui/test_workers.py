"""The thinking process: what is sent to it, what it keeps, and how it ends."""

import os
import pickle
import sys
import time
from concurrent.futures import BrokenExecutor, wait
from copy import copy
from multiprocessing import active_children

import psutil
import pytest

import dawnhold
from dawnhold.catalog import GAMES
from dawnhold.ui.toolkit.parcels import pack
from dawnhold.ui.toolkit.workers import Workers


@pytest.fixture(scope="module")
def workers():
    yield (shared := Workers())
    shared.close()


def visit(state):
    """Count the jobs that have been given these very cards and this very board."""
    for part in (state.rules, state.board):
        vars(part)["visits"] = vars(part).get("visits", 0) + 1
    return state.rules.visits, state.board.visits


def stall(marker):
    marker.touch()
    time.sleep(600)


def test_dropped_jobs_never_run_so_the_next_waits_for_one_at_most(workers, tmp_path):
    workers.submit(time.sleep, 0.3)
    dropped = [workers.submit((tmp_path / str(n)).touch) for n in range(3)]
    assert all(job.cancel() for job in dropped)
    assert workers.submit(abs, -2).result(60) == 2
    assert not list(tmp_path.glob("[0-9]"))


def test_the_cards_and_boards_of_the_last_two_jobs_are_kept(workers):
    states = [dawnhold.new_match(game).state for game in ("vanguard", "zones")]
    visits = [workers.submit(visit, state).result(60) for state in states * 2]
    assert visits == [(1, 1), (1, 1), (2, 2), (2, 2)]


def test_a_result_comes_back_with_the_windows_own_cards_and_board(workers):
    state = dawnhold.new_match("vanguard").state
    back = workers.submit(copy, state).result(60)
    assert back == state
    assert back.rules is state.rules
    assert back.board is state.board
    assert back.tables is state.tables


def test_a_background_process_gives_way_to_the_window(workers):
    background = workers.background()
    priority = psutil.Process(background.submit(os.getpid).result(60)).nice()
    background.close()
    if sys.platform == "win32":
        assert priority == psutil.BELOW_NORMAL_PRIORITY_CLASS
    else:
        assert priority > 0


def test_an_error_comes_back_with_its_traceback(workers):
    error = workers.submit(visit, None).exception(60)
    assert isinstance(error, AttributeError)
    assert "in visit" in error.__notes__[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_job_is_small_whatever_has_been_cached(game):
    match = dawnhold.new_match(game, seed=1)
    for _ in range(5):
        match.apply(match.legal()[0])
    assert len(parcel := pack(match.state)) < 200_000
    assert pickle.loads(parcel) == match.state


def test_an_ended_process_is_replaced_and_closing_waits_for_no_job(tmp_path, capfd):
    others, workers = active_children(), Workers()
    assert isinstance(workers.submit(os._exit, 1).exception(60), BrokenExecutor)
    begun, queued = workers.submit(stall, tmp_path / "begun"), workers.submit(abs, 1)
    while not ((tmp_path / "begun").exists() or begun.done()):
        time.sleep(0.02)
    assert not begun.done()
    workers.close()
    assert isinstance(begun.exception(60), BrokenExecutor)
    assert queued.cancelled()
    assert set(active_children()) <= set(others)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("size", [0, 1_000_000])
def test_a_process_that_is_closed_as_it_starts_leaves_no_thread_waiting(size):
    workers = Workers()
    job = workers.submit(len, bytes(size))
    while not (job.running() or job.done()):
        time.sleep(0.001)
    workers.close()
    assert job in wait([job], timeout=20).done
