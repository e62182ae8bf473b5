"""Shows the events of Zones, with their timing, sound, animation and log lines."""
