"""The panels of the table of Citadel."""
