"""Opening a rulebook, and seeing what it shows."""

from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.rulebook.book import Book
from dawnhold.ui.screens.rulebook.long_page import LongPage
from dawnhold.ui.screens.rulebook.screen import RulesScreen
from tests.ui import audit


def book_of(game, rules=None):
    return Book(GAME_UIS[game].game, GAME_UIS[game].catalogue, rules)


def passages(parts, kind=object):
    return [each for part in parts for each in part.passages if isinstance(each, kind)]


def open_rules(driver, game, rules=None):
    driver.app.push(RulesScreen(driver.app, GAME_UIS[game], rules))
    driver.send()
    return driver.scene


def in_view(driver):
    """The words on the page, without those of the list of sections."""
    page = driver.scene.input.find("page").widget
    assert isinstance(page, LongPage)
    return " ".join(audit.words(page).split())
