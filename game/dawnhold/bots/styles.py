"""A style is the set of weights by which a duel's greedy player values its choices.

A style's defaults are `greedy`. The expert starts from a stronger one, which tools/fit_chances.py
fits by playing against `greedy`.
"""

import tomllib
from collections.abc import Callable
from dataclasses import field
from pathlib import Path
from typing import TypeVar

StyleT = TypeVar("StyleT")


def weight(default: float, step: float) -> float:
    """Declare greedy's value of a weight, and how far to either side the fitting tries it."""
    return field(default=default, metadata={"step": step})


def style_file(game: str) -> Path:
    return Path(__file__).with_name(game) / "style.toml"


def fitted_style(game: str, kind: Callable[..., StyleT]) -> StyleT:
    return kind(**tomllib.loads(style_file(game).read_text(encoding="utf-8")))
