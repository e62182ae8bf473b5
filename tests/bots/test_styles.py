"""The styles from which the expert starts in the duels and in the Crusade."""

import tomllib
from dataclasses import fields, replace

import pytest

import dawnhold
from dawnhold.api import set_up
from dawnhold.bots import ask
from dawnhold.bots.search import Search
from dawnhold.bots.styles import style_file
from dawnhold.bots.zones.evaluation import Evaluation
from dawnhold.bots.zones.style import Style as ZonesStyle
from dawnhold.catalog import GAMES, search_config_of
from dawnhold.engine.rng import Rng
from dawnhold.simulation.playing import Trial, play_games
from fit_chances import STYLED

each_duel = pytest.mark.parametrize("game", [game for game in STYLED if GAMES[game].opposed])


@pytest.mark.parametrize("game", STYLED)
def test_the_style_was_fitted_to_the_current_weights(game):
    fitted = tomllib.loads(style_file(game).read_text(encoding="utf-8"))
    assert list(fitted) == [each.name for each in fields(STYLED[game][1])]


@each_duel
def test_the_style_beats_greedy_without_any_search(game):
    config = search_config_of(GAMES[game])
    trial = Trial(set_up(GAMES[game], {}), config.own_play, config.greedy)
    assert play_games(trial, range(40)).wins > 20


@each_duel
def test_a_line_is_played_on_in_the_experts_style(game):
    config, asked = search_config_of(GAMES[game]), set()
    state, rng = dawnhold.new_match(game, seed=3).state.copy(), Rng(3)
    while config.game.round_of(state) < 2:
        state.apply(ask(config.greedy, state, rng))

    def spy(name):
        return lambda state, *rest: asked.add(name) or config.greedy(state, *rest)

    search = Search(replace(config, greedy=spy("greedy"), own_play=spy("own")), state, rng)
    search.sample(search.lines(state.legal()))
    assert asked == {"own"}


def test_no_style_of_zones_gains_by_losing_a_card():
    state = dawnhold.new_match("zones", seed=3).state
    assert Evaluation(state, 0, ZonesStyle(card=-1)).card_price(0) == 0
