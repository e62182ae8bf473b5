"""What Tiled's brushes need of our tilesets, and what a blank map asks for."""

from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest

from dawnhold.custom_maps.report import board_games
from dawnhold.paths import shipped
from tests.cli.command import run

RELEASED = Path(__file__).parents[1] / "formats" / "format-1" / "maps"
PLAIN = "2", "2", "2", "2"
BRUSHES = [
    ("vanguard", "Lanes", {"ruin", "rubble", "lane"}, "ruin"),
    ("lair", "Rock", {"floor", "rock"}, "floor"),
]


def tileset(game, folder=None):
    return ElementTree.parse((folder or shipped() / "maps") / game / f"{game}.tsx").getroot()


def edges(game, brush):
    tiles = tileset(game).iterfind(f"wangsets/wangset[@name='{brush}']/wangtile")
    return {tile.get("tileid"): tuple(tile.get("wangid").split(",")[::2]) for tile in tiles}


@pytest.mark.parametrize(("game", "brush", "ground", "plain"), BRUSHES)
def test_a_brush_paints_on_all_ground_and_on_empty_cells(game, brush, ground, plain):
    sides, tiles = edges(game, brush), tileset(game).findall("tile")
    assert set(sides) == {tile.get("id") for tile in tiles if tile.get("type") in ground}
    assert set(sides.values()) >= set(product("12", repeat=4))
    (bridge,) = (tile for tile in tiles if "0" in sides.get(tile.get("id"), ()))
    assert (bridge.get("type"), bridge.get("probability")) == (plain, None)


@pytest.mark.parametrize(("game", "brush", "ground", "plain"), BRUSHES)
def test_erasing_lays_plain_ground_and_random_mode_can_stamp_any_tile(game, brush, ground, plain):
    sides = edges(game, brush)
    laid = [tile for tile in tileset(game).findall("tile") if sides.get(tile.get("id")) == PLAIN]
    odds = [(tile.get("type"), float(tile.get("probability", 1))) for tile in laid]
    assert all(chance > 0 for _, chance in odds)
    assert sum(chance for kind, chance in odds if kind != plain) < 0.0001


@pytest.mark.parametrize("game", board_games())
def test_every_released_tile_keeps_its_id_class_and_place(game):
    def meanings(root):
        return [
            (tile.get("id"), tile.get("type"), [each.attrib for each in tile.iter("property")])
            for tile in root.findall("tile")
        ]

    old, new = tileset(game, RELEASED), tileset(game)
    assert meanings(new)[: len(meanings(old))] == meanings(old)
    assert all(new.get(size) == old.get(size) for size in ("columns", "tilewidth", "tileheight"))


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        ("vanguard", ["church. Stamp", *(f"Point {n} is missing. Stamp" for n in (1, 2, 3, 4))]),
        ("citadel", ["courtyard. Paint", "is 1. Paint one 10 squares by 6", "is 2. Paint"]),
        ("zones", ["1 has no Start Zones. Stamp", "2 has no Start Zones. Stamp", "zone. Paint"]),
        ("lair", ["no start. Put", '"waypoint 1" is neither on the map']),
    ],
)
def test_a_blank_map_lists_what_to_paint(tmp_path, game, wanted):
    assert run("map", "new", game, tmp_path / "mine", "--from", "blank")[0] == 0
    *problems, _ = run("map", "check", tmp_path / "mine")[1].splitlines()
    assert all(words in problem for words, problem in zip(wanted, problems, strict=True))
