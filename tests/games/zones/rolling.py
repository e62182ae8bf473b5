"""Real play of several actions, with the dice falling every way."""

from collections import Counter
from functools import partial

from dawnhold.games.zones import events
from dawnhold.games.zones.actions import Break, Remove
from dawnhold.games.zones.view.odds import health_of
from tests.dice import Loaded
from tests.games.helpers import of


def every_ending(state, plan):
    """Yield each chance and final state. A step that the dice have ruled out is skipped."""
    legal = state.legal()
    action = plan[0] if plan else None
    if action not in legal:
        if legal and isinstance(legal[0], Break | Remove):
            yield from every_ending(state, [min(legal, key=partial(_foes_health, state)), *plan])
        else:
            yield from every_ending(state, plan[1:]) if plan else [(1, state)]
        return
    for chance, after in _rolled(state, action):
        yield from ((chance * share, end) for share, end in every_ending(after, plan[1:]))


def healths(endings, unit):
    """Return the chance of each Health that a unit is left with."""
    found = Counter()
    for chance, state in endings:
        found[health_of(state, unit)] += chance
    return found


def _foes_health(state, answer):
    after = state.copy()
    after.apply(answer)
    return sum(unit.health for unit in after.units if unit.seat != state.prompt().seat)


def _rolled(state, action, faces=()):
    """Faces that come to the same are played on only once."""
    after = state.copy()
    after.rng = Loaded(*faces)
    rolls = of(events.Rolled, after.apply(action))
    if len(rolls) == len(faces):
        yield 1, after
        return
    critical = sum(face <= rolls[len(faces)].luck for face in range(1, 7))
    for face, share in ((1, critical / 6), (6, 1 - critical / 6)):
        if share:
            yield from ((share * p, it) for p, it in _rolled(state, action, (*faces, face)))
