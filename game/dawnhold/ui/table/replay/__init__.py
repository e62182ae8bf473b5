"""Replays: a table that is given a `Recording` is moved by mode.py and controls.py."""
