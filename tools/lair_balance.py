"""Measure the Lair: wins, losses to the clock, its perils, and when the dragon wakes.

It prints a line for each quest and size of party. Two scripted parties for Quest XI fight as greedy
does, and differ from it only in what they do while she sleeps.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from dawnhold.api import set_up
from dawnhold.bots import Bot
from dawnhold.bots.lair import greedy, stealth, turn
from dawnhold.bots.lair.aims import aim_of
from dawnhold.engine.contract import Action
from dawnhold.engine.game import Setup
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.lair import LAIR
from dawnhold.games.lair.board.quest import NOISE
from dawnhold.games.lair.cards.models import FEWEST, MOST, Difficulty
from dawnhold.games.lair.events import PerilStruck
from dawnhold.games.lair.party import QUESTS
from dawnhold.games.lair.rules.hero_turn import HeroTurn
from dawnhold.games.lair.state import Lair, living


def hasty(state: Lair, actions: Sequence[Action], rng: Rng) -> Action:
    """Go straight to her, whatever the noise, and wait for nobody."""
    if not isinstance(state.steps[-1], HeroTurn):
        return greedy(state, actions, rng)
    aim = replace(aim_of(state, lambda _: []), shunned=frozenset())
    return turn.toward(aim, state, actions)


def careful(state: Lair, actions: Sequence[Action], rng: Rng) -> Action:
    """Always rob the nest first, and make no noise that cannot be spared."""
    if not isinstance(state.steps[-1], HeroTurn):
        return greedy(state, actions, rng)
    quiet = stealth.quiet_actions(state, actions)
    return turn.toward(aim_of(state, stealth.keepsakes), state, quiet)


PARTIES: dict[str, Bot] = {"greedy": greedy, "hasty": hasty, "careful": careful}


def play(setup: Setup, bot: Bot, seed: int) -> set[str]:
    """Play one game, and return the names of the things that happened in it."""
    state, _ = start(setup, seed)
    assert isinstance(state, Lair)
    rng, happened = Rng.stream(seed, "bots"), set()
    while not state.result:
        asleep, areas = not state.heads, {hero.at for hero in living(state)}
        round_ = state.round
        for event in state.apply(bot(state, state.legal(), rng)):
            if isinstance(event, PerilStruck) and not areas.isdisjoint(dict(event.areas)):
                happened.add("peril struck a hero")
        if asleep and state.heads:
            happened.add(f"woke in round {round_:02}")
    return happened | {state.result.code} | ({"woken by noise"} if NOISE in state.told else set())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quest", type=int, nargs="+", default=list(QUESTS))
    parser.add_argument("--heroes", type=int, nargs="+", default=range(FEWEST, MOST + 1))
    parser.add_argument("--difficulty", choices=get_args(Difficulty), default="normal")
    parser.add_argument("--party", choices=PARTIES, default="greedy")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=10_000)
    given = parser.parse_args()
    seeds, bot = range(given.seed, given.seed + given.games), PARTIES[given.party]
    for quest in given.quest:
        for heroes in given.heroes:
            setup = set_up(LAIR, {"quest": quest, "heroes": heroes, "difficulty": given.difficulty})
            counts = Counter(name for seed in seeds for name in play(setup, bot, seed))
            figures = ", ".join(f"{name} {times}" for name, times in sorted(counts.items()))
            who = f"{heroes} heroes, {given.difficulty}, {given.party}"
            print(f"Quest {quest}, {who}, {given.games} games: {figures}", flush=True)


if __name__ == "__main__":
    main()
