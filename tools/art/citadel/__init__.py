"""The tiles of Citadel: the ground between two fortresses, and the floors of their rooms."""
