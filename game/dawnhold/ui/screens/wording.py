"""A game in words, for the lists of games and for the line that players share."""

from collections.abc import Sequence

from dawnhold.api import set_up_again
from dawnhold.engine.errors import DawnholdError
from dawnhold.engine.game import Game, Player, Setup
from dawnhold.engine.ladder import level_of
from dawnhold.engine.match import Match
from dawnhold.engine.save import store_setup
from dawnhold.engine.text import clipped, count, listed, uncapitalised
from dawnhold.storage.records import Record, Scoring, record_of
from dawnhold.ui.screens.game_lists import marks
from dawnhold.ui.screens.game_ui import GameUI


def category(record: Record, game_ui: GameUI) -> str:
    """Return what was played, such as "Standard" or "Hunt, level 3"."""
    return _in_mode(record.category(game_ui.scoring), record.mode, game_ui.game)


def category_of(setup: Setup, players: Sequence[Player], game_ui: GameUI) -> str:
    """Return the `category` of a game that has no record yet."""
    if is_neutral(players, setup.game):
        return "Computer only" if players[0].computer else "Hot-seat"
    scoring, mode = game_ui.scoring, setup.options.mode
    code = scoring.of(mode).difficulty(setup, players)
    return _in_mode(scoring.category(mode, level_of(setup.options), code), mode, setup.game)


def choices(record: Record) -> list[str]:
    """Return the board and the heroes, hunter or decks that were played, where they are known."""
    cast = listed(clipped(name, 40) for name in record.cast)
    board = clipped(record.board, 40) + ", a new board" * record.generated_board
    return [each for each in (board, cast) if each]


def changes(setup: Setup) -> list[str]:
    """Return the ways in which the player changed the shipped game."""
    return ["house rules"] * setup.house_rules + ["custom map"] * setup.custom_map


def verdict(players: Sequence[Player], winners: Sequence[int], game: Game) -> str:
    """Return how a game ended for the people who played it, or else who won it."""
    if not game.opposed:
        return "Won" if winners else "Lost"
    if not winners:
        return "Drawn"
    winner = players[winners[0]]
    if is_neutral(players, game):
        return f"{clipped(winner.name, 24)} won"
    return "Lost" if winner.computer else "Won"


def is_neutral(players: Sequence[Player], game: Game) -> bool:
    """Return whether this is a duel in which neither side is the player's own."""
    return game.opposed and sum(not player.computer for player in players) != 1


def how_to_open(level: int, scoring: Scoring) -> str:
    """Return the sentence that says which win opens a level, given the mode's scoring."""
    names, usual = scoring.difficulties, scoring.usual
    limit = f" ({names[usual]} or harder)" if usual and usual != next(iter(names)) else ""
    return f"Win level {level - 1}{limit} to open level {level}."


def line_to_copy(game_ui: GameUI, match: Match, ending: str = "") -> str:
    """Return a finished game as one line.

    Scores are compared, so it names every choice that shaped the game and owns up to any help.
    """
    record, game = record_of(match, game_ui.scoring), game_ui.game
    deal, neutral = game_ui.seed_of(match), is_neutral(record.players, game)
    played = [*[category(record, game_ui)] * (not neutral), *choices(record), *game_ui.terms(match)]
    outcome = verdict(record.players, record.winners, game)
    results = [record.worded_score(game_ui.scoring), ending or outcome]
    if not (ending or neutral):
        results[1] = outcome.lower()
    outdated = not match.notes.get("tutorial") and _is_outdated(match.setup)
    notes = ["an earlier release's game"] * outdated + changes(match.setup)
    if not record.people:
        notes.append("computer only")
    elif not game.opposed and (partners := len(record.players) - len(record.people)):
        notes.append(count(partners, "computer partner"))
    small_print = ", ".join(notes + marks(match.notes))
    return (
        f"{game.title}, {uncapitalised(deal)} ({'; '.join(played)}): "
        f"{', '.join(filter(None, results))}{f' ({small_print})' if small_print else ''}"
    )


def _in_mode(name: str, mode: str, game: Game) -> str:
    name = clipped(name, 40)
    return f"{game.ladder.title}, {uncapitalised(name)}" if mode and game.ladder else name


def _is_outdated(setup: Setup) -> bool:
    """Return whether the shipped cards or board of a game have changed since it was dealt."""
    try:
        today = set_up_again(setup)
    except DawnholdError:
        return True
    same_board = store_setup(today)["board"] == store_setup(setup)["board"]
    return not (same_board and today.rules.plays_like(setup.rules))
