"""The board of Vastaryous' Lair, and how a Tiled map is read as one."""
