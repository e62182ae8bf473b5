import json
import os
import shutil
import socket
import subprocess
import sys
import threading
from functools import partial
from itertools import islice
from pathlib import Path

import pytest

import dawnhold
from dawnhold.cli import simulate
from dawnhold.cli.figures import figures_of, print_tables
from dawnhold.paths import shipped
from dawnhold.simulation import cluster, running
from dawnhold.simulation.fingerprint import fingerprint_of, rules_fingerprint
from dawnhold.simulation.playing import Tally
from tests.cli import command

PACKAGE = Path(dawnhold.__file__).parent
WORKER = """
import asyncio, sys, distributed
distributed.utils._get_ip = lambda *_, **__: "127.0.0.1"
async def work():
    async with distributed.Worker(sys.argv[1], host="127.0.0.1", dashboard_address="127.0.0.1:0"):
        await asyncio.sleep(300)
asyncio.run(work())
"""
ZONES = "zones", "--bot", "random", "--games", 8, "--json"
run = partial(command.run, "simulate")


@pytest.fixture
def local_cluster(monkeypatch):
    """Starts a cluster on loopback, with no dashboard. Dask is kept from looking for a network."""
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(distributed.utils, "_get_ip", lambda *_, **__: "127.0.0.1")
    return partial(
        distributed.LocalCluster,
        processes=False,
        threads_per_worker=1,
        host="127.0.0.1",
        protocol="tcp://",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


@pytest.fixture
def copied(tmp_path):
    """A copy of the package as a wheel installs it, with the line endings of Windows."""
    package = tmp_path / "dawnhold"
    shutil.copytree(PACKAGE, package, ignore=shutil.ignore_patterns("ui", "_data", "__pycache__"))
    shutil.copytree(shipped() / "rules", package / "_data" / "rules")
    for path in (*package.rglob("*.py"), *package.rglob("*.toml")):
        path.write_text(path.read_text("utf-8"), "utf-8", newline="\r\n")
    return package


def alter(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))


def test_the_tables_show_what_the_json_holds():
    figures = json.loads(run(*ZONES, "--jobs", 1)[1])
    rows = [" ".join(row.split()) for row in run(*ZONES[:-1], "--jobs", 1)[1].splitlines()]
    assert figures["cards"].keys() == figures["cards_used"].keys() != set()
    for card, used in figures["cards"].items():
        low, high = used["interval"]
        counts = f"{figures['cards_used'][card]} {used['games']} {used['wins']}"
        assert f"{card} {counts} {used['win_rate']:.1%} {low:.1%} to {high:.1%}" in rows
    assert any(row.startswith(f"The first player {figures['first_player_wins']} ") for row in rows)


def test_a_cards_name_is_printed_as_it_is_written(capsys):
    tally = Tally(games=1)
    tally.cards["[/b] :axe:"] = tally.card_games["[/b] :axe:"] = 1
    print_tables(figures_of(tally, dawnhold.new_match("lich").setup, "greedy", "", 0), "Lich")
    assert "[/b] :axe:" in capsys.readouterr().out


def test_ctrl_c_prints_the_games_so_far(monkeypatch):
    def interrupted(*arguments):
        yield from islice(running.run(*arguments), 3)
        raise KeyboardInterrupt

    monkeypatch.setattr(simulate, "run", interrupted)
    code, out, _ = run(*ZONES, "--jobs", 1)
    assert (code, json.loads(out)["games"]) == (130, 3)


def test_the_budget_goes_to_the_expert_alone(monkeypatch):
    asked = []
    bot_named = simulate.bot_named

    def spy(name, game, budget):
        asked.append((name, budget))
        return bot_named("random", game)

    monkeypatch.setattr(simulate, "bot_named", spy)
    out = run(*ZONES, "--against", "expert", "--budget", 5, "--jobs", 1)[1]
    assert (asked, json.loads(out)["budget"]) == ([("random", None), ("expert", 5)], 5)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--budget 5", "only for the bot expert"),
        ("--bot expert --budget 0", "--budget"),
        ("--jobs 2 --cluster nonsense://", "does not go with --cluster"),
    ],
)
def test_bad_usage_exits_2(arguments, message):
    code, _, errors = run("lich", *arguments.split())
    assert (code, message in errors) == (2, True), errors


def test_a_cluster_gives_the_same_figures(local_cluster):
    with local_cluster(n_workers=2) as local:
        code, out, _ = run(*ZONES, "--cluster", local.scheduler_address)
    assert (code, out) == run(*ZONES, "--jobs", 1)[:2]


def test_a_ctrl_c_that_lands_in_a_finalizer_is_sent_again(local_cluster, monkeypatch):
    class Unlucky:
        def __del__(self):
            raise KeyboardInterrupt

    again = threading.Event()
    monkeypatch.setattr("_thread.interrupt_main", again.set)
    with local_cluster(n_workers=1) as local, cluster.cluster_workers(local.scheduler_address):
        Unlucky()
    assert again.wait(30)


def test_a_cluster_with_no_workers_is_refused(local_cluster, monkeypatch):
    with local_cluster(n_workers=0) as local:
        monkeypatch.setattr(cluster, "PATIENCE", 2)
        code, _, errors = run(*ZONES, "--cluster", local.scheduler_address)
        assert (code, "has no workers" in errors) == (1, True), errors


def test_the_fingerprint_follows_the_rules_and_not_the_installation(copied):
    found = [fingerprint_of(copied, copied / "_data")]
    assert found == [rules_fingerprint()]
    for name in "bots/search.py", "games/zones/state.py", "_data/rules/lair/heroes.toml":
        alter(copied / name, b"=", b"= ")
        found.append(fingerprint_of(copied, copied / "_data"))
    assert len(set(found)) == 4


def test_a_worker_with_altered_dice_is_refused_whenever_it_joins(local_cluster, copied):
    alter(copied / "engine" / "rng.py", b"self.below(sides) + 1", b"sides")
    with local_cluster(n_workers=1) as local:
        address, theirs = local.scheduler_address, {**os.environ, "PYTHONPATH": str(copied.parent)}
        with cluster.cluster_workers(address) as begun:
            worker = subprocess.Popen([sys.executable, "-c", WORKER, address], env=theirs)
            try:
                local.wait_for_workers(2, timeout=120)
                code, out, errors = run(*ZONES, "--cluster", address)
                local.scale(0)
                local.sync(local._correct_state)
                late = begun.executor.submit(abs, 1).exception(timeout=120)
            finally:
                worker.kill()
                worker.wait()
    assert (code, out, "has other rules code" in errors) == (1, "", True), errors
    assert "other rules code has joined" in str(late)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's cores")
@pytest.mark.parametrize(
    ("allowed", "quota", "cores"),
    [(3, "max 100000", 3), (3, None, 3), (8, "150000 100000", 2), (1, "400000 100000", 1)],
)
def test_only_the_usable_cores_are_used(monkeypatch, tmp_path, allowed, quota, cores):
    asked = []
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(allowed)))
    monkeypatch.setattr(running, "_QUOTA", tmp_path / "cpu.max")
    monkeypatch.setattr(
        simulate, "local_workers", lambda jobs: asked.append(jobs) or running.local_workers(1)
    )
    if quota:
        running._QUOTA.write_text(quota)
    assert (run(*ZONES)[0], asked) == (0, [cores])


def test_an_address_that_does_not_answer_is_reported_in_words(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "PATIENCE", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        code, _, errors = run(*ZONES, "--cluster", address)
    assert (code, errors) == (1, f"dawnhold: No dask scheduler answers at {address}.\n")


@pytest.mark.parametrize("address", ["", "nonsense://", "127.0.0.1", "127.0.0.1:port"])
def test_what_is_no_address_is_bad_usage(address):
    pytest.importorskip("distributed")
    code, _, errors = run(*ZONES, "--cluster", address)
    assert (code, "is not an address" in errors) == (2, True), errors


def test_a_downloads_player_is_not_told_to_run_pip(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    code, _, errors = run(*ZONES, "--cluster", "nonsense://")
    assert (code, "--jobs" in errors, "pip" in errors) == (1, True, False)


def test_without_the_extra_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    code, _, errors = run(*ZONES, "--cluster", "nonsense://")
    assert (code, '".[cluster]"' in errors) == (1, True)
