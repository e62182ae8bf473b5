from functools import cache

import pytest

from dawnhold.ui.screens.rulebook.search import Search
from tests.ui.rulebook.reading import book_of, passages


@cache
def whole(game):
    return book_of(game).whole()


def names(typed, game="vanguard"):
    return [getattr(each, "name", "") for each in passages(Search(typed, whole(game)).found)]


def test_words_may_come_in_any_order_and_case():
    assert "VOW-43" in names("shoves occupied")
    assert names("  OCCUPIED,   Shoves") == names("shoves occupied")
    assert "VOW-43" not in names("shoves church")


def test_a_word_is_matched_from_its_start():
    assert "VOW-43" in names("occup")
    assert names("ccupied") == []


@pytest.mark.parametrize("typed", ["vow-47", "VOW 47", "vow47", "Vow-047"])
def test_a_rules_id_brings_it_first(typed):
    assert names(typed)[0] == "VOW-47"


def test_an_id_also_finds_the_rules_that_cite_it_and_none_twice():
    assert names("vow-47") == ["VOW-47", "VOW-R42"]
    assert names("lh-1", "lich")[:2] == ["LH-01", "LH-10"]


@pytest.mark.parametrize(
    ("game", "typed", "card"),
    [
        ("vanguard", "xikkrik", "Xik'krik"),
        ("lich", "sexton’s spade", "Sexton's Spade"),
        ("citadel", "WHISPER", "Whisper"),
        ("zones", "hound", "Hound"),
        ("lair", "red héad", "Red Head"),
    ],
)
def test_a_cards_name_brings_it_first(game, typed, card):
    assert names(typed, game)[0] == card


def test_cards_are_found_by_their_text_their_section_and_their_decks():
    assert "Acid Spit" in names("expose wave")
    assert "Guided Missile" in names("specks lane")
    assert "Greatsword" in names("iron oath", "citadel")


def test_either_spelling_finds_both():
    assert "VOW-60" in names("brute armour")
    assert "LH-30" in names("armor defense", "lich")


def test_marks_fall_on_the_matches_and_never_overlap():
    text = "Éß: a Wave's wavering"
    marks = Search("wave wav eß", []).marks(text)
    assert "|".join(text[start:end] for start, end in marks) == "Éß|Wav|e|wav|e"


@pytest.mark.parametrize("typed", ["((", "[a-", "\\", ".*", "名前", "İİ", "{0}%s", "x" * 60])
def test_whatever_is_typed_is_only_text(typed):
    assert names(typed, "lich") == []


def test_a_misspelling_is_offered_the_likely_word():
    assert Search("overlrd arrives", whole("vanguard")).likely() == "overlord arrives"
    assert Search("qqqq", whole("vanguard")).likely() is None
