"""Designs in files that the player has copied in, renamed or typed."""

import json
import shutil

import pytest

from dawnhold.api import cards_of
from dawnhold.games.citadel import CITADEL, CITADELS
from dawnhold.games.zones import DECKS, ZONES
from dawnhold.games.zones.cards.models import DeckList
from dawnhold.paths import shipped
from dawnhold.storage.loadouts import LoadoutStore


@pytest.fixture
def store():
    return LoadoutStore(ZONES, DECKS, cards_of(ZONES))


def copy_in(store, file, **deck):
    store.folder.mkdir(parents=True, exist_ok=True)
    (store.folder / file).write_text(json.dumps({"format": 1, "game": "Zones", "deck": deck}))


def test_a_copied_in_deck_is_edited_in_its_own_file(store):
    copy_in(store, "From Ann.JSON", name="Gift")
    store.save(edited := DeckList(name="gift", angel="Dawn Seraph"))
    assert store.own() == ([edited], [])
    assert store.read(store.folder / "From Ann.JSON") == edited


def test_deleting_spares_a_namesake_and_whatever_was_deleted_before(store):
    copy_in(store, "other.json", name="Gift", demon="Ravager")
    for about in ("first", "second"):
        copy_in(store, "gift.json", name="Gift", about=about)
        store.delete(DeckList(name="Gift", about=about))
    assert store.own()[0] == [DeckList(name="Gift", demon="Ravager")]
    assert len(list(store.folder.glob("*.deleted"))) == 2


def test_a_deck_renamed_inside_its_file_is_not_written_over(store):
    store.save(DeckList(name="Mine"))
    (file,) = store.folder.glob("*.json")
    copy_in(store, file.name, name="Renamed")
    store.save(DeckList(name="Mine"))
    assert sorted(deck.name for deck in store.own()[0]) == ["Mine", "Renamed"]


def test_card_names_match_whatever_their_case(store):
    cards = {"SMITE": 1, " smite": 2, "no such": 1}
    copy_in(store, "typed.json", name="hound", angel="dawn seraph", cards=cards)
    expected = DeckList(name="hound", angel="Dawn Seraph", cards={"Smite": 3, "no such": 1})
    assert store.own()[0] == [expected]


def test_an_edited_tiled_design_is_offered_once_and_its_map_is_not_lost():
    store = LoadoutStore(CITADEL, CITADELS, cards_of(CITADEL))
    shutil.copytree(shipped() / "maps" / "citadel", store.folder.parent, dirs_exist_ok=True)
    (store.folder.parent / "citadels").rename(store.folder)
    before, _ = store.own()
    store.save(edited := before[0].model_copy(update={"about": "Changed"}))
    assert [each for each in store.own()[0] if each.name == edited.name] == [edited]
    store.delete(before[1])
    assert len(store.own()[0]) == len(before) - 1
    assert len(list(store.folder.glob("*.tmx.deleted"))) == 2
