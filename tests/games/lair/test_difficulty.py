"""The difficulties, and the strength that a quest gives its enemies against each size of party."""

import pytest

import dawnhold
from dawnhold.engine.contract import Outcome
from dawnhold.engine.errors import OptionError
from dawnhold.games.lair.rules import combat
from tests.games.lair.positions import HEROES, at, enemy, position, queen


def orc(state):
    piece = enemy(state, "Orc Warrior", at(3))
    return piece.max_health, combat.enemy_weapon(state, piece).hits


@pytest.mark.rule("LAIR-H24")
@pytest.mark.parametrize("difficulty", ["story", "heroic"])
def test_a_difficulty_scales_hp_and_adds_hits(difficulty):
    usual, state = position(), position(options={"difficulty": difficulty.title()})
    change, (health, hits) = getattr(state.rules.difficulty, difficulty), orc(usual)
    assert orc(state) == (int(health * change.health / 100 + 0.5), hits + change.hits)
    full = queen(usual, at(5))[0].max_health
    assert queen(state, at(5))[0].max_health == int(full * change.health / 100 + 0.5) != full


@pytest.mark.rule("LAIR-H23")
@pytest.mark.parametrize("heroes", [2, 3, 4, 5])
def test_a_quest_strengthens_its_enemies_against_one_size_of_party(heroes):
    health, hits = orc(position(cast=HEROES[:heroes]))
    state = position(cast=HEROES[:heroes], strength={"three": {"health": 200, "hits": 2}})
    assert orc(state) == ((2 * health, hits + 2) if heroes == 3 else (health, hits))


def test_a_campaign_keeps_its_difficulty_unless_another_is_chosen():
    state = dawnhold.new_match("lair", campaign=True, difficulty="heroic").state
    state.result = Outcome((0,), "Won.")
    party = state.view(0).next_party
    assert dawnhold.new_match("lair", party=party).setup.options.difficulty == "heroic"
    eased = dawnhold.new_match("lair", party=party, difficulty="story")
    assert eased.setup.options.difficulty == "story"


def test_an_unknown_difficulty_is_refused():
    with pytest.raises(OptionError, match=r"difficulty.*story"):
        dawnhold.new_match("lair", difficulty="hard")


@pytest.mark.rule("LAIR-H24")
def test_a_quest_can_add_to_one_difficulty():
    own = {"story": {"hits": -2}}
    health, hits = orc(position(options={"difficulty": "story"}))
    assert orc(position(options={"difficulty": "story"}, strength=own)) == (health, hits - 2)
    assert orc(position(strength=own)) == orc(position())
