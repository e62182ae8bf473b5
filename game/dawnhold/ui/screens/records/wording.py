"""A record in words, for a list of games and for the line that players share."""

from dawnhold.engine.game import Game
from dawnhold.engine.match import Match
from dawnhold.engine.text import clipped, listed, uncapitalised
from dawnhold.storage.records import Record, record_of
from dawnhold.storage.statistics import why_excluded
from dawnhold.ui.screens.game_lists import marks
from dawnhold.ui.screens.game_ui import GameUI


def category(record: Record, game_ui: GameUI) -> str:
    """Return what was played, such as "Standard" or "Hunt, level 3"."""
    name, ladder = clipped(record.category(game_ui.scoring), 40), game_ui.game.ladder
    return f"{ladder.title}, {uncapitalised(name)}" if record.mode and ladder else name


def choices(record: Record) -> list[str]:
    """Return the board and the heroes, hunter or decks that were played, where they are known."""
    cast = listed(clipped(name, 40) for name in record.cast)
    board = clipped(record.board, 40) + ", a new board" * record.generated_board
    return [each for each in (board, cast) if each]


def verdict(record: Record, game: Game) -> str:
    if record.abandoned:
        return "Abandoned"
    if game.opposed and not record.winners:
        return "Drawn"
    if is_neutral(record, game):
        return f"{clipped(record.players[record.winners[0]].name, 24)} won"
    return "Won" if record.won or (record.winners and not game.opposed) else "Lost"


def is_neutral(record: Record, game: Game) -> bool:
    """Return whether this was a duel in which neither side is the player's own."""
    return game.opposed and len(record.people) != 1


def line_to_copy(game_ui: GameUI, match: Match, ending: str = "") -> str:
    """Return a finished game as one line. It owns up to any help, since scores are compared."""
    record, game = record_of(match, game_ui.scoring), game_ui.game
    deal, neutral = game_ui.seed_of(match), is_neutral(record, game)
    played = [*[category(record, game_ui)] * (not neutral), *choices(record)]
    outcome = verdict(record, game)
    results = [record.worded_score(game_ui.scoring), ending or outcome]
    if not (ending or neutral):
        results[1] = outcome.lower()
    notes = ", ".join(filter(None, (why_excluded(record), *marks(match.notes))))
    return (
        f"{game.title}, {uncapitalised(deal)} ({'; '.join(played)}): "
        f"{', '.join(filter(None, results))}{f' ({notes})' if notes else ''}"
    )
