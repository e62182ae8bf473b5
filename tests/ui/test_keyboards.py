"""Keys as SDL reports them under other layouts, and the text field's own keys."""

import sys

import pygame
import pytest

from dawnhold.ui.toolkit import keys

FRENCH = {"a": pygame.KSCAN_Q, "m": pygame.KSCAN_SEMICOLON}
DVORAK = {"e": pygame.KSCAN_D, "a": pygame.KSCAN_A}
ONLY_WITH_NUM_LOCK = pytest.mark.skipif(sys.platform == "darwin", reason="A Mac has no Num Lock.")


@pytest.mark.parametrize(
    ("layout", "key", "place", "held", "name"),
    [
        ({}, ord("я"), pygame.KSCAN_Z, 0, "z"),
        ({}, ord(";"), pygame.KSCAN_Q, 0, "q"),  # Greek
        ({}, 0, pygame.KSCAN_B, 0, "b"),  # Arabic has two letters there
        ({}, ord("м"), pygame.KSCAN_V, pygame.KMOD_LCTRL, "paste"),
        (FRENCH, pygame.K_a, pygame.KSCAN_Q, 0, "a"),
        (FRENCH, pygame.K_COMMA, pygame.KSCAN_M, 0, ","),
        (FRENCH, pygame.K_AMPERSAND, pygame.KSCAN_1, 0, "1"),
        (FRENCH, pygame.K_MINUS, pygame.KSCAN_6, 0, "-"),
        (FRENCH, pygame.K_6, pygame.KSCAN_6, 0, "-"),
        (FRENCH, pygame.K_6, pygame.KSCAN_6, pygame.KMOD_LSHIFT, "6"),
        (DVORAK, pygame.K_PERIOD, pygame.KSCAN_E, 0, "."),
        ({}, pygame.K_KP_8, pygame.KSCAN_KP_8, pygame.KMOD_NUM, "8"),
        pytest.param({}, pygame.K_KP_8, pygame.KSCAN_KP_8, 0, "up", marks=ONLY_WITH_NUM_LOCK),
        ({}, pygame.K_KP_PLUS, pygame.KSCAN_KP_PLUS, 0, "+"),
        ({}, pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER, 0, "return"),
        ({}, pygame.K_SPACE, pygame.KSCAN_SPACE, pygame.KMOD_LCTRL, ""),
        ({}, pygame.K_SPACE, pygame.KSCAN_SPACE, pygame.KMOD_LGUI, ""),
        ({}, pygame.K_e, pygame.KSCAN_E, pygame.KMOD_RALT, ""),
        ({}, pygame.K_z, pygame.KSCAN_Z, pygame.KMOD_LCTRL | pygame.KMOD_CAPS, "z"),
    ],
)
def test_a_key_means_what_is_printed_on_it(monkeypatch, layout, key, place, held, name):
    pygame.display.init()
    monkeypatch.setattr(keys, "_place_of", lambda character: layout.get(character, 0))
    assert keys.key_name(pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=held)) == name


def test_the_layout_is_asked_where_a_letter_is():
    pygame.display.init()
    assert (keys._place_of("q"), keys._place_of("я")) == (pygame.KSCAN_Q, 0)


def test_text_is_taken_only_in_a_field_and_can_be_pasted(window, monkeypatch):
    taking = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: taking.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: taking.append(False))
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " Zoë\n")
    driver = window()
    driver.click("lich")
    driver.click("name 1")
    driver.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL))
    assert driver.scene.seats[0].name.text == "Zoë"
    driver.click("Begin")
    assert taking == [False, True, False]
