import pytest

from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.widgets import Column, Label


def build(scene, key, text):
    return scene.cached("panel", key, lambda: Column(Label(text)))


def test_a_widget_is_reused_until_its_key_changes(window):
    scene = window().scene
    first = build(scene, 1, "one")
    assert build(scene, 1, "one") is first
    assert build(scene, 2, "two") is not first


def test_checking_the_cache_catches_a_key_that_misses_a_change(window, monkeypatch):
    monkeypatch.setattr(Scene, "checks_cache", True)
    scene = window().scene
    first = build(scene, 1, "one").sized(100)
    assert build(scene, 1, "one") is first
    with pytest.raises(AssertionError, match="panel"):
        build(scene, 1, "two")
