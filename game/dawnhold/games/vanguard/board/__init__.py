"""The board of Vanguard of War, and how a Tiled map is read as one."""
