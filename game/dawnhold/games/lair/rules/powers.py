"""The weapon, powers and consumables: when they can be used, and on what."""

from collections.abc import Callable
from functools import partial

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import tabled
from dawnhold.engine.contract import Action, value
from dawnhold.engine.text import count
from dawnhold.games.lair.actions import Attack, Target, Use
from dawnhold.games.lair.rules import activities, engagement, stats
from dawnhold.games.lair.state import Enemy, Hero, Lair, enemy_with
from dawnhold.games.lair.tables.sheets import Aim, Cost, Sheet


@value
class Vantage:
    """What a hero sees and can target at one moment, whichever card is then aimed."""

    own: Sheet
    seen: dict[Cell, int]
    engaged: bool
    foes: list[Enemy]
    """The enemies in sight, or for an engaged hero those in the same area."""


def vantage(state: Lair, hero: Hero) -> Vantage:
    own, engaged = stats.sheet(state, hero), engagement.engaged(state, hero)
    seen = engagement.sight_from(state, hero.at, own.flying)
    areas = (hero.at,) if engaged else seen
    return Vantage(own, seen, engaged, [enemy for enemy in state.enemies if enemy.at in areas])


def attacks_and_uses(state: Lair, hero: Hero, view: Vantage, left: dict[Cost, int]) -> list[Action]:
    """Return all that a hero can aim, given what they have `left` to pay with."""
    found: list[Action] = []
    own = view.own
    if view.foes and left["combat"]:
        for enemy in foes_within(state, hero, None, own.aims[None].reach, view):
            found.append(_attack_on(enemy.id))
    for card in own.cards(hero.pack):
        aim = own.aims[card]
        usable = left[aim.cost] and (view.foes or aim.at != "enemy")
        if usable and card not in hero.cooldowns and card not in hero.spent:
            found += map(_use_of(card), _targets(state, hero, card, aim, view))
    return found


_attack_on = tabled(Attack, 256)
_use_of: Callable[[str], Callable[[Target], Use]] = tabled(
    lambda card: tabled(partial(Use, card), 256), 256
)


def cards_of(state: Lair, hero: Hero) -> list[str]:
    """Return a hero's powers, and then their consumables."""
    return list(stats.sheet(state, hero).cards(hero.pack))


def why_resting(hero: Hero, card: str) -> str | None:
    if card in hero.spent:
        return f"{card} works once a quest, and has been used."
    if card in hero.cooldowns:
        return f"{card} is ready in {count(hero.cooldowns[card], 'round')}."
    return None


def why_not_ready(state: Lair, hero: Hero, card: str) -> str | None:
    cost = state.rules.uses[card].cost
    return why_resting(hero, card) or activities.why_not_pay(state, hero, cost)


def enemy_targets(state: Lair, hero: Hero, card: str | None) -> list[Enemy]:
    return foes_within(state, hero, card, stats.reach(state, hero, card), vantage(state, hero))


def foes_within(
    state: Lair, hero: Hero, card: str | None, reach: int, view: Vantage
) -> list[Enemy]:
    found = []
    for enemy in view.foes:
        if view.seen[enemy.at] <= reach:
            ranged = enemy.airborne and _ranged(state, hero, card)  # it matters to no other
            if engagement.can_hurt(state, hero, enemy, ranged):
                found.append(enemy)
    return found


def aimed_at_enemy(state: Lair, action: Action) -> tuple[str | None, Enemy | None]:
    """Return the card that an action uses, if any, and the enemy that it is aimed at, if any."""
    if isinstance(action, Use):
        return action.card, enemy_with(state, action.target)
    return None, enemy_with(state, action.enemy) if isinstance(action, Attack) else None


def _ranged(state: Lair, hero: Hero, card: str | None) -> bool:
    if card and not state.rules.uses[card].strike:
        return stats.reach(state, hero, card) > 0
    return stats.sheet(state, hero).blows[card].range > 0


def why_not_target(state: Lair, hero: Hero, card: str | None, id_: object) -> str | None:
    enemy = enemy_with(state, id_)
    if enemy is None:
        return "There is no such enemy." if isinstance(id_, int) else "Aim it at an enemy."
    if engagement.sheltered(state, hero, enemy):
        return "Nothing passes between a Small Cave and the dragon."
    if enemy.at != hero.at and engagement.engaged(state, hero):
        return f"{hero.name} is engaged, and must pick a target in this area."
    if not engagement.can_hurt(state, hero, enemy, _ranged(state, hero, card)):
        return "It is Airborne: only a ranged attack or a flying hero can reach it."
    distance, reach = engagement.sight_of(state, hero).get(enemy.at), stats.reach(state, hero, card)
    if distance is None:
        return "It is out of sight."
    limit = f"the range is {reach}" if reach else "this reaches only the hero's own area"
    return f"It is {count(distance, 'area')} away, and {limit}." if distance > reach else None


def heroes_in_reach(state: Lair, hero: Hero, card: str) -> list[Hero]:
    return _heroes_within(state, stats.reach(state, hero, card), engagement.sight_of(state, hero))


def _heroes_within(state: Lair, reach: int, seen: dict[Cell, int]) -> list[Hero]:
    return [it for it in state.heroes if not it.ghost and seen.get(it.at, reach + 1) <= reach]


def targets(state: Lair, hero: Hero, card: str) -> list[Target]:
    return _targets(state, hero, card, stats.sheet(state, hero).aims[card], vantage(state, hero))


def _targets(state: Lair, hero: Hero, card: str, aim: Aim, view: Vantage) -> list[Target]:
    match aim.at:
        case "enemy":
            return [enemy.id for enemy in foes_within(state, hero, card, aim.reach, view)]
        case "self":
            return [None]
        case "hero":
            return [other.name for other in _heroes_within(state, aim.reach, view.seen)]
    useless = (hero.at,) if state.rules.uses[card].effects[0].do == "leap" else state.caltrops
    return [at for at, distance in view.seen.items() if distance <= aim.reach and at not in useless]
