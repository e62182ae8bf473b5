"""Drawing the board of Vanguard of War."""
