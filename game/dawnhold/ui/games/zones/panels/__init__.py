"""Builds the panels of the table of Zones."""
