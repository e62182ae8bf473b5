"""One suite for every game, over seeded play. The checks are in contract.py."""

import os
import pickle
import subprocess
import sys

import pytest

import dawnhold
from dawnhold.catalog import GAMES, bot_named
from tests.games import contract

each_setup = pytest.mark.parametrize(
    ("game", "options"),
    [
        pytest.param(game, options, id=f"{game}-{n}")
        for game in GAMES
        for n, options in enumerate(contract.facts(game).OPTIONS)
    ],
)


@each_setup
@pytest.mark.parametrize(("seed", "care"), [(1, 0), (2, 0), (3, 0.5), (4, 0.95)])
def test_every_decision_keeps_the_contract(game, options, seed, care):
    contract.check_decisions(dawnhold.new_match(game, seed=seed, **options), care)


@each_setup
def test_undo_is_open_exactly_until_an_action_commits(game, options):
    contract.check_undo(dawnhold.new_match(game, seed=5, **options), care=0.5)


@each_setup
def test_a_game_saved_at_any_decision_goes_on_the_same(game, options, tmp_path):
    match = dawnhold.new_match(game, seed=6, **options)
    contract.check_saving(match, tmp_path / "game.json", care=0.5)


@each_setup
def test_secrets_never_reach_a_player_or_a_bot(game, options):
    contract.check_secrets(dawnhold.new_match(game, seed=7, **options), care=0.5)


@pytest.mark.parametrize("game", GAMES)
def test_seed_and_actions_replay_in_another_process(game, tmp_path):
    match = dawnhold.new_match(game, seed=8)
    picks = [match.legal().index(action) for action in contract.play(match, 0.8)]
    script = (
        f"import dawnhold\nmatch = dawnhold.new_match({game!r}, seed=8)\n"
        f"for pick in {picks}: match.apply(match.legal()[pick])\nprint(match.digest())"
    )
    replay = subprocess.run(
        [sys.executable, "-"],
        input=script,
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
    )
    assert replay.stdout.strip() == match.digest()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_can_be_sent_to_another_process(game):
    match = dawnhold.new_match(game, seed=9)
    parcel = match.setup, match.state, bot_named("greedy", match.setup.game)
    assert pickle.loads(pickle.dumps(parcel)) == parcel
