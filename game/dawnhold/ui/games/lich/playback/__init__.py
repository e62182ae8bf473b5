"""This package plays events back, with their timing, sound, animation and log lines."""
