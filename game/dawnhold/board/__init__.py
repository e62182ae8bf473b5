"""Square grids, and the `Sheet` of marked cells that a game reads from a Tiled map."""
