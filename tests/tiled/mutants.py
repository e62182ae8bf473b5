"""Maps, tilesets and quests changed at random, and what must come of reading them."""

import copy
import json
import shutil
import tomllib
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

import dawnhold
from dawnhold.custom_maps import packs
from dawnhold.custom_maps.report import check_map
from dawnhold.engine.errors import FileError, MapError
from dawnhold.games.lair.board.quest import Quest
from dawnhold.tiled.drawing import Drawing, plain_picture
from dawnhold.tiled.loader import load
from tests.house_rules import mutants as cards

FORMS = sorted((Path(__file__).parent / "samples" / "forms").iterdir())
EDITED = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".toml")
ODD = ["", "0", "-1", "2.5", "1e99", "nan", "4294967295", "99999", "x", "²", "..", "#12", "true"]
JUNK = [None, True, -1, 10**30, "x", "\ud800", [], [1], [[]], [{}], {}, {"a": 1}]
ATTRIBUTES = ("x", "width", "rotation", "offsetx", "opacity", "visible", "infinite", "gid", "name")
PROPERTIES = ("game", "design", "number", "side", "sides", "lock", "open", "heroes", "label")
SHAPES = ("point", "ellipse", "polygon", "polyline", "text", "rectangle")


def try_to_draw(path, rng):
    """Returns whether a mutant of the map was drawn."""
    with _mutant(path, rng, ["floor"]):
        if tiled := _loaded(path):
            check_map(tiled)
            Drawing(tiled, 0.7).draw(pygame.Surface((64, 64)), (-3, 5), tiled.layers)
            with suppress(MapError):  # too large
                plain_picture(tiled)
    return bool(tiled)


def try_to_play(path, game, rng):
    """Returns whether a mutant of the board was played, as it is exactly if its check says so."""
    with _mutant(path, rng, [each.name for each in game.classes]):
        tiled = _loaded(path, pixels=False)
        if playable := tiled and check_map(tiled, game).playable:
            _play(game, path, rng)
        else:
            with pytest.raises(MapError, match=path.name):
                dawnhold.new_match(game.name, map=path)
    return bool(playable)


def _play(game, path, rng):
    """Half of Vanguard's games are Crusades. Other modes are played on boards of their own."""
    mode = {"crusade": rng.random() < 0.5} if game.name == "vanguard" else {}
    match = dawnhold.new_match(game.name, seed=1, map=path, **mode)
    while not match.outcome() and len(match.turns) < 12:
        match.apply(rng.choice(match.legal()))


def try_to_keep(pack, game, rng):
    """Returns whether a damaged copy of a pack was kept. It also plays, or is refused."""
    data, damaged = bytearray(pack.read_bytes()), pack.with_name("damaged.zip")
    damaged.unlink(missing_ok=True)
    if rng.random() < 0.5:
        data[-rng.randrange(1, 400)] = rng.randrange(256)  # in the zip's directory
        damaged.write_bytes(cards.torn(data, rng) if rng.random() < 0.3 else data)
    else:
        with zipfile.ZipFile(pack) as sound, zipfile.ZipFile(damaged, "w") as archive:
            victim, *others = rng.sample(sound.namelist(), len(sound.namelist()))
            for name in others:
                archive.writestr(name, sound.read(name))
            if rng.random() < 0.8:
                archive.writestr(victim, cards.torn(sound.read(victim), rng))
    with suppress(FileError):
        _play(game, damaged, rng)
    try:
        kept = packs.keep(damaged)
    except FileError as error:
        refusal = str(error)
    else:
        check_map(load(kept))
        shutil.rmtree(kept.parent)
        return True
    assert damaged.name in refusal
    return False


def _loaded(path, **options):
    try:
        return load(path, **options)
    except MapError as error:
        named = error.path
    assert named == path
    return None


@contextmanager
def _mutant(path, rng, classes):
    """One file of the map's folder is changed meanwhile. A new object has one of the classes."""
    files = sorted(each for each in path.parent.rglob("*") if each.suffix in EDITED)
    victim = rng.choice([path, *files])
    sound = victim.read_bytes()
    if rng.random() < 0.1:
        victim.write_bytes(cards.torn(sound, rng))
    else:
        _mutate(victim, rng, classes)
    yield
    victim.write_bytes(sound)


def _mutate(path, rng, classes):
    if path.suffix == ".toml":
        files = {path.name: tomllib.loads(path.read_text("utf-8"))}
        cards.write(cards.mutated(files, Quest, rng, junk=0.2), path.parent)
    elif path.suffix in (".tmj", ".tsj"):
        document = json.loads(path.read_bytes())
        holder, key = rng.choice(list(_slots(document)))
        holder[key] = rng.choice(JUNK)
        path.write_text(json.dumps(document))
    else:
        tree = ElementTree.parse(path)
        change = rng.choice([_set_attribute, _add_property, _move, _paint, _add_object])
        change(tree.getroot(), rng, classes)
        tree.write(path, "UTF-8")


def _slots(value):
    if isinstance(value, dict):
        yield value, "properties"
    keys = value if isinstance(value, dict) else range(len(value[:3]))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


def _set_attribute(root, rng, classes):
    node = rng.choice(list(root.iter()))
    node.set(rng.choice([*node.attrib, rng.choice(ATTRIBUTES)]), rng.choice([*ODD, classes[0]]))


def _add_property(root, rng, classes):
    holder = ElementTree.SubElement(rng.choice(list(root.iter())), "properties")
    kind = rng.choice(["string", "int", "float", "bool", "class", "list"])
    name, value = rng.choice(PROPERTIES), rng.choice(ODD)
    ElementTree.SubElement(holder, "property", name=name, type=kind, value=value)


def _move(root, rng, classes):
    """Remove an element, copy it elsewhere, or both."""
    parent, child = rng.choice([(node, each) for node in root.iter() for each in node])
    if rng.random() < 0.6:
        parent.remove(child)
    if rng.random() < 0.6:
        rng.choice([parent, *root.iter()]).append(copy.deepcopy(child))


def _paint(root, rng, classes):
    for data in root.iterfind("layer/data[@encoding='csv']"):
        cells = (data.text or "").split(",")
        cells[rng.randrange(len(cells))] = rng.choice(["0", *rng.choices(cells, k=3)])
        data.text = ",".join(cells)


def _add_object(root, rng, classes):
    def place():
        return str(rng.choice([0, 192, 384, -50, 4e9, *rng.sample(range(1000), 5)]))

    sides = {name: place() for name in ("x", "y", "width", "height")}
    layer = ElementTree.SubElement(root, "objectgroup")
    placed = ElementTree.SubElement(layer, "object", sides, type=rng.choice(classes))
    points = " ".join(f"{place()},{place()}" for _ in range(rng.randrange(4)))
    ElementTree.SubElement(placed, rng.choice(SHAPES), points=points)
