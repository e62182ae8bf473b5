import random

import pytest

import dawnhold
from dawnhold.api import set_up
from dawnhold.bots import ask
from dawnhold.catalog import GAMES, bot_named
from dawnhold.engine.rng import Rng
from dawnhold.house_rules.check import check
from tests.house_rules import mutants
from tests.house_rules.examples import example

ADDED = {
    "vanguard": ({"cast": ["ysolde"], "tiers": 1}, "Dazzle"),
    "lich": ({"difficulty": "Picnic"}, "Grave Bell"),
    "citadel": ({}, "Boathook"),
    "zones": ({}, "Marsh Troll"),
    "lair": ({"cast": ["tamsin"]}, "Thrown Knife"),
}


def until_it_can_be_used(game, folder):
    options, card = ADDED[game]
    greedy = bot_named("greedy", GAMES[game])
    for seed in range(40):
        match, rng = dawnhold.new_match(game, seed=seed, rules=folder, **options), Rng(seed)
        while not match.outcome():
            if uses := [action for action in match.legal() if action.card_used() == card]:
                return match, uses[0]
            match.apply(ask(greedy, match.state, rng))
    pytest.fail(f"{card} never came up")


@pytest.mark.parametrize("game", GAMES)
def test_bots_come_to_an_added_card_and_a_save_outlives_its_file(tmp_path, game):
    folder = example(game, tmp_path)
    match, action = until_it_can_be_used(game, folder)
    assert ask(bot_named("expert", GAMES[game], 60), match.state, Rng(1)) in match.legal()
    match.apply(action)
    match.save(tmp_path / "save.json")
    (folder / "mine.toml").unlink()
    resumed = dawnhold.load_match(tmp_path / "save.json")
    assert (resumed.digest(), resumed.replayable) == (match.digest(), True)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_junk_is_refused_with_its_place(tmp_path, game):
    rng, files = random.Random(game.name), mutants.shipped_files(game)
    for _ in range(25):
        files = mutants.mutated(files, game.rules, rng, junk=0.7)
    mistakes = check(mutants.write(files, tmp_path), game).errors
    assert mistakes
    assert all(each.path.name in files for each in mistakes)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_whatever_passes_the_check_can_be_played(tmp_path, game):
    rng = random.Random(game.name)
    tries = (mutants.write(mutants.sound_mutant(game, rng, 20), tmp_path) for _ in range(9))
    verdict = next(it for folder in tries if not (it := check(folder, game)).errors)
    assert verdict.changes
    match = dawnhold.Match(set_up(game, {}, rules=verdict.rules), 1)
    while not match.outcome() and len(match.turns) < 120:
        match.apply(rng.choice(match.legal()))
    assert match.outcome() or match.legal()
