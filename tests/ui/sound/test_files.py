"""The shipped effects are short and soft, and are what tools/build_sounds.py makes."""

import numpy as np
import pytest

from build_sounds import FULL_SCALE, SOUNDS, read
from dawnhold.ui.toolkit.sound import EFFECTS
from sounds.acoustics import RATE, pitch, times
from sounds.effects import synthesise
from sounds.measures import measure


def test_there_is_one_file_for_each_effect():
    assert {path.name for path in SOUNDS.iterdir()} == {f"{name}.wav" for name in EFFECTS}


@pytest.mark.parametrize("effect", EFFECTS)
def test_a_file_is_what_the_tool_makes(effect):
    """To the last bit, which may round otherwise on another machine."""
    assert np.abs(read(SOUNDS / f"{effect}.wav") - synthesise(effect)).max() <= 1 / FULL_SCALE


@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_is_short_soft_and_clean(effect):
    found = measure(read(SOUNDS / f"{effect}.wav"))
    assert 0.05 < found.seconds <= (2 if effect in ("victory", "defeat") else 0.8)
    assert found.peak < -6
    assert -35 < found.loudness < -20
    assert max(found.offset, found.start, found.end) < -60
    assert found.highs < 0.01


def test_the_measures_read_known_signals_rightly():
    def tone(hertz):
        return 0.5 * np.cos(2 * np.pi * hertz * times(1))

    found = measure(tone(1000))
    assert found == pytest.approx((1, -6, -9, -120, -6, -6, 0), abs=0.1)
    assert measure(tone(250)).loudness == pytest.approx(-9 - 8.6, abs=0.3)
    assert measure(tone(RATE // 3)).highs == pytest.approx(1)
    assert measure(tone(1000) + 0.01).offset == pytest.approx(-40)


def test_notes_are_in_tune():
    assert [round(pitch(note)) for note in ("A4", "D4", "F#5")] == [440, 294, 740]
