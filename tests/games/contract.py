"""The checks that every game must pass. Each plays a new match to its end.

A game joins with tests/games/<game>/conformance.py, which gives `OPTIONS` (keyword sets for
`new_match`), `LONGEST` (no game has more decisions) and `check_pieces(state)` (asserts that no card
or figure was lost or made).
"""

import json
from importlib import import_module

import pytest

import dawnhold
from dawnhold.bots import ask, random_bot
from dawnhold.catalog import bot_named
from dawnhold.engine import snapshot
from dawnhold.engine.codec import decode, encode
from dawnhold.engine.contract import Action, Ended
from dawnhold.engine.rng import Rng


def facts(game):
    return import_module(f"tests.games.{game}.conformance")


def play(match, care=0.0):
    """Yield each action before it is played. With `care`, greedy plays that share of them."""
    rng = Rng.stream(match.seed, "conformance")
    greedy, longest = bot_named("greedy", match.setup.game), facts(match.setup.game.name).LONGEST
    while not match.outcome():
        assert len(match.turns) < longest
        action = ask(greedy if rng.below(100) < 100 * care else random_bot, match.state, rng)
        yield action
        match.apply(action)


def check_decisions(match, care=0.0):
    check_pieces = facts(match.setup.game.name).check_pieces
    rng, earlier = Rng(match.seed), []
    for action in play(match, care):
        state, legal = match.state, match.legal()
        assert 0 <= state.prompt().seat < len(match.players)
        assert len({str(each) for each in legal}) == len(legal) > 0
        assert state.copy() == state
        assert list(state.copy().legal()) == list(legal)
        assert decode(Action, json.loads(json.dumps(encode(Action, action)))) == action

        other = rng.choice(legal)
        assert state.why_not(other) is None
        frozen, after = snapshot.take(state), state.copy()
        commits, events = state.commits(other), after.apply(other)
        assert commits == any(event.ends_undo for event in events)
        assert commits or after.rng == state.rng, f"{other} used chance but left undo open"
        check_pieces(after)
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
    check_pieces(match.state)


def check_undo(match, care=0.0):
    for action in play(match, care):
        if match.state.commits(action):
            continue
        before, actions = snapshot.take(match.state), match.actions
        match.apply(action)
        match.undo()
        assert (snapshot.take(match.state), match.actions) == (before, actions)
    assert not match.can_undo()


def check_saving(match, path, care=0.0):
    questions = set()
    for action in play(match, care):
        stored = json.loads(json.dumps(snapshot.take(match.state)))
        assert snapshot.restore(match.setup, stored) == match.state
        if (question := type(match.state.steps[-1])) not in questions or len(match.turns) % 97 == 9:
            questions.add(question)
            match.save(path)
            loaded = dawnhold.load_match(path)
            assert loaded.replayable
            assert (loaded.digest(), loaded.actions) == (match.digest(), match.actions)
            assert loaded.can_undo() == match.can_undo()
            assert loaded.apply(action) == match.state.copy().apply(action)


def check_secrets(match, care=0.0):
    greedy = bot_named("greedy", match.setup.game)
    for number, action in enumerate(play(match, care)):
        state, seat = match.state, match.prompt().seat
        twin = state.determinize(seat, Rng(number))
        assert list(twin.legal()) == list(state.legal())
        assert twin.determinize(seat, Rng(1)) == state.determinize(seat, Rng(1))
        assert twin.commits(action) == state.commits(action)
        facts(match.setup.game.name).check_pieces(twin)
        if number % 10 == 0:
            assert ask(greedy, twin, Rng(2)) == ask(greedy, state, Rng(2))
