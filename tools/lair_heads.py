"""Measure, in Quest XI, killing the dragon's Heads first against ignoring them.

Both players are greedy, on the same seeds, with some of its targets taken away.
"""

import argparse
from collections.abc import Sequence

from dawnhold.api import set_up
from dawnhold.bots import Bot
from dawnhold.bots.lair import greedy
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.lair import LAIR
from dawnhold.games.lair.rules.powers import aimed_at_enemy
from dawnhold.games.lair.state import Lair, Part
from dawnhold.simulation.playing import Trial, play_games


def _part(state: Lair, action: Action) -> Part | None:
    _, enemy = aimed_at_enemy(state, action)
    return enemy.part if enemy else None


def heads_first(state: Lair, actions: Sequence[Action], rng: Rng) -> Action:
    if any(enemy.part == "head" for enemy in state.enemies):
        actions = [action for action in actions if _part(state, action) != "body"]
    return greedy(state, actions, rng)


def body_only(state: Lair, actions: Sequence[Action], rng: Rng) -> Action:
    return greedy(state, [action for action in actions if _part(state, action) != "head"], rng)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    bots: list[Bot] = [heads_first, body_only]
    for heroes in (2, 4):
        for bot in bots:
            setup = set_up(LAIR, {"quest": 11, "heroes": heroes})
            wins = play_games(Trial(setup, bot), range(games)).wins
            print(f"{heroes} heroes, {bot.__name__.replace('_', ' ')}: won {wins} of {games}")
