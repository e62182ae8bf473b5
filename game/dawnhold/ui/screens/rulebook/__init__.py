"""The rules in the game: how to play, the reference, every card and the keys.

book.py gathers passages from the Markdown in rules/ and from a game's catalogue of entries, and
search.py picks among them. pages.py sets them as leaves, in the type of typesetting.py and
gallery.py, and long_page.py builds only the leaves in view. ui/screens/rules.py is the screen.
"""
