"""The lookups that the rules make at every turn, gathered where they are quickest to read."""

from typing import Any

from dawnhold.engine.caching import CacheOwner, LazyDict, cached
from dawnhold.games.lair.board.geometry import Board
from dawnhold.games.lair.board.sight import sights_of
from dawnhold.games.lair.board.terrain import terrains_of
from dawnhold.games.lair.cards.models import Cards, Difficulty
from dawnhold.games.lair.tables.sheets import sheets_of
from dawnhold.games.lair.tables.terms import Terms


class RuleTables(CacheOwner):
    """What follows from a game's set-up. Nothing here sees the game, so nothing can go stale."""

    def __init__(self, board: Board, rules: Cards, difficulty: Difficulty, heroes: int) -> None:
        self._made_from = board, rules, difficulty, heroes
        self.terrains, self.sheets = terrains_of(board), sheets_of(rules)
        self.terms = terms = Terms(rules, board.quest, difficulty, heroes)
        self.added_hits, self.health_percent = terms.added_hits, terms.health_percent
        self.shadow_spots = LazyDict(sights_of(board).shadow_spots)
        """The only areas in which a hero could ever see a shadow, from each area."""
        self.token_areas = frozenset(at for _, at in board.tokens)
        """The only areas in which a token ever lies, since one turns up at its Location."""
        self.items, self.goals = rules.items, board.quest.goal  # quicker to read here
        watchers = (it for it in board.quest.trigger if it.on in ("slain", "found"))
        self.watchers = [(it.key, it.on, it.of) for it in watchers]
        """The triggers that wait for a group's death or a keepsake: each key, `on` and `of`."""

    def __reduce__(self) -> tuple[Any, ...]:
        return tables_of, self._made_from


@cached(16)
def tables_of(board: Board, rules: Cards, difficulty: Difficulty, heroes: int) -> RuleTables:
    """Return the tables that all games with this set-up share."""
    return RuleTables(board, rules, difficulty, heroes)
