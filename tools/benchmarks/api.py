"""The cases of the Python API. Most stand halfway through a game of the greedy player's."""

import dawnhold
from benchmarks.bench import Bench
from positions import greedy_move

_DECISIONS = 8


def new_game(bench: Bench) -> None:
    for seed in bench.laps():
        with bench.timed():
            dawnhold.new_match(bench.game, seed=seed, **bench.options).legal()


def random_deal(bench: Bench) -> None:
    """Deal a game with no seed, which must be one that the player has not had."""
    for _ in bench.laps():
        with bench.timed():
            dawnhold.new_match(bench.game)


def pack(bench: Bench) -> None:
    for seed in bench.laps():
        with bench.timed():
            dawnhold.new_match(bench.game, seed=seed, map=bench.pack)


def load(bench: Bench) -> None:
    for _ in bench.laps():
        with bench.timed():
            dawnhold.load_match(bench.finished)


def save(bench: Bench) -> None:
    match = dawnhold.load_match(bench.finished)
    for _ in bench.laps():
        with bench.timed():
            match.save("game.json")


def undo(bench: Bench) -> None:
    match = dawnhold.load_match(bench.midway)
    for _ in bench.laps():
        while not match.can_undo():
            match.apply(greedy_move(match))
        with bench.timed():
            match.undo()
            match.legal()


def rewind(bench: Bench) -> None:
    """Go back one action from the end of a game."""
    match = dawnhold.load_match(bench.finished)
    for _ in bench.laps():
        with bench.timed():
            match.rewind(len(match.actions) - 1)


def view(bench: Bench) -> None:
    match = dawnhold.load_match(bench.midway)
    for _ in bench.laps():
        with bench.timed():
            match.state.view(0)


def advise(bench: Bench) -> None:
    """Ask the expert at decisions spread over a game. `warm` is the slowest, since they differ."""
    finished = dawnhold.load_match(bench.finished)
    actions = finished.actions
    match = dawnhold.new_match(bench.game, seed=finished.seed, **bench.options)
    for number, action in enumerate(actions):
        if number % (len(actions) // _DECISIONS + 1) == 0:
            with bench.timed():
                dawnhold.advise(match.state)
        match.apply(action)
    bench.note("warm", max(bench.times[1:]))


def chance(bench: Bench) -> None:
    match = dawnhold.load_match(bench.midway)
    with bench.timed():
        dawnhold.chance(match.state)


def greedy_game(bench: Bench) -> None:
    """Play whole games. Their number is fixed, so that two checkouts play the same deals."""
    for seed in range(2 if bench.board else 12):
        with bench.timed():
            bench.played(seed)
