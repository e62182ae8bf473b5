"""Showing the events of Lich's Horde: their timing, sound, animation and log lines."""
