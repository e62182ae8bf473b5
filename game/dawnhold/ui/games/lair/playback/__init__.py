"""Showing the events of Vastaryous' Lair: their timing, sound, animation and log lines."""
