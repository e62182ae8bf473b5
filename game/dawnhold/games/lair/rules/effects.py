"""What happens when a power or a consumable is used."""

from functools import lru_cache
from typing import assert_never

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Events
from dawnhold.engine.machine import Automatic, push_steps
from dawnhold.games.lair.actions import Target
from dawnhold.games.lair.cards import effect_types
from dawnhold.games.lair.events import CaltropsChanged, Used
from dawnhold.games.lair.rules import activities, combat, conditions, ground, stats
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
    push_steps(state, *_steps(card, len(rules.uses[card].effects), target))


@lru_cache(maxsize=4096)
def _steps(card: str, effects: int, target: Target) -> tuple["TakeEffect", ...]:
    return tuple(TakeEffect(card, effect, target) for effect in range(effects))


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
    return max(
        away,
        key=lambda to: (
            land.has("lava", to) + land.has("deadly", to) + (to in state.caltrops),
            max(abs(to.x - hero.at.x), abs(to.y - hero.at.y)),
        ),
    )


def healing(state: Lair, hero: Hero, card: str, effect: effect_types.Heal) -> int:
    return effect.amount + stats.sheet(state, hero).bonus.healing * (card in state.rules.powers)


Aid = (
    effect_types.Heal
    | effect_types.Cleanse
    | effect_types.Shield
    | effect_types.Boon
    | effect_types.Refresh
)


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
