"""A hero's power holds the actions that use it, ready made."""

from collections.abc import Sequence

from dawnhold.board.grid import FAR, Cell
from dawnhold.engine.caching import LazyDict, cached, per_item
from dawnhold.games.vanguard.actions import Target, Use
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.cards.effect_types import Expose, Hold, MayBeIdle, Shift
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.games.vanguard.cards.models import Cards

Kinds = frozenset[str]
"""These are the kinds of Minion that could be hit ahead of their usual turn."""


class Aimed:
    """This is a hero's power, aimed at one target."""

    __slots__ = ("_choice", "use", "ways")

    def __init__(self, use: Use, choice: tuple[str, ...]) -> None:
        self.use, self._choice = use, choice
        self.ways = LazyDict(self._ways, 16)
        """Some `Kinds` give the plain use, and then one for each that the power can hit first."""

    def _ways(self, kinds: Kinds) -> tuple[Use, ...]:
        use, firsts = self.use, filter(kinds.__contains__, self._choice)
        return use, *[Use(use.hero, use.power, use.target, kind) for kind in firsts]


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
        self.unaimed = self.at(None).use
        self.everywhere = self.on_lanes(board.church) if reach >= FAR and self.aim == "wave" else []
        """If it can be aimed at a wave anywhere, this is `on_lanes` from any field."""

    @cached()
    def at(self, target: Target) -> Aimed:
        return Aimed(Use(self.hero, self.card.name, target), self._choice)

    @cached(weigh=per_item(800))
    def on_lanes(self, origin: Cell) -> list[tuple[int, dict[int, Aimed]]]:
        """Return each lane that is in Range, with the aims at it by step."""
        if self.reach >= FAR and origin != self._board.church:
            return self.on_lanes(self._board.church)
        return [
            (number, steps)
            for number, lane in enumerate(self._board.lanes)
            if (steps := self._in_range(origin, lane))
        ]

    @cached(weigh=per_item(50))
    def on_ground(self, origin: Cell) -> dict[Cell, Use]:
        """Return the uses on the church and the Ruins that are in Range."""
        near = self._board.ground_within(origin, self.reach)
        return {field: self.at(field).use for field in near}

    @cached(weigh=per_item(2000))
    def around_lanes(self, origin: Cell) -> list[tuple[int, dict[int, list[Aimed]]]]:
        """Return each lane that a splash could reach, with the splashes that reach each step."""
        board, found = self._board, []
        for number, lane in enumerate(board.lanes):
            steps = {
                step: [*near.values()]
                for step in board.within(origin, lane, self.reach + 1)
                if (near := self._in_range(origin, board.splashes[lane[step]]))
            }
            if steps:
                found.append((number, steps))
        return found

    def _in_range(self, origin: Cell, fields: Sequence[Cell]) -> dict[int, Aimed]:
        """Return the aims at those of some fields that are in Range, by their index."""
        return {n: self.at(fields[n]) for n in self._board.within(origin, fields, self.reach)}
