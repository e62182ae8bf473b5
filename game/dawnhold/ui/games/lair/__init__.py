"""The table of Vastaryous' Lair."""

from collections.abc import Iterator, Sequence
from typing import get_args

from dawnhold.engine.game import Player, Setup
from dawnhold.engine.match import Match
from dawnhold.engine.text import count
from dawnhold.games.lair import LAIR
from dawnhold.games.lair.cards.models import Difficulty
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

_QUESTS = {
    **{f"quest-{number}": f"Quest {ROMAN[number]}" for number in QUESTS},
    "whelp": "Quest XI, the Whelp",
}


def _code(quest: str, difficulty: Difficulty) -> str:
    """Return a record's code. On Normal it is the quest's own, as in format 1."""
    return quest if difficulty == "normal" else f"{quest}-{difficulty}"


_DIFFICULTIES = {
    _code(quest, difficulty): f"{name}, {difficulty.title()}"
    for quest, name in _QUESTS.items()
    for difficulty in get_args(Difficulty)
}


def _progress(view: View) -> str:
    return f"round {view.round} of {view.last_round}" if view.round else "setting out"


def _difficulty(setup: Setup, players: Sequence[Player]) -> str:
    difficulty = setup.options.difficulty
    if (number := setup.board.quest.number) not in QUESTS:
        return f"{setup.board.quest.name}{f', {difficulty.title()}' * (difficulty != 'normal')}"
    quest = "whelp" if setup.options.whelp and number == LAST_QUEST else f"quest-{number}"
    return _code(quest, difficulty)


def _terms(match: Match) -> Iterator[str]:
    options = match.setup.options
    if options.party:
        yield "a campaign's party"
    elif options.outfit:
        yield "outfitted"
    if options.whelp and (quest := match.setup.board.quest).dragon_keys:
        yield from ["the Whelp"] * (quest.number != LAST_QUEST)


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
    terms=_terms,
    label=label,
    tutorial=TUTORIAL,
    catalogue=catalogue,
)
