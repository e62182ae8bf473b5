"""This module gives the cards' numbers in one Tier, with every modifier in force counted in."""

from dataclasses import dataclass
from typing import Any

from dawnhold.board.grid import FAR
from dawnhold.engine.caching import CacheOwner, cached
from dawnhold.games.vanguard.cards.demon_cards import DemonCard, Traits
from dawnhold.games.vanguard.cards.effect_types import LONG_RANGE, Effect
from dawnhold.games.vanguard.cards.hero_cards import HeroCard, Power, StatCard
from dawnhold.games.vanguard.cards.influences import Influence, Stat, Trigger
from dawnhold.games.vanguard.cards.models import Cards, Numbers


@dataclass(frozen=True, slots=True)
class HeroNumbers:
    hp: int
    ap: int
    speed: int
    scuttle: bool
    braced: int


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
    overlord: bool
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
    """This holds every figure's numbers, and the triggers, under one set of cards in force."""

    __slots__ = ("demons", "heroes", "minions", "scuttlers")  # see `CacheOwner`

    def __init__(
        self,
        rules: Cards,
        tier: int,
        omens: tuple[str, ...],
        level: int,
        others: tuple[str, ...],
        walls: int,
        toll: int,
    ) -> None:
        self._rules, self.made_from = rules, (tier, omens, level, others, walls, toll)
        named = [rules.influences[name] for name in others]
        hardships = [*rules.level[:level], *(card for card in rules.siege if card.tier == tier)]
        self._toll = toll
        lasting: list[tuple[Influence, str | None]] = [
            *((card, None) for card in hardships),
            *((hero.passive, hero.name) for hero in rules.hero),
            *((card, None) for card in named if card.name in rules.relics),
        ]
        modifiers = [(name, each) for name in omens for each in rules.omens[name].modify]
        for card in (*hardships, *(hero.passive for hero in rules.hero), *named):
            modifiers += [(card.name, each) for each in card.modify]
        self._changes = [each for _, each in modifiers if not each.only]
        self.edges = [(name, each.only, each.by) for name, each in modifiers if each.only]
        """Each of these cards adds dice to heroes' attacks, on some condition."""
        self.sixes = next((name for name, each in modifiers if each.stat == "sixes"), None)
        """This card has each 6 bring another die."""
        self.bracing = [name for name, each in modifiers if each.stat == "braced"]
        """These cards change the dice of every hero who has not moved."""
        self.triggers: dict[str, list[tuple[str, str | None, Trigger]]] = {}
        """Each trigger comes with its card's name, and its hero's if it is part of a passive."""
        for card, owner in lasting:
            for trigger in card.triggers:
                self.triggers.setdefault(trigger.when, []).append((card.name, owner, trigger))
        self.stirring = bool(self.triggers or rules.demon_power)
        """Something may happen by itself. If not, the rules need not look."""
        self.hero_dice = self.bonus("dice", "heroes")
        self.hero_pierce = self.bonus("pierce", "heroes")
        self.church_hp = max(1, rules.numbers.church_hp + walls + self.bonus("hp", "church"))
        dearer = self.bonus("upgrades", "heroes")
        stat = max(0, rules.numbers.upgrade_essence + dearer), rules.numbers.upgrade_ascension
        skill = (max(0, rules.crusade.skill_essence + dearer), 0) if rules.crusade else stat
        self.upgrade_costs = {"stat": stat, "skill": skill}
        self.heroes = {
            card.name: {False: self._hero(card, card.unranked), True: self._hero(card, card.ranked)}
            for card in rules.hero
        }
        self.scuttlers = {name for name, sides in self.heroes.items() if sides[False].scuttle}
        self.demons = {card.name: self._demon(card, tier, rules.numbers) for card in rules.demon}
        self.minions = {
            name: MinionNumbers(
                card.armor + self.bonus("armor", "demons", name), card.speed, card.dice
            )
            for name, card in rules.minions.items()
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return in_force_of, (self._rules, *self.made_from)

    @cached(256)
    def bonus(self, stat: Stat, *who: str) -> int:
        """Return what the modifiers in force add to a stat."""
        return sum(each.by for each in self._changes if each.stat == stat and each.who in who)

    @cached(256)
    def accuracy(self, printed: int, *who: str) -> int:
        return min(max(printed + self.bonus("accuracy", *who), 1), 6)

    def answers(self, moment: str, hero: str | None = None) -> list[Effect]:
        """Return the effects that a moment sets off, with those of one hero's passive."""
        found = (it for _, owner, it in self.triggers.get(moment, ()) if owner in (None, hero))
        return [effect for trigger in found for effect in trigger.effects]

    def traits(self, demon: str) -> Traits:
        """Return a demon's passives, with the Scourge that it has under these cards."""
        printed = self._rules.demons[demon].tiers[self.made_from[0] - 1].passives
        return printed.model_copy(update={"scourge": self.demons[demon].scourge})

    def reach(self, power: Power) -> int:
        """Return a power's Range. Modifiers change it only for attacks."""
        if power.anywhere:
            return FAR
        if not power.attack:
            return power.range
        long = self.bonus("long range", "heroes") if power.range >= LONG_RANGE else 0
        return max(1, power.range + long + self.bonus("range", "heroes"))

    def _hero(self, card: HeroCard, side: StatCard) -> HeroNumbers:
        return HeroNumbers(
            hp=max(1, side.hp + self.bonus("hp", "heroes")),
            ap=side.ap + self.bonus("ap", "heroes"),
            speed=max(0, side.speed + self.bonus("speed", "heroes")),
            scuttle=card.passive.scuttle or self.bonus("scuttle", "heroes") > 0,
            braced=card.passive.braced + self.bonus("braced", "heroes"),
        )

    def _demon(self, demon: DemonCard, tier: int, numbers: Numbers) -> DemonNumbers:
        card = demon.tiers[tier - 1]
        who = "demons", "overlords" if demon.overlord else "abominations", demon.name
        return DemonNumbers(
            hp=max(1, card.hp + self.bonus("hp", *who) + self._toll * demon.overlord),
            armor=card.armor + self.bonus("armor", *who),
            speed=card.speed + self.bonus("speed", *who),
            range=max(1, card.range + self.bonus("range", *who)),
            dice=card.dice + self.bonus("dice", *who),
            accuracy=self.accuracy(card.accuracy, *who),
            minion_dice=max(0, numbers.minion_dice + self.bonus("minion dice", *who)),
            overlord=demon.overlord,
            lash=card.passives.lash,
            scourge=max(0, card.passives.scourge + self.bonus("scourge", *who)),
            veiled=card.passives.veiled,
            unyielding=card.passives.unyielding,
            dead_weight=card.passives.dead_weight,
        )


@cached(1024)
def in_force_of(
    rules: Cards,
    tier: int,
    omens: tuple[str, ...],
    level: int,
    others: tuple[str, ...],
    walls: int,
    toll: int,
) -> InForce:
    """Return the numbers that all games share in a Tier, under the same cards in force.

    `others` names the relics, and the demons' powers that change numbers. `walls` and `toll`
    are the extra HP of the church and of the Overlord.
    """
    return InForce(rules, tier, omens, level, others, walls, toll)
