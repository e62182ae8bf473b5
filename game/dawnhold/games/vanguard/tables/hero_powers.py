"""A hero's power holds the actions that use it, ready made."""

from functools import partial

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import LazyDict, cached, per_item
from dawnhold.games.vanguard.actions import Target, Use
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.cards.effect_types import Expose, Hold, MayBeIdle, Shift
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.games.vanguard.cards.models import Cards

Kinds = frozenset[str]
"""These are the kinds of Minion that could be hit ahead of their usual turn."""


class HeroPower:
    """This is a hero's power at one Range. Its uses are most of the legal actions."""

    def __init__(self, rules: Cards, board: Board, hero: str, card: Power, reach: int) -> None:
        self._board, self.hero, self.card, self.reach = board, hero, card, reach
        self.aim, self.attack = card.aim, card.attack  # a card's own fields are slower to read
        self.builds = card.aim == "nothing" and any(it.do == "turret" for it in card.effects)
        self.turns = card.attack is not None and card.attack.area == "turned"
        self.may_be_idle = [it for it in card.effects if isinstance(it, MayBeIdle)]
        self.always_matters = len(self.may_be_idle) < len(card.effects)
        only = card.effects[0] if len(card.effects) == 1 else None
        self.hindrance = only if isinstance(only, Shift | Hold | Expose) else None
        """This is its effect, if all that it does is to shift, hold or expose the chosen wave."""
        self._choice = tuple(rules.minions) if card.attack and not card.attack.seek else ()
        self.at = LazyDict[Target, Use](partial(Use, hero, card.name))
        """A target gives the plain use on it."""
        self.firsts = LazyDict(self._firsts)
        """A target and some `Kinds` give a use for each of those that the power can hit first."""
        self.unaimed = self.at[None]
        lanes = board.lanes if card.aim in ("wave", "path") else ()
        self.on_lanes = [[self.at[field] for field in lane] for lane in lanes]
        """If it is aimed at lane fields, these are its plain uses by lane and step."""

    def _firsts(self, aim: tuple[Target, Kinds]) -> tuple[Use, ...]:
        target, kinds = aim
        firsts = filter(kinds.__contains__, self._choice)
        return tuple(Use(self.hero, self.card.name, target, kind) for kind in firsts)

    @cached(weigh=per_item(50))
    def on_ground(self, origin: Cell) -> dict[Cell, Use]:
        """Return the uses on the church and the Ruins that are in Range."""
        return {field: self.at[field] for field in self._board.ground_within(origin, self.reach)}

    @cached(weigh=per_item(8))
    def on_paths(self, origin: Cell) -> list[Use]:
        """Return the uses on the lane fields that are in Range, other than Spawn Points."""
        return [
            uses[step]
            for uses, ranges in zip(self.on_lanes, self._board.lane_ranges(origin), strict=True)
            for step in range(1, len(uses))
            if ranges[step] <= self.reach
        ]
