"""Citadel's table, and the screens on which its decks and citadels are built.

table.py takes input and orders.py says what a click means. layout.py arranges the panels, and
field.py paints the battlefield from shown.py, the model that events advance.
"""

from dawnhold.engine.match import Match
from dawnhold.games.citadel import CITADEL
from dawnhold.ui.tables.citadel.labels import label
from dawnhold.ui.tables.citadel.setup import CitadelSetup
from dawnhold.ui.tables.citadel.table import CitadelTable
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
    setup=CitadelSetup,
    table=CitadelTable,
    progress=_progress,
    label=label,
    keys={
        "Tab": "Select your next champion",
        "Click, Enter": "On a lit square, move there. On an enemy, attack, moving up if need be",
        "A": "Put the cursor on the next target",
        "P": "Show the paths to the square pointed at, and pick the next of them",
        "1 to 8": "Use or aim an effect: a trait, an ability or a card",
        "Space": "End the turn. In deployment: place everyone, and then be ready",
        "D": "Both players' cards, and where each is now",
        "T": "With two people at the screen, show or hide your own traps",
    },
)
