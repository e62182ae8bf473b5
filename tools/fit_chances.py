"""Fit the weights by which the expert judges a position: `fit_chances.py GAME [--games N]`.

Greedy plays itself, now and then trying another choice, and a logistic regression learns from each
round's features who went on to win. Run it again after changing a game's features or its balance.
In a duel the expert's style plays one seat. Fit that first, with `--style PAIRS`.
In Vanguard the style is for the Crusade, and the features are fitted to the rulebook's game.
"""

import argparse
import json
from concurrent.futures import Executor
from dataclasses import fields
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dawnhold.api import set_up
from dawnhold.bots import ask, citadel, deciding_seat, vanguard, zones
from dawnhold.bots.citadel.style import Style as CitadelStyle
from dawnhold.bots.search import Search
from dawnhold.bots.search_config import Dice, Features, weights_file
from dawnhold.bots.styles import style_file
from dawnhold.bots.vanguard.style import Style as VanguardStyle
from dawnhold.bots.zones.style import Style as ZonesStyle
from dawnhold.catalog import GAMES, search_config_of
from dawnhold.engine.game import Setup
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.simulation.running import process_pool

FIRST_SEED = 1_000_000
"""Far from the seeds on which the expert is measured."""
ZONES = ("Blade and Fortune", "The Bulwark", "Hex and Venom")
CITADEL = ("Iron Oath", "Night Knives", "Star Chamber", "Free Company")
KEEPS = ("Long Gallery", "Bastion", "Serpent's Den", "Ember Gate")
OPTIONS: dict[str, list[dict[str, Any]]] = {
    "vanguard": [{}, {}, {"hard": True}, {"tiers": 1, "hard": True}, {}, {"tiers": 2}],
    "lich": [{}, {}, {}, {"difficulty": "dead of night"}],
    "citadel": [
        *({}, {}, {}, {}),
        *(
            {"deck": (CITADEL[n], CITADEL[~n]), "citadel": (KEEPS[n], KEEPS[n - 1])}
            for n in range(4)
        ),
    ],
    "zones": [{}, *({"deck": (ZONES[n], ZONES[n - 1])} for n in range(3))],
    "lair": [
        {"quest": quest, "heroes": heroes}
        for quest in (8, 11, 9, 11, 10, 11)
        for heroes in (2, 2, 3, 4, 2, 5)
    ],
}
WANDERING = 40
"""One decision in this many is an alternative, so that the fit knows more than greedy's positions.
A lasting choice is always made at random, so that each gets a fair trial."""
TRUST = 0.6
"""How much of a round's target comes from the end of the game, rather than from the next round."""
RIDGE = 0.3
STYLED: dict[str, tuple[Any, Any]] = {
    "citadel": (citadel.greedy, CitadelStyle),
    "zones": (zones.greedy, ZonesStyle),
    "vanguard": (vanguard.greedy, VanguardStyle),
}
STYLE_OPTIONS: dict[str, list[dict[str, Any]]] = OPTIONS | {
    "vanguard": [
        {"crusade": True, "level": 7},
        {"crusade": True, "level": 10},
        {"crusade": True, "level": 10, "cast": ("Ashira", "Odile", "Vesper", "Corvin")},
    ]
}
STYLE_RATE = 0.06
"""The share of its step that a weight moves for one game's difference. It falls evenly to 0."""

Numbers = NDArray[np.float64]


class Story(NamedTuple):
    rounds: list[tuple[int, Features]]
    """Each with 1 if its features are seat 0's, or -1 if they are the opponent's."""
    result: float


def play(name: str, numbers: range) -> list[Story]:
    config, stories = search_config_of(GAMES[name]), []
    setups = [set_up(GAMES[name], options) for options in OPTIONS[name]]
    for number in numbers:
        state, _ = start(setups[number % len(setups)], FIRST_SEED + number)
        rng, rounds, last_round = Rng.stream(number, "fitting"), [], None
        styled = number // len(setups) % 2 if config.game.opposed else None
        while prompt := state.prompt():
            # The search judges a duel as the opponent, whom it takes for greedy, is to move.
            judged = prompt.seat != styled and config.game.round_of(state) != last_round
            if judged and (features := config.features(state)):
                last_round = config.game.round_of(state)
                rounds.append((-1 if config.game.opposed and prompt.seat else 1, features))
            search = Search(config, state.determinize(prompt.seat, rng), rng)
            bot = search.own_play if prompt.seat == styled else config.greedy
            action = search.ask(bot, state.legal())
            if isinstance(action, config.lasting) or not rng.below(WANDERING):
                action = rng.choice(search.lines(state.legal())).action
            state.apply(action)
        stories.append(Story(rounds, config.judge(state, 0)))
    return stories


def table(stories: list[Story], names: list[str]) -> Numbers:
    rounds = (each for story in stories for each in story.rounds)
    return np.array([[side * features.get(name, 0) for name in names] for side, features in rounds])


def chances(features: Numbers, weights: Numbers) -> Numbers:
    return np.asarray(1 / (1 + np.exp(-np.clip(features @ weights, -30, 30))))


def results(stories: list[Story]) -> Numbers:
    return np.array([story.result for story in stories for _ in story.rounds])


def smoothed(stories: list[Story], estimates: Numbers) -> Numbers:
    """Targets that lean on the next round's estimate, and so carry less of the later luck."""
    targets, row = np.empty_like(estimates), len(estimates)
    for story in reversed(stories):
        target = story.result
        for _ in story.rounds:
            row -= 1
            targets[row] = target
            target = TRUST * target + (1 - TRUST) * estimates[row]
    return targets


def fit(stories: list[Story], names: list[str]) -> Numbers:
    features, targets = table(stories, names), results(stories)
    weights = np.zeros(len(names))
    for _ in range(4):
        for _ in range(8):  # Newton's method
            p = chances(features, weights)
            curve = (features.T * (p * (1 - p))) @ features + RIDGE * np.eye(len(names))
            weights += np.linalg.solve(curve, features.T @ (targets - p) - RIDGE * weights)
        targets = smoothed(stories, chances(features, weights))
    return weights


def gather(name: str, games: int, pool: Executor) -> list[Story]:
    batches = [range(first, min(first + 50, games)) for first in range(0, games, 50)]
    return list(chain.from_iterable(pool.map(partial(play, name), batches)))


def learn(name: str, stories: list[Story]) -> None:
    names = sorted(
        {feature for story in stories for _, features in story.rounds for feature in features}
    )
    cut = len(stories) * 4 // 5
    truth = results(stories[cut:])
    error = np.mean((chances(table(stories[cut:], names), fit(stories[:cut], names)) - truth) ** 2)
    score = (
        f"Brier score {error:.3f} on a held-out fifth, against {np.var(truth):.3f} for a constant"
    )
    lines = [f"# From `tools/fit_chances.py {name} --games {len(stories)}`.", f"# {score}."]
    weights = zip(names, fit(stories, names), strict=True)
    lines += [f"{json.dumps(feature)} = {weight:.3f}" for feature, weight in weights]
    weights_file(name).write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"{name}: {score}")


def styled_result(setup: Setup[Any, Any, Any], number: int, weights: Numbers) -> float:
    """Return 1 if the style with these weights wins, and 0 if it loses. Greedy is any opponent."""
    config, (greedy, style) = search_config_of(setup.game), STYLED[setup.game.name]
    styled = partial(greedy, style=style(*weights.tolist()))
    seat = number % 2 if setup.game.opposed else 0
    state, _ = start(setup, FIRST_SEED + number)
    rng = Rng.stream(number, "style")
    dice = Dice(config, rng.next())
    while state.prompt():
        dice.play(state, ask(styled if deciding_seat(state) == seat else greedy, state, rng))
    return config.judge(state, seat)


def learn_style(name: str, pairs: int) -> None:
    """Fit a style by simultaneous perturbation (SPSA), starting from greedy's.

    Every weight takes a step up or down at random, and then the opposite step. The two styles play
    with the same deal and dice, and the weights move towards the one that did better.
    """
    setups = [set_up(GAMES[name], options) for options in STYLE_OPTIONS[name]]
    known, rng = fields(STYLED[name][1]), Rng.stream(0, "steps")
    weights = np.array([each.default for each in known], dtype=float)
    positive = ["positive" in each.metadata for each in known]

    def moved(steps: Numbers) -> Numbers:
        return np.asarray(np.where(positive, weights * np.exp(steps), weights + steps))

    for number in range(pairs):
        setup = setups[number // 2 % len(setups)]
        steps = np.array([rng.choice((-1, 1)) * each.metadata["step"] for each in known])
        up, down = (styled_result(setup, number, moved(way * steps)) for way in (1, -1))
        weights = moved(STYLE_RATE * (1 - number / pairs) * (up - down) * steps)
    lines = [f"# From `tools/fit_chances.py {name} --style {pairs}`."]
    lines += [f"{each.name} = {weight:.3f}" for each, weight in zip(known, weights, strict=True)]
    style_file(name).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--style", type=int, metavar="PAIRS", help="pairs of games to play")
    given = parser.parse_args()
    if not given.style:
        with process_pool(given.jobs) as executor:
            learn(given.game, gather(given.game, given.games, executor))
    elif given.game in STYLED:
        learn_style(given.game, given.style)
    else:
        parser.error(f"only {', '.join(STYLED)} have a style")
