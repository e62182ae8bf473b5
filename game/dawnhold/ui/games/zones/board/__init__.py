"""Drawing the board of Zones."""
