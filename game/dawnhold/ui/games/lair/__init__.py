"""The table of Vastaryous' Lair."""

from dawnhold.engine.match import Match
from dawnhold.engine.text import count
from dawnhold.games.lair import LAIR
from dawnhold.games.lair.cards.wording import ROMAN
from dawnhold.games.lair.party import LAST_QUEST, QUESTS
from dawnhold.games.lair.view.view import View
from dawnhold.storage.records import Scoring
from dawnhold.ui.games.lair.action_labels import label
from dawnhold.ui.games.lair.catalogue import catalogue
from dawnhold.ui.games.lair.screen import LairScreen
from dawnhold.ui.games.lair.setup import LairSetup
from dawnhold.ui.games.lair.tutorial import TUTORIAL
from dawnhold.ui.screens.game_ui import GameUI

_DIFFICULTIES = {
    **{f"quest-{number}": f"Quest {ROMAN[number]}" for number in QUESTS},
    "whelp": "Quest XI, the Whelp",
}


def _progress(view: View) -> str:
    return f"round {view.round} of {view.quest.rounds}" if view.round else "setting out"


def _difficulty(match: Match) -> str:
    view = match.state.view(0)
    if (number := view.quest.number) not in QUESTS:
        return str(view.quest.name)
    return "whelp" if view.options.whelp and number == LAST_QUEST else f"quest-{number}"


LAIR_UI = GameUI(
    game=LAIR,
    tagline="Four quests into a volcano, to slay its dragon.",
    players="1–5, together",
    length="60 min",
    credit="After Sword & Sorcery: Vastaryous' Lair, by Ares Games. That is an expansion, "
    "so the base game, maps and story are ours.",
    setup=LairSetup.opened,
    table=LairScreen,
    progress=_progress,
    scoring=Scoring(
        difficulties=_DIFFICULTIES,
        difficulty=_difficulty,
        score=lambda match: match.state.view(0).round,
        worded=lambda rounds: count(rounds, "round"),
        lower_is_better=True,
        cast=lambda match: match.state.view(0).heroes,
        cast_noun="Hero",
    ),
    label=label,
    tutorial=TUTORIAL,
    catalogue=catalogue,
)
