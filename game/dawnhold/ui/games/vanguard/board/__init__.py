"""This package draws the board of Vanguard of War."""
