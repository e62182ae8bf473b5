"""A player's name stays text, whatever is in it."""

import pygame
import pytest

import dawnhold
from dawnhold.paths import home
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.table.dialogs import HandOver, ResultScreen
from dawnhold.ui.toolkit.paint import fallback_fonts, fonts
from dawnhold.ui.toolkit.widgets import TextField, Typed
from positions import greedy_move
from tests.ui import audit

pytestmark = pytest.mark.usefixtures("rough_forecast")
NAMES = ["W" * 24 + " <b>&{0}%s[red]**" * 4, "../C:\\con 山田太郎 محمد عبد प्रिया 🐉\u202e\n"]
SHORT = {"vanguard": {"players": 2, "tiers": 1}, "lair": {"players": 2}}


@pytest.mark.parametrize("game", GAME_UIS)
def test_awkward_names_break_no_layout_and_no_file(window, game):
    driver = window(text=1.5, draws=False)
    options = SHORT.get(game, {})
    names = NAMES[: len(dawnhold.new_match(game, **options).players)]
    match = dawnhold.new_match(game, seed=1, names=names, **options)
    table = driver.open(match)

    def look():
        driver.settle()
        assert audit.faults(driver.scene, may_shorten=("WWW", "../C")) == []

    while not match.outcome():
        if len(match.actions) % 9 == 0:
            look()
        driver.loop.update([], 1)  # with no layout, which is most of the cost
        while driver.scene is not table:
            driver.press("return" if isinstance(driver.scene, HandOver) else "escape")
        table.play(greedy_move(match))
    look()
    assert isinstance(driver.scene, ResultScreen)
    driver.loop.draw()
    driver.press("escape", "c")
    look()
    table.autosave.wait()
    (saved,) = (home() / "finished").glob("*.json")
    assert saved.name.isascii()
    assert [player.name for player in dawnhold.load_match(saved).players] == names


@pytest.fixture
def lender(monkeypatch):
    """A computer whose one font has every script."""
    file = str(fonts._packaged(*fonts._SANS))
    monkeypatch.setattr(fallback_fonts, "_installed", lambda: {"notosans": file})
    monkeypatch.setattr(fallback_fonts, "_has", lambda file, character: True)
    monkeypatch.setattr(fallback_fonts, "_used", [])
    monkeypatch.setattr(fonts, "fallback_for", fallback_fonts.fallback_for.__wrapped__)


@pytest.mark.usefixtures("lender")
def test_other_scripts_are_shaped_in_whole_runs_of_a_borrowed_font():
    runs = fonts._runs("عبد الله beat क्षत्रिय", "regular")
    assert [run.text for run in runs] == ["عبد الله", " beat ", "क्षत्रिय"]
    assert (runs[0].font.script, runs[0].font.right_to_left) == ("Arab", True)
    assert (runs[2].font.script, runs[2].font.right_to_left) == ("Deva", False)


def test_what_no_font_has_is_a_question_mark_and_controls_are_not_drawn(monkeypatch):
    monkeypatch.setattr(fonts, "fallback_for", lambda character: None)
    assert fonts._runs("a山\u202e\ud800\tb", "regular") == [("a?? b", "regular")]


def test_the_display_face_borrows_cyrillic_from_the_plain_one(window):
    window()
    assert fonts._runs("Да", "display") == [("Да", "semibold")]
    assert pygame.mask.from_surface(fonts.lettering("Да", 20, "#ffffff", "display")).count() > 20


def test_a_field_keeps_joiners_and_drops_controls():
    typed = Typed()
    TextField("name", typed).on_text("علی\u200cرض\u3000b\x00\u202e")
    assert typed.text == "علی\u200cرض b"
