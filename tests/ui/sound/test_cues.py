"""Which sounds the tables ask for, and which of them are heard."""

import pytest

from dawnhold.storage.settings import read_settings
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.toolkit.sound import Sound
from tests.ui.settings.playing import greedy_choice, new_match, played_out, sit, whole_game
from tests.ui.sound.kinds import ATTACKS, IMPACTS
from tests.ui.table.test_event_styles import styles_of


class Ear:
    """Stands in for the speaker."""

    def __init__(self):
        self.started, self.heard, self.gains = False, [], []
        self.tunes = []

    def start(self):
        self.started = True

    def play(self, effect, gain):
        self.heard.append(effect)
        self.gains.append(gain)

    def loop(self, tune, gain):
        self.tunes.append(tune if gain else None)

    def close(self):
        pass


def heard(*frames, apart):
    sound = Sound()
    sound.speaker = Ear()
    for frame in frames:
        for effect in frame:
            sound.play(effect)
        sound.update(apart, 1)
    return sound.speaker.heard


def test_of_one_frames_sounds_only_the_weightiest_is_heard():
    assert heard(["step", "dice", None, "kill", "hit"] * 9, [], apart=1) == ["kill"]


def test_a_sound_is_crowded_only_by_a_weightier_one():
    frames = ["hit"], ["hit"], ["step"], ["victory"]
    assert heard(*frames, apart=1 / 60) == ["hit", "victory"]
    assert heard(*frames, apart=0.14) == ["hit", "hit", "step", "victory"]


@pytest.mark.parametrize("attack", ATTACKS)
def test_an_attack_and_its_impact_are_both_heard_unless_they_are_skipped(attack):
    for impact in IMPACTS:
        assert heard(["dice"], [attack], [impact], apart=1 / 60) == ["dice", attack, impact]
        assert heard(["dice", attack, impact], [], apart=1 / 60) == [impact]


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_game_has_dice_blows_kills_and_cards_and_no_secret_changes_a_sound(window, game):
    driver, asked = window(draws=False), set()
    driver.app.sound.play = asked.add
    table = sit(driver, new_match(game))
    wanted = {"dice", "summon" if game == "lich" else "hit", "card"}
    for action in whole_game(game):
        if wanted <= asked and asked & {"kill", "burst"}:
            break
        table.play(action)
        table.playback.finish()
    assert wanted <= asked
    assert asked & {"kill", "burst"}
    match, sound_of = played_out(game), styles_of(game).sound
    events = [*match.opening, *(event for turn in match.turns for event in turn.events)]
    sounds = [sound_of(event) for event in events]
    for seat in (0, 1):
        assert [sound_of(event.seen_by(seat)) for event in events] == sounds


@pytest.mark.parametrize(("skips", "sounds"), [(False, ["summon", "dice"]), (True, ["summon"])])
def test_each_event_sounds_as_it_begins_unless_it_is_skipped(window, skips, sounds):
    driver = window(speed=1, draws=False)
    driver.app.sound.speaker = ear = Ear()
    driver.open(new_match("lich"))
    if skips:
        driver.press("x")
    driver.settle()
    assert ear.heard == sounds


def test_the_last_sound_of_a_game_is_its_ending(window):
    driver, match = window(draws=False), played_out("lich", leaving=1)
    table = sit(driver, match)
    driver.app.sound.speaker = ear = Ear()
    table.play(greedy_choice(match, match.legal()))
    driver.settle()
    assert ear.heard[-1] == ("sunrise" if match.outcome().won else "ruin")


def test_each_volume_plays_a_sample_and_off_never_starts_the_mixer(window):
    driver = window(draws=False)
    driver.click("Settings")
    driver.click("volume:Off")
    driver.click("music_volume:Off")
    driver.app.sound.speaker = ear = Ear()
    driver.click("volume:Off")
    assert (ear.started, ear.heard) == (False, [])
    for level in ("20%", "100%"):
        driver.send(seconds=1)
        driver.click(f"volume:{level}")
    assert ear.heard == ["dice", "dice"]
    assert 0 < ear.gains[0] < ear.gains[1] == 1


def test_the_music_follows_the_screen_and_plays_on_under_dialogs(window):
    driver = window(draws=False)
    driver.app.sound.speaker = ear = Ear()
    driver.click("Settings")
    driver.press("escape")
    for game in GAME_UIS:
        driver.open(new_match(game))
        driver.send()
        driver.press("f1", "escape")
    assert ear.tunes == ["menu", *GAME_UIS]


def test_a_screen_whose_picture_has_no_tune_keeps_the_music_beneath(window):
    driver = window(draws=False)
    driver.open(new_match("lich"))
    driver.scene.backdrop = "lich-at-dawn"
    driver.press("f1")
    assert (driver.scene.backdrop, driver.app.tune) == ("lich-at-dawn", "lich")


def test_the_music_has_its_own_volume(window):
    driver = window(draws=False)
    driver.app.sound.speaker = ear = Ear()
    driver.click("Settings")
    driver.click("volume:Off")
    assert ear.tunes == ["menu"]
    assert (read_settings().volume, read_settings().music_volume) == (0, 0.4)
    driver.click("music_volume:Off")
    driver.click("volume:100%")
    assert ear.tunes == ["menu", None]
    assert read_settings().music_volume == 0


def test_music_does_not_make_an_idle_window_draw(window):
    driver = window()
    driver.send(seconds=1)
    driver.app.sound.speaker = ear = Ear()
    assert not any(driver.loop.step([], 1) for _ in range(100))
    assert ear.tunes == ["menu"]
