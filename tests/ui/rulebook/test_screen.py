import pytest
from pygame import FRect

from dawnhold.api import cards_of
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.rulebook import style
from dawnhold.ui.screens.rulebook.book import CHAPTERS
from dawnhold.ui.screens.rulebook.screen import RulesScreen
from tests.ui import audit
from tests.ui.rulebook.reading import in_view, open_rules

SMALL = (1280, 720), 1.5


def faults_of_every_leaf(screen, may_shorten=()):
    width = screen.page.type.width
    for block in screen.page.blocks:
        room = FRect(0, 0, width, block().height(width))
        block().place(room)
        yield from audit._faults(block(), room, may_shorten)


@pytest.mark.parametrize("text", [1, 1.5])
@pytest.mark.parametrize("game", GAME_UIS)
def test_nothing_on_any_page_is_cut_off(window, game, text):
    driver = window((1280, 720), text, draws=False)
    screen = open_rules(driver, game)
    for chapter in CHAPTERS:
        driver.click(f"page:{chapter}")
        assert audit.faults(screen) == []
        assert list(faults_of_every_leaf(screen)) == []
    driver.type("the")
    assert audit.faults(screen) == []


def test_typing_searches_at_once_and_escape_returns_to_the_same_place(window):
    driver = window(*SMALL)
    screen = open_rules(driver, "vanguard")
    driver.press("right", "page down")
    before = in_view(driver)
    driver.type("vow-47")
    assert "2 matches" in audit.words(screen.root)
    assert "must be the target" in in_view(driver)
    blocks = screen.input.find("page").widget.children[0].children
    assert [len(block.boxes) for block in blocks if isinstance(block, style.Highlighted)] == [
        0,
        1,
        0,
        1,
    ]
    driver.press("escape")
    assert in_view(driver) == before
    driver.press("escape")
    assert driver.scene is not screen


@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_a_match_leads_to_its_place_in_the_book(window, by):
    driver = window(*SMALL, draws=False)
    screen = open_rules(driver, "vanguard")
    driver.type("vow-47")
    driver.press("return") if by == "keys" else driver.click("look up:0")
    assert screen.typed.text == ""
    assert in_view(driver).split()[0] == "VOW-47"
    assert "VOW-48" in in_view(driver)
    assert screen.page.parts[screen.section].title == "Onslaught"


def test_a_fruitless_search_says_so_and_offers_the_likely_word(window):
    driver = window(*SMALL)
    screen = open_rules(driver, "lich")
    driver.type("w" * 80)
    driver.press("tab", "down", "return")
    assert "No rule or card matches" in audit.words(screen.root)
    assert audit.faults(screen) == []
    driver.click("Clear")
    driver.type("nekrolyte")
    driver.press("return")
    assert "Teaches its monster Repair" in in_view(driver)


def test_a_card_that_is_one_picture_is_spelt_out_in_a_search(window):
    driver = window(*SMALL)
    open_rules(driver, "zones")
    driver.type("hound")
    assert "Can reach diagonally" in in_view(driver)


def test_keys_alone_reach_every_section_and_typing_still_searches(window):
    driver = window(*SMALL, draws=False)
    screen = open_rules(driver, "lair")
    driver.press("right")
    for number, part in enumerate(screen.page.parts):
        assert screen.section == number
        assert part.title in in_view(driver)
        assert screen.input.find(f"section:{number}").showing.height > 15
        driver.press("tab")
    driver.press("end")
    assert "LAIR-H31" in in_view(driver)
    driver.press("home")
    assert in_view(driver).startswith("Introduction")
    driver.type("whelp")
    driver.press("right")
    assert screen.typed.text == "whelp"
    driver.press("f1")
    assert not isinstance(driver.scene, RulesScreen)


def test_the_mouse_alone_jumps_scrolls_and_closes(window):
    driver = window(*SMALL, draws=False)
    screen = open_rules(driver, "lair")
    driver.click("page:Reference")
    driver.click("section:7")
    assert in_view(driver).startswith("Terrain")
    driver.hover("page")
    for notches in (-9, 4, 5):
        driver.wheel(notches)
    assert screen.page.bookmark.offset == pytest.approx(0, abs=0.01)
    assert in_view(driver).startswith("Terrain")
    page = driver.spot("page").rect
    driver.click((page.right - 3, page.bottom - 5))
    assert "LAIR-01" not in in_view(driver)
    driver.drag((page.right - 3, page.centery), (page.right - 3, page.bottom + 300))
    assert "LAIR-H31" in in_view(driver)
    assert screen.page.parts[screen.section].title == "Our own rules"
    driver.click("Close")
    assert driver.scene is not screen


def test_a_long_page_builds_only_what_is_near_and_rests_when_idle(window):
    driver = window(*SMALL)
    screen = open_rules(driver, "lair")
    driver.press("right")
    built = sum(block.cache_info().currsize for block in screen.page.blocks)
    assert built < 30 < 200 < len(screen.page.blocks)
    assert not any(driver.loop.step([], 0.1) for _ in range(5))


def test_a_resize_keeps_the_place(window):
    driver = window(*SMALL, draws=False)
    open_rules(driver, "lair")
    driver.click("page:Cards")
    driver.click("section:13")
    assert in_view(driver).startswith("Enemies")
    driver.resize((1900, 720))
    assert in_view(driver).startswith("Enemies")


def test_a_house_card_with_a_long_odd_name_is_shown_whole(window):
    name = "**WWWW** <b>名前</b> ../WWWWWWWWWWWWWWW|W"
    rules = cards_of(GAME_UIS["lich"].game)
    cards = rules.model_dump()
    cards["item"][0]["name"] = name
    driver = window(*SMALL)
    screen = open_rules(driver, "lich", type(rules)(**cards))
    driver.click("page:Cards")
    assert "not played with the standard cards" in in_view(driver)
    assert list(faults_of_every_leaf(screen, may_shorten=[name])) == []
    driver.type(name)
    assert f"{name}: Item" in in_view(driver)
    assert "House rule" in in_view(driver)
