"""This package gives Vanguard's events their timing, sound, animation and log lines."""
