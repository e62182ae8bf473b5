"""The rules screen: how to play, the reference, every card and the keys.

book.py gathers passages from the Markdown in rules/ and from a game's catalogue, and search.py
picks among them. pages.py lays them out as blocks, with typesetting.py and gallery.py, and
long_page.py builds only the blocks in view.
"""
