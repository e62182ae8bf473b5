"""A match plays in place where it can, and nobody can tell."""

import copy
import pickle
from unittest.mock import patch

import pytest

import dawnhold
from dawnhold.catalog import GAMES
from dawnhold.engine import snapshot
from dawnhold.engine.errors import IllegalActionError
from dawnhold.engine.rng import Rng

pytestmark = pytest.mark.parametrize("game", GAMES)


def random_actions(match, most=120):
    rng = Rng(5)
    while match.prompt() and len(match.actions) < most:
        yield rng.choice(match.legal())


def test_a_state_that_is_held_never_changes(game):
    match, held = dawnhold.new_match(game, seed=3), []
    for number, action in enumerate(random_actions(match)):
        if number > 20 and number % 3 == 0:
            held.append((match.state, snapshot.take(match.state)))
        if number > 40 and number % 7 == 0:
            twin = match.copy()
            match.apply(action)
            held.append((twin.state, snapshot.take(twin.state)))
            assert twin.digest() != match.digest()
        else:
            match.apply(action)
    assert all(snapshot.take(state) == taken for state, taken in held)


def test_later_actions_change_no_event_list_of_actions_or_checkpoint(game):
    match, watched, seen = dawnhold.new_match(game, seed=3), dawnhold.new_match(game, seed=3), []
    for action in random_actions(match):
        seen.append((match.legal(), watched.state.legal()))
        match.apply(action)
        watched.apply(action)
    assert all(ours == theirs for ours, theirs in seen)
    assert (match.opening, match.turns) == (watched.opening, watched.turns)
    assert match.as_save() == watched.as_save()


def test_undo_returns_to_positions_that_were_never_copied(game):
    played, digests, undone = dawnhold.new_match(game, seed=3), [], 0
    for action in random_actions(played, 60):
        digests.append(played.digest())
        played.apply(action)
    for length in range(1, len(digests), 3):
        match = dawnhold.new_match(game, seed=3)
        for action in played.actions[:length]:
            match.apply(action)
        while match.can_undo():
            match.undo()
            undone += 1
            assert match.digest() == digests[len(match.turns)]
    assert undone


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
def test_a_rule_that_raises_halfway_leaves_the_game_as_it_was(game, error):
    kind, faults = GAMES[game].state, []
    apply = kind.apply

    def faulty(state, action):
        events = apply(state, action)
        if faults:
            raise faults.pop()
        return events

    for first_fault in (0, 1, 25):
        match, sound = dawnhold.new_match(game, seed=3), dawnhold.new_match(game, seed=3)
        with patch.object(kind, "apply", faulty):
            for number, action in enumerate(random_actions(match, 30)):
                if number in (first_fault, first_fault + 2):
                    faults.append(error)
                    with pytest.raises(error):
                        match.apply(action)
                    assert match.digest() == sound.digest()
                assert match.apply(action) == sound.apply(action)
        assert match.as_save() == sound.as_save()


def test_an_action_that_was_listed_for_an_earlier_position_is_checked_again(game):
    match = dawnhold.new_match(game, seed=3)
    for action in random_actions(match, 10_000):
        match.apply(action)
        if match.outcome():
            with pytest.raises(IllegalActionError, match="over"):
                match.apply(action)
    assert match.outcome()


def test_a_copy_of_a_match_that_was_played_in_place_goes_on_by_itself(game):
    match = dawnhold.new_match(game, seed=3)
    for action in random_actions(match, 8):
        match.apply(action)
    twin, digest = match.copy(), match.digest()
    twin.apply(twin.legal()[0])
    assert (match.digest(), match.actions) == (digest, twin.actions[:-1])
    match.apply(match.legal()[0])
    assert match.as_save() == twin.as_save()


def test_a_play_out_is_neither_copied_nor_played_twice(game):
    match, kind = dawnhold.new_match(game, seed=3), GAMES[game].state
    with patch.object(kind, "copy") as copied:
        for action in random_actions(match):
            match.apply(action)
        assert match.state.outcome() == match.outcome()
    assert not copied.called


@pytest.mark.parametrize("duplicate", [copy.copy, lambda match: pickle.loads(pickle.dumps(match))])
@pytest.mark.parametrize("has_history", [False, True])
def test_a_match_that_python_copies_or_pickles_goes_on_by_itself(game, duplicate, has_history):
    match = dawnhold.new_match(game, seed=1)
    if has_history:
        match.can_undo()
    twin, before = duplicate(match), match.digest()
    twin.apply(twin.legal()[0])
    assert match.digest() == before
    match.apply(match.legal()[0])
    assert match.digest() == twin.digest()
