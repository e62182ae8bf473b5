"""The terrain set with which Tiled's brush paints lanes."""

from xml.etree.ElementTree import Element, SubElement

from art.vanguard.lanes import Side

LANE, RUIN = 1, 2
"""Tiled numbers a terrain set's colours from 1."""


def terrain_set(exits: list[Side | None]) -> Element:
    """From the exits of each tile in the sheet; None keeps a tile out of the brush."""
    straight, bare = str(exits.index(Side.EAST | Side.WEST)), str(exits.index(Side(0)))
    terrain = Element("wangset", name="Lanes", type="edge", tile="-1")
    SubElement(terrain, "wangcolor", name="Lane", color="#ff7a45", tile=straight, probability="1")
    SubElement(terrain, "wangcolor", name="Ruin", color="#62c6f2", tile=bare, probability="1")
    for index, sides in enumerate(exits):
        if sides is not None:
            # Clockwise from the top, each edge followed by a corner that an edge set leaves at 0.
            colours = ",".join(f"{LANE if side in sides else RUIN},0" for side in Side)
            SubElement(terrain, "wangtile", tileid=str(index), wangid=colours)
    return terrain
