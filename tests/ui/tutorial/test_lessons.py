"""Each lesson, played through the real screens by someone who does as it says."""

import random
import re

import pytest

from dawnhold import load_match
from dawnhold.storage import saved_games
from dawnhold.ui.screens.lessons import Do, FollowHint
from dawnhold.ui.table.tutorial.spotlight import locate
from dawnhold.ui.table.tutorial.strip import STRIP
from tests.ui.audit import faults, words
from tests.ui.tutorial import stories
from tests.ui.tutorial.learner import GAMES, by_keys, by_mouse, follow, go_on, sit_down, stray


def at_the_hint(tutor):
    return isinstance(tutor.step, FollowHint)


def check_the_screen(table, tutor):
    assert not table.notice
    assert not saved_games.in_progress()
    if not tutor.reading:
        assert not locate(tutor, tutor.cue().mark).colliderect(locate(tutor, STRIP))


def check_it_is_saved(table):
    table.autosave.wait()
    (path,) = saved_games.in_progress()
    saved = load_match(path)
    assert saved.replayable
    assert saved.digest() == table.match.digest()
    assert saved.notes["tutorial"] == 1


def numbers_in(text):
    return set(re.findall(r"\d+(?:\.\d+)?%?", text))


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_by_mouse_lights_what_it_names_and_says_what_happens(window, game):
    driver = window((1280, 720), 1.5, draws=False)
    table = sit_down(driver, game)
    steps, views, unmet = table.tutor.tutorial.steps, {}, {}
    for tutor in follow(driver, by_mouse):
        views.setdefault(tutor.step.topic, table.view)
        driver.hover(locate(tutor, tutor.cue().mark).center)
        check_the_screen(table, tutor)
        assert tutor.number in unmet or not faults(table)
        # At some time in each step its marks are lit, and the table shows its stressed numbers.
        quoted = numbers_in(" ".join(tutor.text.split("*")[1::2]))
        wanted = unmet.setdefault(tutor.number, {*tutor.step.shows, *quoted})
        if quoted:
            wanted -= numbers_in(words(table.root).replace(tutor.text.replace("*", ""), ""))
        wanted -= {mark for mark in tutor.step.shows if locate(tutor, mark)}

    assert unmet == {number: set() for number in range(len(steps))}
    getattr(stories, game)(table, views)
    check_it_is_saved(table)


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_played_through_with_the_keys_that_it_names(window, game):
    driver = window((1920, 1080), draws=False)
    table = sit_down(driver, game)
    steps, met = table.tutor.tutorial.steps, set()
    for tutor in follow(driver, by_keys):
        assert tutor.number in met or not faults(table)
        met.add(tutor.number)
        check_the_screen(table, tutor)

    assert met == set(range(len(steps)))
    check_it_is_saved(table)


@pytest.mark.parametrize("game", GAMES)
def test_no_straying_strands_a_lesson_or_changes_its_game(window, game):
    driver, rng = window(draws=False), random.Random(game)
    driver.app.settings = driver.app.settings.model_copy(update={"rewind": True})
    table = sit_down(driver, game)
    lesson = table.tutor.tutorial

    def wander_and_return(driver):
        number = table.tutor.number
        for _ in range(4 * (rng.random() < 0.2)):
            if table.tutor.number == number:
                stray(driver, rng)
        if not at_the_hint(table.tutor):
            by_mouse(driver)

    go_on(driver, wander_and_return, until=at_the_hint)

    assert table.tutor
    scripted = [each for step in lesson.steps if isinstance(step, Do) for each in step.script]
    assert len(table.match.actions) == len(lesson.opening) + len(scripted) - 1  # one is undone
    assert table.match.actions[-1] == scripted[-1]
    assert "rewinds" not in table.match.notes
