"""Draws the Vanguard of War tileset. `tools/build_art.py` is the way in.

Each module draws one kind of thing and returns it as SVG markup; `tileset` says which drawing is
which tile, `sheet` rasterises them and `tsx` describes them to Tiled.
Light falls from the top left.
"""
