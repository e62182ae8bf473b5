"""A small neural network estimates the health that the rest of a wave will cost.

One layer reads each monster, and a second reads their sum. tools/fit_lich.py fits the weights.
Inputs and weights are short binary fractions, so no sum is ever rounded, and every machine gets
the same answer in whatever order it adds.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.floating[Any]]

WEIGHTS_FILE = Path(__file__).with_name("network.json")
INPUT_STEPS, WEIGHT_STEPS = 64, 1024
"""Inputs and weights are rounded to one part in this many."""


class Inputs(NamedTuple):
    """These are the measures of some positions. The last axis counts the positions."""

    monsters: Numbers
    """The axes are measure, column and position. The first measure is 1 if the monster stands."""
    player: Numbers
    """The axes are measure and position."""


class Network(NamedTuple):
    monster_to_first: Numbers
    player_to_first: Numbers
    first_to_second: Numbers
    player_to_second: Numbers
    second_to_cost: Numbers

    def layers(self, inputs: Inputs) -> tuple[Numbers, Numbers, Numbers]:
        """Return the values of the first layer, the second and the output."""
        monsters, player = inputs
        first = np.tensordot(self.monster_to_first, monsters, 1)
        first += (self.player_to_first @ player)[:, None]
        first = np.maximum(first, 0) * monsters[0]
        second = self.first_to_second @ first.sum(axis=1) + self.player_to_second @ player
        second = np.maximum(second, 0)
        return first, second, self.second_to_cost @ second

    def cost(self, inputs: Inputs) -> Numbers:
        rounded = Inputs(*(np.rint(each * INPUT_STEPS) / INPUT_STEPS for each in inputs))
        return np.asarray(self.layers(rounded)[-1][0])


@cache
def fitted() -> Network:
    """Return the network that comes with the game."""
    stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return Network(*(np.array(stored[name]) / WEIGHT_STEPS for name in Network._fields))
