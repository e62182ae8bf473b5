"""Showing the events of Citadel: their timing, sound, animation and log lines."""
