"""A map in one file: what goes in, where it is taken, and which zips are refused."""

import json
import shutil
import sys
import zipfile

import pytest

import dawnhold
from dawnhold.custom_maps import packs, starter
from dawnhold.custom_maps.report import check_map
from dawnhold.engine.errors import MapError
from dawnhold.games.citadel import CITADEL
from dawnhold.games.lair import LAIR
from dawnhold.games.vanguard import VANGUARD
from dawnhold.tiled.drawing import plain_picture
from dawnhold.tiled.loader import load
from tests.cli.command import run
from tests.house_rules.examples import with_an_enemy_of_its_own
from tests.tiled.test_samples import SAMPLES, pixels


def new(game, folder, source=None):
    return starter.new_map(game, folder, starter.source_named(game, source))


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def test_a_packed_quest_gives_the_same_games_in_another_home(tmp_path, monkeypatch):
    board = new(LAIR, tmp_path / "author" / "imp hunt")
    rules, pack = with_an_enemy_of_its_own(board.with_suffix(".toml")), tmp_path / "ïmps.zip"
    simulate = "simulate", "lair", "--games", 2, "--jobs", 1, "--json", "--map"
    at_home = run(*simulate, board, "--rules", rules)
    assert run("map", "pack", board.parent, pack, "--rules", rules)[0] == 0
    assert "already exists" in run("map", "pack", board, pack)[2]
    shutil.rmtree(tmp_path / "author")
    monkeypatch.setenv("DAWNHOLD_HOME", str(tmp_path / "friend"))
    assert (at_home[0], run(*simulate, pack)[1]) == (0, at_home[1])
    assert run("map", "check", pack)[0] == 0
    packs.keep(pack)
    assert run(*simulate, "imp hunt")[1] == at_home[1]


@pytest.mark.parametrize("form", ["json-tileset", "objects-templates", "backslash-paths"])
def test_a_pack_looks_like_its_map(tmp_path, form):
    source = next((SAMPLES / "forms" / form).glob("*.tm[xj]"))
    packs.write_pack(source, tmp_path / "a.zip")
    ours, theirs = (plain_picture(load(it), objects=True) for it in (source, tmp_path / "a.zip"))
    assert (pixels(ours) == pixels(theirs)).all()


def test_files_from_other_folders_are_gathered_and_their_paths_left_out(tmp_path):
    images = [tmp_path / "secret" / folder / "t.png" for folder in ("a", "b")]
    for image, form in zip(images, ("csv/tiles.png", "no-data/t.png"), strict=True):
        image.parent.mkdir(parents=True)
        shutil.copy(SAMPLES / "forms" / form, image)
    (private := tmp_path / "secret" / "diary.png").write_text("Dear diary")
    layers = [{"type": "imagelayer", "image": str(it), "offsetx": n} for n, it in enumerate(images)]
    layers.append({"type": "imagelayer", "image": "../secret/diary.png", "visible": False})
    sides = {"width": 5, "height": 5, "tilewidth": 16, "tileheight": 16}
    (source := tmp_path / "mine" / "m.tmj").parent.mkdir()
    source.write_text(json.dumps({"type": "map", **sides, "layers": layers}))
    before = pixels(plain_picture(load(source)))
    packs.write_pack(source, pack := tmp_path / "a.zip")
    shutil.rmtree(private.parent)
    assert zipfile.ZipFile(pack).namelist() == ["m.tmj", "t.png", "t-2.png"]
    assert str(tmp_path).encode() not in zipfile.ZipFile(pack).read("m.tmj")
    assert (pixels(plain_picture(load(pack))) == before).all()


def test_a_zip_that_a_person_made_of_the_folder_plays(tmp_path):
    board = new(LAIR, tmp_path / "Höhle")
    rules = with_an_enemy_of_its_own(board.with_suffix(".toml"))
    files = {f"Höhle\\{it.name}": it.read_bytes() for it in board.parent.iterdir()}
    files |= {"Höhle/": b"", f"__MACOSX/Höhle/._{board.name}": b"\0\5"}
    files |= {"Höhle/my cards/imp.toml": (rules / "imp.toml").read_bytes()}
    assert dawnhold.new_match("lair", map=zipped(tmp_path / "a.ZIP", files)).setup.house_rules


def test_a_packed_citadel_is_brought_to_a_game(tmp_path):
    packs.write_pack(new(CITADEL, tmp_path / "keep", "bastion"), pack := tmp_path / "keep.zip")
    options, _ = check_map(load(pack)).play_options()
    assert dawnhold.new_match("citadel", **options).setup.options.citadel[0].name == "Keep"


def test_a_pack_cannot_draw_on_the_players_own_files(tmp_path):
    text = (SAMPLES / "forms" / "csv" / "map.tmx").read_text("utf-8")
    outside = text.replace("tiles.png", str(SAMPLES / "forms" / "csv" / "tiles.png"))
    with pytest.raises(MapError, match=r"a\.zip: .*outside the pack.tiles\.png"):
        load(zipped(tmp_path / "a.zip", {"map.tmx": outside}))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../up.tmx": "x"}, r'"\.\./up\.tmx" would leave the folder'),
        ({"a\\..\\..\\up.tmx": "x"}, "would leave the folder"),
        ({"/top.tmx": "x"}, '"/top.tmx" would leave the folder'),
        ({"C:drive.tmx": "x"}, "would leave the folder"),
        ({"big.png": bytes(33 * 2**20)}, '"big.png" is larger than the limit of 32 MB'),
        ({f"{n}.txt": "" for n in range(2001)}, "2,001 files, and the limit is 2,000"),
        ({"notes.txt": "x"}, "holds no Tiled map"),
        ({"a.tmx": "x", "b.tmx": "x"}, "holds several maps, so unpack it and name one: a.tmx or"),
        ({"a.tmx": "<map"}, "the XML is cut short"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_by_name_and_writes_nothing_outside(tmp_path, home, files, cause):
    with pytest.raises(MapError, match=rf"bad\.zip: .*{cause}"):
        dawnhold.new_match("vanguard", map=zipped(tmp_path / "bad.zip", files))
    written = [it for it in tmp_path.rglob("*") if it.is_file() and it.name != "bad.zip"]
    assert all(it.parent.parent == home / "packs" for it in written)


def test_a_cut_zip_is_refused(tmp_path):
    packs.write_pack(new(VANGUARD, tmp_path / "mine"), pack := tmp_path / "a.zip")
    pack.write_bytes(pack.read_bytes()[:5000])
    with pytest.raises(MapError, match=r"a\.zip: this is not a zip file, or it is damaged"):
        load(pack)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such file names")
def test_a_map_whose_file_name_windows_forbids_makes_a_pack_that_opens(tmp_path):
    board = new(LAIR, tmp_path / "mine")
    board.with_suffix(".toml").rename(board.with_name("Act 1: Why?.toml"))
    board = board.rename(board.with_stem("Act 1: Why?"))
    packs.write_pack(board, pack := tmp_path / "a.zip")
    assert check_map(load(pack)).playable
    assert check_map(load(packs.keep(board))).playable


def test_a_lost_tileset_that_only_a_hidden_template_uses_is_left_out(tmp_path):
    tileset = '<tileset firstgid="1" source="lost.tsx"/>'
    (tmp_path / "t.tx").write_text(f'<template>{tileset}<object gid="1"/></template>')
    (source := tmp_path / "m.tmx").write_text(
        f'<map width="2" height="2" tilewidth="8" tileheight="8">{tileset}'
        '<objectgroup visible="0"><object id="1" template="t.tx"/></objectgroup></map>'
    )
    packs.write_pack(source, pack := tmp_path / "a.zip")
    assert zipfile.ZipFile(pack).namelist() == ["m.tmx", "t.tx"]
