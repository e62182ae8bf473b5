"""The panels of the table of Vanguard of War."""
