"""Reading a Tiled map, and the quest file beside it, as a board of the Lair."""

from contextlib import suppress
from pathlib import Path

from dawnhold.board.grid import Cell
from dawnhold.board.reading import Overlay, Reading
from dawnhold.board.sheet import Problem, Sheet
from dawnhold.cardfiles.loader import load_file
from dawnhold.engine.errors import RulesError
from dawnhold.engine.text import plain
from dawnhold.file_cache import depends_on
from dawnhold.games.lair.board.geometry import Board
from dawnhold.games.lair.board.map_checks import play_problems
from dawnhold.games.lair.board.map_classes import CLASSES, PIECES
from dawnhold.games.lair.board.map_marks import read_marks
from dawnhold.games.lair.board.quest import Quest
from dawnhold.games.lair.board.quest_checks import quest_problems
from dawnhold.games.lair.board.scenery import QuestFile, Scenery
from dawnhold.games.lair.board.terrain import terrain_of
from dawnhold.games.lair.cards.models import Cards

__all__ = ["CLASSES", "OVERLAYS", "PIECES", "read_map", "read_scenery", "same_geometry"]


def read_map(sheet: Sheet, cards: Cards) -> Reading[Board]:
    board_for, problems = read_marks(sheet)
    file, board = _quest_file(sheet.path or Path(f"{sheet.name}.tmx")), None
    try:
        board = board_for(_respelled(load_file(QuestFile, file, lambda _: ()), cards))
    except RulesError as error:
        advice = ". A quest is a map, and a TOML file of the same name beside it."
        cause = error.cause if file.exists() else error.cause + advice
        problems.append(Problem(f"{file.name}: {cause}"))
    if board and board.areas:
        problems += quest_problems(board, cards, file.name)
    if board and all(problem.warning for problem in problems):
        problems += play_problems(board, cards)
    return Reading.of(board, problems, file)


def same_geometry(sheet: Sheet, board: Board) -> bool:
    """Return whether a sheet draws this board, whatever its quest file now says."""
    board_for, _ = read_marks(sheet)
    return board_for(board.quest) == board


def read_scenery(map_file: Path) -> Scenery:
    """Return the scenery of a map's quest, or the default if its file can no longer be read."""
    try:
        return load_file(QuestFile, _quest_file(map_file), lambda _: ())
    except RulesError:
        return Scenery()


def _respelled(quest: QuestFile, cards: Cards) -> Quest:
    """Return the quest without its scenery, and with each enemy's name spelled as on its card."""
    names = {plain(name): name for name in cards.enemies}
    data = quest.model_dump(exclude_unset=True, exclude=set(Scenery.model_fields))
    effects = (it for trigger in data.get("trigger", ()) for it in trigger.get("effects", ()))
    named = [(row, "name") for row in (*data.get("enemies", ()), *data.get("in_play", ()))]
    for row, key in (*named, *((effect, "enemy") for effect in effects if effect.get("enemy"))):
        row[key] = names.get(plain(row[key]), row[key])
    return Quest.model_validate(data)


def _quest_file(map_file: Path) -> Path:
    """Return the quest file beside a map, in any letter case: it may come from Windows."""
    wanted = map_file.with_suffix(".toml")
    with suppress(OSError):
        if not wanted.exists():
            depends_on(wanted.parent)
            beside = sorted(wanted.parent.iterdir())
            return next((p for p in beside if p.name.casefold() == wanted.name.casefold()), wanted)
    return wanted


def _steps(board: Board, _: Cell | None) -> dict[Cell, int]:
    terrain = terrain_of(board, tuple(range(len(board.doors))))
    walks = [terrain.steps(start) for start in board.starts]
    return {cell: min(w[cell] for w in walks if cell in w) for walk in walks for cell in walk}


def _sight(board: Board, cell: Cell | None) -> dict[Cell, int]:
    return terrain_of(board).in_sight(cell if cell and cell in board else board.starts[0])


OVERLAYS = (
    Overlay("Steps", "Steps from the nearest start, through every door", _steps, aside=True),
    Overlay(
        "Sight", "Range to all that is in sight of the area under the pointer", _sight, aside=True
    ),
)
