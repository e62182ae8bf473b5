"""The terrain set with which Tiled's brush paints lanes."""

from xml.etree.ElementTree import Element

from art.tsx import edge_set, open_to_empty_cells
from art.vanguard.lanes import Side

LANE, RUIN = 1, 2


def terrain_set(exits: list[Side | None]) -> Element:
    """From the exits of each tile in the sheet; None keeps a tile out of the brush."""
    edges = {
        index: [LANE if side in sides else RUIN for side in Side]
        for index, sides in enumerate(exits)
        if sides is not None
    }
    straight, bare = exits.index(Side.EAST | Side.WEST), exits.index(Side(0))
    colours = {"Lane": ("#ff7a45", straight), "Ruin": ("#62c6f2", bare)}
    return edge_set("Lanes", colours, open_to_empty_cells(edges, bare + 1))
