"""SIGKILL at a random moment, while a table plays and saves as fast as it can. POSIX only."""

import os
import random
import signal
import time
import traceback
from collections import Counter

import dawnhold
from dawnhold.paths import home
from dawnhold.storage.saved_games import finished, in_progress
from driver import Driver
from tests.soak.setups import stage, under_way

BATCH = 20
_LONGEST_LIFE = 0.4


def run(game, numbers):
    """Each process resumes the game that the last one was killed in, or joins a new one late."""
    counts = Counter()
    for number in numbers:
        match, path = _resume() or (under_way(game, number, random.Random(number)), None)
        counts[stage(match)] += 1
        played = [*map(str, match.actions), *_play_until_killed(match, path, number)]
        counts["in the middle of a write"] += _sweep_drafts()

        # A kill while an ending is filed leaves the save too, and Continue goes on from that.
        found = dawnhold.load_match((in_progress() or finished(f"{game}-{match.seed}[-.]*"))[0])
        assert (found.seed, found.replayable) == (match.seed, True)
        assert len(in_progress()) <= 1
        resumed = [*map(str, found.actions)]
        assert resumed in (played, played[:-1]), f"{resumed[-3:]} is not {played[-3:]}"
        counts.update(["kills", "at the last action" if resumed == played else "at the one before"])
    assert not list(home().rglob("*.damaged*"))
    return counts


def _resume():
    return next(((dawnhold.load_match(path), path) for path in in_progress()), None)


def _sweep_drafts():
    drafts = list(home().rglob(".*.tmp"))
    for draft in drafts:
        draft.unlink()
    return bool(drafts)


def _play_until_killed(match, path, seed):
    """Returns the labels of the actions that the process had played."""
    rng, (reading, writing) = random.Random(seed), os.pipe()
    if not (child := os.fork()):
        try:
            _play(match, path, rng, lambda line: os.write(writing, f"{line}\n".encode()))
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(writing)
    with os.fdopen(reading, encoding="utf-8") as told:
        assert told.readline() == "ready\n"
        time.sleep(rng.uniform(0, _LONGEST_LIFE))
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "it crashed by itself"
        return told.read().splitlines()


def _play(match, path, rng, tell):
    driver = Driver(draws=False)
    table = driver.open(match, path)
    table.autosave.save()
    table.autosave.wait()
    apply = match.apply

    def apply_and_tell(action):
        events = apply(action)
        tell(action)
        return events

    match.apply = apply_and_tell
    tell("ready")
    while not match.outcome():
        table.play(rng.choice(match.legal()), by_computer=True)
    signal.pause()
