"""A figure's numbers as they are now, with all that changes them."""

from math import ceil
from typing import get_args

from dawnhold.games.lair.cards.effect_types import Colour, Symbol
from dawnhold.games.lair.cards.enemy_cards import MasterCard, SpellFace
from dawnhold.games.lair.cards.hero_cards import HeroCard, Item, Talent
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.state import Enemy, Figure, Hero, Lair
from dawnhold.games.lair.tables.sheets import Sheet

RANKS: tuple[Colour, ...] = get_args(Colour)
"""The enemies' ranks, the lowest first."""


def sheet(state: Lair, hero: Hero) -> Sheet:
    key = hero.name, hero.rank, hero.talents, hero.boons, hero.weapon, hero.armour, hero.trinket
    return state.tables.sheets[key]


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
    return _own_hits(state, enemy) + state.tables.added_hits


def full_health(state: Lair, name: str, rank: Colour) -> int:
    """Return the HP with which an enemy comes into play. A half rounds up."""
    scroll, rules = state.rules.scrolls[name], state.rules
    health = scroll.health + scroll.health_per_hero * len(state.heroes)
    health += ranks_above_card(rules, name, rank) * rules.numbers.rank_health
    return max(1, (health * state.tables.health_percent + 50) // 100)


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
