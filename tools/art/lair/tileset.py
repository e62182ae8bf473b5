"""Which drawing is which tile of Vastaryous' Lair, and which is which token of its table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from xml.etree.ElementTree import Element

from art.lair import belongings, floors, hindrances, rock, tokens
from art.lair.scenery import SCENERY
from art.svg import CELL, centred, on_side, place
from art.tileset import Tile, Tileset, variants
from art.tsx import edge_set, open_to_empty_cells

SIDES = ("north", "east", "south", "west")
_EVERY_WAY = [tuple(side for side in range(4) if bits >> side & 1) for bits in range(16)]
_LABELS = (
    ("waypoint", tokens.waypoint, "12345X"),
    ("story event", tokens.story_event, "123"),
    ("location", tokens.location, "ABCDEF"),
    ("post", tokens.post, "1234"),
)


@dataclass(frozen=True, kw_only=True)
class Brushed(Tile):
    """A tile that a terrain brush knows."""

    brush: str
    sides: tuple[int, ...]
    """Those that have the brush's first colour."""


def lair_tileset() -> Tileset:
    tiles = [*_ground(), *_edges(), *_pieces()]
    tiles += [Tile("scenery", draw(Random(name))) for name, draw in SCENERY.items()]
    brushes = (
        _brush(tiles, "Rock", {"Rock": "#b996ff", "Floor": "#62c6f2"}),
        _brush(tiles, "Walls", {"Wall": "#f0c36a"}),
        _brush(tiles, "Crags", {"Crag": "#ff7a45"}),
    )
    return Tileset("lair", tiles, brushes)


def lair_tokens() -> dict[str, str]:
    """By file name, each drawn about the origin."""
    overlays = (hindrances.lava, hindrances.difficult, hindrances.deadly, hindrances.barrier)
    return {
        "chest": tokens.chest(),
        "search": tokens.search(),
        "shadow": tokens.shadow(),
        "gate-open": tokens.gate(is_open=True),
        "gate-closed": tokens.gate(is_open=False),
        "shrine-open": tokens.shrine(is_open=True),
        "shrine-closed": tokens.shrine(is_open=False),
        "start": tokens.start(),
        "waypoint": tokens.waypoint(),
        "story-event": tokens.story_event(),
        "location": tokens.location(),
        "door": tokens.door("none"),
        "door-locked": tokens.door("locked"),
        "door-magic": tokens.door("magic"),
        "door-open": tokens.open_door(),
        **{draw.__name__: place(draw(Random("token")), -CELL / 2, -CELL / 2) for draw in overlays},
        "caltrops": tokens.caltrops(),
        "crowns": belongings.crowns(),
        "treasure": belongings.treasure(),
        "keepsake": belongings.keepsake(),
        "key": belongings.key(),
        "egg": belongings.egg(),
        "spell-arcane": belongings.arcane_spell(),
        "spell-divine": belongings.divine_spell(),
    }


def _ground() -> Iterator[Tile]:
    for tile in variants("floor", 8, floors.basalt):
        yield Brushed(tile.kind, tile.drawing, brush="Rock", sides=())
    for draw in (floors.paved, floors.cave, floors.hoard):
        for tile in variants("floor", 4, draw):
            yield Brushed(tile.kind, tile.drawing, brush="Rock", sides=(), stamp_only=True)
    yield from variants("lava", 4, hindrances.lava)
    yield from variants("difficult", 4, hindrances.difficult)
    yield from variants("deadly", 2, hindrances.deadly)
    yield from variants("barrier", 2, hindrances.barrier)
    for open_sides in _EVERY_WAY:
        drawing = rock.rock(Random(f"rock {open_sides}"), open_sides)
        joined = tuple(side for side in range(4) if side not in open_sides)
        # To the brush a lone rock is the same as floor, and erasing would scatter them.
        yield Brushed("rock", drawing, brush="Rock", sides=joined, stamp_only=not joined)


def _edges() -> Iterator[Tile]:
    for brush, draw in (("Walls", rock.wall), ("Crags", rock.crag)):
        for sides in _EVERY_WAY[1:]:
            named = {"sides": ", ".join(SIDES[side] for side in sides)}
            yield Brushed(
                "wall", draw(Random(f"{brush} {sides}"), sides), named, brush=brush, sides=sides
            )
    for side, name in enumerate(SIDES):
        yield Tile("blind", rock.blind(side), {"sides": name})
    for lock in ("none", "locked", "magic"):
        for side, name in enumerate(SIDES):
            drawing = on_side(place(tokens.door(lock), CELL / 2, 12, 0.8), side)
            yield Tile("door", drawing, {"sides": name, "lock": lock})


def _pieces() -> Iterator[Tile]:
    yield Tile("start", centred(tokens.start()))
    for kind, opening in (("gate", tokens.gate), ("shrine", tokens.shrine)):
        for is_open in (True, False):
            yield Tile(kind, centred(opening(is_open=is_open)), {"open": is_open})
    yield Tile("search", centred(tokens.search()))
    yield Tile("chest", centred(tokens.chest()))
    for heroes in (2, 4):
        yield Tile("shadow", centred(tokens.shadow()), {"heroes": heroes}, f"{heroes}+", 20)
    for kind, draw, labels in _LABELS:
        yield from (Tile(kind, centred(draw()), {"label": label}, label) for label in labels)
        yield Tile(kind, centred(draw()))


def _brush(tiles: list[Tile], name: str, colours: dict[str, str]) -> Element:
    other = 2 if len(colours) > 1 else 0
    edges: dict[int, Sequence[int]] = {
        index: [1 if side in tile.sides else other for side in range(4)]
        for index, tile in enumerate(tiles)
        if isinstance(tile, Brushed) and tile.brush == name
    }
    samples = max(edges, key=lambda index: edges[index].count(1)), min(edges)
    if other:
        edges = open_to_empty_cells(edges, min(edges) + 1)
    return edge_set(
        name, dict(zip(colours, zip(colours.values(), samples, strict=False), strict=True)), edges
    )
