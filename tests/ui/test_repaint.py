"""A frame repaints only what has changed, and must look as if it were painted whole."""

from unittest.mock import patch

import pygame
import pytest
from pygame import FRect

import dawnhold
from dawnhold.catalog import GAMES
from dawnhold.ui.toolkit.paint import fonts, vector
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.repaint import Recorder
from dawnhold.ui.toolkit.widgets import Button, Column, Drawn, Label
from positions import greedy_move
from tests.ui.playing import sit

ROOM = FRect(0, 0, 200, 100)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def red(canvas):
    canvas.fill(FRect(10, 10, 50, 50), "#ff0000")


def veil(canvas):
    canvas.dim(FRect(30, 30, 50, 50), 0.5)


def line(canvas):
    canvas.line((5, 20), (190, 83), "#ffffff", 3)


def faded(canvas):
    canvas.token("Specks", "#00ff00", "M0 0H100V100Z", (40, 40), 30, opacity=0.5)


def scrolled(canvas):
    canvas.surface.scroll(7, 3)


@pytest.mark.parametrize(
    "frames",
    [
        [(red, veil), (veil, red), (red,), ()],
        [(red, veil), (red, veil, veil), (red, veil)],
        [(line,), (red, line), (line, veil), (line,)],
        [(red, faded), (faded,), (faded, faded)],
        [(red, veil), (red, scrolled, veil), (red, veil)],
    ],
)
def test_repainting_gives_the_pixels_of_painting_afresh(window, frames):
    window(draws=False)
    kept, ground, strokes = pygame.Surface(ROOM.size), pygame.Surface(ROOM.size), []
    ground.fill("#203040")
    for painters in frames:
        recorder, afresh = Recorder(kept, 1), Canvas(pygame.Surface(ROOM.size), 1)
        for canvas in (recorder, afresh):
            canvas.blit(ground, (0, 0))
            for paint in painters:
                paint(canvas)
        strokes = recorder.finish(strokes)
        assert pixels(kept) == pixels(afresh.surface)


def test_only_the_moving_widget_is_drawn_and_painted_again(window):
    window(draws=False)
    surface, strokes, places = pygame.Surface(ROOM.size), [], iter((0, 4))
    moving = Drawn(lambda canvas, _: canvas.fill(FRect(next(places), 90, 5, 5), "#ffffff"))
    root = Column(Label("Still"), Button("Steady", print), moving)
    root.place(ROOM)
    for lines_of_text in (2, 0):
        surface.fill("#0000ff")
        canvas = Recorder(surface, 1, repeats=True)
        with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
            root.draw(canvas)
        strokes = canvas.finish(strokes)
        assert text.call_count == lines_of_text
    untouched = pygame.mask.from_threshold(surface, "#0000ff", (1, 1, 1))
    assert untouched.count() == 200 * 100 - 25


@pytest.mark.parametrize("game", GAMES)
def test_a_table_in_play_looks_as_if_each_frame_were_painted_whole(window, game):
    match, driver = dawnhold.new_match(game, seed=1), window(speed=1)
    for _ in range(24):
        match.apply(greedy_move(match))
    table = driver.open(match)
    driver.settle()

    def check(*events, seconds=0.0):
        driver.loop.update(list(events), seconds)
        shown = driver.loop.draw()
        whole = Canvas(driver.loop._background[1].copy(), driver.app.scale)
        driver.scene.draw(whole)
        assert pixels(shown) == pixels(whole.surface)

    for turn in range(3):
        while driver.scene is not table:
            driver.app.pop()
        for spot in table.input.spots[turn::9]:
            check(pygame.Event(pygame.MOUSEMOTION, pos=driver.where(spot.showing.center)))
        table.play(greedy_move(match), by_computer=True)
        for _ in range(6):
            check(seconds=0.15)
        driver.settle()


def test_the_last_frame_of_an_animation_builds_the_table_once(window):
    match, driver = dawnhold.new_match("lich", seed=1), window(speed=1)
    table = driver.open(match)
    driver.settle()
    table.play(greedy_move(match))
    driver.send(seconds=0)
    assert table.animating
    with patch.object(table, "build", side_effect=table.build) as build:
        driver.send(seconds=10)
    assert (table.turn_shown, build.call_count) == (True, 1)


@pytest.mark.parametrize("game", ["vanguard", "lich"])
def test_a_step_of_the_cursor_builds_the_table_once(window, game):
    driver = window(draws=False)
    table = sit(driver, dawnhold.new_match(game, seed=1))
    driver.press("right")
    before = table.hovered
    with patch.object(table, "build", side_effect=table.build) as build:
        driver.press("right")
    assert (table.hovered != before, build.call_count) == (True, 1)


def test_new_text_is_set_from_the_glyphs_already_drawn(window):
    window(draws=False)
    fonts.lettering("listen", 20, "#ffffff", "regular")
    with patch.object(fonts, "_font") as font:
        image = fonts.lettering("silent inlets", 21, "#ff0000", "regular")
    assert (font.call_count, image.get_bounding_rect().width > 80) == (0, True)


def test_a_glow_out_of_sight_is_not_rasterised(window):
    window(draws=False)
    canvas = Canvas(pygame.Surface(ROOM.size), 1)
    with patch.object(vector, "glow", side_effect=vector.glow) as glow:
        canvas.glow((-60, 50), 50, "#ffffff")
        canvas.glow((-40, 50), 50, "#ffffff")
    assert glow.call_count == 1


def test_an_animation_is_built_between_its_frames_and_keeps_its_length(window):
    match, driver = dawnhold.new_match("lich", seed=1), window(speed=1)
    table = driver.open(match)
    driver.settle()
    table.play(greedy_move(match))
    seconds = sum(map(table.playback.seconds, match.turns[-1].events))
    driver.send(seconds=0)
    frames, built = 0, 0
    with patch.object(table, "build", side_effect=table.build) as build:
        while table.has_work:
            before = build.call_count
            driver.loop.update([], 1 / 60)
            driver.loop.draw()
            frames, built = frames + 1, built + build.call_count - before
            table.after_frame()
    assert (built, build.called) == (0, True)
    assert frames == pytest.approx(60 * seconds, abs=2)
