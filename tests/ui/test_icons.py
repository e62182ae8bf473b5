"""Every card's icon can be drawn, and a change of icons is no change of rules."""

from pathlib import Path

import pytest

import dawnhold
from dawnhold.api import cards_of
from dawnhold.catalog import GAMES
from dawnhold.engine.cards import Data
from dawnhold.house_rules.check import check
from dawnhold.paths import shipped
from dawnhold.ui.toolkit.paint import fonts

RELEASE = Path(__file__).parents[1] / "formats" / "format-1"
each_game = pytest.mark.parametrize("game", GAMES)


def pictures_in(data, kind):
    """Yield the name of each card that has an icon, or a portrait, and that picture."""
    if isinstance(data, Data):
        if picture := getattr(data, kind, None):
            yield data.name, picture
        data = tuple(getattr(data, field) for field in type(data).model_fields)
    for each in data if isinstance(data, tuple) else ():
        yield from pictures_in(each, kind)


@each_game
def test_no_two_cards_of_a_game_and_its_mode_share_a_picture(game):
    owners = {}
    for kind in ("icon", "portrait"):
        for name, picture in pictures_in(cards_of(GAMES[game]), kind):
            assert owners.setdefault((kind, picture), name) == name, picture
    assert owners


@each_game
def test_every_icon_is_known(game):
    icons = {icon for _, icon in pictures_in(cards_of(GAMES[game]), "icon")}
    assert icons <= set(fonts.icon_names())


def test_our_icons_hide_none_of_the_font_and_are_drawn_in_one_colour_on_a_clear_ground():
    names = fonts.icon_names()
    for path in (shipped() / "assets" / "icons").glob("*.svg"):
        assert names.count(path.stem) == 1
        image = fonts.icon(path.stem, 20, "#ff8000")
        pixels = [image.get_at((x, y)) for x in range(20) for y in range(20)]
        assert {pixel[:3] for pixel in pixels} == {(255, 128, 0)}
        assert 30 < sum(pixel.a for pixel in pixels) / 255 < 330, path.stem


REBALANCED = {
    "citadel": {
        *("Vesper", "Abbot Sael", "Archivist Lumen", "Cipher Quill", "War Wolf", "Dryad"),
        *("Greatsword", "Spear", "Bow", "Venom Dagger", "Iron Oath", "Free Company"),
    },
    "zones": {
        *("Acolyte", "Adder's Fang", "Aegis", "Alchemist", "Archer", "Blade and Fortune"),
        *("Bone Idol", "Chainmail", "Clover", "Dawn Seraph", "Dawnblade", "Doom Cleaver"),
        *("Evil Eye", "Field Rations", "Firepot", "Gambler", "Gate Sentinel", "Golem", "Greataxe"),
        *("Grey Sigil", "Halo", "Healing Draught", "Hex and Venom", "Hound", "Imp", "Iron Warden"),
        *("Lucky Coin", "Marsh Witch", "Medic", "Plague Fiend", "Plague Mask", "Pyromancer"),
        *("Rampart", "Relieve", "Sable Duelist", "Scout", "Shieldbearer", "Shrine"),
        *("Silver Herald", "Smite", "Soul Reaver", "Squire", "Storm Staff", "Temptress"),
        *("The Bulwark", "Thorn Mail", "Tower Shield", "Troll Charm", "War Banner", "Warhammer"),
        *("Watchtower", "Whirlwind", "Winged Boots", "Wither"),
    },
}
"""The cards and decks that play differently from those of the release."""


@each_game
def test_rules_exported_with_the_icons_of_the_release_are_not_house_rules(game):
    folder = RELEASE / "rules" / game / "exported"
    rebalanced = REBALANCED.get(game, set())
    assert dawnhold.new_match(game, seed=1, rules=folder).setup.house_rules == bool(rebalanced)
    assert {change.name for change in check(folder, GAMES[game]).changes} == rebalanced


@pytest.mark.parametrize(("cost", "house_rules"), [(1, False), (2, True)])
def test_a_new_icon_is_kept_and_only_a_new_number_makes_house_rules(tmp_path, cost, house_rules):
    cards = (shipped() / "rules" / "zones" / "equipment.toml").read_text()
    cards = cards.replace('"plain-dagger"', '"Spear"').replace("cost = 1", f"cost = {cost}", 1)
    (tmp_path / "equipment.toml").write_text(cards)
    setup = dawnhold.new_match("zones", seed=1, rules=tmp_path).setup
    assert setup.rules.faces["Shortsword"].icon == "spear"
    assert setup.house_rules == house_rules
