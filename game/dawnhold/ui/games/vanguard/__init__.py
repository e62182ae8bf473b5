"""This package is Vanguard of War's table."""

from collections.abc import Sequence
from dataclasses import replace

from dawnhold.engine.game import Player, Setup
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import count
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.cards.hero_cards import HEROES
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.view.view import View
from dawnhold.storage.records import Scoring
from dawnhold.ui.games.vanguard.action_labels import label
from dawnhold.ui.games.vanguard.catalogue import catalogue
from dawnhold.ui.games.vanguard.screen import VanguardScreen
from dawnhold.ui.games.vanguard.setup import VanguardSetup
from dawnhold.ui.games.vanguard.tutorial import TUTORIAL
from dawnhold.ui.screens.daily import Daily
from dawnhold.ui.screens.game_ui import GameUI


def _progress(view: View) -> str:
    if view.camp:
        return f"Camp before Tier {view.camp.tier}"
    return f"Tier {view.tier}, round {view.round}"


def _difficulty(setup: Setup, players: Sequence[Player]) -> str:
    options = setup.options
    return f"{options.tiers}{'-hard' if options.hard_mode else ''}"


def _siege(rng: Rng, cards: Cards) -> dict[str, object]:
    """Draw the party of a daily siege, which lasts two Tiers on a board made for the day."""
    names = list(cards.heroes)
    rng.shuffle(names)
    return {"cast": tuple(names[:HEROES]), "tiers": 2, "map": "random"}


_SCORING = Scoring(
    difficulties={
        "1": "1 Tier",
        "2": "2 Tiers",
        "2-hard": "2 Tiers, Hard Mode",
        "3": "3 Tiers",
        "3-hard": "3 Tiers, Hard Mode",
    },
    difficulty=_difficulty,
    score=lambda match: match.state.view(0).church_health,
    worded=lambda health: f"{health} church health",
    board=lambda match: match.setup.board.name,
    cast=lambda match: match.state.view(0).heroes,
    cast_noun="Hero",
)
_CRUSADE_SCORING = replace(
    _SCORING,
    score=lambda match: match.state.view(0).score,
    worded=lambda points: count(points, "point"),
    losses_score=True,
    usual="3",
)

VANGUARD_UI = GameUI(
    game=VANGUARD,
    tagline="Four heroes hold a church against waves of demons.",
    players="1–4, together",
    length="15 min a Tier",
    credit="After Vanguard of War, by Archon Studio.",
    setup=VanguardSetup.opened,
    table=VanguardScreen,
    progress=_progress,
    scoring=replace(_SCORING, in_mode=_CRUSADE_SCORING),
    dailies=(Daily(noun="siege", mode="crusade", offset=100_000_000, options=_siege),),
    label=label,
    tutorial=TUTORIAL,
    catalogue=catalogue,
)
