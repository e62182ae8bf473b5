import shutil

import pytest

import dawnhold
from dawnhold.paths import shipped


@pytest.fixture
def house(tmp_path):
    return shutil.copytree(shipped() / "rules" / "vanguard", tmp_path / "house")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("heroes", "ap = 2\nanywhere", "ap = = 2\nanywhere", "is not valid TOML.*line"),
        (
            "heroes",
            "{ hp = 6, ap = 3",
            '{ hp = "six", ap = 3',
            "hero \"Specks\", unranked, hp: .*not 'six'",
        ),
        (
            "heroes",
            "anywhere = true",
            "anywere = true",
            'skills "Guided Missile", anywere: .*Did you mean "anywhere"',
        ),
        ("heroes", 'do = "leap"', 'do = "laep"', 'skills "Leap", effects 1: .*Did you mean "leap"'),
        ("heroes", 'role = "Bulwark"\n', "", 'hero "Visserite", role: this is missing'),
        ("heroes", 'name = "Gale"', 'name = "Leap"', "another card has this name"),
        (
            "demons",
            'demon = "Succubus"',
            'demon = "Sucubus"',
            'spawn 8, demon: .*Did you mean "Succubus"',
        ),
        ("exploration", "copies = 3", "copies = 0", 'exploration "Firepot", copies: .*equal to 1'),
        ("exploration", '"self", amount = 2', '"hero", amount = 2', "only a consumable can choose"),
        (
            "events",
            'who = "Brute"',
            'who = "Brutes"',
            'darkness "Riveted Hides".*Did you mean "Brute"',
        ),
    ],
)
def test_a_mistake_names_the_file_the_card_and_the_field(house, file, old, new, message):
    path = house / f"{file}.toml"
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(dawnhold.DawnholdError, match=rf"{file}\.toml: .*{message}"):
        dawnhold.new_match("vanguard", rules=house)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_files_saved_by_notepad_read_like_clean_ones(house, encoding):
    for path in house.glob("*.toml"):
        path.write_bytes(("# règles\n" + path.read_text()).replace("\n", "\r\n").encode(encoding))
    clean = dawnhold.new_match("vanguard", seed=1)
    assert dawnhold.new_match("vanguard", seed=1, rules=house).digest() == clean.digest()


def test_a_house_folder_needs_only_the_files_that_differ(tmp_path):
    card = 'name = "Cobwebs"\nkind = "encounter"\ncopies = 2'
    (tmp_path / "more.toml").write_text(f"[[exploration]]\n{card}")
    view = dawnhold.new_match("vanguard", rules=tmp_path).state.view(0)
    assert view.decks["Exploration"].unseen.total() == 62


def test_a_folder_without_card_files_is_refused(tmp_path):
    with pytest.raises(dawnhold.DawnholdError, match=r"has no \.toml card files"):
        dawnhold.new_match("vanguard", rules=tmp_path)
