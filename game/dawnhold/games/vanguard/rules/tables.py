"""Answers that hold for every game with one set of cards on one board, each worked out once.

Nothing here sees a game in progress. An answer is kept under all the arguments that it was worked
out from, so none can go stale. Callers copy an answer before they change it.
"""

from functools import partial
from typing import Any

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import Answers, Memo, reused
from dawnhold.games.vanguard.actions import Move
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.cards.models import NO_MINION, TIERS, Cards, Power
from dawnhold.games.vanguard.rules.costs import out_of_means
from dawnhold.games.vanguard.rules.hero_powers import HeroPower
from dawnhold.games.vanguard.rules.in_force import InForce

_MOST_A_BOARD = 4
_move = reused(Move)


class RuleTables:
    """`almanac.kit(...)` keeps the answers of `_kit`, `almanac.sooner[...]` of `_sooner`."""

    def __init__(self, rules: Cards, board: Board) -> None:
        self._rules, self.board = rules, board
        self._wielded: Memo[tuple[str, int, int], HeroPower] = Memo()
        self.church, self.lanes = board.church, board.lanes
        self.church_hp = rules.numbers.church_hp
        self.exploration = [card.name for card in rules.exploration for _ in range(card.copies)]
        self.finds = frozenset(rules.finds)
        self.heroes = [card.name for card in rules.hero]
        self.hope = [card.name for card in rules.hope]
        self.darkness = [card.name for card in rules.darkness]

        self.in_force = reused(partial(InForce, rules))
        self.without_omens = {tier: self.in_force(tier, ()) for tier in range(1, TIERS + 1)}
        self.kit = reused(self._kit)
        self.usable = reused(self._usable)
        self.moves = reused(self._moves)
        self.route = reused(board.route)
        self.around = reused(self._around)
        self.reaches_church = reused(self._reaches_church)
        self.tradable = Answers(self._tradable)
        self.escort = reused(self._escort)
        self.in_order = reused(self._in_order)
        self.sooner = Answers(self._sooner)

    def __reduce__(self) -> tuple[Any, ...]:
        return almanac_of, (self._rules, self.board)

    def wielded(self, now: InForce, hero: str, card: Power) -> HeroPower:
        reach = now.reach(card)
        key = hero, id(card), reach
        return self._wielded.get(key) or self._wielded.keep(
            key, HeroPower(self._rules, self.board, hero, card, reach)
        )

    def _kit(
        self,
        now: InForce,
        hero: str,
        ranked_stats: bool,
        ranked_skills: bool,
        items: tuple[str, ...],
    ) -> tuple[HeroPower, ...]:
        """The Basic Attack, then the skills, then each consumable held."""
        card = self._rules.heroes[hero]
        skills = (*card.skills, card.ranked_skill) if ranked_skills else card.skills
        held = [self._rules.items[name] for name in dict.fromkeys(items)]
        powers = card.basic_attacks[ranked_stats], *skills, *held
        return tuple(self.wielded(now, hero, power) for power in powers)

    def _usable(
        self,
        now: InForce,
        hero: str,
        ranked_stats: bool,
        ranked_skills: bool,
        items: tuple[str, ...],
        skills_used: tuple[str, ...],
        ap: int,
        essence: int,
    ) -> tuple[HeroPower, ...]:
        """The part of a kit that is within the hero's means."""
        kit = self.kit(now, hero, ranked_stats, ranked_skills, items)
        return tuple(
            each for each in kit if not out_of_means(each.card, hero, skills_used, ap, essence)
        )

    def _moves(self, hero: str, origin: Cell, furthest: int) -> dict[Cell, Move]:
        """Where so many steps lead if nobody is in the way, nearest first."""
        walks = self.board.walks(origin, self._rules.heroes[hero].passive.scuttle)
        return {to: _move(hero, to) for to, steps in walks.items() if steps <= furthest}

    def _around(self, field: Cell, reach: int) -> tuple[bool, frozenset[Cell]]:
        """Whether the church is within Range of a field, and which Ruins are."""
        ranges = self.board.ranges(field)
        ruins = frozenset(ruin for ruin in self.board.ruins if ranges[ruin] <= reach)
        return ranges[self.church] <= reach, ruins

    def _reaches_church(self, lane: int, reach: int) -> tuple[bool, ...]:
        """For each step of a lane, whether the church is within some Range of it."""
        ranges = self.board.ranges(self.church)
        return tuple(ranges[field] <= reach for field in self.lanes[lane])

    def _tradable(self, items: tuple[str, ...]) -> tuple[str, ...]:
        """Class consumables are not."""
        return tuple(card for card in dict.fromkeys(items) if card in self._rules.finds)

    def _escort(self, table: str, faces: tuple[int, ...]) -> tuple[str, ...]:
        """Each die is looked up on its own, and brings one Minion at most."""
        found = (self._rules.tables[table].faces[face - 1] for face in faces)
        return self.in_order(tuple(name for name in found if name != NO_MINION), None)

    def _in_order(self, minions: tuple[str, ...], first: str | None) -> tuple[str, ...]:
        """As Minions take hits: Brutes, then the kind that the attacker prefers, then the rest."""
        cards = self._rules.minions
        usual = list(cards)
        return tuple(
            sorted(minions, key=lambda m: (not cards[m].guards, m != first, usual.index(m)))
        )

    def _sooner(self, minions: tuple[str, ...]) -> frozenset[str]:
        """The kinds of Minion that an attacker could hit sooner than the usual order would."""
        return frozenset(kind for kind in minions[1:] if self.in_order(minions, kind) != minions)


def almanac_of(rules: Cards, board: Board) -> RuleTables:
    """It holds its cards, so no others can take their id while the board keeps it."""
    kept = board.almanacs
    return kept.get(id(rules)) or kept.keep(id(rules), RuleTables(rules, board), _MOST_A_BOARD)
