"""What happens when a power or a consumable is used."""

from typing import assert_never

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Events
from dawnhold.engine.machine import Automatic, push_steps
from dawnhold.games.lair.actions import Target
from dawnhold.games.lair.cards import effect_types
from dawnhold.games.lair.cards.effect_types import Aid
from dawnhold.games.lair.events import CaltropsChanged, Used
from dawnhold.games.lair.rules import activities, combat, conditions, movement, stats
from dawnhold.games.lair.rules.powers import heroes_in_reach
from dawnhold.games.lair.rules.wounds import heal, hurt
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
    push_steps(state, *(TakeEffect(card, n, target) for n in range(len(rules.uses[card].effects))))


@tagged("lair.take-effect")
class TakeEffect(Automatic[Lair]):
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
                    movement.enter(state, enemy, to, "push", out)
            case "leap":
                if (to := area_of(state, hero, self.target)) != hero.at:
                    movement.enter(state, hero, to, "leap", out)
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


def helped(state: Lair, hero: Hero, card: str, to: effect_types.Whom, target: Target) -> list[Hero]:
    if to == "heroes":
        return heroes_in_reach(state, hero, card)
    return [hero_named(state, target) if to == "target" and isinstance(target, str) else hero]


def pushed_to(state: Lair, hero: Hero, enemy: Enemy) -> Cell | None:
    """Return where a push sends an enemy: away from the hero, and into harm if it can."""
    land = terrain(state)
    steps = land.steps(hero.at)
    away = [to for to in land.exits[enemy.at] if steps[to] > steps[enemy.at]]
    if enemy.part or not away:
        return None
    harm = {to: land.hazards(to) + (to in state.caltrops) for to in away}
    return max(away, key=lambda to: (harm[to], max(abs(to.x - hero.at.x), abs(to.y - hero.at.y))))


def healing(state: Lair, hero: Hero, card: str, effect: effect_types.Heal) -> int:
    return effect.amount + stats.sheet(state, hero).bonus.healing * (card in state.rules.powers)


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
                stats.prevent_death(state, other)
                conditions.set_shields(other, other.shields + effect.shields, out)
        case "refresh":
            other.cooldowns = {name: left for name, left in other.cooldowns.items() if name == card}
        case _:
            assert_never(effect)
