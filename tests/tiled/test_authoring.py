"""Maps as their authors leave them, with files missing, tiles deleted and defaults unsaved."""

import json
import shutil

import pygame
import pytest
from PIL import Image

import dawnhold
from dawnhold.board.grid import Cell
from dawnhold.custom_maps.report import check_map
from dawnhold.engine.errors import MapError
from dawnhold.tiled.drawing import plain_picture
from dawnhold.tiled.loader import load
from dawnhold.ui.screens.maps.picture import annotated_picture
from tests.tiled.test_samples import SAMPLES, pixels

AUTHORING = SAMPLES / "authoring"
GONE = '<image source="gone.png"/>'


def sample(name):
    return next(p for p in (AUTHORING / name).iterdir() if p.suffix in (".tmx", ".json"))


@pytest.fixture
def edited(tmp_path):
    def edit(name, old="", new=""):
        shutil.copytree(AUTHORING / name, tmp_path, dirs_exist_ok=True)
        path = tmp_path / sample(name).name
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
        return path

    return edit


def said(path):
    report = check_map(load(path))
    return "\n".join(map(report.describe, report.problems))


def drawn(path):
    picture = plain_picture(load(path), objects=True)
    picture.set_colorkey("black")
    return picture, tuple(picture.get_bounding_rect())


def test_a_tile_object_is_on_the_cell_where_tiled_draws_it():
    assert check_map(load(sample("board-object-tileoffset"))).board.lanes[0][0] == Cell(0, 5)


def test_a_class_gives_its_defaults_to_a_tile():
    assert check_map(load(sample("tile-class-default"))).playable


def test_a_default_that_the_author_changed_in_the_project_counts(edited):
    path = edited("tile-class-default", 'value="2"', 'value="1"')
    project = path.with_name("dawnhold.tiled-project")
    types = json.loads(project.read_text("utf-8"))
    types["propertyTypes"][2]["members"][0]["value"] = 2
    project.write_text(json.dumps(types), "utf-8")
    assert check_map(load(path)).board.lanes[1][0] == Cell(0, 5)
    project.write_text("{", "utf-8")
    assert "dawnhold.tiled-project: the file is damaged" in said(path)


def test_a_hidden_sketch_may_be_missing_and_a_shown_one_may_not(edited):
    path = sample("board-hidden-sketch-missing")
    assert dawnhold.new_match("vanguard", map=path).legal()
    assert "Nothing visible uses its image" in said(path)
    assert all(each.exists() for each in load(path).files)
    with pytest.raises(MapError, match="the file is not found"):
        load(edited("board-hidden-sketch-missing", 'visible="0"'))


@pytest.mark.parametrize(
    ("tileset", "thing"),
    [
        ('<tileset firstgid="50" source="gone.tsx"/>', 'gid="51"'),
        (f'<tileset firstgid="50"><tile id="0">{GONE}</tile></tileset>', 'gid="50"'),
        (f'<tileset firstgid="50" tilewidth="8" tileheight="8">{GONE}</tileset>', 'gid="53"'),
        ("", 'template="gone.tx"'),
    ],
)
def test_a_missing_file_is_an_error_only_if_something_visible_uses_it(edited, tileset, thing):
    def with_object(visible):
        added = f'{tileset}<objectgroup visible="{visible}"><object {thing}/></objectgroup></map>'
        return edited("tile-class-default", "</map>", added)

    assert check_map(load(with_object(0))).playable
    assert "gone." in said(with_object(0))
    with pytest.raises(MapError, match=r"gone\.\w+: the file is not found"):
        load(with_object(1))


def test_a_lone_map_uses_our_tileset_unless_it_cannot_be_ours(edited):
    assert check_map(load(sample("lone-tmx"))).playable
    assert load(sample("lone-tmx")).problems == ()
    with pytest.raises(MapError, match=r"vanguard\.tsx: the file is not found"):
        load(edited("lone-tmx", 'tilewidth="192"', 'tilewidth="16"'))


def test_a_stub_at_the_church_is_marked_and_the_lanes_true_end_is_not():
    (error,) = check_map(load(sample("lane-stub-blamed-wrong"))).errors
    assert error.cells == (Cell(4, 6),)
    assert "reached the church at 4,5" in error.message


def test_a_deleted_tile_is_marked_on_its_cell_and_stops_play(edited):
    assert 'at 2,3: Layer "L" uses the tile with ID 2' in said(sample("deleted-tile"))
    with pytest.raises(MapError, match=r"at 0,11: .* ID 76"):
        dawnhold.new_match(
            "vanguard", map=edited("tile-class-default", "\n1,1,1,1,1,7", "\n77,1,1,1,1,7")
        )


def test_the_preview_has_the_maps_background():
    picture = annotated_picture(check_map(load(sample("background-colour"))))
    assert picture.get_at((20, 20)) == pygame.Color("#55aaff")


def test_opacity_fill_mode_and_a_scaled_offset_are_drawn_as_in_tiled(edited):
    faint, _ = drawn(sample("object-opacity-1.12"))
    solid, _ = drawn(edited("object-opacity-1.12", 'opacity="0.25"'))
    assert faint.get_at((24, 24)).r == pytest.approx(solid.get_at((24, 24)).r / 4, abs=2)
    assert drawn(sample("object-fillmode-1.9"))[1] == (24, 16, 16, 16)
    assert drawn(sample("grid-size-tileoffset-1.9"))[1] == (48, 32, 32, 32)


def test_an_old_json_tileset_keeps_its_tiles_properties():
    tiles = {tile.id: tile for tile in load(sample("json-tileproperties-1.1")).tiles.values()}
    assert (tiles[0].kind, tiles[0].properties.number("number")) == ("spawn", 3)


def test_an_svg_is_drawn_or_what_is_left_out_is_named():
    expected = pygame.image.load(AUTHORING / "svg-percent-size" / "expected.png")
    assert (pixels(drawn(sample("svg-percent-size"))[0]) == pixels(expected)).all()
    assert "cannot draw the <use> in a.svg" in said(sample("svg-use"))


@pytest.mark.parametrize(("name", "kind"), [("t.dds", "DDS"), ("t.aseprite", "ASEPRITE")])
def test_an_image_format_that_cannot_be_read_is_named(edited, name, kind):
    path = edited("background-colour", "t.png", name)
    if kind == "DDS":
        Image.new("RGB", (64, 16)).save(path.with_name(name))
    else:
        path.with_name(name).write_bytes(b"\0\0\0\0\xe0\xa5")
    with pytest.raises(MapError, match=f"cannot read the {kind} format"):
        load(path)
