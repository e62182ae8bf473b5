"""Measures Citadel's balance: `python -m tests.games.citadel.balance PART...`.

It lives with the tests because their scripted players do. docs/balance/citadel.md has the figures.
"""

import sys
from collections import Counter
from itertools import count, islice, permutations

from dawnhold.api import cards_of, set_up
from dawnhold.bots import ask
from dawnhold.bots.citadel import greedy
from dawnhold.catalog import bot_named
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel import CITADEL
from dawnhold.simulation.running import tune_garbage_collector
from tests.games.citadel.simple_plans import PIPE, PLANS, RANGED, SimplePlan, turtle

SEEDS = range(10_000, 10_400)
GAMES_A_MEETING = 67


def duels(setup, first_seat, second_seat, seeds=SEEDS):
    """Yield the outcome of a game between two bots for each seed. They never swap seats."""
    for seed in seeds:
        state, rng = start(setup, seed)[0], Rng.stream(seed, "bots")
        while prompt := state.prompt():
            state.apply(ask(second_seat if prompt.seat else first_seat, state, rng))
        yield state.outcome()


def plan_against_greedy(plan, seeds=SEEDS):
    setup = set_up(CITADEL, {"deck": plan.deck, "citadel": plan.citadel})
    return duels(setup, plan.bot, greedy, seeds)


def report(name, outcomes):
    """Print the first seat's wins, the first player's, and the endings, and return the first."""
    games = list(outcomes)
    wins = sum(0 in each.winners for each in games) / len(games)
    first = sum(each.first in each.winners for each in games) / len(games)
    endings = dict(Counter(each.code for each in games))
    print(f"{name}: wins {wins:.1%}, the first player {first:.1%}, {endings}", flush=True)
    return wins


def boards():
    for board in CITADEL.boards:
        report(board, duels(set_up(CITADEL, {}, board), greedy, greedy))
    report("by the book", duels(set_up(CITADEL, {"by_the_book": True}), greedy, greedy))
    report("easy", duels(set_up(CITADEL, {}), bot_named("easy", CITADEL), greedy))


def league(option, names, **equal):
    """Let each pair meet in both orders of seats, each time on seeds of its own."""
    wins, seeds = Counter(), count(SEEDS.stop)
    for pair in permutations(names, 2):
        setup = set_up(CITADEL, {option: pair, **equal})
        games = duels(setup, greedy, greedy, islice(seeds, GAMES_A_MEETING))
        share = report(" against ".join(pair), games)
        wins.update({pair[0]: share, pair[1]: 1 - share})
    print(", ".join(f"{name} {wins[name] / (2 * len(names) - 2):.1%}" for name in names))


def decks():
    league("deck", [deck.name for deck in cards_of(CITADEL).deck], citadel=["Ember Gate"] * 2)


def citadels():
    names = "Bastion", "Ember Gate", "Long Gallery", "Serpent's Den"
    league("citadel", names, deck=["Free Company"] * 2)


def plans():
    for name, plan in PLANS.items():
        report(name, plan_against_greedy(plan))
    report("no plan, with the turtle's deck", plan_against_greedy(SimplePlan(greedy)))
    setup = set_up(CITADEL, {"deck": [RANGED] * 2, "citadel": [PIPE] * 2})
    report("two turtles", duels(setup, turtle, turtle))


def rivals():
    for level, rival in enumerate(cards_of(CITADEL).level, start=1):
        setup = set_up(CITADEL, {"rivals": True, "level": level})
        report(rival.name, duels(setup, greedy, bot_named(rival.plays, CITADEL)))


if __name__ == "__main__":
    tune_garbage_collector()
    parts = {part.__name__: part for part in (boards, decks, citadels, plans, rivals)}
    for name in sys.argv[1:] or parts:
        parts[name]()
