"""Enemies coming into play, and who they are assigned to."""

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import tabled
from dawnhold.engine.contract import Events
from dawnhold.engine.text import plain
from dawnhold.games.lair.cards.effect_types import Colour
from dawnhold.games.lair.events import Assigned, EnemyArrived
from dawnhold.games.lair.rules import stats
from dawnhold.games.lair.state import Enemy, Lair, Part, living


def bring(
    state: Lair,
    name: str,
    rank: Colour,
    at: Cell,
    out: Events,
    *,
    card: int | None = None,
    group: str | None = None,
    part: Part | None = None,
    regrown: bool = False,
) -> Enemy:
    """Bring an enemy into play, unwounded and fully charged."""
    scroll, health = state.rules.scrolls[name], stats.full_health(state, name, rank)
    state.arrivals += 1
    group = enlist(state, group) if group else None
    enemy = Enemy(state.arrivals, name, rank, at, health, scroll.charges, part, card, group)
    state.enemies.append(enemy)
    out.append(EnemyArrived(enemy.id, name, rank, at, health, enemy.charges, part, regrown))
    if part != "body":
        assign(state, enemy, out)
    return enemy


def enlist(state: Lair, group: str) -> str:
    """Note that a group has been called. If none of it can come, it counts as slain."""
    group = plain(group)
    if group not in state.groups:
        state.groups += (group,)
    return group


def draw(state: Lair, at: Cell, out: Events, group: str | None = None) -> None:
    """Bring the top card of the enemy deck into play, unless every card is in play."""
    card = state.enemy_deck.draw(state.rng)
    if card is not None:
        name, rank = state.board.quest.enemy_cards[card]
        bring(state, name, rank, at, out, card=card, group=group)


def assign(state: Lair, enemy: Enemy, out: Events) -> None:
    """Assign an enemy to the living hero with the fewest. Ties: the active hero, then by seat."""
    enemy.hero = None
    if heroes := living(state):
        held = [each.hero for each in state.enemies]
        hero = min(heroes, key=lambda hero: (held.count(hero.name), hero.name != state.active))
        enemy.hero = hero.name
        out.append(Assigned(enemy.id, hero.name))


_plain = tabled(plain, 256)


def wiped_out(state: Lair, group: str) -> bool:
    group = _plain(group)
    for enemy in state.enemies:
        if enemy.group == group:
            return False
    return group in state.groups
