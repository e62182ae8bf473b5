import json
import socket
import sys
import threading
from functools import partial
from itertools import islice

import pytest

import dawnhold
from dawnhold.cli import simulate
from dawnhold.cli.figures import figures_of, print_tables
from dawnhold.simulation import cluster, running
from dawnhold.simulation.playing import Tally
from tests.cli import command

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


def version_by_thread(name):
    return "1" if threading.current_thread() is threading.main_thread() else "2"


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


def test_a_cluster_with_no_workers_or_another_version_is_refused(local_cluster, monkeypatch):
    with local_cluster(n_workers=0) as local:
        monkeypatch.setattr(cluster, "PATIENCE", 2)
        code, _, errors = run(*ZONES, "--cluster", local.scheduler_address)
        assert (code, "has no workers" in errors) == (1, True), errors
        local.scale(1)
        local.wait_for_workers(1)
        monkeypatch.setattr(cluster, "version", version_by_thread)
        code, _, errors = run(*ZONES, "--cluster", local.scheduler_address)
        assert (code, "has Dawnhold 2. It needs version 1" in errors) == (1, True), errors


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


def test_without_the_extra_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    code, _, errors = run(*ZONES, "--cluster", "nonsense://")
    assert (code, '".[cluster]"' in errors) == (1, True)
