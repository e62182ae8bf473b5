"""Citadel's table, and the screens on which its decks and citadels are built.

table.py takes input and orders.py says what a click means. layout.py arranges the panels, and
field.py paints the battlefield from shown.py, the model that events advance.
"""

from dawnhold.engine.match import Match
from dawnhold.engine.words import count
from dawnhold.games.citadel import CITADEL
from dawnhold.ui.records.scoring import OPPONENTS, Scoring, opponent
from dawnhold.ui.tables.citadel.catalogue import catalogue
from dawnhold.ui.tables.citadel.labels import label
from dawnhold.ui.tables.citadel.setup import CitadelSetup
from dawnhold.ui.tables.citadel.sounds import sound_of
from dawnhold.ui.tables.citadel.table import CitadelTable
from dawnhold.ui.tables.citadel.tutorial import TUTORIAL
from dawnhold.ui.tabletop.kit import Kit


def _progress(match: Match) -> str:
    view = match.state.view(0)
    if view.deploying:
        return "Deploying"
    return f"Round {view.round}, {view.sides[0].points} to {view.sides[1].points}"


CITADEL_KIT = Kit(
    game=CITADEL,
    tagline="Build a fortress in secret, then storm the other one.",
    players="2, opposed",
    length="25 min",
    credit="After the rulebook of Citadel.",
    setup=CitadelSetup,
    table=CitadelTable,
    progress=_progress,
    scoring=Scoring(
        difficulties=OPPONENTS,
        difficulty=opponent,
        score=lambda match: match.state.view(0).round,
        worded=lambda rounds: count(rounds, "round"),
        lower_is_better=True,
    ),
    label=label,
    tutorial=TUTORIAL,
    catalogue=catalogue,
    sound=sound_of,
)
