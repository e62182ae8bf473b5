"""The first game."""

from dawnhold.ui.tutorial.lessons import Tutorial

TUTORIAL = Tutorial()
