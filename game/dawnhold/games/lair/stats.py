"""A figure's numbers as they are now, with all that changes them."""

from dataclasses import dataclass, field
from math import ceil
from typing import Any

from dawnhold.engine.reuse import Memo
from dawnhold.games.lair.cards import (
    FIRST_RANK,
    Cards,
    HeroCard,
    Item,
    MasterCard,
    SpellFace,
    Talent,
)
from dawnhold.games.lair.dice import Blow
from dawnhold.games.lair.state import Enemy, Figure, Hero, Lair
from dawnhold.games.lair.verbs import Bonus, Boon, Colour, Leap, Symbol

RANKS: tuple[Colour, ...] = ("white", "green", "blue", "red", "purple")
"""Lowest first."""
UNARMED = Blow(blue=1)


@dataclass(frozen=True, slots=True)
class Sheet:
    """A hero with their rank, equipment, Talents and boons added up."""

    card: HeroCard
    bonus: Bonus
    health: int
    powers: tuple[str, ...]
    weapon: Blow
    blows: dict[str | None, Blow] = field(default_factory=dict)


def sheet(state: Lair, hero: Hero) -> Sheet:
    key = hero.name, hero.rank, hero.weapon, hero.armour, hero.trinket, hero.talents, hero.boons
    sheets: Memo[object, Sheet] = state.rules.memo
    return sheets.get(key) or sheets.keep(key, _add_up(state.rules, hero))


def _add_up(rules: Cards, hero: Hero) -> Sheet:
    card = rules.heroes[hero.name]
    boons = (effect for name in hero.boons for effect in rules.uses[name].effects)
    bonus = _total(
        [
            *(rules.items[name].bonus for name in worn(hero)),
            *(rules.talents[name].bonus for name in hero.talents),
            *(effect for effect in boons if isinstance(effect, Boon)),
        ]
    )
    attack = rules.items[hero.weapon].attack if hero.weapon else None
    return Sheet(
        card,
        bonus,
        health=max(1, card.health + hero.rank - FIRST_RANK + bonus.health),
        powers=tuple(power.name for power in card.powers if power.rank <= hero.rank),
        weapon=Blow().plus(attack) if attack else UNARMED,
    )


def _total(bonuses: list[Bonus]) -> Bonus:
    total: dict[str, Any] = dict(Bonus())
    for bonus in bonuses:
        for name, so_far in total.items():
            more = getattr(bonus, name)
            total[name] = so_far or more if isinstance(more, bool) else so_far + more
    return Bonus.model_construct(**total)


def worn(hero: Hero) -> list[str]:
    return [name for name in (hero.weapon, hero.armour, hero.trinket) if name]


def suits(rules: Cards, hero: Hero, card: Item | Talent) -> bool:
    """Whether the hero has a fighting style that the card asks for."""
    styles = card.styles if isinstance(card, Item) else (card.style,) if card.style else ()
    return not styles or not set(styles).isdisjoint(rules.heroes[hero.name].styles)


def max_health(state: Lair, figure: Figure) -> int:
    return sheet(state, figure).health if isinstance(figure, Hero) else figure.max_health


def health(state: Lair, figure: Figure) -> int:
    return max(0, max_health(state, figure) - figure.wounds)


def keep_alive(state: Lair, hero: Hero) -> None:
    """A boon that changes a hero's HP never kills them, coming or going."""
    hero.wounds = min(hero.wounds, max_health(state, hero) - 1)


def flying(state: Lair, figure: Figure) -> bool:
    return sheet(state, figure).bonus.flying if isinstance(figure, Hero) else figure.airborne


def down(state: Lair, hero: Hero) -> bool:
    """Knocked out. A flyer ignores it."""
    return "k.o." in hero.conditions and not flying(state, hero)


def save_symbol(state: Lair, figure: Figure) -> Symbol:
    cards = state.rules.heroes if isinstance(figure, Hero) else state.rules.scrolls
    return cards[figure.name].save


def move(state: Lair, figure: Figure) -> int:
    if isinstance(figure, Hero):
        own = sheet(state, figure)
        full = max(0, own.card.move + own.bonus.move)
    else:
        full = state.rules.scrolls[figure.name].move
    return ceil(full / 2) if "slow" in figure.conditions else full


def combats(state: Lair, hero: Hero) -> int:
    own = sheet(state, hero)
    return max(0, own.card.combats + own.bonus.combats - ("stun" in hero.conditions))


def actions(state: Lair, hero: Hero) -> int:
    own = sheet(state, hero)
    return max(0, own.card.actions + own.bonus.actions)


def armour_left(state: Lair, hero: Hero) -> int:
    """The Armor of the armour worn, less its Break tokens."""
    if not hero.armour:
        return 0
    return max(0, state.rules.items[hero.armour].armor - state.breaks.get(hero.armour, 0))


def hero_blow(state: Lair, hero: Hero, card: str | None) -> Blow:
    """The weapon's attack, or a power's or a consumable's, whatever it is aimed at."""
    own = sheet(state, hero)
    if card not in own.blows:
        blow = own.weapon
        if card and (strike := (use := state.rules.uses[card]).strike):
            blow = (blow if strike.weapon else Blow()).plus(strike)
            closes_in = any(isinstance(effect, Leap) for effect in use.effects)
            if use.range is not None and not closes_in:
                blow = blow._replace(range=use.range)
        own.blows[card] = blow._replace(
            hits=blow.hits + own.bonus.hits,
            red=blow.red + own.bonus.red,
            pierce=blow.pierce + own.bonus.pierce,
            ignores_resistance=blow.ignores_resistance or own.bonus.ignores_resistance,
        )
    return own.blows[card]


def reach(state: Lair, hero: Hero, card: str | None) -> int:
    """How far the weapon, a power or a consumable can be aimed."""
    use = state.rules.uses[card] if card else None
    if use and (use.range is not None or not use.strike):
        return use.range or 0
    return hero_blow(state, hero, card).range


def ranks_above_card(rules: Cards, name: str, rank: Colour) -> int:
    card = rules.enemies.get(name)
    return max(0, RANKS.index(rank) - RANKS.index(card.rank)) if card else 0


def enemy_hits(state: Lair, enemy: Enemy) -> int:
    """All that is added to the hits on its scroll."""
    return _own_hits(state, enemy) + len(state.heroes) % 2 * state.rules.numbers.odd_party_hits


def _own_hits(state: Lair, enemy: Enemy) -> int:
    """What its rank, her stance or a spell adds to its attacks."""
    scroll = state.rules.scrolls[enemy.name]
    if isinstance(scroll, MasterCard):
        return scroll.stances[state.stance].hits
    if enemy.part:
        return sum(face.head_hits for face in spell_faces(state))
    return ranks_above_card(state.rules, enemy.name, enemy.rank) * state.rules.numbers.rank_hits


def resistance(state: Lair) -> int:
    return state.rules.numbers.resistance * sum(enemy.part == "head" for enemy in state.enemies)


def spell_faces(state: Lair) -> list[SpellFace]:
    spells = ((state.rules.heads[head].spell, face) for head, face in state.spells)
    return [spell.faces[face] for spell, face in spells if spell]
