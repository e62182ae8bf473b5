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
def shelf():
    return LoadoutStore(ZONES, DECKS, cards_of(ZONES))


def copy_in(shelf, file, **deck):
    shelf.folder.mkdir(parents=True, exist_ok=True)
    (shelf.folder / file).write_text(json.dumps({"format": 1, "game": "Zones", "deck": deck}))


def test_a_copied_in_deck_is_edited_in_its_own_file(shelf):
    copy_in(shelf, "From Ann.JSON", name="Gift")
    shelf.save(edited := DeckList(name="gift", angel="Dawn Seraph"))
    assert shelf.own() == ([edited], [])
    assert shelf.read(shelf.folder / "From Ann.JSON") == edited


def test_deleting_spares_a_namesake_and_whatever_was_deleted_before(shelf):
    copy_in(shelf, "other.json", name="Gift", demon="Ravager")
    for about in ("first", "second"):
        copy_in(shelf, "gift.json", name="Gift", about=about)
        shelf.delete(DeckList(name="Gift", about=about))
    assert shelf.own()[0] == [DeckList(name="Gift", demon="Ravager")]
    assert len(list(shelf.folder.glob("*.deleted"))) == 2


def test_a_deck_renamed_inside_its_file_is_not_written_over(shelf):
    shelf.save(DeckList(name="Mine"))
    (file,) = shelf.folder.glob("*.json")
    copy_in(shelf, file.name, name="Renamed")
    shelf.save(DeckList(name="Mine"))
    assert sorted(deck.name for deck in shelf.own()[0]) == ["Mine", "Renamed"]


def test_card_names_match_whatever_their_case(shelf):
    cards = {"SMITE": 1, " smite": 2, "no such": 1}
    copy_in(shelf, "typed.json", name="hound", angel="dawn seraph", cards=cards)
    expected = DeckList(name="hound", angel="Dawn Seraph", cards={"Smite": 3, "no such": 1})
    assert shelf.own()[0] == [expected]


def test_an_edited_tiled_design_is_offered_once_and_its_map_is_not_lost():
    shelf = LoadoutStore(CITADEL, CITADELS, cards_of(CITADEL))
    shutil.copytree(shipped() / "maps" / "citadel", shelf.folder.parent, dirs_exist_ok=True)
    (shelf.folder.parent / "citadels").rename(shelf.folder)
    before, _ = shelf.own()
    shelf.save(edited := before[0].model_copy(update={"about": "Changed"}))
    assert [each for each in shelf.own()[0] if each.name == edited.name] == [edited]
    shelf.delete(before[1])
    assert len(shelf.own()[0]) == len(before) - 1
    assert len(list(shelf.folder.glob("*.tmx.deleted"))) == 2
