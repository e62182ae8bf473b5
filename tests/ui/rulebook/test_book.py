import re

import pytest
from pydantic import BaseModel

from dawnhold.api import cards_of
from dawnhold.engine.cards import Card
from dawnhold.paths import shipped
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.catalogue import Entry
from dawnhold.ui.screens.rulebook.book import CARDS, HOW_TO_PLAY, KEYS, REFERENCE
from dawnhold.ui.screens.rulebook.markdown import parts_of
from dawnhold.ui.screens.rulebook.passages import NumberedRule, Paragraph, Run, TableRow, plain
from dawnhold.ui.toolkit.paint.fonts import icon_names
from tests.ui.rulebook.reading import book_of, passages

every_game = pytest.mark.parametrize("game", GAME_UIS)


def cards_in(value):
    """Every card in a set of rules, however deep."""
    if isinstance(value, Card):
        yield value
    if isinstance(value, BaseModel):
        value = tuple(getattr(value, field) for field in type(value).model_fields)
    if isinstance(value, tuple):
        for each in value:
            yield from cards_in(each)


def entries(game, rules=None):
    return passages(book_of(game, rules).chapter(CARDS), Entry)


@every_game
def test_no_card_is_missing(game):
    rules, listed = cards_of(GAME_UIS[game].game), entries(game)
    # A champion's ability has no card of its own: it is printed on the champion's.
    printed = {card.ability.name: card.name for card in getattr(rules, "champion", ())}
    cards = list(cards_in(rules))
    assert len(cards) > 20
    for card in cards:
        own = [entry for entry in listed if entry.name == printed.get(card.name, card.name)]
        assert any(card.name in entry.words for entry in own), card.name
        if not hasattr(card, "tiers"):  # each of a demon's Tiers has its own source
            assert card.source in {entry.source for entry in own}, card.name
        if getattr(card, "copies", 1) > 1:
            assert f"{card.copies} copies" in {entry.copies for entry in own}, card.name


def test_cards_without_names_are_listed_too():
    vanguard, lich = entries("vanguard"), entries("lich")
    assert sum(entry.face.kind == "Abomination card" for entry in vanguard) == 21
    harvesters = [it for it in vanguard if it.name == "Harvester" and "Tier" in it.face.kind]
    assert [entry.source for entry in harvesters] == ["rulebook", "ours", "ours"]
    armour = [entry.name for entry in lich if entry.face.kind.endswith("armour")]
    assert [name.split()[1] for name in armour] == ["A", "2", "3", "8", "9", "10"]


@every_game
def test_every_card_has_a_picture(game):
    for entry in entries(game):
        assert entry.widget or entry.face.portrait or entry.face.icon in icon_names(), entry.name


@every_game
def test_every_rule_is_shown_once_and_only_the_rulebooks_go_unmarked(game):
    text = (shipped() / "rules" / game / "reference.md").read_text(encoding="utf-8")
    written = re.findall(r"^(?:\| |- \*\*)([A-Z]+-[A-Z]?\d+)(?: \||\*\*)", text, re.MULTILINE)
    rules = passages(book_of(game).chapter(REFERENCE), NumberedRule)
    assert len(written) > 90
    assert [rule.name for rule in rules] == written
    for rule in rules:
        assert bool(rule.mark) == bool(re.search(r"-[A-Z]", rule.name)), f"legend: {rule.name}"
        assert "(ours)" not in rule.words


@pytest.mark.parametrize(
    ("game", "id", "mark"),
    [
        ("vanguard", "VOW-R6", "Our ruling"),
        ("lich", "LH-H3", "Our rule"),
        ("citadel", "CIT-B2", "Our rule"),
        ("zones", "ZON-B8", "Publisher's site"),
        ("zones", "ZON-B9", "Our completion"),
        ("lair", "LAIR-B1", "Our completion"),
    ],
)
def test_a_rule_says_whose_it_is(game, id, mark):
    rules = passages(book_of(game).chapter(REFERENCE), NumberedRule)
    assert [rule.mark for rule in rules if rule.name == id] == [mark]


def test_the_lair_opens_by_saying_that_its_base_game_is_ours():
    opening = passages(book_of("lair").chapter(HOW_TO_PLAY)[:1])
    assert any("base game here is our own completion" in each.words for each in opening)


@every_game
def test_no_markup_is_left_and_the_keys_are_the_games_and_then_everyones(game):
    book = book_of(game)
    assert not [it.words for it in passages(book.whole()) if re.search(r"[*|`#]", it.words)]
    titles = [part.title for part in book.chapter(KEYS)]
    assert titles[0] == "In this game"
    assert "At every table" in titles


def test_markdown_is_read_as_people_write_it():
    text = (
        "# Title\r\n\r\nSome **bold**\r\nand [linked](x.md) `code`.\r\n\r\n## Lists\r\n\r\n"
        "3. three\r\n   - inner\r\n\r\n| A | B |\r\n|---|--:|\r\n| x \\| y | 2 |\r\n| short |\r\n"
    )
    opening, lists = parts_of(text, "Chapter")
    assert opening.passages[0].words == "Some bold and linked code."
    assert Run("bold", bold=True) in opening.passages[0].text
    assert lists.passages[:2] == (
        Paragraph((Run("three"),), "3", 1),
        Paragraph((Run("inner"),), "•", 2),
    )
    rows = passages([lists], TableRow)
    assert [list(map(plain, row.cells)) for row in rows] == [["x | y", "2"], ["short", ""]]
    assert (rows[0].table.header, rows[0].table.aligns) == (("A", "B"), (0, 1))


def test_a_missing_file_is_named_and_the_other_chapters_still_open(tmp_path, monkeypatch):
    monkeypatch.setattr("dawnhold.ui.screens.rulebook.book.shipped", lambda: tmp_path)
    book = book_of("lich")
    assert "reference.md" in passages(book.chapter(REFERENCE))[0].words
    assert passages(book.chapter(CARDS), Entry)


def test_only_the_cards_that_house_rules_change_are_marked():
    rules = cards_of(GAME_UIS["lich"].game)
    assert {entry.source for entry in entries("lich", rules)} == {"rulebook", "ours"}
    cards = rules.model_dump()
    cards["monster"][0]["armour"] = 3
    changed = [it for it in entries("lich", type(rules)(**cards)) if it.source == "house"]
    assert [entry.name for entry in changed] == ["Skeleton"]
    assert "Wears 3 armour" in changed[0].words
