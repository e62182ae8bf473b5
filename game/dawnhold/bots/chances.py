"""The chance of winning, measured by letting the greedy player play on to the end.

Nothing here is fitted to a game, so it holds for any board, length or set of house rules.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dawnhold.bots import ask
from dawnhold.bots.search_config import Dice, SearchConfig
from dawnhold.engine.contract import Action
from dawnhold.engine.game import StateT
from dawnhold.engine.rng import Rng

_ANGLES = (np.arange(60) + 0.5) / 60 * np.pi / 2
_CHANCES = np.sin(_ANGLES) ** 2
"""The values that a chance may take. They are evenly spaced in the arcsine of its square root,
on which scale one play-out tells as much about a chance of 2% as about one of 50%."""
_FAR_OFF, _TOLERATED = 0.15, 0.015
"""An estimate is settled once it is at most this likely to be that far off."""
_SWING = 0.6
"""The usual change from one round to the next, as an angle, times the root of a game's rounds."""
_MOST_ACTIONS = 100_000
"""The actions that all the play-outs of a run may take, so that a long game is not waited for."""
_USUAL_PLAY_OUTS = 30
"""About how many play-outs settle a position that has neighbours."""


class Estimate(NamedTuple):
    """A chance of winning, and the range that holds the true one nine times in ten."""

    chance: float
    low: float
    high: float


def play_out(
    config: SearchConfig[StateT], world: StateT, seat: int, seed: int, first: Action | None = None
) -> tuple[bool, int]:
    """Return whether a seat wins, and in how many actions, when greedy plays on after `first`.

    The position is left as it was. Play-outs with one seed roll alike, so they compare fairly.
    """
    state, dice, rng = world.copy(), Dice(config, seed), Rng(seed)
    actions = 0
    while not state.result:
        legal, actions = state.legal(), actions + 1
        dice.play(
            state, first or (ask(config.greedy, state, rng, legal) if legal[1:] else legal[0])
        )
        first = None
    return seat in state.result.winners, actions


@dataclass
class Chances(Generic[StateT]):
    """One seat's chance of winning at each of a run of positions, a round or a turn apart.

    Each position's play-outs also inform its neighbours. The run is a hidden Markov chain, whose
    chance usually moves a little from one position to the next, and now and then leaps. A game that
    is too long to give every position its usual play-outs leans harder on the neighbours.
    """

    config: SearchConfig[StateT]
    positions: Sequence[StateT]
    seat: int

    def __post_init__(self) -> None:
        self.wins = np.zeros(len(self.positions), dtype=int)
        self.play_outs = np.zeros(len(self.positions), dtype=int)
        self.actions = 0
        """The actions that the play-outs have taken."""
        self._believe()

    @property
    def settled(self) -> bool:
        return self.actions >= _MOST_ACTIONS or bool((self._doubts <= _TOLERATED).all())

    @property
    def progress(self) -> float:
        """Roughly the share of the play-outs that have been made, from 0 to 1."""
        sureness = np.mean(np.log(self._doubts.clip(_TOLERATED)) / np.log(_TOLERATED))
        return max(float(sureness), min(1, self.actions / _MOST_ACTIONS))

    def estimates(self) -> list[Estimate]:
        below = self._beliefs.cumsum(axis=1)
        low, high = (_CHANCES[(below < share).sum(axis=1)] for share in (0.05, 0.95))
        return [Estimate(*map(float, each)) for each in zip(self._means, low, high, strict=True)]

    def sharpen(self) -> None:
        """Play out once more from the position that is most in doubt."""
        index = int(self._doubts.argmax())
        rng = Rng.stream(index, "chance", int(self.play_outs[index]))
        world = self.positions[index].determinize(self.seat, rng)
        won, actions = play_out(self.config, world, self.seat, rng.next())
        self.wins[index] += won
        self.actions += actions
        self.play_outs[index] += 1
        self._believe()

    def _believe(self) -> None:
        rounds, length = len(self.positions), (self.actions + 1) / (self.play_outs.sum() + 1)
        affordable = _MOST_ACTIONS / (_USUAL_PLAY_OUTS * rounds * length)
        swing = _SWING * np.clip(affordable, 0.5, 1) / np.sqrt(rounds)
        self._beliefs = _posterior(self.wins, self.play_outs, swing)
        self._means = np.sin(self._beliefs @ _ANGLES) ** 2
        off = np.abs(_CHANCES - self._means[:, None]) > _FAR_OFF
        self._doubts = (self._beliefs * off).sum(axis=1)


def chance_of_winning(config: SearchConfig[StateT], state: StateT, seat: int) -> float:
    """Return a seat's settled chance at one position."""
    if state.result:
        return float(seat in state.result.winners)
    chances = Chances(config, [state], seat)
    while not chances.settled:
        chances.sharpen()
    return chances.estimates()[0].chance


def _posterior(wins: NDArray[Any], play_outs: NDArray[Any], swing: float) -> NDArray[np.float64]:
    """Return, for each position, how likely each of `_CHANCES` is: the forward-backward method."""
    losses = play_outs - wins
    evidence = _CHANCES ** wins[:, None] * (1 - _CHANCES) ** losses[:, None]
    steps = 1 / (1 + ((_ANGLES - _ANGLES[:, None]) / swing) ** 2)  # Cauchy's, for its long tails
    steps /= steps.sum(axis=1, keepdims=True)
    before, after = np.ones_like(evidence), np.ones_like(evidence)
    for n in range(1, len(wins)):
        before[n] = _normalised((before[n - 1] * evidence[n - 1]) @ steps)
        after[-n - 1] = _normalised(steps @ (after[-n] * evidence[-n]))
    return _normalised(before * evidence * after)


def _normalised(weights: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
