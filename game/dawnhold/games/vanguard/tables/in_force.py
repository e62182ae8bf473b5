"""This module gives the cards' numbers in one Tier, with the Events in force counted in."""

from dataclasses import dataclass
from typing import Any

from dawnhold.board.grid import FAR
from dawnhold.engine.caching import CacheOwner, cached
from dawnhold.games.vanguard.cards.effect_types import LONG_RANGE, Stat
from dawnhold.games.vanguard.cards.models import (
    Cards,
    DemonStats,
    HeroCard,
    Numbers,
    Power,
    StatCard,
)


@dataclass(frozen=True, slots=True)
class HeroNumbers:
    hp: int
    ap: int
    speed: int
    scuttle: bool


@dataclass(frozen=True, slots=True)
class DemonNumbers:
    """These are a demon's numbers before its Minions and the other waves are counted."""

    hp: int
    armor: int
    speed: int
    range: int
    dice: int
    accuracy: int
    minion_dice: int
    lash: int
    scourge: int
    veiled: bool
    unyielding: bool
    dead_weight: bool


@dataclass(frozen=True, slots=True)
class MinionNumbers:
    armor: int
    speed: int
    dice: int


class InForce(CacheOwner):
    """This holds every hero's, demon's and Minion's numbers under one set of Events."""

    def __init__(self, rules: Cards, tier: int, omens: tuple[str, ...]) -> None:
        self._made_from = rules, tier, omens
        self._changes = [each for name in omens for each in rules.omens[name].modify]
        self.church_hp = rules.numbers.church_hp
        self.heroes = {
            card.name: (self._hero(card, card.unranked), self._hero(card, card.ranked))
            for card in rules.hero
        }
        self.demons = {
            card.name: self._demon(card.name, card.tiers[tier - 1], rules.numbers)
            for card in rules.demon
        }
        self.minions = {
            name: MinionNumbers(
                card.armor + self.bonus("armor", "demons", name), card.speed, card.dice
            )
            for name, card in rules.minions.items()
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return in_force_of, self._made_from

    @cached(256)
    def bonus(self, stat: Stat, *who: str) -> int:
        """Return what the Events add to a stat."""
        return sum(each.by for each in self._changes if each.stat == stat and each.who in who)

    @cached(256)
    def accuracy(self, printed: int, *who: str) -> int:
        return min(max(printed + self.bonus("accuracy", *who), 1), 6)

    def reach(self, power: Power) -> int:
        """Return a power's Range. Events change it only for attacks."""
        if power.anywhere:
            return FAR
        if not power.attack:
            return power.range
        long = self.bonus("long range", "heroes") if power.range >= LONG_RANGE else 0
        return max(1, power.range + long + self.bonus("range", "heroes"))

    def _hero(self, card: HeroCard, side: StatCard) -> HeroNumbers:
        return HeroNumbers(
            hp=side.hp,
            ap=side.ap + self.bonus("ap", "heroes"),
            speed=max(0, side.speed + self.bonus("speed", "heroes")),
            scuttle=card.passive.scuttle,
        )

    def _demon(self, name: str, card: DemonStats, numbers: Numbers) -> DemonNumbers:
        return DemonNumbers(
            hp=card.hp,
            armor=card.armor + self.bonus("armor", "demons", name),
            speed=card.speed + self.bonus("speed", "demons", name),
            range=max(1, card.range + self.bonus("range", "demons", name)),
            dice=card.dice + self.bonus("dice", "demons", name),
            accuracy=self.accuracy(card.accuracy, "demons", name),
            minion_dice=numbers.minion_dice + self.bonus("minion dice", "demons", name),
            lash=card.passives.lash,
            scourge=card.passives.scourge,
            veiled=card.passives.veiled,
            unyielding=card.passives.unyielding,
            dead_weight=card.passives.dead_weight,
        )


@cached(1024)
def in_force_of(rules: Cards, tier: int, omens: tuple[str, ...]) -> InForce:
    """Return the numbers that all games with these cards share in a Tier, under some Events."""
    return InForce(rules, tier, omens)
