"""The board of Zones, and how a Tiled map is read as one."""
