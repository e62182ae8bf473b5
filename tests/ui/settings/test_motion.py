"""With reduced motion each event is one still picture, shown for its usual time."""

import pygame
import pytest

from dawnhold.engine.contract import Event
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.table.timeline import Timeline
from tests.ui.settings.playing import new_match, whole_game

pytestmark = pytest.mark.usefixtures("rough_forecast")


def moving_events(window, game, *, still, limit=None):
    """Shows each kind of event in a game once. Returns how many, and those whose picture moved."""
    driver = window((856, 480), speed=1, draws=False)
    driver.app.change_settings(reduced_motion=still)
    table, seen, moving = driver.open(new_match(game)), set(), []
    table.autosave.save = lambda: None

    def picture():
        driver.app.scenes[1:] = [table]  # with no dialog over it
        return pygame.image.tobytes(driver.loop.draw(), "RGBX")

    def watch():
        while event := table.playback.event:
            if (kind := (type(event), getattr(event, "part", None))) not in seen:
                seen.add(kind)
                table.playback.floaters[:] = [
                    each for each in table.playback.floaters if each.age < 0.5
                ]
                picture()  # a kept part is drawn a shade differently the first time
                first = picture()
                table.update(0.08)
                if table.playback.event is event and picture() != first:
                    moving.append(type(event).__name__)
            while table.playback.event is event:
                table.update(0.2)

    watch()
    for action in whole_game(game)[:limit]:
        table.play(action)
        watch()
    return len(seen), moving


@pytest.mark.parametrize("game", GAME_UIS)
def test_no_event_of_a_whole_game_moves(window, game):
    kinds, moving = moving_events(window, game, still=True)
    assert (kinds > 8, moving) == (True, [])


def test_with_full_motion_the_same_check_sees_them_move(window):
    _, moving = moving_events(window, "lich", still=False, limit=2)
    assert {"WaveSummoned", "RoundBegan", "ArmourHit"} <= set(moving)


def test_a_still_event_keeps_its_time_and_its_banner_stays_open():
    timeline = Timeline(lambda event: None, lambda event: None)
    timeline.still = True
    assert timeline.play([(Event(), 1)], speed=1) == 1
    timeline.advance(0.9)
    assert (timeline.busy, timeline.progress, timeline.passing) == (True, 1, 0.5)
    timeline.advance(0.2)
    assert not timeline.busy
