"""The backup of a damaged settings file or design stands in for it, and the player is told."""

import pytest

import dawnhold
from dawnhold.api import cards_of
from dawnhold.games.zones import DECKS, ZONES
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.storage.settings import Settings, read_settings, write_settings

DAMAGE = ['{"format": 1, "vol', '{"format": 2}']


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_settings_fall_back_on_those_before_the_last_change(home, damage):
    write_settings(Settings(volume=0.1), ["volume"])
    write_settings(Settings(rewind=True), ["rewind"])
    (home / "settings.json").write_text(damage)
    told = []
    settings = read_settings(told.append)
    assert settings == Settings(volume=0.1)
    assert "settings.json: is " in told[0]
    assert "Its backup" in told[0]
    write_settings(settings, [])
    assert read_settings(pytest.fail) == settings
    assert [each.read_text() for each in home.glob("*.damaged*")] == [damage]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_deck_is_named_and_its_backup_offered_until_that_is_kept(damage):
    store = LoadoutStore(ZONES, DECKS, cards_of(ZONES))
    first = store.ready()[0].model_copy(update={"name": "Mine"})
    store.save(first)
    store.save(first.model_copy(update={"about": "Changed"}))
    (path,) = store.folder.glob("*.json")
    path.write_text(damage)

    offered, (error,) = store.own()
    assert (offered, error.path) == ([first], path)
    assert '"Mine" is its backup' in error.cause
    with pytest.raises(dawnhold.DawnholdError, match=path.name):  # never played unasked
        dawnhold.new_match("zones", deck="Mine")

    store.save(first)
    assert store.own()[0] == [first]
    assert path.read_text() == damage
