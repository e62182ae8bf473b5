"""Losing and regaining HP, and death."""

from dawnhold.engine.contract import Events
from dawnhold.games.lair.cards.hero_cards import FIRST_RANK
from dawnhold.games.lair.events import EnemySlain, HealthChanged, HeroFell
from dawnhold.games.lair.rules import dragon, enemies, loot, stats
from dawnhold.games.lair.state import Enemy, Figure, Hero, Lair, body, enemy_with, who, whole


def alive(state: Lair, figure: Figure) -> bool:
    if isinstance(figure, Hero):
        return not figure.ghost
    return enemy_with(state, figure.id) is figure


def hurt(
    state: Lair, figure: Figure, amount: int, cause: str, out: Events, by: Hero | None = None
) -> None:
    """Take HP from a figure outright. `by` is the hero whose attack or power it was."""
    if amount <= 0 or not alive(state, figure):
        return
    before = stats.health(state, figure)
    figure.wounds += amount
    left = stats.health(state, figure)
    out.append(HealthChanged(who(figure), left - before, left, cause))
    if isinstance(figure, Hero):
        if not left:
            _fall(state, figure, out)
    elif not left:
        _slay(state, figure, out)
    elif figure.part == "body":
        if by:
            dragon.move_menace(state, by.name, out)
        dragon.check_stance(state, figure, out)


def heal(state: Lair, figure: Figure, amount: int, cause: str, out: Events) -> None:
    healed = min(amount, figure.wounds)
    if healed > 0 and alive(state, figure):
        figure.wounds -= healed
        out.append(HealthChanged(who(figure), healed, stats.health(state, figure), cause))


def _fall(state: Lair, hero: Hero, out: Events) -> None:
    hero.ghost = True
    hero.rank = max(FIRST_RANK, hero.rank - 1)
    hero.talents = hero.talents[:1]
    hero.wounds = hero.fire = hero.shields = 0
    hero.conditions, hero.boons = {}, ()
    out.append(HeroFell(hero.name, hero.rank))
    for item in (*hero.pack, *hero.keepsakes):
        loot.pass_on(state, item, hero, None, out)
    loot.drop_crowns(state, hero.at, hero.crowns, out)
    hero.crowns = 0
    if state.menace == hero.name:
        dragon.move_menace(state, None, out)
    for enemy in state.enemies:
        if enemy.hero == hero.name:
            enemies.assign(state, enemy, out)


def _slay(state: Lair, enemy: Enemy, out: Events) -> None:
    gone = whole(state, enemy) if enemy.part == "body" else [enemy]
    for each in gone:
        state.enemies.remove(each)
        out.append(EnemySlain(each.id, each.name, each.at, each.part, paid=each is enemy))
        if each.part == "head":
            dragon.end_spell(state, each, out)
    if enemy.card is not None:
        state.enemy_deck.discard(enemy.card)
    numbers = state.rules.numbers
    soul_points = numbers.soul_points[enemy.rank]
    loot.add_soul_points(state, soul_points, out)
    if enemy.part == "head" and (trunk := body(state)):
        loot.draw_treasure(state, enemy.at, None, out)
        dragon.add_charge(state, trunk, out)
    else:
        loot.drop_crowns(state, enemy.at, soul_points * numbers.crowns_per_soul_point, out)
    if enemy.part == "body":
        dragon.move_menace(state, None, out)
