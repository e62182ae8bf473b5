"""Holds the board of Zones, and reads a Tiled map as one."""
