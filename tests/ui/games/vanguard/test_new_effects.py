"""Hints and previews tell of harm to a wave, whichever effect does it."""

import pytest

import dawnhold
from dawnhold.games.vanguard.actions import Use
from dawnhold.games.vanguard.rules import combat, effects
from dawnhold.games.vanguard.state import field_of
from tests.games.vanguard.positions import XIKKRIK, hero, position, wave
from tests.ui import audit
from tests.ui.games.vanguard.positions import sit


@pytest.mark.parametrize(
    ("hits", "hinted", "previewed"),
    [(9, "sure to slay", "slain"), (1, "1 Minion", "Minions 1 → 0")],
)
def test_harm_without_a_roll_is_told(window, monkeypatch, hits, hinted, previewed):
    def harm(state, effect, target, out):
        combat._wound(state, target, hits, combat.Volley(hits, 1), None, out)

    monkeypatch.setattr(effects, "_change_wave", harm)
    state = position()
    field = field_of(state, wave(state, "Harvester", 3, "Assault"))
    near = state.board.ranges(field)
    hero(state, XIKKRIK, next(it for it in sorted(state.board.ruins) if near[it] == 1), essence=5)
    spit = Use(XIKKRIK, "Acid Spit", field)
    assert hinted in dawnhold.advise(state, "greedy", among=[spit]).reason

    driver = window(draws=False)
    sit(driver, state)
    driver.click(f"hero:{XIKKRIK}")
    driver.press("2")
    driver.hover(field)
    assert previewed in audit.words(driver.scene.root)
