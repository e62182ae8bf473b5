"""The panels of the table of Vastaryous' Lair."""
