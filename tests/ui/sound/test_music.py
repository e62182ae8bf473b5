"""The stored loops, as the mixer decodes them, are quiet, seamless and true to their scores."""

import numpy as np
import pytest

from dawnhold.ui.games import GAME_UIS
from sounds.acoustics import RATE, pitch, times
from sounds.files import MUSIC, SOUNDS, read
from sounds.measures import measure_loop
from sounds.music import LEAD_IN, bars, length, notes
from sounds.tunes import TUNES


@pytest.fixture(scope="module", params=TUNES)
def loop(request):
    return TUNES[request.param], read(MUSIC / f"{request.param}.ogg")


def test_the_menu_and_each_game_have_a_loop_in_a_key_of_its_own():
    assert {path.stem for path in MUSIC.iterdir()} == set(TUNES) == {"menu", *GAME_UIS}
    assert len({tune.scale.split()[0] for tune in TUNES.values()}) == len(TUNES)
    assert sum(path.stat().st_size for path in SOUNDS.rglob("*.ogg")) < 3_000_000


@pytest.mark.parametrize("tune", TUNES.values(), ids=TUNES)
def test_a_score_has_full_bars_keeps_to_its_scale_and_ends_at_home(tune):
    parts = tune.melody, *tune.accompaniment
    assert len({sum(beats for _, beats in bar) for part in parts for bar in bars(tune, part)}) == 1
    assert {note.name[:-1] for part in parts for note in notes(tune, part)} == {*tune.scale.split()}
    assert [*notes(tune, tune.melody)][-1].name[:-1] == tune.scale.split()[0]


def test_a_loop_is_quiet_seamless_and_in_its_key(loop):
    tune, stereo = loop
    found = measure_loop(stereo, tune.scale)
    assert len(stereo) == length(tune)
    assert 40 < found.seconds < 70
    assert found.peak < -6
    assert -32 < found.loudness < -30
    assert found.quietest > -60
    assert found.click < -70
    assert found.dip < 8
    assert found.in_key > 0.97


def test_each_note_of_the_melody_is_heard_in_tune_and_in_time(loop):
    tune, stereo = loop
    time = times(0.35)
    for note in notes(tune, tune.melody):
        start = round((LEAD_IN + note.start + 0.05) * RATE)
        heard = stereo[start : start + len(time)].mean(axis=1) * np.hanning(len(time))
        spectrum = np.abs(np.fft.rfft(heard, RATE // 2))  # a line for every 2 Hz
        flat, true, sharp = (
            spectrum[round(pitch(note.name) * 2 ** (step / 12) / 2)] for step in (-0.5, 0, 0.5)
        )
        assert true > max(flat, sharp, spectrum.max() / 5), note


def test_the_measures_find_a_click_a_gap_and_a_wrong_note():
    def measured(wave):
        return measure_loop(np.column_stack([wave, wave]), "A B C# D E F# G#")

    def tone(hertz):
        return 0.1 * np.sin(2 * np.pi * hertz * times(7))

    sound = measured(tone(440))
    assert (sound.click < -90, abs(sound.dip) < 1, sound.in_key > 0.99) == (True, True, True)
    assert measured(tone(440)[:-25]).click > -40
    assert measured(np.pad(tone(440), (RATE // 50, 0))).dip > 40
    assert measured(tone(440) + tone(pitch("F4"))).in_key == pytest.approx(0.5, abs=0.01)
