"""Stand-ins for a later release."""

from dataclasses import replace

from dawnhold.catalog import GAMES
from dawnhold.engine import game as games
from dawnhold.engine.machine import Machine
from dawnhold.engine.recording import Recording


def update(monkeypatch, game):
    """Raise a game's revision."""
    monkeypatch.setattr(games, "_BY_STATE", dict(games._BY_STATE))
    monkeypatch.setitem(GAMES, game, replace(GAMES[game], revision=GAMES[game].revision + 1))


def rounds_of(match):
    """Return the number of actions before each round."""
    rounds = [match.setup.game.round_of(state) for state in Recording(match).positions[:-1]]
    return [n for n in range(len(rounds)) if n == 0 or rounds[n] != rounds[n - 1]]


def fix_a_rule(monkeypatch, match):
    """Make the last action of the second round use another die. Returns that round's bounds."""
    start, end = rounds_of(match)[1:3]
    touched, apply = Recording(match).positions[end - 1], Machine.apply

    def fixed(state, action):
        if (state.rng, state.steps) == (touched.rng, touched.steps) and state == touched:
            events = apply(state, action)
            state.rng.below(6)
            return events
        return apply(state, action)

    monkeypatch.setattr(Machine, "apply", fixed)
    update(monkeypatch, match.setup.game.name)
    return start, end
