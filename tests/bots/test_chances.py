"""The chance of winning, held against games whose true chance is known."""

from dataclasses import dataclass, field, replace
from statistics import fmean
from types import SimpleNamespace

import pytest

import dawnhold
from dawnhold.bots import ask
from dawnhold.bots.chances import Chances, chance_of_winning
from dawnhold.catalog import GAMES, bot_named
from dawnhold.engine.rng import Rng

SEARCH_CONFIG = SimpleNamespace(
    game=SimpleNamespace(round_of=lambda state: 0), dice_of=lambda state, action: "the die"
)


@dataclass
class Roll:
    """A game of one roll, which seat 0 wins so many times in 100."""

    wins: int
    rng: Rng = field(default_factory=lambda: Rng(0))
    result: object = None

    def legal(self):
        return ["roll"]

    def apply(self, action):
        winner = 0 if self.rng.below(100) < self.wins else 1
        self.result = SimpleNamespace(winners=(winner,))

    def copy(self):
        return replace(self)

    def determinize(self, seat, rng):
        return replace(self, rng=Rng(rng.next()))


def settle(truths):
    chances = Chances(SEARCH_CONFIG, [Roll(wins) for wins in truths], 0)
    while not chances.settled:
        chances.sharpen()
    return chances


@pytest.mark.parametrize("wins", [0, 7, 30, 50, 85, 100])
def test_one_position_comes_near_its_true_chance_for_either_seat(wins):
    assert chance_of_winning(SEARCH_CONFIG, Roll(wins), 0) == pytest.approx(wins / 100, abs=0.15)
    assert chance_of_winning(SEARCH_CONFIG, Roll(wins), 1) == pytest.approx(
        1 - wins / 100, abs=0.15
    )


@pytest.mark.parametrize(
    "truths",
    [
        [70, 72, 65, 68, 60, 55, 58, 40, 35, 20, 5, 0],
        [90] * 8 + [7] + [90] * 8,
        [95, 95, 97, 40, 45, 5, 5, 80, 100],
    ],
    ids=["a slide", "one bad round", "leaps"],
)
def test_a_run_of_positions_follows_its_true_chances(truths):
    estimates = settle(truths).estimates()
    errors = [abs(100 * it.chance - wins) for it, wins in zip(estimates, truths, strict=True)]
    assert fmean(errors) <= 8
    assert max(errors) <= 20


def test_neighbours_spare_each_other_play_outs():
    together, alone = settle([60] * 30), settle([60])
    assert together.play_outs.mean() < 0.7 * alone.play_outs[0]


def test_a_long_game_settles_within_the_limit_of_actions_and_stays_near(monkeypatch):
    monkeypatch.setattr("dawnhold.bots.chances._MOST_ACTIONS", 450)
    truths = [45, 42, 45, 31, 22, 17, 20, 26, 21, 31, 42, 50, 45, 54, 50, 53] + [80] * 16
    chances = settle(truths)
    errors = [abs(100 * it.chance - n) for it, n in zip(chances.estimates(), truths, strict=True)]
    assert chances.actions == 450
    assert fmean(errors) <= 8
    assert max(errors) <= 25


def test_the_range_narrows_as_play_outs_arrive():
    early = Chances(SEARCH_CONFIG, [Roll(60)], 0)
    early.sharpen()
    (first,), (last,) = early.estimates(), settle([60]).estimates()
    assert last.high - last.low < 0.25 < 0.6 < first.high - first.low


def test_a_finished_game_has_its_result_for_a_chance():
    match = dawnhold.new_match("zones", seed=1)
    while match.prompt():
        match.apply(match.legal()[-1])
    won = [seat in match.outcome().winners for seat in (0, 1)]
    assert [dawnhold.chance(match.state, seat) for seat in (0, 1)] == won


@pytest.mark.parametrize("game", ["lich", "zones"])
def test_the_chance_agrees_with_greedy_play_and_sees_no_secret(game):
    match, greedy, rng = dawnhold.new_match(game, seed=4), bot_named("greedy", GAMES[game]), Rng(4)
    states = []
    while match.prompt():
        states.append(match.state)
        match.apply(ask(greedy, match.state, rng))
    late, wins = states[len(states) * 3 // 4], 0
    for seed in range(50):
        state = late.determinize(0, seed)
        while state.prompt():
            state.apply(ask(greedy, state, rng))
        wins += 0 in state.outcome().winners
    chance = dawnhold.chance(late)
    assert chance == pytest.approx(wins / 50, abs=0.2)
    assert chance == dawnhold.chance(late.determinize(0, 99))
