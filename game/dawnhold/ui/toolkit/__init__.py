"""Scenes, input, widgets, painting and sound. Nothing here knows any game."""
