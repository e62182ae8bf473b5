"""Powers and consumables: aiming them, and what their effects do."""

from typing import assert_never

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import record
from dawnhold.engine.contract import Action, Events, value
from dawnhold.engine.machine import Automatic, then
from dawnhold.engine.reuse import reused
from dawnhold.engine.words import count
from dawnhold.games.lair import activities, combat, conditions, engagement, ground, stats, verbs
from dawnhold.games.lair.actions import Attack, Target, Use
from dawnhold.games.lair.events import CaltropsChanged, Used
from dawnhold.games.lair.state import (
    Enemy,
    Hero,
    Lair,
    active,
    enemy_with,
    hero_named,
    terrain,
    without,
)
from dawnhold.games.lair.wounds import heal, hurt

_attack, _use = reused(Attack), reused(Use)


@value
class Vantage:
    """What a hero has before them at one moment, whichever card they then aim."""

    seen: dict[Cell, int]
    engaged: bool
    foes: list[Enemy]
    """In sight. An engaged hero must pick a target in their own area."""


def vantage(state: Lair, hero: Hero) -> Vantage:
    seen = engagement.sight_of(state, hero)
    engaged = engagement.engaged(state, hero)
    areas = (hero.at,) if engaged else seen
    foes = []
    for enemy in state.enemies:
        if enemy.at in areas:
            foes.append(enemy)
    return Vantage(seen, engaged, foes)


def attacks_and_uses(
    state: Lair, hero: Hero, view: Vantage, left: dict[stats.Cost, int]
) -> list[Action]:
    """All that a hero can aim, given what they have `left` to pay with."""
    found: list[Action] = []
    own = stats.sheet(state, hero)
    if view.foes and left["combat"]:
        for enemy in _foes_within(state, hero, None, stats.reach(state, hero, None), view):
            found.append(_attack(enemy.id))
    for card in _cards(state, hero, own):
        aim = own.aims.get(card) or stats.aim(state, hero, card)
        if left[aim.cost] and (view.foes or aim.at != "enemy") and not why_resting(hero, card):
            for target in _targets(state, hero, card, aim, view):
                found.append(_use(card, target))
    return found


def cards_of(state: Lair, hero: Hero) -> list[str]:
    """A hero's powers, and then their consumables."""
    return _cards(state, hero, stats.sheet(state, hero))


def _cards(state: Lair, hero: Hero, own: stats.Sheet) -> list[str]:
    cards, uses = list(own.powers), state.rules.uses
    for item in hero.pack:
        if item in uses and item not in cards:
            cards.append(item)
    return cards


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
    return _foes_within(state, hero, card, stats.reach(state, hero, card), vantage(state, hero))


def _foes_within(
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
    """The card that an action uses, if any, and the enemy that it is aimed at, if any."""
    if isinstance(action, Use):
        return action.card, enemy_with(state, action.target)
    return None, enemy_with(state, action.enemy) if isinstance(action, Attack) else None


def _ranged(state: Lair, hero: Hero, card: str | None) -> bool:
    if card and not state.rules.uses[card].strike:
        return stats.reach(state, hero, card) > 0
    return stats.hero_blow(state, hero, card).range > 0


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
    found = []
    for hero in state.heroes:
        if not hero.ghost and seen.get(hero.at, reach + 1) <= reach:
            found.append(hero)
    return found


def targets(state: Lair, hero: Hero, card: str) -> list[Target]:
    return _targets(state, hero, card, stats.aim(state, hero, card), vantage(state, hero))


def _targets(state: Lair, hero: Hero, card: str, aim: stats.Aim, view: Vantage) -> list[Target]:
    found: list[Target] = []
    match aim.at:
        case "enemy":
            for enemy in _foes_within(state, hero, card, aim.reach, view):
                found.append(enemy.id)
        case "self":
            found.append(None)
        case "hero":
            for other in _heroes_within(state, aim.reach, view.seen):
                found.append(other.name)
        case _:
            leaps = state.rules.uses[card].effects[0].do == "leap"
            useless = (hero.at,) if leaps else state.caltrops
            for cell, distance in view.seen.items():
                if distance <= aim.reach and cell not in useless:
                    found.append(cell)
    return found


def use(state: Lair, hero: Hero, card: str, target: Target, out: Events) -> None:
    rules = state.rules
    if not activities.pay(state, hero, rules.uses[card].cost, out):
        return
    out.append(Used(hero.name, card, target))
    if card not in rules.powers:
        hero.pack = without(hero.pack, card)
        if card in rules.treasure_deck:
            state.treasures.discard(card)
    elif rules.powers[card].legendary:
        hero.spent += (card,)
    else:
        haste = stats.sheet(state, hero).bonus.haste
        hero.cooldowns[card] = max(0, rules.powers[card].cooldown - haste) + 1
    then(state, *_steps(card, len(rules.uses[card].effects), target))


@reused
def _steps(card: str, effects: int, target: Target) -> tuple["TakeEffect", ...]:
    return tuple(TakeEffect(card, effect, target) for effect in range(effects))


@record("lair.take-effect")
class TakeEffect(Automatic):
    """One effect of a card. If the target has died, only the effects aimed at it are lost."""

    card: str
    effect: int
    target: Target

    def run(self, state: Lair, out: Events) -> None:
        hero, effect = active(state), state.rules.uses[self.card].effects[self.effect]
        enemy = enemy_with(state, self.target)
        if hero.ghost:
            return
        match effect.do:
            case "strike" if enemy:
                combat.hero_attacks(state, hero, self.card, enemy, out)
            case "harm" if enemy:
                hurt(state, enemy, effect.amount, self.card, out, hero)
            case "push" if enemy:
                if to := pushed_to(state, hero, enemy):
                    ground.enter(state, enemy, to, "push", out)
            case "leap":
                if (to := area_of(state, hero, self.target)) != hero.at:
                    ground.enter(state, hero, to, "leap", out)
            case "caltrops":
                if (at := area_of(state, hero, self.target)) not in state.caltrops:
                    state.caltrops += (at,)
                    out.append(CaltropsChanged(at, there=True))
            case "heal" | "cleanse" | "shield" | "boon" | "refresh":
                for other in helped(state, hero, self.card, effect.to, self.target):
                    _help(state, hero, self.card, effect, other, out)


def area_of(state: Lair, hero: Hero, target: Target) -> Cell:
    if isinstance(target, Cell):
        return target
    figure = hero_named(state, target) if isinstance(target, str) else enemy_with(state, target)
    return (figure or hero).at


def helped(state: Lair, hero: Hero, card: str, to: verbs.Whom, target: Target) -> list[Hero]:
    if to == "heroes":
        return heroes_in_reach(state, hero, card)
    return [hero_named(state, target) if to == "target" and isinstance(target, str) else hero]


def pushed_to(state: Lair, hero: Hero, enemy: Enemy) -> Cell | None:
    """Away from the hero, and into Lava, caltrops or Deadly ground if that is one of the ways."""
    land = terrain(state)
    steps = land.steps(hero.at)
    away = [to for to in land.exits[enemy.at] if steps[to] > steps[enemy.at]]
    if enemy.part or not away:
        return None
    return max(
        away,
        key=lambda to: (
            land.has("lava", to) + land.has("deadly", to) + (to in state.caltrops),
            max(abs(to.x - hero.at.x), abs(to.y - hero.at.y)),
        ),
    )


def healing(state: Lair, hero: Hero, card: str, effect: verbs.Heal) -> int:
    return effect.amount + stats.sheet(state, hero).bonus.healing * (card in state.rules.powers)


Aid = verbs.Heal | verbs.Cleanse | verbs.Shield | verbs.Boon | verbs.Refresh


def _help(state: Lair, hero: Hero, card: str, effect: Aid, other: Hero, out: Events) -> None:
    match effect.do:
        case "heal":
            heal(state, other, healing(state, hero, card, effect), card, out)
        case "cleanse":
            conditions.cleanse(other, out)
        case "shield":
            conditions.set_shields(other, other.shields + effect.amount, out)
        case "boon":
            if card not in other.boons:
                other.boons += (card,)
                stats.keep_alive(state, other)
                conditions.set_shields(other, other.shields + effect.shields, out)
        case "refresh":
            other.cooldowns = {name: left for name, left in other.cooldowns.items() if name == card}
        case _:
            assert_never(effect)
