"""Dawnhold's tabletop games, for programs. Only what is exported here is public."""

import os

# pytmx imports pygame, whose banner would otherwise spoil whatever a program prints.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from dawnhold.advice import advise, chance
from dawnhold.api import Match, load_match, new_match
from dawnhold.engine.errors import DawnholdError

__all__ = ["DawnholdError", "Match", "advise", "chance", "load_match", "new_match"]
