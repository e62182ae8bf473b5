"""Drawing the board of Vastaryous' Lair."""
