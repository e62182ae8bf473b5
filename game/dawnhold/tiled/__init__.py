"""Reading Tiled maps into layers to draw and a plain sheet to play on.

pytmx alone misreads many maps that Tiled saves, so a pre-pass rewrites each one, in memory, into
the one form that pytmx reads correctly. `loader.load` is the way in.
"""
