"""This package is Lich's Horde in the window, and `LICH_UI` plugs it into the menu."""

from collections.abc import Sequence
from dataclasses import replace

from dawnhold.engine.game import Player, Setup
from dawnhold.engine.text import count
from dawnhold.games.lich import LICH
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.view.view import View
from dawnhold.storage.records import Scoring
from dawnhold.ui.games.lich.action_labels import label
from dawnhold.ui.games.lich.catalogue import catalogue
from dawnhold.ui.games.lich.screen import LichScreen
from dawnhold.ui.games.lich.setup import LichSetup
from dawnhold.ui.games.lich.tutorial import TUTORIAL
from dawnhold.ui.screens.daily import Daily
from dawnhold.ui.screens.game_ui import GameUI

_CODES = {"Dusk": "dusk", "Standard": "standard", "Dead of Night": "dead-of-night"}
"""Records store each difficulty under its code."""


def _progress(view: View) -> str:
    fight = "The Lich" if view.wave > WAVES else f"Wave {max(1, view.wave)}"
    return f"{fight}, {view.health} health"


def _difficulty(setup: Setup, players: Sequence[Player]) -> str:
    name: str = setup.options.difficulty_in(setup.rules).name
    return _CODES.get(name, name)


_SCORING = Scoring(
    difficulties={code: name for name, code in _CODES.items()},
    difficulty=_difficulty,
    score=lambda match: match.state.view(0).score.total,
    worded=lambda points: count(points, "point"),
    losses_score=True,
)
_HUNT_SCORING = replace(
    _SCORING,
    difficulties={"hunt": "Hunt"},
    difficulty=lambda *_: "hunt",
    cast=lambda match: [match.state.view(0).hunter.name],
    cast_noun="Hunter",
)

LICH_UI = GameUI(
    game=LICH,
    tagline="Dice against armour, from dusk until dawn.",
    players="Solo",
    length="10 min",
    credit="After the quick-play rules of Lich's Horde.",
    setup=LichSetup.opened,
    table=LichScreen,
    progress=_progress,
    scoring=replace(_SCORING, in_mode=_HUNT_SCORING),
    dailies=(
        Daily(noun="deal"),
        Daily(
            noun="Hunt",
            mode="hunt",
            offset=100_000_000,
            options=lambda rng, cards: {"hunter": rng.choice(cards.hunter).name},
        ),
    ),
    label=label,
    seed_name="Deal",
    tutorial=TUTORIAL,
    catalogue=catalogue,
)
