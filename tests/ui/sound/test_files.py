"""The shipped effects are short and soft, and are what tools/build_sounds.py makes."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from dawnhold.ui.toolkit.sound import EFFECTS
from sounds.acoustics import RATE, pitch, times
from sounds.effects import synthesise
from sounds.files import SOUNDS, read
from sounds.measures import bands, difference, measure
from tests.ui.sound.kinds import ATTACKS, IMPACTS

LONGEST = dict.fromkeys(("breath", "crumble", "summon", "roar", "victory", "defeat"), 2)
LONGEST |= dict.fromkeys(("omen", "boss_death", "ruin", "sunrise"), 4)


@cache
def stored(effect):
    return read(SOUNDS / f"{effect}.ogg")[:, 0]


def test_there_is_one_file_for_each_effect():
    assert {path.name for path in SOUNDS.glob("*.*")} == {f"{name}.ogg" for name in EFFECTS}


@pytest.mark.parametrize("effect", EFFECTS)
def test_a_file_is_what_the_tool_makes(effect):
    """Vorbis keeps the waveform only roughly. Another seed or recipe loses all of it."""
    made = synthesise(effect)
    lost = stored(effect) - made
    assert lost.std() < 0.2 * made.std()


@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_is_short_soft_and_clean(effect):
    found = measure(stored(effect))
    assert 0.05 < found.seconds <= LONGEST.get(effect, 0.8)
    assert found.peak < -6
    assert -35 < found.loudness < -20
    assert max(found.offset, found.start, found.end) < -60
    assert found.highs < 0.01


def test_no_two_effects_are_alike():
    heard = {effect: bands(stored(effect)) for effect in EFFECTS}
    alike = [pair for pair in combinations(EFFECTS, 2) if difference(*map(heard.get, pair)) < 6]
    assert alike == []


@pytest.mark.parametrize("attack", ATTACKS)
def test_an_impact_stands_out_from_the_attack_before_it(attack):
    """It lands a quarter of a second later, and is 6 dB the louder in one of its strong bands."""
    under = bands(np.pad(stored(attack), (0, RATE))[RATE // 4 :])[:6]
    for impact in IMPACTS:
        over = bands(stored(impact))[:6]
        assert (over - under)[over > over.max() - 10].max() > 6, impact


def test_the_measures_read_known_signals_rightly():
    def tone(hertz):
        return 0.5 * np.cos(2 * np.pi * hertz * times(1))

    found = measure(tone(1000))
    assert found == pytest.approx((1, -6, -9, -120, -6, -6, 0), abs=0.1)
    assert measure(tone(250)).loudness == pytest.approx(-9 - 8.6, abs=0.3)
    assert measure(tone(RATE // 3)).highs == pytest.approx(1)
    assert measure(tone(1000) + 0.01).offset == pytest.approx(-40)


def test_notes_are_in_tune():
    assert [round(pitch(note)) for note in ("A4", "D4", "F#5", "Bb3")] == [440, 294, 740, 233]
