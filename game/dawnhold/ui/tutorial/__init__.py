"""A first game on the real table, one idea at a time."""
