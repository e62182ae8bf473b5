"""Holds the rules of Zones, in a module for each part of the rulebook."""
