import base64
import json
import shutil
import zlib
from pathlib import Path

import pygame
import pytest
from PIL import Image

from dawnhold.board.grid import Cell
from dawnhold.engine.errors import MapError
from dawnhold.tiled.drawing import plain_picture
from dawnhold.tiled.loader import load
from dawnhold.tiled.sheets import sheet_of

FORMS = Path(__file__).parent / "samples" / "forms"
TILESET = """<tileset firstgid="1" name="t" tilewidth="16" tileheight="16">
<image source="tiles.png"/><tile id="0" class="ruin"/></tileset>"""


@pytest.fixture
def write(tmp_path):
    shutil.copy(FORMS / "csv" / "tiles.png", tmp_path)

    def write_map(body, size=(4, 4), extra="", tileset=TILESET, cell=16):
        sides = f'width="{size[0]}" height="{size[1]}" tilewidth="{cell}" tileheight="{cell}"'
        path = tmp_path / "map.tmx"
        path.write_text(f"<map {sides} {extra}>{tileset}{body}</map>", encoding="utf-8")
        return path

    return write_map


def layer(csv, attributes=""):
    return f'<layer name="g" {attributes}><data encoding="csv">{csv}</data></layer>'


def cells_marked(path, kind):
    sheet = sheet_of(load(path))
    return {
        sheet.in_tiled(c) for c, marks in sheet.marks.items() if any(m.kind == kind for m in marks)
    }


@pytest.mark.parametrize(
    ("placed", "cells"),
    [
        ('x="16" y="32" width="16" height="16"/>', {"1,2"}),
        ('x="14" y="30" width="35" height="19"/>', {"1,2", "2,2"}),
        ('x="33" y="1"><point/></object>', {"2,0"}),
        ('gid="2" x="16" y="32" width="16" height="16"/>', {"1,1"}),
        ('gid="2" x="16" y="32"/>', {"1,1"}),
        ('x="32" y="16" width="32" height="16" rotation="90"/>', {"1,1", "1,2"}),
        ('x="8" y="8"><polyline points="0,0 32,0 32,16"/></object>', {"0,0", "1,0", "2,0", "2,1"}),
        ('x="0" y="0"><polygon points="0,0 36,0 0,36"/></object>', {"0,0", "1,0", "0,1"}),
    ],
)
def test_an_object_lands_on_the_cells_that_it_covers(write, placed, cells):
    assert (
        cells_marked(write(f'<objectgroup><object type="x" {placed}</objectgroup>'), "x") == cells
    )


def test_offsets_and_an_infinite_maps_origin_move_objects_and_tiles_alike(write):
    chunk = '<chunk x="-16" y="-32" width="2" height="2">0,1,1,1</chunk>'
    spot = '<object type="x" x="-280" y="-500"><point/></object>'
    group = (
        f'<group offsetx="16"><objectgroup offsetx="16" offsety="10">{spot}</objectgroup></group>'
    )
    path = write(layer(chunk) + group, extra='infinite="1"')
    assert load(path).origin == (-16, -32)
    assert cells_marked(path, "ruin") == {"-15,-32", "-16,-31", "-15,-31"}
    assert cells_marked(path, "x") == {"-16,-31"}


@pytest.mark.parametrize(
    ("order", "on_top"), [("right-down", 2), ("right-up", 2), ("left-down", 1), ("left-up", 1)]
)
def test_render_order_decides_which_wide_tile_is_on_top(write, order, on_top):
    def colour(csv):
        path = write(layer(csv), (2, 1), f'renderorder="{order}"', cell=8)
        return plain_picture(load(path)).get_at((12, 4))

    assert colour("1,2") == colour("1,0" if on_top == 1 else "0,2")
    assert colour("1,0") != colour("0,2")


def test_a_sub_rectangle_and_an_animations_first_frame_are_drawn(write):
    plain = pygame.image.tobytes(plain_picture(load(write(layer("2"), (1, 1)))), "RGB")
    part = '<tile id="0" x="16" y="0" width="16" height="16"><image source="tiles.png"/></tile>'
    moving = TILESET.replace('class="ruin"/>', '><animation><frame tileid="1"/></animation></tile>')
    for tileset in (f'<tileset firstgid="1">{part}</tileset>', moving):
        picture = plain_picture(load(write(layer("1"), (1, 1), tileset=tileset)))
        assert pygame.image.tobytes(picture, "RGB") == plain


@pytest.mark.parametrize("source", ["TILES.PNG", r"C:\Users\ann\maps\tiles.png", r".\tiles.png"])
def test_an_image_is_found_as_another_system_named_it(write, source):
    path = write(layer("1"), (1, 1), tileset=TILESET.replace("tiles.png", source))
    assert load(path).files[-1].samefile(path.with_name("tiles.png"))


def test_utf_16_reads_like_utf_8(write):
    path = write(layer("1", 'class="Brücke"'), (1, 1))
    path.write_bytes(
        ('<?xml version="1.0" encoding="UTF-16"?>' + path.read_text("utf-8")).encode("utf-16")
    )
    assert load(path).layers[0].labels == ("Brücke",)


def test_json_carries_groups_chunks_templates_and_nested_properties(tmp_path, write):
    template = {"type": "template", "object": {"class": "spawn", "point": True}}
    (tmp_path / "spawn.tj").write_text(json.dumps(template))
    loot = {"name": "loot", "type": "class", "value": {"coins": 5, "rare": True}}
    objects = [{"id": 1, "template": "spawn.tj", "x": 8, "y": 8, "properties": [loot]}]
    packed = base64.b64encode(zlib.compress(bytes([1, 0, 0, 0]) * 4)).decode()
    chunk = {"x": 0, "y": 0, "width": 2, "height": 2, "data": packed}
    tiles = {"type": "tilelayer", "encoding": "base64", "compression": "zlib", "chunks": [chunk]}
    group = {
        "type": "group",
        "offsetx": 16,
        "layers": [{"type": "objectgroup", "objects": objects}],
    }
    tileset = {"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16}
    sides = {"width": 9, "height": 9, "tilewidth": 16, "tileheight": 16, "infinite": True}
    path = tmp_path / "map.tmj"
    path.write_text(
        json.dumps({"type": "map", **sides, "tilesets": [tileset], "layers": [tiles, group]})
    )
    _, spawn = sheet_of(load(path)).marks[Cell(1, 0)]
    assert (spawn.kind, spawn.properties["LOOT "]) == ("spawn", {"coins": 5, "rare": True})


def test_the_limits_are_stated(write):
    def refusal(path):
        with pytest.raises(MapError) as error:
            sheet_of(load(path))
        return error.value.cause

    bomb = base64.b64encode(zlib.compress(bytes(5_000_000))).decode()
    assert "limit for a board is 64x64" in refusal(write("", (65, 4)))
    assert "limit is 262,144 cells" in refusal(write("", (512, 513)))
    assert "limit is 1,000,000" in refusal(write(layer("") * 4, (512, 512), cell=1))
    assert "limit is 64,000,000" in refusal(write("", (512, 512)))
    packed = f'<layer><data encoding="base64" compression="zlib">{bomb}</data></layer>'
    assert "should hold 16 tiles, but holds more" in refusal(write(packed))
    blanket = '<object width="1024" height="1024"/>'
    scribble = f'<object><polyline points="{"0,0 999,999 " * 30}"/></object>'
    for each in (blanket, scribble):
        crowded = write(f"<objectgroup>{each * 70}</objectgroup>", (64, 64))
        assert "a board's limit of 250,000" in refusal(crowded)
    assert "nested too deeply" in refusal(write("<group>" * 5000 + "</group>" * 5000))
    path = write("")
    Image.new("1", (9000, 9000)).save(path.with_name("tiles.png"))
    assert "limit is 64,000,000" in refusal(path)
    path.write_text('<!DOCTYPE map [<!ENTITY a "b">]><map/>')
    assert "entities" in refusal(path)
    with path.open("wb") as file:
        file.truncate(33 * 2**20)
    assert "limit of 32 MB" in refusal(path)


def test_a_half_written_image_is_refused(write):
    image = write(layer("1"), (1, 1)).with_name("tiles.png")
    image.write_bytes(image.read_bytes()[:150])
    with pytest.raises(MapError, match=r"map\.tmx: its image .*tiles\.png.*damaged"):
        load(image.with_name("map.tmx"))


def test_a_problem_deep_in_a_json_map_is_reported_like_any_other(tmp_path):
    path = tmp_path / "map.tmj"
    path.write_text(json.dumps({"type": "map", "layers": [{"layers": [{"objects": [1]}]}]}))
    with pytest.raises(MapError, match=r'map\.tmj: "objects" must be a list of JSON objects'):
        load(path)


def test_an_infinite_map_is_as_large_as_its_shifted_tiles_and_its_objects(write):
    chunk = '<chunk x="0" y="0" width="2" height="1">1,1</chunk>'
    area = '<object type="x" x="-34" y="0" width="36" height="48"/>'
    note = '<object x="900" y="900"><text>To do</text></object>'
    body = layer(chunk, 'offsetx="32"') + f"<objectgroup>{area}{note}</objectgroup>"
    path = write(body, extra='infinite="1"')
    tiled = load(path)
    assert (tiled.origin, tiled.width, tiled.height) == ((-2, 0), 6, 3)
    assert (cells_marked(path, "ruin"), len(cells_marked(path, "x"))) == ({"2,0", "3,0"}, 6)
    assert plain_picture(tiled).size == (16 * 16 + 32, 16 * 16)


def test_a_mark_inherits_from_its_layer_and_groups(write):
    number = '<properties><property name="number" value="2"/></properties>'
    inner = layer("2", 'class="Overlay"')
    path = write(f'<group name="Spawns">{number}{inner}</group>', (1, 1))
    (mark,) = sheet_of(load(path)).marks[Cell(0, 0)]
    assert (mark.labels, mark.properties.number("number")) == (("Overlay", "Spawns"), 2)


def test_a_tiny_repeating_image_leaves_no_gaps(write):
    path = write('<imagelayer repeatx="1" repeaty="1"><image source="dot.png"/></imagelayer>')
    Image.new("RGB", (1, 1), "red").save(path.with_name("dot.png"))
    assert pygame.transform.average_color(plain_picture(load(path)))[:3] == (255, 0, 0)


def test_copies_of_a_tileset_share_their_pixels_until_one_is_edited(tmp_path):
    def pixels(folder):
        tiled = load(next(folder.glob("*.tmx")))
        return next(iter(tiled.tiles.values())).picture.surface

    one, other = (shutil.copytree(FORMS / "csv", tmp_path / name) for name in "ab")
    shared = pixels(one)
    assert pixels(other) is shared
    Image.new("RGB", shared.size, "red").save(other / "tiles.png")
    assert pixels(other).get_at((0, 0)) == pygame.Color("red")
    assert pixels(one) is shared
