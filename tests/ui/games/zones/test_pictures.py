"""The pictures on the cards, and the numbers on the tokens."""

import pygame
from pygame import FRect

from dawnhold.api import cards_of
from dawnhold.catalog import GAMES
from dawnhold.games.zones.cards.models import Weapon
from dawnhold.ui.games.zones.board import tokens
from dawnhold.ui.games.zones.faces import face_of
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas
from tests.games.zones.duel import at
from tests.ui.games.zones.positions import fullest, sit


def test_every_shipped_card_has_a_picture_of_its_own():
    cards = cards_of(GAMES["zones"]).without_mode.faces.values()
    assert len({art.portraits()[face_of(card).portrait] for card in cards}) == len(cards)


def test_a_house_card_shows_its_icon_unless_it_names_a_picture():
    plain = face_of(Weapon(name="Pike", icon="spear"))
    assert (plain.portrait, plain.icon) == ("", "spear")
    assert face_of(Weapon(name="Pike", portrait="Sun Lance")).portrait == "zones/sun-lance"


def test_a_token_shows_the_movement_and_reach_that_its_unit_has_now(window, monkeypatch):
    view = sit(window(draws=False), fullest()).view
    shown = {}
    monkeypatch.setattr(
        tokens, "draw_stat", lambda _, stat, value, *__: shown.update({stat: value})
    )
    # A Blind unit with a Weapon, a Hound, and the Duelist by a Watchtower. All have an Accessory.
    for zone, numbers in {"c1": ("2", "1"), "c4": ("3", "2"), "e5": ("3", "3")}.items():
        unit = next(each for each in view.units.values() if each.at == at(zone))
        canvas, card = Canvas(pygame.Surface((85, 85)), 1), view.rules.faces[unit.card]
        tokens._paint_unit(canvas, FRect(0, 0, 85, 85), unit, False, card)
        assert (shown["movement"], shown["reach"]) == numbers
