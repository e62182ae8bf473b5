"""Showing the events of Vanguard of War: their timing, sound, animation and log lines."""
