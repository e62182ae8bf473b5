"""What is worked out once and kept must never outlast its truth."""

import pickle

import pytest

from dawnhold.games.lair.board.terrain import terrain_of
from dawnhold.games.lair.rules import auto_equip, combat
from tests.games.lair.positions import KNIGHT, at, drawn, enemy, hero, position


def test_an_armour_is_worth_less_only_while_it_is_broken():
    state = position()
    knight = hero(state, KNIGHT)
    whole = auto_equip.worth(state, knight, "Basalt Plate")
    state.breaks["Basalt Plate"] = 1
    assert auto_equip.worth(state, knight, "Basalt Plate") < whole
    state.breaks.clear()
    assert auto_equip.worth(state, knight, "Basalt Plate") == whole


def test_health_is_worth_more_once_a_hero_is_wounded():
    state = position()
    unhurt = auto_equip.worth(state, hero(state, KNIGHT), "Bloodstone")
    assert auto_equip.worth(state, hero(state, KNIGHT, wounds=5), "Bloodstone") > unhurt


def test_a_weapon_follows_the_rank_of_its_enemy():
    state = position()
    usual, purple = (enemy(state, "Orc Warrior", at(4), rank) for rank in (None, "purple"))
    assert combat.enemy_weapon(state, usual).hits < combat.enemy_weapon(state, purple).hits


@pytest.mark.parametrize(
    ("opened", "overlays", "reached"),
    [((), (), 1), ((0,), (), 2), ((0,), (("difficult", at(2)),), 1)],
)
def test_routes_follow_the_doors_and_the_ground(opened, overlays, reached):
    board = drawn(". .d.")
    for earlier in ((), (0,)):
        terrain_of(board, earlier).routes(at(0), 2, False, 0)
    assert len(terrain_of(board, opened, overlays).routes(at(0), 2, False, 0)) == reached


def test_games_on_one_board_each_have_the_strength_of_their_own_difficulty():
    story, heroic = (position(options={"difficulty": it}) for it in ("story", "heroic"))
    assert story.board is heroic.board
    weak, strong = (enemy(state, "Orc Warrior", at(4)) for state in (story, heroic))
    assert weak.max_health < strong.max_health
    assert combat.enemy_weapon(story, weak).hits < combat.enemy_weapon(heroic, strong).hits


def test_a_game_with_kept_answers_can_go_to_another_process():
    state = position()
    enemy(state, "Orc Warrior", at(1))
    legal = state.legal()
    assert pickle.loads(pickle.dumps(state)).legal() == legal
