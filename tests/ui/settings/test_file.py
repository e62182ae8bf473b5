"""settings.json, as people edit it and as two windows share it."""

import json

import pytest

from dawnhold.storage.settings import Settings, read_settings, write_settings
from dawnhold.ui.launch import new_app
from driver import AtOnce


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


def read():
    troubles = []
    return read_settings(troubles.append), " ".join(troubles)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("volume", 60),
        ("volume", float("nan")),
        ("volume", None),
        ("music_volume", 2),
        ("animation_speed", "fast"),
        ("animation_speed", 1e-9),
        ("fullscreen", "perhaps"),
        ("tutorials_offered", [1]),
    ],
)
def test_one_bad_value_is_named_and_the_rest_are_kept(file, name, value):
    file.write_text(json.dumps({"format": 1, name: value, "text_scale": 1.5}))
    settings, trouble = read()
    assert settings == Settings(text_scale=1.5)
    assert f"{file}: {name} " in trouble


@pytest.mark.parametrize(
    ("stored", "music"),
    [({}, 0.4), ({"volume": 0}, 0), ({"volume": 0.2}, 0.2), ({"music_volume": 1, "volume": 0}, 1)],
)
def test_music_is_no_louder_than_the_effects_until_it_is_set(file, stored, music):
    file.write_text(json.dumps({"format": 1, **stored}))
    settings, trouble = read()
    assert (settings.music_volume, trouble) == (music, "")


def test_a_misspelt_name_gets_the_likely_word(file):
    file.write_text('{"format": 1, "volum": 0, "rewind": true}')
    settings, trouble = read()
    assert settings == Settings(rewind=True)
    assert 'Did you mean "volume"?' in trouble


def test_a_file_from_notepad_reads_like_a_clean_one(file):
    file.write_bytes('{\r\n "format": 1,\r\n "Volume": "0.2"\r\n}'.encode("utf-16"))
    assert read() == (Settings(volume=0.2), "")


def test_a_change_leaves_alone_what_this_release_does_not_understand(file):
    file.write_text('{"format": 1, "language": "cy", "text_scale": 2}')
    write_settings(Settings(volume=0), ["volume"])
    kept = {"format": 1, "language": "cy", "text_scale": 2, "volume": 0}
    assert json.loads(file.read_text()) == kept


def test_a_broken_file_is_told_of_on_the_first_screen_and_is_never_lost(file):
    file.write_text(broken := '{"format": 1, "volume": 0,')
    app = new_app((1280, 720), AtOnce())
    app.push_menu()
    assert "settings.json: is cut short" in app.scene.notice
    app.change_settings(rewind=True)
    app.window.destroy()
    assert read() == (Settings(rewind=True), "")
    assert file.with_name("settings.json.damaged").read_text() == broken


def test_two_windows_do_not_undo_each_other(window):
    one, other = window(draws=False).app, window(draws=False).app
    one.change_settings(volume=0.2, tutorials_offered=("lich",))
    other.change_settings(rewind=True, tutorials_offered=("lair",))
    one.change_settings(text_scale=1.25)
    assert read_settings() == Settings(
        volume=0.2, rewind=True, text_scale=1.25, tutorials_offered=("lair", "lich")
    )


def test_a_setting_that_cannot_be_kept_still_applies(window, file):
    driver = window(draws=False)
    file.mkdir()
    driver.app.change_settings(volume=0)
    assert driver.app.settings.volume == 0
    assert "cannot be written" in driver.scene.notice
