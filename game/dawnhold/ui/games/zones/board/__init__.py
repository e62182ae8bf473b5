"""Draws the board of Zones."""
