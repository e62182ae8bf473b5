"""Before a duel: picking, building and keeping what each seat brings to it.

setup.py seats the two players, and opens chooser.py for each kind of design. That opens the
game's own editor, made from editor.py or, for a deck, from deck_builder.py. shelving.py names
and deletes designs, and the Lair's campaigns too.
"""
