"""Showing the events of Zones: their timing, sound, animation and log lines."""
