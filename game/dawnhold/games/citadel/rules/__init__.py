"""The rules of Citadel, in a module for each part of the rulebook."""
