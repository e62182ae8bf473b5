"""Each form that Tiled saves, against Tiled's own picture; and each kind of broken file."""

import json
from pathlib import Path

import numpy as np
import pygame
import pytest

from dawnhold.engine.errors import MapError
from dawnhold.tiled.drawing import plain_picture
from dawnhold.tiled.loader import load
from dawnhold.tiled.model import ObjectLayer

SAMPLES = Path(__file__).parent / "samples"
FORMS = sorted(path.name for path in (SAMPLES / "forms").iterdir())


def map_in(form):
    return next((SAMPLES / "forms" / form).glob("*.tm[xj]"))


def pixels(image):
    """Over black, with the empty margins cut off."""
    backdrop = pygame.Surface(image.size, depth=32)
    backdrop.blit(image, (0, 0))
    rgb = pygame.surfarray.array3d(backdrop).astype(int)
    xs, ys = np.nonzero(rgb.any(axis=2))
    return rgb[xs.min() : xs.max() + 1, ys.min() : ys.max() + 1]


@pytest.mark.parametrize("form", FORMS)
def test_a_sample_is_drawn_as_tiled_draws_it(form):
    ours = pixels(plain_picture(load(map_in(form)), objects=form.startswith("object-")))
    tileds = pixels(pygame.image.load(SAMPLES / "forms" / form / "expected.png"))
    assert ours.shape == tileds.shape
    assert abs(ours - tileds).max() <= 8


@pytest.mark.parametrize(
    "form", [f for f in FORMS if (SAMPLES / "forms" / f / "expected.json").exists()]
)
def test_its_objects_are_read_as_the_format_specifies(form):
    expected = json.loads((SAMPLES / "forms" / form / "expected.json").read_text())["objects"]
    layers = [each for each in load(map_in(form)).layers if isinstance(each, ObjectLayer)]
    found = [
        {
            "id": each.id,
            "name": each.name,
            "type": each.kind,
            "x": each.outline[0][0],
            "y": each.outline[0][1],
            "width": each.size[0],
            "height": each.size[1],
            "tile": each.tile and each.tile.id + 1,
            "shape": each.shape,
            "text": each.text,
            "properties": dict(each.properties),
        }
        for layer in layers
        for each in layer.objects
    ]
    assert [
        {key: got[key] for key in want} for got, want in zip(found, expected, strict=True)
    ] == expected


@pytest.mark.parametrize(
    ("sample", "cause"),
    [
        ("corrupt-zlib", 'layer "ground" is damaged'),
        ("empty-file", "is empty"),
        ("hexagonal", "is hexagonal.*Map Properties"),
        ("huge-100000x100000", "100000x100000.*limit is 262,144"),
        ("image-not-an-image", r"tiles\.png: this is not an image"),
        ("isometric", "is isometric"),
        ("missing-image", r"tiles\.png: the file is not found"),
        ("missing-template", r"gone\.tx: the file is not found"),
        ("missing-tileset", r"gone\.tsx: the file is not found"),
        ("png-renamed-tmx", "not a Tiled map"),
        ("staggered", "is staggered"),
        ("tileset-renamed-tmx", "but a tileset"),
        ("too-few-tiles", "should hold 64 tiles, but holds 59"),
        ("too-many-tiles", "should hold 64 tiles, but holds 69"),
        ("truncated-xml", "line 14"),
    ],
)
def test_a_broken_file_is_refused_with_its_name_and_the_cause(sample, cause):
    with pytest.raises(MapError, match=rf"map\.tmx: .*{cause}"):
        load(SAMPLES / "broken" / sample / "map.tmx")
