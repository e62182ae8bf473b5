"""Drawing the board of Citadel."""
