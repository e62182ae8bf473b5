"""One suite for every game, over seeded play.

A game joins with tests/games/<game>/conformance.py, which gives `OPTIONS` (keyword sets for
`new_match`), `LONGEST` (no game has more decisions) and `check_pieces(state)` (asserts that no card
or figure was lost or made).
"""

import json
import os
import pickle
import subprocess
import sys
from importlib import import_module

import pytest

import dawnhold
from dawnhold.bots import ask, random_bot
from dawnhold.catalog import GAMES, bot_named
from dawnhold.engine import snapshot
from dawnhold.engine.codec import decode, encode
from dawnhold.engine.contract import Action, Ended
from dawnhold.engine.rng import Rng


def facts(game):
    return import_module(f"tests.games.{game}.conformance")


each_setup = pytest.mark.parametrize(
    ("game", "options"),
    [
        pytest.param(game, options, id=f"{game}-{n}")
        for game in GAMES
        for n, options in enumerate(facts(game).OPTIONS)
    ],
)


def play(match, care=0.0):
    """Yield each action before it is played. With `care`, greedy plays that share of them."""
    rng = Rng.stream(match.seed, "conformance")
    greedy = bot_named("greedy", match.setup.game)
    while not match.outcome():
        assert len(match.turns) < facts(match.setup.game.name).LONGEST
        action = ask(greedy if rng.below(100) < 100 * care else random_bot, match.state, rng).action
        yield action
        match.apply(action)


@each_setup
@pytest.mark.parametrize(("seed", "care"), [(1, 0), (2, 0), (3, 0.5), (4, 0.95)])
def test_every_decision_keeps_the_contract(game, options, seed, care):
    match = dawnhold.new_match(game, seed=seed, **options)
    rng, earlier = Rng(seed), []
    for action in play(match, care):
        state, legal = match.state, match.legal()
        assert 0 <= state.prompt().seat < len(match.players)
        assert len({str(each) for each in legal}) == len(legal) > 0
        assert list(state.copy().legal()) == list(legal)
        assert decode(Action, json.loads(json.dumps(encode(Action, action)))) == action

        other = rng.choice(legal)
        assert state.why_not(other) is None
        frozen, after = snapshot.take(state), state.copy()
        commits, events = state.commits(other), after.apply(other)
        assert commits == any(event.seals for event in events)
        assert commits or after.rng == state.rng, f"{other} used chance but left undo open"
        facts(game).check_pieces(after)
        assert snapshot.take(state) == frozen, f"playing {other} on a copy changed the original"

        earlier.append(other)
        if (stale := rng.choice(earlier)) not in legal:
            with pytest.raises(dawnhold.DawnholdError) as refusal:
                match.apply(stale)
            assert str(refusal.value) == state.why_not(stale) != ""
            assert snapshot.take(match.state) == frozen
    assert isinstance(match.turns[-1].events[-1], Ended)
    assert (match.prompt(), list(match.legal())) == (None, [])
    assert match.state.why_not(earlier[0])
    facts(game).check_pieces(match.state)


@each_setup
def test_undo_is_open_exactly_until_an_action_commits(game, options):
    match = dawnhold.new_match(game, seed=5, **options)
    for action in play(match, 0.5):
        if match.state.commits(action):
            continue
        before, actions = snapshot.take(match.state), match.actions
        match.apply(action)
        match.undo()
        assert (snapshot.take(match.state), match.actions) == (before, actions)
    assert not match.can_undo()


@each_setup
def test_a_game_saved_at_any_decision_goes_on_the_same(game, options, tmp_path):
    match = dawnhold.new_match(game, seed=6, **options)
    questions = set()
    for action in play(match, 0.5):
        stored = json.loads(json.dumps(snapshot.take(match.state)))
        assert snapshot.restore(match.setup, stored) == match.state
        if (question := type(match.state.steps[-1])) not in questions or len(match.turns) % 97 == 9:
            questions.add(question)
            match.save(tmp_path / "game.json")
            loaded = dawnhold.load_match(tmp_path / "game.json")
            assert loaded.replayable
            assert (loaded.digest(), loaded.actions) == (match.digest(), match.actions)
            assert loaded.can_undo() == match.can_undo()
            assert loaded.apply(action) == match.state.copy().apply(action)


@each_setup
def test_secrets_never_reach_a_player_or_a_bot(game, options):
    match = dawnhold.new_match(game, seed=7, **options)
    greedy = bot_named("greedy", match.setup.game)
    for number, action in enumerate(play(match, 0.5)):
        state, seat = match.state, match.prompt().seat
        twin = state.determinize(seat, Rng(number))
        assert list(twin.legal()) == list(state.legal())
        assert twin.determinize(seat, Rng(1)) == state.determinize(seat, Rng(1))
        assert twin.commits(action) == state.commits(action)
        facts(game).check_pieces(twin)
        if number % 10 == 0:
            assert ask(greedy, twin, Rng(2)) == ask(greedy, state, Rng(2))


@pytest.mark.parametrize("game", GAMES)
def test_seed_and_actions_replay_in_another_process(game, tmp_path):
    match = dawnhold.new_match(game, seed=8)
    picks = [match.legal().index(action) for action in play(match, 0.8)]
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
