"""The screens on which a game is set up, and the choice of house rules."""
