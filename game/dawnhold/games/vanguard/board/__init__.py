"""This package holds the board of Vanguard of War, and reads a Tiled map as one."""
