"""The rules of Vastaryous' Lair, in a module for each part of the rulebook."""
