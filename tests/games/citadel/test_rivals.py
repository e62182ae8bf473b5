"""The six rivals, and their twists."""

import pytest

import dawnhold
from dawnhold.api import cards_of, set_up, set_up_next_level
from dawnhold.bots.citadel.hints import explain
from dawnhold.catalog import bot_named
from dawnhold.games.citadel import CITADEL
from dawnhold.games.citadel.rules.stats import max_hp
from dawnhold.paths import shipped
from dawnhold.simulation.playing import Trial, play_games

RIVALS = cards_of(CITADEL).level
pytestmark = pytest.mark.rule("CIT-B20")


def meet(level, **options):
    return dawnhold.new_match("citadel", seed=1, rivals=True, level=level, **options)


@pytest.mark.parametrize("level", range(1, 7))
def test_a_rival_brings_a_portrait_a_deck_a_board_a_bot_and_one_twist(level):
    setup, rival = meet(level, deck="Star Chamber").setup, RIVALS[level - 1]
    assert (shipped() / "assets/portraits/citadel" / f"{rival.portrait}.svg").is_file()
    assert [deck.name for deck in setup.options.deck] == ["Star Chamber", rival.deck.name]
    assert (setup.map.stem, setup.options.citadel[1].name) == (rival.board, rival.citadel)
    twists = rival.wounds, rival.points, rival.cards, rival.summon, rival.ability
    assert sum(map(bool, twists)) == 1
    trial = Trial(setup, bot_named("greedy", CITADEL), bot_named(rival.plays, CITADEL))
    assert "Round limit" not in play_games(trial, range(2)).endings


def test_each_twist_is_dealt_to_the_rival_alone():
    states = [meet(level).state for level in range(1, 7)]
    weary, gryphon, fen, tolls, smith, winter = (state.sides[1] for state in states)
    assert {max_hp(states[0], each) - each.hp for each in weary.champions} == {4}
    assert (gryphon.summon.card, winter.summon.card) == ("Storm Gryphon", "Frost Wraith")
    assert gryphon.summon.ends > 2 * states[1].rules.numbers.round_limit
    assert {each.ability for each in fen.champions} == {"Breacher"}
    assert tolls.points == 20
    assert sum(name in states[4].rules.weapons for name in smith.hand) == 5
    ordinary = dawnhold.new_match("citadel").state.sides[0]
    assert all(state.sides[0] == ordinary for state in states)


def test_a_summon_that_lasts_all_game_is_not_in_the_rivals_hand_too():
    cards = cards_of(CITADEL)
    rival = next(it for it in RIVALS if {*it.deck.support} & {*cards.summons})
    summon = next(name for name in rival.deck.support if name in cards.summons)
    cards = cards.model_copy(update={"level": (rival.model_copy(update={"summon": summon}),)})
    side = dawnhold.Match(set_up(CITADEL, {"rivals": True}, rules=cards), 1).state.sides[1]
    assert (side.summon.card, summon in side.hand) == (summon, False)


def test_the_next_level_keeps_the_players_deck_and_changes_the_board():
    setup = set_up_next_level(meet(1, deck="Free Company").setup)
    assert (setup.options.deck[0].name, setup.board.name) == ("Free Company", "Twin Gates")
    assert not setup.custom_map


def test_a_game_against_a_rival_is_saved_whole(tmp_path):
    match = meet(2)
    match.save(tmp_path / "game.json")
    loaded = dawnhold.load_match(tmp_path / "game.json")
    assert (loaded.state, loaded.setup.rival) == (match.state, RIVALS[1])


def test_a_twist_is_not_called_a_gift_and_a_rivals_summon_does_not_say_two_rounds():
    assert not any(each.bestowed for each in meet(3).state.view(0).champions.values())
    summon = meet(6).state.view(0).sides[1].summon
    assert summon.text == "For the whole game, all enemies have −2 Speed."


@pytest.mark.parametrize("level", [2, 6])
def test_a_champion_has_the_same_speed_before_it_is_placed_as_in_the_battle(level):
    match = meet(level)
    before = match.state.view(0).champions
    if level == 6:
        marshall = next(each for each in match.legal() if each.champion == "Marshall")
        assert "a move of 2 to 5 steps" in explain(match.state.copy(), marshall, ()).reason
    while not match.state.turn:
        match.apply(match.legal()[0])
    for who, champion in match.state.view(0).champions.items():
        assert champion.stats.speed == before[who].stats.speed


def test_a_rivals_summon_is_for_the_whole_game_in_the_last_round_too():
    state = meet(6).state.copy()
    state.turn = 2 * state.rules.numbers.round_limit
    view = state.view(0)
    summon = view.sides[1].summon
    assert (summon.turns_left, summon.text[:18]) == (None, "For the whole game")
    boons = [it for each in view.champions.values() for it in each.boons if it.card == summon.card]
    assert {it.turns_left for it in boons} == {None}
