"""The rules in the game: how to play, the reference, every card and the keys."""
