"""What attacks are worth. All of this player's values are in wounds."""

from functools import lru_cache

from dawnhold.games.lair.cards import effect_types
from dawnhold.games.lair.cards.dice import Blow, Guard
from dawnhold.games.lair.rules import combat, effects, stats
from dawnhold.games.lair.rules.odds import odds
from dawnhold.games.lair.state import Enemy, Hero, Lair, terrain

KILL = 3.0
HEAD_KILL = 4.0
VICTORY = 50.0
_RIDERS = {"stun": 1.4, "bleeding": 0.7, "poison": 1.0, "slow": 0.2}
"""The worth of inflicting each condition, allowing for the chance of a save."""


@lru_cache(maxsize=20_000)
def outcome(blow: Blow, guard: Guard, health: int) -> tuple[float, float, float]:
    """Return the wounds to expect, and the chances of a wound and of a kill."""
    chances = odds(blow, guard, health)
    return chances.expected, chances.wounds, chances.kills


def kill_worth(enemy: Enemy) -> float:
    return {"body": VICTORY, "head": HEAD_KILL, None: KILL}[enemy.part]


def riders(blow: Blow, enemy: Enemy) -> float:
    worth: float = max(0, blow.fire - enemy.fire) * (blow.fire + 1) / 2
    for each in blow.inflicts:
        if each not in enemy.conditions and not (each == "stun" and enemy.part == "body"):
            worth += _RIDERS.get(each, 0)
    return worth


def blow_worth(state: Lair, blow: Blow, enemy: Enemy) -> float:
    wounds, wounded, killed = outcome(blow, combat.guard(state, enemy), stats.health(state, enemy))
    return wounds + killed * kill_worth(enemy) + (wounded - killed) * riders(blow, enemy)


def attack_worth(state: Lair, hero: Hero, card: str | None, enemy: Enemy) -> float:
    """Return the worth of attacking an enemy from here, with a card or else the weapon."""
    use = state.rules.uses[card] if card else None
    worth = 0.0
    if use is None or use.strike:
        blow = combat.declared(state, hero, card, enemy)
        struck = combat.struck_by(state, hero, blow, enemy)
        worth = sum(blow_worth(state, blow, it) for it in struck)
    for effect in use.effects if use else ():
        if isinstance(effect, effect_types.Harm):
            kills = effect.amount >= stats.health(state, enemy)
            worth += stats.health(state, enemy) + kill_worth(enemy) if kills else effect.amount
        elif isinstance(effect, effect_types.Push) and (
            to := effects.pushed_to(state, hero, enemy)
        ):
            worth += 3 * terrain(state).has("lava", to) + 2 * (to in state.caltrops)
            worth -= enemy.at == hero.at and state.turn.combats < stats.combats(state, hero)
    return worth - reluctance(state, card)


def reluctance(state: Lair, card: str | None) -> float:
    """Return what it costs not to have the card later."""
    if card is None:
        return 0
    dragon_sleeps = not state.heads and bool(state.board.quest.dragon_keys)
    power = state.rules.powers.get(card)
    if power and not power.legendary:
        return 0.15 * power.cooldown + 0.05
    return (4.0 if power else 0.9) * (6 if dragon_sleeps else 1)


def threat(state: Lair, enemy: Enemy, hero: Hero) -> float:
    """Return the wounds that a hero can expect from an enemy's plain attack."""
    return outcome(combat.enemy_weapon(state, enemy), combat.guard(state, hero), 99)[0]
