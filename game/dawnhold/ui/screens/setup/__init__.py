"""Choosing house rules in the window."""
