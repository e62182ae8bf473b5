"""A figure's numbers as they are now, with all that changes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from typing import Any, Literal, NamedTuple, get_args

from dawnhold.engine.caching import CacheOwner, LazyDict, cached
from dawnhold.games.lair.board.quest import Quest
from dawnhold.games.lair.cards.dice import Blow
from dawnhold.games.lair.cards.effect_types import Bonus, Boon, Colour, Leap, Symbol
from dawnhold.games.lair.cards.enemy_cards import MasterCard, SpellFace
from dawnhold.games.lair.cards.hero_cards import FIRST_RANK, HeroCard, Item, Talent
from dawnhold.games.lair.cards.models import Cards, Difficulty, Strength
from dawnhold.games.lair.state import Enemy, Figure, Hero, Lair

RANKS: tuple[Colour, ...] = get_args(Colour)
"""The enemies' ranks, the lowest first."""
_SIZES = {2: "two", 3: "three", 4: "four", 5: "five"}
UNARMED = Blow(blue=1)
_NO_BONUS = Bonus.model_construct()
Cost = Literal["combat", "action", "free"]


@dataclass(frozen=True, slots=True)
class Aim:
    """What using the weapon, a power or a consumable takes, and what it is aimed at."""

    cost: Cost
    at: str
    reach: int


@dataclass(frozen=True)
class Sheet(CacheOwner):
    """A hero with their rank, equipment, Talents and boons added up."""

    rules: Cards = field(compare=False, repr=False)
    card: HeroCard
    bonus: Bonus
    health: int
    move: int
    combats: int
    actions: int
    flying: bool
    powers: tuple[str, ...]
    weapon: Blow

    @cached()
    def blow(self, card: str | None) -> Blow:
        """Return the weapon's attack, or a power's or a consumable's, whatever it is aimed at."""
        blow = self.weapon
        if card and (strike := (use := self.rules.uses[card]).strike):
            blow = (blow if strike.weapon else Blow()).plus(strike)
            closes_in = any(isinstance(effect, Leap) for effect in use.effects)
            if use.range is not None and not closes_in:
                blow = blow._replace(range=use.range)
        return blow._replace(
            hits=blow.hits + self.bonus.hits,
            red=blow.red + self.bonus.red,
            pierce=blow.pierce + self.bonus.pierce,
            ignores_resistance=blow.ignores_resistance or self.bonus.ignores_resistance,
        )

    @cached_property
    def aims(self) -> Mapping[str | None, Aim]:
        """Return the aim of each power and consumable, and under None the weapon's."""
        return LazyDict(self._aim)

    def _aim(self, card: str | None) -> Aim:
        use = self.rules.uses[card] if card else None
        if use and (use.range is not None or not use.strike):
            areas = use.range or 0
        else:
            areas = self.blow(card).range
        return Aim(use.cost, use.aim, areas) if use else Aim("combat", "enemy", areas)

    @cached(64)
    def aimed(self, pack: tuple[str, ...], at_enemies: bool) -> list[tuple[str, Aim]]:
        """Return the hero's `cards` with their aims, with or without those aimed at enemies."""
        aims = ((card, self.aims[card]) for card in self.cards(pack))
        return [(card, aim) for card, aim in aims if at_enemies or aim.at != "enemy"]

    def cards(self, pack: tuple[str, ...]) -> tuple[str, ...]:
        """Return the hero's powers, and then the consumables in a pack, each once."""
        if not pack:
            return self.powers
        return *self.powers, *dict.fromkeys(filter(self.rules.uses.__contains__, pack))


def sheet(state: Lair, hero: Hero) -> Sheet:
    equipment = hero.weapon, hero.armour, hero.trinket
    sheets: Mapping[tuple[Any, ...], Sheet] = state.rules.made[_sheets]
    return sheets[hero.name, hero.rank, equipment, hero.talents, hero.boons]


def _sheets(rules: Cards) -> Mapping[tuple[Any, ...], Sheet]:
    return LazyDict(lambda key: _add_up(rules, *key))


def _add_up(
    rules: Cards,
    hero: str,
    rank: int,
    equipment: tuple[str | None, ...],
    talents: tuple[str, ...],
    boons: tuple[str, ...],
) -> Sheet:
    card, weapon = rules.heroes[hero], equipment[0]
    effects = (effect for name in boons for effect in rules.uses[name].effects)
    bonuses = [rules.items[name].bonus for name in equipment if name]
    bonuses += [rules.talents[name].bonus for name in talents]
    bonus = _total([*bonuses, *(effect for effect in effects if isinstance(effect, Boon))])
    attack = rules.items[weapon].attack if weapon else None
    return Sheet(
        rules,
        card,
        bonus,
        health=max(1, card.health + rank - FIRST_RANK + bonus.health),
        move=max(0, card.move + bonus.move),
        combats=max(0, card.combats + bonus.combats),
        actions=max(0, card.actions + bonus.actions),
        flying=bonus.flying,
        powers=tuple(power.name for power in card.powers if power.rank <= rank),
        weapon=Blow().plus(attack) if attack else UNARMED,
    )


def _total(bonuses: list[Bonus]) -> Bonus:
    total: dict[str, Any] = vars(_NO_BONUS).copy()
    for bonus in bonuses:
        for name, so_far in total.items():
            if more := getattr(bonus, name):
                total[name] = more if isinstance(more, bool) else so_far + more
    return Bonus.model_construct(**total)


def worn(hero: Hero) -> list[str]:
    return list(filter(None, (hero.weapon, hero.armour, hero.trinket)))


def suits(rules: Cards, hero: Hero, card: Item | Talent) -> bool:
    """Return whether the hero has a fighting style that the card asks for."""
    return suits_card(rules.heroes[hero.name], card)


def suits_card(hero: HeroCard, card: Item | Talent) -> bool:
    """Return what `suits` does, for a hero who is not in play."""
    styles = card.styles if isinstance(card, Item) else (card.style,) if card.style else ()
    return not styles or not set(styles).isdisjoint(hero.styles)


def max_health(state: Lair, figure: Figure) -> int:
    return sheet(state, figure).health if isinstance(figure, Hero) else figure.max_health


def health(state: Lair, figure: Figure) -> int:
    return max(0, max_health(state, figure) - figure.wounds)


def prevent_death(state: Lair, hero: Hero) -> None:
    """Leave a hero at least 1 HP, since gaining or losing a boon never kills."""
    hero.wounds = min(hero.wounds, max_health(state, hero) - 1)


def flying(state: Lair, figure: Figure) -> bool:
    return sheet(state, figure).flying if isinstance(figure, Hero) else figure.airborne


def down(state: Lair, hero: Hero) -> bool:
    """Return whether a hero is knocked out. A flying hero ignores K.O."""
    return "k.o." in hero.conditions and not flying(state, hero)


def save_symbol(state: Lair, figure: Figure) -> Symbol:
    cards = state.rules.heroes if isinstance(figure, Hero) else state.rules.scrolls
    return cards[figure.name].save


def move(state: Lair, figure: Figure) -> int:
    card = sheet(state, figure) if isinstance(figure, Hero) else state.rules.scrolls[figure.name]
    return after_slow(card.move, figure)


def after_slow(full: int, figure: Figure) -> int:
    """Return what is left of a figure's full move, which Slow halves."""
    return ceil(full / 2) if "slow" in figure.conditions else full


def combats(state: Lair, hero: Hero) -> int:
    return after_stun(sheet(state, hero).combats, hero)


def after_stun(full: int, hero: Hero) -> int:
    """Return what is left of a hero's full Combats, of which Stun takes one."""
    return full - 1 if full and "stun" in hero.conditions else full


def actions(state: Lair, hero: Hero) -> int:
    return sheet(state, hero).actions


def armour_left(state: Lair, hero: Hero) -> int:
    """Return the Armor of the armour worn, less its Break tokens."""
    if not hero.armour:
        return 0
    return max(0, state.rules.items[hero.armour].armor - state.breaks.get(hero.armour, 0))


def reach(state: Lair, hero: Hero, card: str | None) -> int:
    """Return how far the weapon, a power or a consumable can be aimed."""
    return sheet(state, hero).aims[card].reach


def ranks_above_card(rules: Cards, name: str, rank: Colour) -> int:
    card = rules.enemies.get(name)
    return max(0, RANKS.index(rank) - RANKS.index(card.rank)) if card else 0


def enemy_hits(state: Lair, enemy: Enemy) -> int:
    """Return all that is added to the hits on an enemy's scroll."""
    return _own_hits(state, enemy) + terms(state).added_hits


class Terms(NamedTuple):
    """All that decides the enemies' strength, which is known before a quest is dealt."""

    rules: Cards
    quest: Quest
    difficulty: Difficulty
    heroes: int

    def _parts(self) -> tuple[Strength, Strength, Strength]:
        """Return the strength by the difficulty, and the quest's for it and for this party."""
        level, own, size = self.difficulty, self.quest.strength, _SIZES[self.heroes]
        return getattr(self.rules.difficulty, level), getattr(own, level), getattr(own, size)

    @property
    def added_hits(self) -> int:
        """Return the hits that are added to every enemy's attack."""
        chosen, own, sized = self._parts()
        odd = self.heroes % 2 * self.rules.numbers.odd_party_hits
        return chosen.hits + own.hits + sized.hits + odd

    @property
    def health_percent(self) -> int:
        """Return the percentage of its scroll's HP that every enemy has, rounded down."""
        chosen, own, sized = self._parts()
        return chosen.health * own.health * sized.health // 100**2

    @property
    def strength(self) -> Strength:
        return Strength.model_construct(health=self.health_percent, hits=self.added_hits)


def terms(state: Lair) -> Terms:
    return Terms(state.rules, state.board.quest, state.options.difficulty, len(state.heroes))


def full_health(state: Lair, name: str, rank: Colour) -> int:
    """Return the HP with which an enemy comes into play. A half rounds up."""
    scroll, rules = state.rules.scrolls[name], state.rules
    health = scroll.health + scroll.health_per_hero * len(state.heroes)
    health += ranks_above_card(rules, name, rank) * rules.numbers.rank_health
    return max(1, (health * terms(state).health_percent + 50) // 100)


def _own_hits(state: Lair, enemy: Enemy) -> int:
    """Return the hits that an enemy's rank, her stance or a spell adds to its attacks."""
    scroll = state.rules.scrolls[enemy.name]
    if type(scroll) is MasterCard:  # a failing `isinstance` is slow on a pydantic model
        return scroll.stances[state.stance].hits
    if enemy.part:
        return sum(face.head_hits for face in spell_faces(state))
    return ranks_above_card(state.rules, enemy.name, enemy.rank) * state.rules.numbers.rank_hits


def resistance(state: Lair) -> int:
    return state.rules.numbers.resistance * sum(enemy.part == "head" for enemy in state.enemies)


def spell_faces(state: Lair) -> list[SpellFace]:
    spells = ((state.rules.heads[head].spell, face) for head, face in state.spells)
    return [spell.faces[face] for spell, face in spells if spell]
