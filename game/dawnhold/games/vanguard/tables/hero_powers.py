"""A hero's power holds the actions that use it, ready made."""

from collections.abc import Iterable
from dataclasses import dataclass

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import CacheOwner, cached, per_item
from dawnhold.games.vanguard.actions import Target, Use
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.cards.models import Cards, Power

Aims = dict[Cell, Use]


@dataclass(frozen=True, eq=False)
class HeroPower(CacheOwner):
    """This is a hero's power at one Range. Its uses are most of the legal actions."""

    rules: Cards
    board: Board
    hero: str
    card: Power
    reach: int

    @cached()
    def on(self, target: Target) -> Use:
        return Use(self.hero, self.card.name, target)

    @cached(weigh=per_item(800))
    def on_lanes(self, origin: Cell) -> list[tuple[int, dict[int, Use]]]:
        """Return each lane that is in Range, with the uses on it by step."""
        return [
            (number, {step: aims[field] for step, field in enumerate(lane) if field in aims})
            for number, lane in enumerate(self.board.lanes)
            if (aims := self._in_range(origin, lane))
        ]

    @cached(weigh=per_item(50))
    def on_ground(self, origin: Cell) -> Aims:
        """Return the uses on the church and the Ruins that are in Range."""
        return {field: self.on(field) for field in self.board.ground_within(origin, self.reach)}

    @cached(weigh=per_item(300))
    def around_lanes(self, origin: Cell) -> dict[Cell, Aims]:
        """Return, for each lane field, the splashes that would reach it, if there are any."""
        splashes = self.board.splashes.items()
        return {field: aims for field, near in splashes if (aims := self._in_range(origin, near))}

    @cached()
    def with_first(self, target: Target, kinds: frozenset[str]) -> tuple[Use, ...]:
        """Return the attacks on a target that hit one of these kinds of Minion first."""
        if not self.card.attack or self.card.attack.seek:
            return ()
        choice = [kind for kind in self.rules.minions if kind in kinds]
        return tuple(Use(self.hero, self.card.name, target, kind) for kind in choice)

    def _in_range(self, origin: Cell, fields: Iterable[Cell]) -> Aims:
        ranges = self.board.ranges(origin)
        return {field: self.on(field) for field in fields if ranges[field] <= self.reach}
