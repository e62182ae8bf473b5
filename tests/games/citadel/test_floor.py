"""A state's floor is never saved, so it must follow the plans wherever the state goes."""

import pickle

import dawnhold


def test_a_guess_made_before_the_reveal_does_not_keep_the_true_floor():
    state = dawnhold.new_match("citadel", seed=1).state
    guess = state.determinize(0, 1)
    assert guess.floor.citadel(0) == state.floor.citadel(0)
    assert guess.floor.citadel(1) != state.floor.citadel(1)
    assert guess.floor.rooms == guess.board.floor(guess.plans).rooms


def test_a_state_in_another_process_shares_the_floor_of_its_board():
    sent = pickle.loads(pickle.dumps(dawnhold.new_match("citadel", seed=1).state))
    assert sent.floor is sent.board.floor(sent.plans)
