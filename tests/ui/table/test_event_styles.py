"""Each game's table of event styles."""

from importlib import import_module

import pytest

from dawnhold.engine.contract import Ended, Event
from dawnhold.ui.games import GAME_UIS


def styles_of(game):
    return import_module(f"dawnhold.ui.games.{game}.playback.event_styles").STYLES


@pytest.mark.parametrize("game", GAME_UIS)
def test_every_event_has_a_row(game):
    names = vars(import_module(f"dawnhold.games.{game}.events")).values()
    kinds = {kind for kind in names if isinstance(kind, type) and issubclass(kind, Event)}
    bases = {base for kind in kinds for base in kind.__mro__[1:]}
    of_the_game = {it for it in styles_of(game).rows if not it.__module__.startswith("dawnhold.ui")}
    assert of_the_game == kinds - bases | {Ended}
