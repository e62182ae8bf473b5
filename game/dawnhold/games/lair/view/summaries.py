"""Figures, abilities and goals as a table shows them, with every number worked out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.lair.actions import Attack, Target, Use
from dawnhold.games.lair.board.quest import Goal, Visit
from dawnhold.games.lair.cards.dice import Blow, Guard
from dawnhold.games.lair.cards.enemy_cards import Scroll
from dawnhold.games.lair.cards.hero_cards import HeroCard
from dawnhold.games.lair.rules import activities, combat, engagement, goals, movement, powers, stats
from dawnhold.games.lair.state import Enemy, Hero, Lair, Turn


@dataclass(frozen=True, slots=True)
class HeroView:
    piece: Hero
    card: HeroCard
    status: Literal["Ready", "Acting", "Done", "Ghost"]
    health: int
    max_health: int
    guard: Guard
    breaks: int
    engaged: bool
    move: int
    combats: int
    actions: int
    move_left: int
    """This and the next two are the full numbers for a Ready hero, and 0 for one who is Done."""
    combats_left: int
    actions_left: int
    focused: bool


@dataclass(frozen=True, slots=True)
class EnemyView:
    piece: Enemy
    scroll: Scroll
    health: int
    guard: Guard
    move: int
    weapon: Blow
    added_hits: int
    """What the difficulty, the party's size, its rank and the rest add to each of its attacks."""


@dataclass(frozen=True, slots=True)
class Ability:
    """A hero's weapon, one of their powers, or a consumable, as it stands now."""

    name: str
    card: str | None
    """The key to `rules.uses`. None for the weapon."""
    blow: Blow | None
    aims: Mapping[Target, Action]
    """What may be pointed at, and the action that this means."""
    why_not: str | None


@dataclass(frozen=True, slots=True)
class GoalView:
    text: str
    met: bool
    progress: str
    """How much of the goal is met, such as "2/5", or nothing."""
    places: tuple[Cell, ...]
    """The areas where the goal is known to lie, or may lie."""


def hero_view(state: Lair, hero: Hero) -> HeroView:
    own = stats.sheet(state, hero)
    full = stats.move(state, hero), stats.combats(state, hero), stats.actions(state, hero)
    status: Literal["Ready", "Acting", "Done", "Ghost"]
    if hero.ghost or hero.done:
        status, left = "Ghost" if hero.ghost else "Done", (0, 0, 0)
    elif hero.name == state.active and state.phase == "Battle":
        status, move = "Acting", movement.move_left(state, hero)
        left = move, activities.combats_left(state, hero), activities.actions_left(state, hero)
    else:
        status, left = "Ready", full
    return HeroView(
        hero,
        own.card,
        status,
        0 if hero.ghost else stats.health(state, hero),
        own.health,
        combat.guard(state, hero),
        state.breaks.get(hero.armour or "", 0),
        not hero.ghost and engagement.engaged(state, hero),
        *full,
        *left,
        focused=status == "Acting" and state.turn.focused,
    )


def enemy_view(state: Lair, enemy: Enemy) -> EnemyView:
    return EnemyView(
        enemy,
        state.rules.scrolls[enemy.name],
        stats.health(state, enemy),
        combat.guard(state, enemy),
        stats.move(state, enemy),
        combat.enemy_weapon(state, enemy),
        stats.enemy_hits(state, enemy),
    )


def abilities(state: Lair, hero: Hero, legal: frozenset[Action]) -> tuple[Ability, ...]:
    """Return a hero's weapon, powers and consumables. Only the active hero's have aims."""
    if hero.name != state.active:
        state, legal = state.copy(), frozenset()
        state.turn = Turn()
    cards = (None, *powers.cards_of(state, hero))
    return tuple(_ability(state, hero, card, legal) for card in cards)


def _ability(state: Lair, hero: Hero, card: str | None, legal: frozenset[Action]) -> Ability:
    aims: dict[Target, Action]
    if card is None:
        reason = activities.why_not_pay(state, hero, "combat")
        aims = {enemy.id: Attack(enemy.id) for enemy in powers.enemy_targets(state, hero, None)}
    else:
        reason = powers.why_not_ready(state, hero, card)
        aims = {target: Use(card, target) for target in powers.targets(state, hero, card)}
    allowed = {target: action for target, action in aims.items() if action in legal}
    if not allowed and not reason:
        reason = f"It is not {hero.name}'s move." if aims else "There is no target in range."
    attacks = card is None or state.rules.uses[card].strike
    blow = stats.sheet(state, hero).blows[card] if attacks else None
    return Ability(card or hero.weapon or "Bare hands", card, blow, allowed, reason)


def goal_view(state: Lair, goal: Goal) -> GoalView:
    progress = ""
    if isinstance(goal, Visit) and len(goal.tokens) > 1:
        progress = f"{sum(token in state.told for token in goal.tokens)}/{len(goal.tokens)}"
    met = goals.met(state, goal)
    places = () if met else goals.places(state, goal)
    return GoalView(goal.text, met, progress, tuple(places))
