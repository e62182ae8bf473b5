import pickle
from dataclasses import dataclass, field, replace
from functools import cache
from types import SimpleNamespace

import pytest

import dawnhold
from dawnhold.bots import Advice, ask
from dawnhold.bots.expert import Expert
from dawnhold.bots.search import Search
from dawnhold.bots.search_config import SearchConfig, weights
from dawnhold.catalog import GAMES, bot_named, search_config_of
from dawnhold.engine.contract import Outcome, Prompt
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.actions import Upgrade
from dawnhold.games.vanguard.state import hero_named

every_game = pytest.mark.parametrize("game", GAMES)


@cache
def part_way(game):
    """No test may change it."""
    match, rng = dawnhold.new_match(game, seed=3), Rng(3)
    while len(match.actions) < 25 or len(match.legal()) < 3:
        match.apply(ask(bot_named("greedy", GAMES[game]), match.state, rng))
    return match.state


@dataclass
class Bet:
    """A game of one choice: a number that a d10 must not pass. A loaded die is its secret."""

    rng: Rng = field(default_factory=lambda: Rng(0))
    loaded: int | None = None
    result: Outcome | None = None

    def prompt(self):
        return None if self.result else Prompt(0, "How much?")

    def outcome(self):
        return self.result

    def legal(self):
        return [3, 4, 8]

    def apply(self, bet):
        won = bet == self.loaded if self.loaded else self.rng.die(10) <= bet
        self.result = Outcome((0,) * won, "")

    def copy(self):
        return replace(self, rng=self.rng.copy())

    def determinize(self, seat, rng):
        return Bet(Rng(rng.next()))


def bookie(greedy_bets):
    return SearchConfig(
        game=SimpleNamespace(name="bet", opposed=False, round_of=lambda state: 0),
        greedy=lambda state, actions, rng: greedy_bets,
        explain=lambda state, action, among: Advice(action, f"{action} of {len(among)}."),
        features=lambda state: {},
        alternatives=lambda state, actions, choice: [[action] for action in actions],
        dice_of=lambda state, action: "the die",
        budget=200,
    )


def test_the_expert_overrules_greedy_for_a_better_choice_and_says_why():
    assert bookie(3).advise(Expert(bookie(3), 200), Bet(), Rng(1)) == Advice(8, "8 of 3.")


def test_the_expert_keeps_greedys_choice_when_nothing_is_better():
    assert ask(Expert(bookie(8), 200), Bet(), Rng(1)) == 8


def test_the_expert_starts_from_its_own_play_if_the_game_has_one():
    config = replace(bookie(3), own_play=lambda state, actions, rng: 4)
    assert ask(Expert(config, 1), Bet(), Rng(1)) == 4


def test_the_expert_does_not_see_the_secret():
    assert ask(Expert(bookie(3), 200), Bet(loaded=4), Rng(1)) == 8


def test_lines_are_compared_on_the_same_dice():
    search = Search(bookie(3), Bet(), Rng(1))
    three, four, _ = lines = search.lines([3, 4, 8])
    for _ in range(200):
        search.sample(lines)
    assert all(low <= high for low, high in zip(three.chances, four.chances, strict=True))
    assert four.over(three).mean == pytest.approx(0.1, abs=3 * four.over(three).error)


@every_game
def test_a_budget_repeats_whatever_the_secrets_and_the_dice_to_come(game):
    state = part_way(game)
    twin = state.determinize(state.prompt().seat, Rng(99))
    expert = pickle.loads(pickle.dumps(bot_named("expert", GAMES[game], 60)))
    before = state.copy()
    advice = expert.config.advise(expert, state, Rng(5))
    assert advice == expert.config.advise(expert, twin, Rng(5))
    assert advice.action in state.legal()
    assert advice.reason.endswith(".")
    assert state == before


@every_game
@pytest.mark.parametrize("budget", [1, 80])
def test_the_expert_keeps_to_its_budget_but_for_the_world_in_hand(game, budget, monkeypatch):
    searches, sample = [], Search.sample
    monkeypatch.setattr(
        Search, "sample", lambda self, lines: searches.append(self.steps) or sample(self, lines)
    )
    ask(bot_named("expert", GAMES[game], budget), part_way(game), Rng(5))
    assert all(steps <= budget for steps in searches)


@every_game
def test_the_expert_chooses_only_among_what_it_is_offered(game):
    state = part_way(game)
    greedy = ask(bot_named("greedy", GAMES[game]), state, Rng(5))
    among = [greedy, state.legal()[-1]]
    assert ask(bot_named("expert", GAMES[game], 60), state, Rng(5), among) in among


@every_game
def test_the_weights_were_fitted_to_the_current_features(game):
    config = search_config_of(GAMES[game])
    features = config.features(part_way(game))
    assert features
    assert set(features) <= set(weights(game))


def test_a_lasting_choice_is_judged_at_once_and_by_what_it_is_worth_later():
    state = dawnhold.new_match("vanguard", seed=3).state.copy()
    state.ascension, hero_named(state, "Specks").essence = 1, 7
    config = search_config_of(GAMES["vanguard"])
    search = Search(config, state, Rng(5))
    first, *alternatives = search.lines(state.legal())
    search.sample([first, *alternatives])
    assert (first.action, search.steps) == (Upgrade("Specks", "stat"), 3)
    assert ask(Expert(config, config.budget), state, Rng(5)) == Upgrade("Specks", "skill")
