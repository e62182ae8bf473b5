"""Draws the games' tilesets. `tools/build_art.py` is the way in.

Each game has a package whose modules draw one kind of thing as SVG markup, and whose `tileset` says
which drawing is which tile. `sheet` rasterises a tileset and `tsx` describes it to Tiled.
Light falls from the top left.
"""
