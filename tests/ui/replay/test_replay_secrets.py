"""A replay of a game in progress shows nothing that the people at the screen may not see."""

import pygame
import pytest

from dawnhold.engine.recording import Recording
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel import events as citadel
from dawnhold.games.zones import events as zones
from dawnhold.ui.games import GAME_UIS
from tests.ui import audit
from tests.ui.replay.games import HOT_SEAT, SOLO, played, watch


def with_a_trap_set(players, seat):
    for seed in range(1, 30):
        match = played("citadel", players=players, seed=seed)
        for n, turn in enumerate(match.turns[:-1], start=1):
            if any(isinstance(e, citadel.TrapSet) and e.seat == seat for e in turn.events):
                return played("citadel", n, players, seed)
    raise AssertionError


def picture(driver, match, unknown_to=()):
    """Of the saved position, after dealing again whatever those seats do not know."""
    recording = Recording(match)
    for seat in unknown_to:
        recording.positions[-1] = recording.positions[-1].determinize(seat, Rng(7))
    table = driver.open(recording)
    driver.press("end", "s")
    pixels = pygame.image.tobytes(driver.loop.draw(), "RGB")
    driver.press("d")
    words = audit.words(driver.scene.root)
    while table in driver.app.scenes:
        driver.app.pop()
    return hash(pixels), words


@pytest.mark.parametrize("game", GAME_UIS)
def test_the_picture_is_the_same_whatever_is_hidden_from_the_person(window, game):
    driver = window()
    match = with_a_trap_set(SOLO, 1) if game == "citadel" else played(game, 25)
    assert picture(driver, match) == picture(driver, match, unknown_to=[0])


@pytest.mark.parametrize("game", ["zones", "citadel"])
def test_with_two_people_the_picture_holds_the_secrets_of_neither(window, game):
    driver = window()
    match = with_a_trap_set(HOT_SEAT, 0) if game == "citadel" else played(game, 25, HOT_SEAT)
    assert picture(driver, match) == picture(driver, match, unknown_to=[0, 1])


def test_a_person_in_the_second_seat_sees_only_their_own_hand(window):
    driver, match = window(draws=False), played("zones", 25, SOLO[::-1])
    table = watch(driver, match)
    while table.replay.position < 25:
        driver.press("right", "s")
        driver.settle()
        assert sorted(table.display.hand) == sorted(table.match.state.sides[1].hand)
    driver.press("v")
    assert driver.scene is table


def test_two_people_see_no_hand_and_no_card_drawn(window):
    driver = window(speed=1)
    table = watch(driver, played("zones", 25, HOT_SEAT))
    driver.press("space")
    while table.replay.playing:
        driver.send(seconds=0.5)
        assert table.display.hand == []
    draws = [event for event in table.history() if isinstance(event, zones.Drew)]
    assert draws
    assert not any(draw.cards for draw in draws)


def test_two_people_see_no_trap_even_as_it_is_set(window):
    driver = window(speed=1)
    table = watch(driver, with_a_trap_set(HOT_SEAT, 0))
    driver.press("end", "left", "right")
    while table.has_work:
        assert not any(trap.at for trap in table.display.traps.values())
        driver.send(seconds=0.2)
    driver.press("t")
    assert {trap.at for trap in table.display.traps.values()} == {None}


@pytest.mark.parametrize(("players", "seen"), [(HOT_SEAT, set()), (SOLO, {0})])
def test_citadels_stay_hidden_until_the_reveal(window, players, seen):
    driver = window()
    whole = played("citadel")
    reveal = next(
        n for n, turn in enumerate(whole.turns) if citadel.Revealed in map(type, turn.events)
    )
    table = watch(driver, played("citadel", reveal, players))
    for _ in range(reveal + 2):
        driver.press("right")
        assert {room.seat for room in table.display.rooms} == seen
        assert {who.seat for who in table.display.places} == seen


def test_a_finished_duel_shows_either_side(window):
    driver = window(draws=False)
    table = watch(driver, played("zones"))
    table.replay.seek(25)
    for seat in (1, 0):
        driver.click("Side")
        assert table.display.hand == table.match.state.sides[seat].hand
