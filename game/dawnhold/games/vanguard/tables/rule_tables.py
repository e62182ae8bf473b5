"""The rule tables cache results that hold for every game with one set of cards on one board."""

from typing import Any

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import CacheOwner, LazyDict, cached, per_item
from dawnhold.games.vanguard.actions import Move
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.cards.demon_cards import NO_MINION, SpawnCard
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.tables.hero_powers import HeroPower, Kinds
from dawnhold.games.vanguard.tables.in_force import InForce


class RuleTables(CacheOwner):
    """These are the rules' lookups. None sees a game in progress, so none can go stale."""

    __slots__ = ("church", "hero_numbers", "out_of_turn", "tradable")  # see `CacheOwner`

    def __init__(self, rules: Cards, board: Board) -> None:
        self._rules, self.board = rules, board
        self.church = board.church  # quicker to read here
        self.demon_powers, self.crusade = rules.demon_powers, rules.crusade
        self.hero_numbers = {card.name: number for number, card in enumerate(rules.hero)}
        self.auras = [power for power in rules.demon_power if power.modify]
        """These powers change numbers while their demons are on the board."""
        self.tradable = LazyDict(self._tradable)
        """A hero's items give the different ones that can be traded: not class consumables."""
        self.out_of_turn = LazyDict(self._out_of_turn)
        """A wave's Minions give the kinds that an attacker could hit ahead of their usual turn."""

    def __reduce__(self) -> tuple[Any, ...]:
        return tables_of, (self._rules, self.board)

    @cached()
    def hero_power(self, hero: str, card: Power, reach: int) -> HeroPower:
        return HeroPower(self._rules, self.board, hero, card, reach)

    @cached()
    def powers_of(
        self,
        now: InForce,
        hero: str,
        ranked_stats: bool,
        ranked_skills: bool,
        learned: str | None,
        items: tuple[str, ...],
    ) -> tuple[HeroPower, ...]:
        """Return the Basic Attack, then the skills, then each consumable held."""
        card = self._rules.heroes[hero]
        ranked = self._rules.powers[learned] if learned else card.ranked_skill
        skills = (*card.skills, ranked) if ranked_skills else card.skills
        held = [self._rules.items[name] for name in dict.fromkeys(items)]
        powers = card.basic_attacks[ranked_stats], *skills, *held
        return tuple(self.hero_power(hero, power, now.reach(power)) for power in powers)

    @cached()
    def usable(self, used: tuple[str, ...], ap: int, essence: int, *whose: Any) -> list[HeroPower]:
        """Return those of `powers_of(*whose)` that are unused, and that AP and Essence pay for."""
        unused = (power for power in self.powers_of(*whose) if power.card.name not in used)
        return [power for power in unused if power.card.ap <= ap and power.card.essence <= essence]

    @cached(weigh=per_item(50))
    def moves(self, hero: str, origin: Cell, scuttle: bool, furthest: int) -> dict[Cell, Move]:
        """Return where so many steps lead if nobody is in the way, nearest first."""
        return {to: self._move(hero, to) for to in self.walks(origin, scuttle, furthest)}

    @cached(weigh=per_item(50))
    def walks(self, origin: Cell, scuttle: bool, furthest: int) -> dict[Cell, int]:
        """Return the steps to each field that is so near on foot, nearest first."""
        return self.board.walks(origin, scuttle, furthest)

    @cached()
    def _move(self, hero: str, to: Cell) -> Move:
        return Move(hero, to)

    @cached(weigh=lambda found: per_item(100)(found[1]))
    def around(self, field: Cell, reach: int) -> tuple[bool, frozenset[Cell]]:
        """Return whether the church is within Range of a field, and which Ruins are."""
        near, church = frozenset(self.board.ground_within(field, reach)), self.board.church
        return church in near, near - {church}

    @cached()
    def reaches_church(self, lane: int, reach: int) -> tuple[bool, ...]:
        """Return, for each step of a lane, whether the church is within some Range of it."""
        ranges = self.board.ranges(self.board.church)
        return tuple(ranges[field] <= reach for field in self.board.lanes[lane])

    @cached(128)
    def spawn_cards(self, kinds: tuple[str, ...]) -> tuple[SpawnCard, ...]:
        """Return the spawn cards, with these kinds in place of the first that they name."""
        cards = self._rules.spawn
        swaps = dict(zip(dict.fromkeys(card.demon for card in cards), kinds, strict=False))
        return tuple(it.model_copy(update={"demon": swaps.get(it.demon, it.demon)}) for it in cards)

    def _tradable(self, items: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(card for card in dict.fromkeys(items) if card in self._rules.finds)

    @cached()
    def escort(self, table: str, faces: tuple[int, ...]) -> tuple[str, ...]:
        """Return the Minions that some dice bring. Each die brings one at most."""
        found = (self._rules.tables[table].faces[face - 1] for face in faces)
        return self.in_order(tuple(name for name in found if name != NO_MINION), None)

    @cached()
    def in_order(self, minions: tuple[str, ...], first: str | None) -> tuple[str, ...]:
        """Return Minions as they take hits: Brutes, the attacker's preferred kind, the rest."""
        cards = self._rules.minions
        usual = list(cards)
        return tuple(
            sorted(minions, key=lambda m: (not cards[m].guards, m != first, usual.index(m)))
        )

    def _out_of_turn(self, minions: tuple[str, ...]) -> Kinds:
        return frozenset(kind for kind in minions[1:] if self.in_order(minions, kind) != minions)


@cached(4)
def tables_of(rules: Cards, board: Board) -> RuleTables:
    """Return the tables that all games with these cards on an equal board share."""
    return RuleTables(rules, board)
