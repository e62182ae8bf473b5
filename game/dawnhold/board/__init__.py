"""Square grids, and the plain sheet that a Tiled map becomes before a game reads it."""
