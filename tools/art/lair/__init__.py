"""The tiles and tokens of Vastaryous' Lair."""
