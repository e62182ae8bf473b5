"""The board of Citadel, and how a Tiled map is read as one."""
