"""The staging kit: looks, flashes, cues, the camera and pages."""

from itertools import combinations, pairwise
from typing import get_args

import pygame
import pytest
from pygame import FRect, Vector2

from dawnhold.board.grid import Cell, Grid
from dawnhold.engine.cards import Look, default_look
from dawnhold.engine.contract import Event
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import LOOKS, CameraMove, Flashes, Page, Strike
from dawnhold.ui.table.timeline import Timeline
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Camera
from dawnhold.ui.toolkit.paint.canvas import Canvas


@pytest.fixture
def blank(window):
    window(draws=False)
    return lambda: Canvas(pygame.Surface((320, 240)), 1)


def drawn_on(canvas):
    return pygame.surfarray.array3d(canvas.surface).max(axis=2) > 60


def struck(canvas, look, progress, start=(50, 150)):
    Strike(look, start, (230, 150), 60).draw(canvas, progress)
    return drawn_on(canvas)


def test_every_look_has_its_own_motion_and_sound():
    assert set(LOOKS) == set(get_args(Look))
    assert len({style.motion for style in LOOKS.values()}) == len(LOOKS)
    assert [style.sound for style in LOOKS.values()] == list(LOOKS)


def test_any_two_looks_differ_in_shape_and_not_only_in_colour(blank):
    shapes = {look: struck(blank(), look, 0.4) for look in LOOKS}
    for (one, a), (other, b) in combinations(shapes.items(), 2):
        assert (a & b).sum() < 0.6 * (a | b).sum(), (one, other)


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("start", [(50, 150), (230, 150), (230, 170), (-3000, 900)])
def test_a_strike_from_anywhere_marks_its_target_and_leaves_nothing(blank, look, start):
    canvas = blank()
    for step in range(21):
        Strike(look, start, (230, 150), 60, splash=90).draw(canvas, step / 20)
    assert struck(blank(), look, staging.IMPACT + 0.05, start)[200:260, 120:180].any()
    assert not struck(blank(), look, 1, start).any()


def test_a_default_look_follows_from_the_numbers():
    assert [default_look(1, 2), default_look(1, 5), default_look(3, 2), default_look(3, 5)] == [
        "swing", "smash", "arrow", "shot",
    ]  # fmt: skip
    assert (default_look(3, area=True), default_look(1, monster=True)) == ("rocket", "lunge")


@pytest.mark.parametrize("frames_each", [2, 5, 13, 30])
def test_flashes_come_at_most_three_times_a_second(blank, frames_each):
    flashes, lit = Flashes(), [False]
    for frame in range(120):
        canvas, progress = blank(), (frame % frames_each + 0.5) / frames_each
        flashes.draw(canvas, (50, 50), 20, theme.WHITE, progress)
        flashes.update(1 / 60)
        lit.append(frame % frames_each == 0 and canvas.surface.get_at((50, 50)).r > 0)
    starts = [frame for frame, on in enumerate(lit) if on]
    assert len(starts) >= 4
    assert min(later - earlier for earlier, later in pairwise(starts)) >= 20


def test_a_spotlight_dims_all_but_its_places(blank):
    canvas = blank()
    canvas.surface.fill(theme.WHITE)
    staging.draw_spotlight(canvas, FRect(0, 0, 200, 240), [((50, 50), 30)])
    reds = [canvas.surface.get_at(point).r for point in ((50, 50), (150, 200), (250, 50))]
    assert reds == pytest.approx([255, 128, 255], abs=3)


@pytest.mark.parametrize("skipped", [False, True])
def test_a_cue_is_called_once_at_its_time_or_when_skipped(skipped):
    calls = []
    timeline = Timeline(lambda _: timeline.at(0.5, lambda: calls.append("cue")), calls.append)
    timeline.play([(event := Event(), 1)], speed=1)
    timeline.advance(0.4)
    assert calls == []
    if not skipped:
        timeline.advance(0.2)
        assert calls == ["cue"]
    timeline.finish()
    assert calls == ["cue", event]


def test_the_camera_glides_only_as_far_as_it_must():
    camera = Camera(Grid(41, 41), zoom=4, reach=Vector2(5, 5))
    move = CameraMove(camera, [Cell(30, 21)])
    move.update(0.15)
    assert 0 < camera.pan.x < 6
    move.update(1)
    assert (camera.pan.x + 5 > 10.5, camera.pan.x < 7, camera.pan.y) == (True, True, 0)


@pytest.mark.parametrize("key", ["return", "escape"])
def test_a_page_closes_by_either_key_and_goes_on(window, key):
    driver, calls = window((1024, 576), text=1.5, draws=False), []
    menu = driver.scene
    story = "A long night. " * 200
    driver.app.push(
        Page(driver.app, "covers/vanguard", "Dawn", story, then=lambda: calls.append(1))
    )
    assert FRect((0, 0), driver.app.size).contains(driver.spot("Go on").widget.rect)
    driver.press(key)
    assert (driver.scene, calls) == (menu, [1])
