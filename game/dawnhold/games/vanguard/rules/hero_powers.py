"""A power in one hero's hands, with the actions that use it ready made."""

from collections.abc import Iterable

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import Answers, reused
from dawnhold.games.vanguard.actions import Target, Use
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.cards.models import Cards, Power

Aims = dict[Cell, Use]


class HeroPower:
    """It repeats what the rules ask most of the card, whose own fields are slow to read."""

    def __init__(self, rules: Cards, board: Board, hero: str, card: Power, reach: int) -> None:
        self._rules, self._board, self._hero = rules, board, hero
        self.card, self.reach = card, reach
        self.name, self.aim, self.effects = card.name, card.aim, card.effects
        self.attacks = card.attack is not None
        self.meets_minions = card.attack is not None and not card.attack.seek

        self.on: Answers[Target, Use] = Answers(lambda target: Use(hero, card.name, target))
        self.on_lanes = Answers(self._on_lanes)
        """By where the hero stands: each lane that is in Range, with its aims by step."""
        self.on_ground = Answers(self._on_ground)
        """By where the hero stands: the church and the Ruins, as far as they are in Range."""
        self.around_lanes = Answers(self._around_lanes)
        """By where the hero stands, then lane and step: the splashes that would reach it."""
        self.firsts = reused(self._firsts)

    def _on_lanes(self, origin: Cell) -> list[tuple[int, list[Use | None]]]:
        return [
            (number, [aims.get(field) for field in lane])
            for number, lane in enumerate(self._board.lanes)
            if (aims := self._in_range(origin, lane))
        ]

    def _on_ground(self, origin: Cell) -> Aims:
        return self._in_range(origin, [self._board.church, *self._board.ruins])

    def _around_lanes(self, origin: Cell) -> list[list[Aims | None]]:
        splashes = self._board.splashes
        return [
            [self._in_range(origin, splashes[field]) or None for field in lane]
            for lane in self._board.lanes
        ]

    def _firsts(self, target: Target, kinds: frozenset[str]) -> tuple[Use, ...]:
        """The attacks on a target that hit one of these kinds of Minion first."""
        choice = [kind for kind in self._rules.minions if kind in kinds and self.meets_minions]
        return tuple(Use(self._hero, self.name, target, kind) for kind in choice)

    def _in_range(self, origin: Cell, fields: Iterable[Cell]) -> Aims:
        ranges = self._board.ranges(origin)
        return {field: self.on[field] for field in fields if ranges[field] <= self.reach}
