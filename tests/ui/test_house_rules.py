import pygame
import pytest

from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.games.lair.faces import icon_of
from dawnhold.ui.toolkit.paint import art
from tests.house_rules.examples import example
from tests.ui import audit, monkey

CLICKS = {
    "vanguard": (["hero:Ysolde", "hero:Specks"], "Ysolde"),
    "lich": (["difficulty:Picnic"], "Grave Bell"),
    "citadel": ([], "Odo the Ferryman"),
    "zones": ([], "Marsh Troll"),
    "lair": (["hero:Tamsin"], "Tamsin"),
}


def set_up_screen(window, game):
    driver = window((1280, 720), 1.5, draws=False)
    driver.app.push(GAME_UIS[game].setup(driver.app, GAME_UIS[game]))
    driver.send()
    return driver


def drop(driver, path):
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def words(driver):
    return audit.words(driver.scene.root)


@pytest.mark.parametrize("game", CLICKS)
def test_a_dropped_folder_is_played_at_the_table(window, tmp_path, game):
    driver, (clicks, added) = set_up_screen(window, game), CLICKS[game]
    drop(driver, example(game, tmp_path))
    assert "House rules from my-rules" in words(driver)
    for id in clicks:
        driver.click(id)
        assert audit.faults(driver.scene) == []
    driver.click("Begin")
    match = monkey.table_of(driver).match
    chosen = match.setup.options.model_dump_json()
    assert added in match.setup.rules.model_dump_json()
    assert added in chosen or match.state.view(0).health == 60


@pytest.mark.parametrize("game", ["vanguard", "lich", "zones"])
def test_going_back_to_the_shipped_cards_forgets_the_added_ones(window, tmp_path, game):
    driver, (clicks, added) = set_up_screen(window, game), CLICKS[game]
    drop(driver, example(game, tmp_path))
    for id in (*clicks, "House rules", "set:shipped", "Done", "Begin"):
        driver.click(id)
    setup = monkey.table_of(driver).match.setup
    assert added not in setup.rules.model_dump_json() + setup.options.model_dump_json()


def test_a_new_set_shows_its_mistake_until_it_is_mended(window, home):
    driver = set_up_screen(window, "lich")
    driver.press("f3", "n")
    numbers = home / "rules" / "lich" / "My rules" / "numbers.toml"
    clean = numbers.read_text(encoding="utf-8")
    numbers.write_text(clean.replace("reserve = 2", "resrve = 2"), encoding="utf-8")
    driver.send(seconds=2)
    for _ in ("the list of sets", "the set-up screen"):
        assert "numbers.toml: numbers, resrve: there is no such field here. Did you" in words(
            driver
        )
        assert audit.faults(driver.scene) == []
        driver.press("return")
    assert monkey.table_of(driver) is None
    numbers.write_text(clean.replace("reserve = 2", "reserve = 3"), encoding="utf-8")
    driver.send(seconds=2)
    driver.press("return")
    assert monkey.table_of(driver).match.setup.rules.numbers.reserve == 3


def test_watching_the_files_draws_nothing(window, tmp_path):
    driver = set_up_screen(window, "lich")
    drop(driver, example("lich", tmp_path))
    for _ in range(2):
        driver.loop.step([], 2)
        assert not driver.loop.step([], 2)
        driver.press("f3")


def test_the_deck_builder_offers_an_added_unit(window, tmp_path):
    driver = set_up_screen(window, "zones")
    drop(driver, example("zones", tmp_path, ('replaces = "Hound"', "")))
    driver.click("deck 1")
    driver.press("c")
    assert "Marsh Troll" in [face.name for each in driver.scene.sections for face in each.faces]


def test_a_quest_that_the_cards_rule_out_cannot_be_chosen(window, tmp_path):
    driver = set_up_screen(window, "lair")
    card = 'name = "Lull"\nreplaces = "Eruption"\nnumber = 99\neffects = []'
    (tmp_path / "mine.toml").write_text(f"[[event]]\n{card}")
    drop(driver, tmp_path)
    troubles = [entry.error for entry in driver.scene.boards]
    assert (troubles[0], "31" in troubles[1]) == (None, True)


def test_what_is_no_set_of_cards_is_not_taken(window, tmp_path):
    driver = set_up_screen(window, "lich")
    drop(driver, tmp_path)
    assert (driver.scene.house_rules, "has no .toml card files" in driver.scene.notice) == (
        None,
        True,
    )


def test_a_card_without_a_picture_gets_one_of_its_own(window):
    window(draws=False)
    names = "ysolde", "zones/marsh-troll", "witch", "lair/witch"
    one, other, witch, borrowed = (pygame.image.tobytes(art.bust(it, 40), "RGBA") for it in names)
    assert one != other != witch == borrowed
    assert (icon_of("Axe of Storms", "weapon"), icon_of("Æ", "weapon")) == ("axe", "broadsword")
