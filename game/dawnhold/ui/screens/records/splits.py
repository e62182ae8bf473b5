"""One mode's records, split by difficulty or level, by board, or by hero."""

from collections.abc import Callable, Iterable, Sequence

from dawnhold.board.reading import NEW_BOARD_TITLE
from dawnhold.engine.text import clipped, count
from dawnhold.storage.records import Record
from dawnhold.storage.statistics import Statistics, Tally
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.records import sections
from dawnhold.ui.toolkit.widgets import Widget

_ROWS: dict[str, Callable[[Record], Iterable[str]]] = {
    "board": lambda record: filter(
        None, [NEW_BOARD_TITLE if record.generated_board else record.board]
    ),
    "cast": lambda record: record.cast,
}


class Splits:
    """The tables of one game in one mode, from its records in order of age."""

    def __init__(self, game_ui: GameUI, mode: str, records: Sequence[Record]) -> None:
        self.game_ui, self.mode, self.records = game_ui, mode, records
        self.scoring = game_ui.scoring.of(mode)
        self.figures = Statistics(records, game_ui.scoring, game_ui.game.opposed)
        nouns = {
            "": "Level" if mode else "Difficulty",
            "board": "Board" if self.scoring.board else "",
            "cast": self.scoring.cast_noun,
        }
        self.nouns = {split: noun for split, noun in nouns.items() if noun}
        """The heading of each way to split the records."""

    def table(self, split: str) -> Widget:
        noun, scoring = self.nouns[split], self.game_ui.scoring
        if not split:
            return sections.table(noun, self._by_category(), scoring)
        rows = _ROWS[split]
        figures = Statistics(self.records, scoring, self.game_ui.game.opposed, rows)
        tallies = {_with_level(*each): each[1] for each in sorted(figures.tallies.items())}
        note = f"Every {self.nouns[''].lower()} is counted together."
        if older := sum(figures.counts(each) and not rows(each) for each in self.records):
            note += f" This leaves out {count(older, 'older game')} with no {noun.lower()} noted."
        return sections.table(noun, tallies, scoring, note)

    def _by_category(self) -> dict[str, Tally]:
        """Return every difficulty, played or not, or in a mode the levels that were played."""
        tallies = self.figures.tallies
        if not self.mode:
            return {name: Tally() for name in self.scoring.difficulties.values()} | tallies
        levels = {each.category(self.game_ui.scoring): each.level for each in self.records}
        return {name: tallies[name] for name in sorted(tallies, key=lambda it: (levels[it], it))}


def _with_level(name: str, tally: Tally) -> str:
    return name if tally.highest is None else f"{clipped(name, 24)} (won level {tally.highest})"
