"""What a tutorial is made of."""


class Tutorial:
    pass
