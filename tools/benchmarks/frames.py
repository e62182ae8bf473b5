"""Frame times at 1920x1080: events, rules, layout, drawing and the flip."""

import time

import numpy as np
import pygame

import dawnhold
from dawnhold.bots import Advice
from dawnhold.ui.table.table import Table
from driver import Driver
from positions import first_where, greedy_move, late_vanguard

_ACTIONS = 40
_POINTER_SPEED = 14
"""In layout units a frame: across the board in under a second."""


def measure(*names: str) -> None:
    for name in names or ["vanguard"]:
        _measure(name)


def _measure(game: str) -> None:
    """Play on from a late position. Before each action the pointer sweeps over the screen."""
    match = _FULLEST[game]() if game in _FULLEST else _halfway(game)
    driver = Driver((1920, 1080), speed=1)
    driver.open(match)
    driver.settle()
    table, times = next(each for each in driver.app.scenes if isinstance(each, Table)), []

    def frame(*events: pygame.Event) -> None:
        while driver.scene is not table:  # a dialog
            driver.app.pop()
        started = time.perf_counter(), time.thread_time()
        if driver.loop.step(list(events), 1 / 60):
            times.append((time.perf_counter() - started[0], time.thread_time() - started[1]))
        time.sleep(0.002)  # as the real loop does, which is when the save is written

    rng, pointer = np.random.default_rng(1), pygame.Vector2(800, 450)
    for _ in range(_ACTIONS):
        goal = pygame.Vector2(rng.uniform(300, 1300), rng.uniform(80, 880))
        while pointer != goal:
            pointer.move_towards_ip(goal, _POINTER_SPEED)
            frame(pygame.Event(pygame.MOUSEMOTION, pos=driver.where(pointer)))
        if match.outcome():
            break
        table.hint = Advice(greedy_move(match), "")
        frame(*(pygame.Event(kind, key=pygame.K_RETURN) for kind in (pygame.KEYDOWN, pygame.KEYUP)))
        while table.has_work or table.playback.floaters:
            frame()
    driver.close()
    print(f"{game}: {len(times)} frames on the {pygame.display.get_driver()} driver")
    for name, column in zip(("wall", "CPU"), 1000 * np.array(times).T, strict=True):
        median, slow, worst = np.percentile(column, (50, 99, 100))
        print(f"  {name} ms: median {median:.1f}, 99% {slow:.1f}, worst {worst:.1f}")


def _dragon_awake() -> dawnhold.Match:
    """Five heroes in Quest XI, as Vastaryous wakes with all four Heads."""
    return first_where(
        "lair",
        lambda view: any(enemy.piece.part for enemy in view.enemies.values()),
        quest=11,
        heroes=5,
    )


_FULLEST = {"vanguard": late_vanguard, "lair": _dragon_awake}


def _halfway(game: str) -> dawnhold.Match:
    match = dawnhold.new_match(game, seed=1)
    while not match.outcome():
        match.apply(greedy_move(match))
    match.rewind(len(match.actions) // 2)
    return match
