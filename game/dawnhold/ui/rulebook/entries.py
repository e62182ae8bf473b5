"""A game's cards, as the rules screen lists them."""


class Section:
    pass
