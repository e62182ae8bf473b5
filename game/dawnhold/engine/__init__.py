"""The engine that every game runs on: states and steps, dice, cards, matches and saves."""
