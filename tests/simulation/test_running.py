import os
import subprocess
import sys
import time
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

import dawnhold
from dawnhold.bots import random_bot
from dawnhold.simulation.playing import Tally, Trial, play_games
from dawnhold.simulation.running import local_workers, run


@cache
def trial(game="zones", bot=random_bot, seed=0):
    return Trial(dawnhold.new_match(game).setup, bot, seed=seed)


def total(batches):
    tally = Tally()
    for batch in batches:
        tally.add(batch)
    return tally


class AtOnce(Executor):
    submitted = 0

    def submit(self, job, *arguments):
        self.submitted += 1
        future = Future()
        future.set_result(job(*arguments))
        return future


def broken_bot(state, actions, rng):
    raise KeyError("Axe")


def test_any_executor_gives_the_same_totals():
    here = play_games(trial(), range(12))
    for executor in (AtOnce, ThreadPoolExecutor):
        with executor() as workers:
            assert total(run(trial(), 12, workers, 2)) == here


def test_batches_are_made_only_as_they_are_needed():
    executor = AtOnce()
    assert total(islice(run(trial("lich"), 10**12, executor, 2), 4)).games == 4
    assert executor.submitted == 4


def test_a_crash_in_a_worker_names_its_seed():
    with (
        ThreadPoolExecutor() as executor,
        pytest.raises(dawnhold.DawnholdError, match=r"seed 41 crashed: KeyError\('Axe'\)"),
    ):
        total(run(trial(bot=broken_bot, seed=41), 1, executor))


def test_a_worker_that_dies_is_reported_in_words():
    with local_workers(2) as workers:
        workers.executor.submit(os._exit, 1).exception()
        with pytest.raises(dawnhold.DawnholdError, match="A worker was stopped"):
            total(run(trial(), 4, *workers))


def test_ctrl_c_does_not_wait_for_the_games_in_progress():
    games = []

    def interrupted():
        with local_workers(2) as workers:
            games.append(workers.executor.submit(time.sleep, 60))
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert games[0].exception() is not None


INTERRUPTED_WHILE_LOADING = """
import os, signal, sys, time
from pathlib import Path

def wait_for(name):
    while not Path(name).exists():
        time.sleep(0.01)

if __name__ == "__main__":
    from dawnhold.simulation.running import local_workers

    signal.signal(signal.SIGINT, lambda *_: Path("heard").touch())
    with local_workers(2) as workers:
        wait_for("loading")
        os.kill(0, signal.CTRL_C_EVENT if sys.platform == "win32" else signal.SIGINT)
        wait_for("heard")
        print(workers.executor.submit(abs, -7).result())
else:  # in a worker, which has not yet reached any code of ours
    Path("loading").touch()
    wait_for("heard")
    time.sleep(0.3)
"""


def test_a_ctrl_c_while_the_workers_load_is_heard_by_the_parent_alone(tmp_path):
    (tmp_path / "script.py").write_text(INTERRUPTED_WHILE_LOADING)
    ended = subprocess.run(
        [sys.executable, "script.py"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=300,
        # A group or a console of its own, so that the Ctrl-C reaches nothing else.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert (ended.stdout, ended.stderr) == ("7\n", "")


def test_there_are_no_more_workers_than_a_pool_on_windows_can_have(monkeypatch):
    monkeypatch.setattr("dawnhold.simulation.running.process_pool", ThreadPoolExecutor)
    monkeypatch.setattr("dawnhold.simulation.running.ctrl_c_ignored", nullcontext)
    monkeypatch.setattr("sys.platform", "win32")
    with local_workers(64) as workers:
        assert workers.number == 61


def test_a_card_counts_once_a_game_and_wins_with_the_game():
    games = [play_games(trial(), range(number, number + 1)) for number in range(10)]
    tally = play_games(trial(), range(10))
    assert 0 < tally.wins < 10
    assert tally.cards.total() > tally.card_games.total()
    for card in tally.cards:
        used_in = [game for game in games if game.cards[card]]
        assert tally.card_games[card] == len(used_in)
        assert tally.card_wins[card] == sum(game.wins for game in used_in)


def test_what_the_lairs_heroes_wear_counts_as_used():
    tally = play_games(trial("lair"), range(1))
    items = trial("lair").setup.rules.items
    assert {"weapon", "armour"} <= {items[card].kind for card in tally.card_games if card in items}


def test_only_the_tested_bots_worn_cards_count_in_a_duel():
    plain = trial()
    game = replace(plain.setup.game, worn=lambda state, seat: [f"Hat {seat}"])
    plain.setup.game.__post_init__()  # the real record stays the one that pickles find
    tally = play_games(replace(plain, setup=replace(plain.setup, game=game)), range(3))
    assert (tally.card_games["Hat 0"], tally.card_games["Hat 1"]) == (2, 1)
