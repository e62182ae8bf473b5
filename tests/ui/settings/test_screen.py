import pytest

from dawnhold.storage.settings import Settings, read_settings
from tests.ui import audit

CHOICES = {
    "fullscreen:Fullscreen": True,
    "text_scale:125%": 1.25,
    "animation_speed:Fast": 2,
    "reduced_motion:Reduced": True,
    "volume:20%": 0.2,
    "music_volume:80%": 0.8,
    "confirmations:Never ask": False,
    "second_sight:Always ask": False,
    "rewind:On": True,
}


def opened(window, *args):
    driver = window(*args, draws=False)
    driver.click("Settings")
    return driver


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_the_settings_fit_without_scrolling(window, size, text):
    driver = opened(window, size, text)
    driver.click("volume:100%")
    assert audit.faults(driver.scene) == []
    assert all(spot.showing.height > spot.rect.height - 1 for spot in driver.scene.input.spots)


def test_every_setting_is_a_click_away_and_is_kept(window):
    driver = opened(window)
    for button in reversed(CHOICES):
        driver.click(button)
    wanted = {button.partition(":")[0]: value for button, value in CHOICES.items()}
    assert set(Settings.model_fields) - set(wanted) == {"tutorials_offered", "window_size"}
    for settings in (driver.app.settings, read_settings()):
        assert settings.model_dump(include=set(wanted)) == wanted


def test_the_arrows_and_enter_reach_each_row(window):
    driver = opened(window)
    for button in CHOICES:
        driver.press("down")
        name = button.partition(":")[0]
        assert driver.scene.input.focus.startswith(name)
    driver.press("right", "return")
    assert read_settings().rewind


def test_a_value_typed_into_the_file_is_shown(window):
    driver = opened(window)
    driver.app.change_settings(volume=0.35, animation_speed=4)
    driver.send()
    assert "Effects: 35%" in audit.words(driver.scene.root)
    assert "Animation: ×4" in audit.words(driver.scene.root)
