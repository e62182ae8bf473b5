"""Snapshots, which hold a state as JSON values, and their fingerprints."""

import hashlib
import json
from dataclasses import MISSING, fields
from functools import cache
from typing import Any, get_type_hints

from pydantic import Field, create_model

from dawnhold.engine.codec import decode, encode
from dawnhold.engine.game import Setup
from dawnhold.engine.machine import Machine

_SHARED = ("options", "rules", "board")


def take(state: Machine) -> dict[str, Any]:
    hints = _stored_fields(type(state))
    return {name: encode(hint, getattr(state, name)) for name, hint in hints.items()}


def restore(setup: Setup, snapshot: object) -> Machine:
    """Return the state that a snapshot holds, or raise pydantic's `ValidationError`."""
    kind: type[Machine] = setup.game.state
    shared = {each.name: getattr(setup, each.name) for each in fields(kind) if each.name in _SHARED}
    return kind(**shared, **dict(decode(_model(kind), snapshot)))


def matches(state: Machine, saved: Machine, snapshot: dict[str, Any]) -> bool:
    """Return whether a replayed state is the one that was `saved` as `snapshot`.

    Fields that were added after the snapshot was taken are left out, since it knows nothing of
    the values that they have come to.
    """
    if state == saved:
        return True
    known = {name: value for name, value in snapshot.items() if name != "result"}
    return state.result == saved.result and _agree(take(state), take(saved), known)


def fingerprint(value: object) -> str:
    """Return a hash that is equal for equal JSON values, however they were spaced or ordered."""
    canonical = json.dumps(value, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


@cache
def _stored_fields(kind: type[Machine]) -> dict[str, Any]:
    hints = get_type_hints(kind)
    stored = (each.name for each in fields(kind) if each.init and each.name not in _SHARED)
    return {name: hints[name] for name in stored}


@cache
def _model(kind: type[Machine]) -> Any:
    hints, model = _stored_fields(kind), dict[str, Any]()
    for each in fields(kind):
        if each.name not in hints:
            continue
        default = ... if each.default is MISSING else each.default
        if each.default_factory is not MISSING:
            default = Field(default_factory=each.default_factory)
        model[each.name] = hints[each.name], default
    return create_model(kind.__name__, **model)


def _agree(one: Any, other: Any, known: Any) -> bool:
    """Return whether two JSON values have one shape, and are equal wherever `known` has a part."""
    if all(isinstance(each, dict) for each in (one, other, known)):
        return one.keys() == other.keys() and all(
            _agree(one[key], other[key], known[key]) for key in one if key in known
        )
    if all(isinstance(each, list) for each in (one, other, known)):
        return len(one) == len(other) and all(map(_agree, one, other, known))
    return bool(one == other)
