"""The games that the long runs play, and where in them they begin."""

import random
from functools import lru_cache

import dawnhold
from dawnhold.api import cards_of
from dawnhold.catalog import GAMES
from dawnhold.engine.game import Player
from dawnhold.engine.ladder import level_of
from tests.games import contract


def draw_options(game, rng):
    """Return the options of a conformance test one time in four, and otherwise any of our own."""
    if rng.random() < 0.25:
        more = {"vanguard": [{"map": "random"}], "citadel": [{"by_the_book": True}]}
        return rng.choice([*contract.facts(game).OPTIONS, *more.get(game, [])])
    cards, ladder = cards_of(GAMES[game]), GAMES[game].ladder
    options = {ladder.mode: True, "level": rng.choice(ladder.levels(cards))} if ladder else {}
    if game == "vanguard":
        options["cast"] = rng.sample([hero.name for hero in cards.hero], 4)
        options["map"] = rng.choice([None, "random"])
        options["players"] = rng.choice([1, 1, 2])
    elif game == "lich":
        options["hunter"] = rng.choice(cards.hunter).name
    elif game == "lair":
        options["cast"] = rng.sample(list(cards.heroes), rng.randint(2, 5))
        options["quest"] = rng.randint(8, 11)
        options["difficulty"] = rng.choice(["story", "normal", "heroic"])
    return options


def deal(game, seed):
    """Return a new match. The computer has any rival's seat, and half of the other later seats."""
    rng = random.Random(f"{game} {seed}")
    setup = dawnhold.new_match(game, seed=seed, **draw_options(game, rng)).setup
    players = [Player(f"P{n}", n > 0 and rng.random() < 0.5) for n in range(setup.options.seats)]
    return dawnhold.Match(setup, seed, setup.seated(players))


@lru_cache(maxsize=2)
def played_well(game, seed):
    """Return the deal as the greedy player finishes it, with a rare random action."""
    for _ in contract.play(match := deal(game, seed), care=0.99):
        pass
    return match


def under_way(game, seed, rng):
    """Return the deal at a random point of good play, since random play loses long before the end.

    Each stage is as likely as another, so that a camp is met as often as a Tier.
    """
    match = played_well(game, seed).copy()
    match.rewind(rng.choice(rng.choice(_stages(game, seed))))
    return match


@lru_cache(maxsize=2)
def _stages(game, seed):
    """Return the numbers of the actions of `played_well`, in a list for each stage."""
    match, stages = deal(game, seed), {}
    for number, action in enumerate(played_well(game, seed).actions):
        stages.setdefault(stage(match), []).append(number)
        match.apply(action)
    return list(stages.values())


def stage(match):
    """Return what a run's counts call the part of the game that a match is in."""
    state, options, game = match.state, match.setup.options, match.setup.game.name
    if game == "lair":
        return f"in quest {options.quest}"
    if not options.mode:
        return "outside the mode"
    if game == "lich":
        return f"in the Hunt's fight {max(1, state.wave)}"
    if game == "vanguard":
        asked = type(state.steps[-1]).__name__ if state.steps else ""
        return "in camp" if asked in ("Market", "PickRelic") else f"in Crusade Tier {state.tier}"
    return f"against rival {level_of(options)}"
