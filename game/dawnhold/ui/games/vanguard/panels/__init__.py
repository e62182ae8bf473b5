"""This package holds the panels of the table of Vanguard of War."""
