"""Looking back on a game.

A table that is given a `Recording` is a replay: viewer.py moves it, and transport.py is its strip
of controls. review.py is the screen that judges a finished game, and offer.py leads to both.
"""
