"""Fit the network by which the expert prices a position of Lich's Horde: `fit_lich.py`.

Greedy plays the first batch of games, and the planner plays each later one with the network so
far. A position's target is the health lost in the next round, plus the network's own cost of the
position after it. Run this again after changing the measures or the game's balance.
"""

import json
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from dawnhold.api import set_up
from dawnhold.bots.lich import greedy
from dawnhold.bots.lich.measures import Horde
from dawnhold.bots.lich.network import WEIGHT_STEPS, WEIGHTS_FILE, Inputs, Network, Numbers
from dawnhold.bots.lich.planner import plan_roll
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.lich import LICH
from dawnhold.games.lich.actions import EndRound
from dawnhold.games.lich.cards.pieces import SIDES, Held
from dawnhold.games.lich.events import DiceReserved, MonsterRevived
from dawnhold.games.lich.rules.player_phase import attack
from dawnhold.games.lich.state import Lich, worn_by

FIRST_SEED = 1_000_000
"""Far from the seeds on which the expert is measured."""
BATCHES = (400, 400, 400, 700, 900)
"""The games in each batch."""
REMEMBERED = 4
"""Each fit learns from this many of the latest batches."""
SETUPS = [set_up(LICH, {"difficulty": name}) for name in ("standard",) * 3 + ("dead of night",)]
HEALTH = 500
"""Nobody dies in these games, so that every wave shows its whole cost."""
OVERRUN = 15
"""An Overrun counts as this much health."""
STALLED = 14
"""From this round of a wave greedy takes over, since a half-trained network may stall for ever."""
FIRST, SECOND = 32, 24
"""The widths of the layers."""
LUCKS = 3
EPOCHS, SAMPLES_A_STEP, RATE, DECAY = 60, 256, 0.004, 0.05


class Sample(NamedTuple):
    """A position costs `lost`, plus the cost of the position `plus`, less that of `minus`."""

    position: Inputs
    lost: float = 0
    plus: Inputs | None = None
    minus: Inputs | None = None
    luck: tuple[float, ...] = (0.0,) * LUCKS
    """How good the roll was. The fit may credit luck, which averages 0, and so sees less noise."""


def play(number: int, network: Network | None) -> Iterator[Sample]:
    """Yield the samples of one game, in which each wave is fought with random items."""
    state, _ = start(SETUPS[number % len(SETUPS)], FIRST_SEED + number)
    assert isinstance(state, Lich)
    rng, names, cleared = Rng.stream(number, "fitting"), list(state.rules.items), None
    while not state.result:
        rng.shuffle(names)
        face_up = max(0, state.wave - 1 - rng.choice((0, 0, 0, 1, 1, 2)))
        state.items = tuple(map(Held, names[:face_up]))
        state.health, state.max_health = HEALTH, 2 * HEALTH
        kept = tuple(die.face for die in state.dice[: -state.rules.numbers.dice])
        position = Horde(state).before_roll(kept, [state.items])
        if cleared:  # a beaten wave's cost is what its reserve saves in the next
            yield Sample(cleared, 0, position, Horde(state).before_roll((), [state.items]))
        wave = state.wave
        while state.wave == wave and state.monsters and not state.result:
            health, luck = state.health, luck_of(state)
            after = play_round(state, network if state.round < STALLED else None, rng)
            if state.result:
                lost = health - state.health + OVERRUN * (not state.result.won)
                yield Sample(position, lost, luck=luck)
                return
            yield Sample(position, health - state.health, after, None, luck)
            position = after
        cleared = position
        while not state.monsters:
            state.apply(state.legal()[0])


def play_round(state: Lich, network: Network | None, rng: Rng) -> Inputs:
    """Play to the end of the round, and return the measures of its ending."""
    while True:
        plan = plan_roll(state, network) if network else [greedy(state, state.legal(), rng)]
        for action in plan:
            before = state.copy()
            happened = state.apply(action)
            if reserved := next((e for e in happened if isinstance(e, DiceReserved)), None):
                if not isinstance(action, EndRound):
                    attack(before, action, [])
                if not before.monsters:
                    state.health = before.health  # a rest may have healed
                horde, kept = Horde(before), tuple(die.face for die in reserved.kept)
                return horde.after_round(horde.left, [kept], np.zeros(1))[1]
            if not state.monsters or any(isinstance(e, MonsterRevived) for e in happened):
                break


def luck_of(state: Lich) -> tuple[float, ...]:
    """Return by how much the new dice beat the average in pips, weak spots and hits."""
    count = state.rules.numbers.dice
    kept, rolled = (
        [die.face for die in part] for part in (state.dice[:-count], state.dice[-count:])
    )
    needs = [a.card.rank for _, a in worn_by(state.monsters) if a.durable for _ in range(a.left)]
    spots = {face for face in needs if needs.count(face) > kept.count(face)}
    return (
        (sum(rolled) - count * (SIDES + 1) / 2) / 4,
        len(spots & set(rolled)) - len(spots) * (1 - (1 - 1 / SIDES) ** count),
        sum(map(needs.count, rolled)) / 2 - count * len(needs) / SIDES / 2,
    )


def stacked(positions: list[Inputs]) -> Inputs:
    return Inputs(
        *(np.concatenate(part, axis=-1, dtype=np.float32) for part in zip(*positions, strict=True))
    )


def untrained(position: Inputs) -> Network:
    monster, player = len(position.monsters), len(position.player)
    shapes = (
        (FIRST, monster),
        (FIRST, player),
        (SECOND, FIRST),
        (SECOND, player),
        (1 + LUCKS, SECOND),
    )
    random = np.random.default_rng(0)
    return Network(*(random.normal(0, 0.1, shape) for shape in shapes))


def gradient(network: Network, inputs: Inputs, outputs: Numbers, targets: Numbers) -> Network:
    """Return the gradient of the error. `outputs` weighs the cost and each kind of luck."""
    first, second, output = network.layers(inputs)
    # A long fight is noisier, and says less.
    error = ((output * outputs).sum(axis=0) - targets) / (1 + np.abs(output[0]) / 6)
    at_output = outputs * error / len(targets)
    at_second = network.second_to_cost.T @ at_output * (second > 0)
    at_first = (network.first_to_second.T @ at_second)[:, None] * (first > 0)
    return Network(
        at_first.reshape(FIRST, -1) @ inputs.monsters.reshape(len(inputs.monsters), -1).T,
        at_first.sum(axis=1) @ inputs.player.T,
        at_second @ first.sum(axis=1).T,
        at_second @ inputs.player.T,
        at_output @ second.T,
    )


def fit(network: Network, samples: list[Sample]) -> Network:
    """Return the network after more training by Adam, with the targets renewed in each epoch."""
    network = Network(*(each.astype(np.float32) for each in network))
    inputs = stacked([each.position for each in samples])
    outputs = np.array([(1, *each.luck) for each in samples], dtype=np.float32).T
    lost = np.array([each.lost for each in samples], dtype=np.float32)
    terms = [
        (sign, [n for n, each in enumerate(later) if each], stacked(list(filter(None, later))))
        for sign, later in ((1, [s.plus for s in samples]), (-1, [s.minus for s in samples]))
    ]
    means, squares = ([np.zeros_like(each) for each in network] for _ in range(2))
    random = np.random.default_rng(0)
    for epoch in range(EPOCHS):
        targets, rate = lost.copy(), RATE * (1 - epoch / EPOCHS)
        for sign, rows, later in terms:
            targets[rows] += sign * network.layers(later)[-1][0]
        for some in np.array_split(random.permutation(len(lost)), len(lost) // SAMPLES_A_STEP):
            batch = Inputs(*(each.take(some, axis=-1) for each in inputs))
            slopes = gradient(network, batch, outputs[:, some], targets[some])
            for weights, slope, mean, square in zip(network, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                weights -= rate * (mean / (np.sqrt(square) + 1e-6) + DECAY * weights)
    return Network(*(np.rint(each * WEIGHT_STEPS).astype(float) / WEIGHT_STEPS for each in network))


def save(network: Network) -> None:
    network = network._replace(second_to_cost=network.second_to_cost[:1])
    parts = (
        f'"{name}": [\n' + ",\n".join(map(json.dumps, (each * WEIGHT_STEPS).astype(int).tolist()))
        for name, each in network._asdict().items()
    )
    WEIGHTS_FILE.write_text("{\n" + "\n],\n".join(parts) + "\n]\n}\n", encoding="utf-8")


def main() -> None:
    network, batches, first = None, list[list[Sample]](), 0
    for games in BATCHES:
        numbers, first = range(first, first + games), first + games
        batches.append([sample for number in numbers for sample in play(number, network)])
        lost = sum(sample.lost for sample in batches[-1]) / games
        print(f"{games} games lost {lost:.1f} health each.", flush=True)
        samples = list(chain.from_iterable(batches[-REMEMBERED:]))
        network = fit(network or untrained(samples[0].position), samples)
        save(network)


if __name__ == "__main__":
    main()
