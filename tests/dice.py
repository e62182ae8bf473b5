"""Scripted dice for rule tests."""

from dawnhold.engine.rng import Rng


class Loaded(Rng):
    """Shows the given faces in turn, then rolls as usual. Shuffles are not affected."""

    def __init__(self, *faces, state=0):
        super().__init__(state)
        self.faces = list(faces)

    def copy(self):
        return Loaded(*self.faces, state=self.state)

    def die(self, sides=6):
        rolled = super().die(sides)
        return self.faces.pop(0) if self.faces else rolled
