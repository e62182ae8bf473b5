"""The screens that are not a game's table."""
