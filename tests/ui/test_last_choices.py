"""Every set-up screen opens as it stood when its last game began."""

import json
import shutil

import pytest

from dawnhold.catalog import GAMES
from dawnhold.custom_maps.starter import new_map, source_named
from dawnhold.house_rules.export import export
from dawnhold.paths import own_maps_folder
from dawnhold.storage import last_choices
from dawnhold.ui.games import GAME_UIS
from tests.ui import audit
from tests.ui.records.playing import leave

CLICKS = {
    "vanguard": ["board:Fallen Quarter", "tiers:Two", "hard:Hard Mode", "players:2", "hero:Specks"],
    "lich": ["difficulty:Dusk"],
    "citadel": ["level 2:Hard", "by_the_book:By the book", "computer:I choose it"],
    "zones": ["seat 2:Person", "choosing:In the open"],
    "lair": ["board:Enslaved", "players:4", "outfit:Share out and shop"],
}


@pytest.fixture
def driver(window):
    return window(draws=False)


def begin(driver):
    driver.click("Begin")
    match = driver.app.last_match
    leave(driver)
    return match


def shown(driver, game):
    driver.click(game)
    words = audit.words(driver.scene.root)
    driver.press("escape")
    return words


@pytest.mark.parametrize("game", GAMES)
def test_the_choices_come_back_and_the_seed_does_not(driver, game):
    driver.click(game)
    for button in (*CLICKS[game], "name 1"):
        driver.click(button)
    driver.type("Zoë")
    if GAMES[game].opposed:
        pick = driver.scene.picks[0][0]
        pick.loadout = pick.store.ready()[-1]
    first = begin(driver)
    driver.click(game)
    second = begin(driver)
    assert (dict(second.setup.options), second.setup.map) == (
        dict(first.setup.options),
        first.setup.map,
    )
    assert (second.players, second.players[0].name) == (first.players, "Zoë")
    assert second.seed != first.seed


@pytest.mark.parametrize("game", GAMES)
def test_choices_that_have_gone_fall_back_quietly(driver, game):
    default = shown(driver, game)
    gone = last_choices.Choices(
        options={"difficulty": "Gone", "tiers": 99, "unknown": True},
        level=7,
        map="gone",
        cast=["Gone", "Also gone", "Long gone"],
        picks={"deck 1": "Gone", "campaign": "Gone"},
    )
    last_choices.write(game, last_choices.LastChoices("gone", [], "/gone/\0", {"": gone}))
    assert shown(driver, game) == default


def test_a_map_and_house_rules_are_remembered_until_they_go(driver, home):
    game = GAMES["vanguard"]
    new_map(game, home / "maps" / "mine", source_named(game, None))
    (rules := home / "mine.toml").write_text("[numbers]\nchurch_hp = 7")
    driver.click("vanguard")
    driver.scene.on_file(rules)
    driver.click(f"board:{driver.scene.boards[-1].path}")
    begin(driver)
    for own in (True, False):
        driver.click("vanguard")
        setup = begin(driver).setup
        assert (setup.custom_map, setup.house_rules) == (own, own)
        shutil.rmtree(home / "maps", ignore_errors=True)
        rules.unlink(missing_ok=True)


@pytest.mark.parametrize("damage", ["{", json.dumps({"format": 1, "seats": 3})])
def test_a_damaged_file_is_kept_and_costs_nothing_else(driver, home, damage):
    driver.click("lich")
    driver.click("difficulty:Dusk")
    begin(driver)
    (path := home / "choices" / "zones.json").write_text(damage)
    driver.click("zones")
    begin(driver)
    assert path.with_name("zones.json.damaged").read_text() == damage
    assert "✓ Dusk" in shown(driver, "lich")


def test_a_boards_own_house_rules_are_never_left_on_another_board(driver):
    game = GAMES["vanguard"]
    board = new_map(game, own_maps_folder() / "moat", source_named(game, None))
    export(game, rules := board.with_suffix(".rules"))

    def chosen():
        screen = driver.scene
        return screen.map == board, screen.house_rules and screen.house_rules.path

    driver.click("vanguard")
    driver.scene.choose_mode(game.ladder.mode)
    driver.scene.choose_board(board)
    driver.scene.choose_mode("")
    assert chosen() == (False, None)
    driver.scene.choose_mode(game.ladder.mode)
    assert chosen() == (True, rules)
    driver.scene.begin()
    driver.app.close_scenes()
    driver.app.push(GAME_UIS["vanguard"].setup(driver.app, GAME_UIS["vanguard"]))
    assert chosen() == (True, rules)
    board.unlink()
    driver.app.push(GAME_UIS["vanguard"].setup(driver.app, GAME_UIS["vanguard"]))
    assert chosen() == (False, None)
