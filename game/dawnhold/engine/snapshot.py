"""A state as JSON values, and a fingerprint of them."""

import hashlib
import json
from dataclasses import fields
from functools import cache
from typing import Any, get_type_hints

from pydantic import create_model

from dawnhold.engine.codec import decode, encode
from dawnhold.engine.game import Setup
from dawnhold.engine.machine import Machine

_SHARED = ("options", "rules", "board")


def take(state: Machine) -> dict[str, Any]:
    hints = _stored_fields(type(state))
    return {name: encode(hint, getattr(state, name)) for name, hint in hints.items()}


def restore(setup: Setup, snapshot: object) -> Machine:
    """Raises pydantic's `ValidationError` if this is no snapshot of that game."""
    kind = setup.game.state
    shared = {each.name: getattr(setup, each.name) for each in fields(kind) if each.name in _SHARED}
    return kind(**shared, **dict(decode(_model(kind), snapshot)))


def fingerprint(value: object) -> str:
    """Equal for equal JSON values, however they were spaced, ordered or encoded."""
    canonical = json.dumps(value, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


@cache
def _stored_fields(kind: type[Machine]) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {each.name: hints[each.name] for each in fields(kind) if each.name not in _SHARED}


@cache
def _model(kind: type[Machine]) -> Any:
    required: dict[str, Any] = {name: (hint, ...) for name, hint in _stored_fields(kind).items()}
    return create_model(kind.__name__, **required)
