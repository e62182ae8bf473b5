"""The panels of the table of Zones."""
