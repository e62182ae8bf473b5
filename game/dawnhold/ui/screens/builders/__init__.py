"""Choosing, building and saving the loadouts, such as decks, that each seat brings to a duel.

A duel's set-up screen opens chooser.py for each kind of loadout. That opens the game's own editor,
which is made from editor.py or, for a deck, from deck_builder.py.
"""
