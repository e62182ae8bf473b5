"""The art is all there, and looks in the game as in an editor, though SDL reads only some SVG."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from art.lair.tileset import lair_tokens

ASSETS = Path(__file__).resolve().parents[1] / "assets"
PICTURES = sorted(ASSETS.rglob("*.svg"))
BACKDROPS = [path for path in PICTURES if path.parent.name in ("scenes", "covers")]
MAPS = ASSETS.parent / "maps"

ROLES = ("commander", "divine-slayer", "marshall", "spymaster", "sage", "successor")
CHAMPIONS = {f"{role}-{kind}" for role in ROLES for kind in ("warrior", "rogue", "academic")}
UNITS = {
    *("duelist", "warden", "witch"),
    *("seraph", "sentinel", "herald"),
    *("ravager", "temptress", "plague-fiend"),
    *("squire", "archer", "medic", "shieldbearer", "scout", "alchemist"),
    *("imp", "hound", "gambler", "pyromancer", "acolyte", "golem"),
}
SIDES = ("north", "east", "south", "west")
WALLS = [", ".join(s for n, s in enumerate(SIDES) if bits >> n & 1) for bits in range(1, 16)]
LABELS = {"waypoint": "12345X", "story event": "123", "location": "ABCDEF", "post": "1234"}
TILES = {
    "citadel": [
        (6, "plot", {"side": "1"}),
        (6, "plot", {"side": "2"}),
        (4, "wall", {}),
        (8, "courtyard", {}),
        (4, "command", {}),
        (4, "standard", {"shade": "light"}),
        (4, "standard", {"shade": "dark"}),
        (4, "fire", {}),
        (4, "healing", {}),
        (4, "poison", {}),
    ],
    "zones": [
        (8, "zone", {}),
        (1, "start", {"side": "1"}),
        (1, "start", {"side": "2"}),
        (6, "chasm", {}),
    ],
    "lair": [
        (20, "floor", {}),
        (4, "lava", {}),
        (4, "difficult", {}),
        (2, "deadly", {}),
        (2, "barrier", {}),
        (16, "rock", {}),
        *[(1, "wall", {"sides": sides}) for sides in WALLS] * 2,
        *((1, "blind", {"sides": side}) for side in SIDES),
        *(
            (1, "door", {"sides": side, "lock": lock})
            for lock in ("none", "locked", "magic")
            for side in SIDES
        ),
        (1, "start", {}),
        *((1, kind, {"open": o}) for kind in ("gate", "shrine") for o in ("true", "false")),
        (1, "search", {}),
        (1, "chest", {}),
        *((1, "shadow", {"heroes": heroes}) for heroes in "24"),
        *(
            (1, kind, {"label": label} if label else {})
            for kind, labels in LABELS.items()
            for label in (*labels, "")
        ),
        (15, "scenery", {}),
    ],
}
"""Runs of tiles from id 0: how many, their class and their properties."""

UNDRAWN_ELEMENTS = {"clipPath", "mask", "filter", "marker", "text", "use", "pattern", "image"}
IGNORED_PROPERTY = re.compile(r"\b(clip-path|mask|filter|marker(-\w+)?)\s*:")
COLOUR_WITH_ALPHA = re.compile(r"rgba\(|(?<!url\()#([0-9a-f]{8}|[0-9a-f]{4})\b", re.IGNORECASE)
GROUP_OPACITY = re.compile(r"(?<![\w-])opacity\s*:\s*0?\.")
GRADIENT_COORDINATES = ("x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy")


def name(path):
    return path.relative_to(ASSETS).as_posix()


def has_bare_fractions(gradient):
    """SDL takes `y2="1"` for one pixel, where SVG means the shape's whole height."""
    values = [gradient.get(coordinate, "0") for coordinate in GRADIENT_COORDINATES]
    relative = gradient.get("gradientUnits") != "userSpaceOnUse"
    return relative and any(not value.endswith("%") and float(value) for value in values)


def faults(source):
    """What SDL's loader would leave out of this SVG, or get wrong."""
    found = set()
    for element in ElementTree.fromstring(source).iter():
        tag = element.tag.rpartition("}")[2]
        # Attributes, inline styles and style sheets, all spelt as CSS.
        style = ";".join(f"{key}:{value}" for key, value in element.items())
        style += (element.text or "") if tag == "style" else ""
        if tag in UNDRAWN_ELEMENTS:
            found.add(tag)
        if ignored := IGNORED_PROPERTY.search(style):
            found.add(ignored[1])
        if COLOUR_WITH_ALPHA.search(style):
            found.add("colour with alpha")
        if tag == "g" and GROUP_OPACITY.search(style):
            found.add("group opacity")
        if tag.endswith("Gradient") and has_bare_fractions(element):
            found.add("gradient fraction")
    return found


def test_there_are_pictures_to_check():
    assert ASSETS / "icon.svg" in PICTURES
    assert BACKDROPS


@pytest.mark.parametrize(("game", "cast"), [("citadel", CHAMPIONS), ("zones", UNITS)])
def test_game_has_its_portraits_scene_and_cover(game, cast):
    wanted = {f"portraits/{game}/{member}.svg" for member in cast}
    wanted |= {f"scenes/{game}.svg", f"covers/{game}.svg"}
    assert wanted <= {name(path) for path in PICTURES}


@pytest.mark.parametrize(
    ("pattern", "size"),
    [
        ("portraits/**/*.svg", "100 100"),
        ("figures/**/*.svg", "512 512"),
        ("scenes/*.svg", "1600 900"),
        ("covers/*.svg", "480 300"),
        ("tokens/**/*.svg", "100 100"),
        ("icons/*.svg", "100 100"),
        ("card-back.svg", "200 280"),
    ],
)
def test_pictures_of_a_kind_share_one_size(pattern, size):
    boxes = {ElementTree.parse(path).getroot().get("viewBox") for path in ASSETS.glob(pattern)}
    assert boxes == {f"0 0 {size}"}


@pytest.mark.parametrize("game", TILES)
def test_tiles_keep_the_ids_that_maps_store(game):
    found = {
        int(tile.get("id")): (
            tile.get("type"),
            {entry.get("name"): entry.get("value") for entry in tile.iter("property")},
        )
        for tile in ElementTree.parse(MAPS / game / f"{game}.tsx").iter("tile")
    }
    promised = [(kind, properties) for count, kind, properties in TILES[game] for _ in range(count)]
    assert [found[index] for index in range(len(promised))] == promised


@pytest.mark.parametrize("token", lair_tokens())
def test_every_token_that_the_art_tool_draws_is_shipped_with_clear_corners(token):
    picture = pygame.image.load_sized_svg(ASSETS / "tokens" / "lair" / f"{token}.svg", (100, 100))
    assert {picture.get_at((x, y)).a for x in (0, 99) for y in (0, 99)} == {0}


@pytest.mark.parametrize("path", PICTURES, ids=name)
def test_picture_loads_and_draws_something(path):
    picture = pygame.image.load_sized_svg(path, (96, 96))
    # A figure's parts share one box, of which a small part fills little.
    box = picture.get_bounding_rect() if "figures" in path.parts else picture.get_rect()
    assert pygame.mask.from_surface(picture).count() > max(20, box.width * box.height / 20)


@pytest.mark.parametrize("path", BACKDROPS, ids=name)
def test_backdrop_has_no_holes(path):
    picture = pygame.image.load_sized_svg(path, (960, 960))
    assert pygame.mask.from_surface(picture, 240).count() == picture.width * picture.height


@pytest.mark.parametrize("path", PICTURES, ids=name)
def test_picture_uses_only_what_sdl_draws_correctly(path):
    assert faults(path.read_bytes()) == set()


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("<text>1</text>", "text"),
        ('<path clip-path="url(#a)"/>', "clip-path"),
        ('<path style="filter: blur(2px)"/>', "filter"),
        ('<path fill="rgba(0,0,0,0.5)"/>', "colour with alpha"),
        ("<style>.a { fill: #11223344 }</style>", "colour with alpha"),
        ('<g opacity="0.5"/>', "group opacity"),
        ('<linearGradient y2="1"/>', "gradient fraction"),
    ],
)
def test_unsupported_features_are_noticed(markup, fault):
    assert faults(f'<svg xmlns="http://www.w3.org/2000/svg">{markup}</svg>') == {fault}
