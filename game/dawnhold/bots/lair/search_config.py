"""Configures the search for the Lair. It judges a position as each round's Battle begins."""

from collections.abc import Hashable, Sequence

from dawnhold.bots.lair import blows, greedy
from dawnhold.bots.lair.aims import aim_of
from dawnhold.bots.lair.evaluation import NEAR
from dawnhold.bots.lair.hints import explain
from dawnhold.bots.search_config import Features, SearchConfig, by_kind
from dawnhold.engine.contract import Action
from dawnhold.games.lair import LAIR
from dawnhold.games.lair.actions import Attack, Drop, HandOver, Move, Switch, Use
from dawnhold.games.lair.rules import auto_equip, clock, dragon, slumber, stats
from dawnhold.games.lair.rules.hero_turn import HeroTurn
from dawnhold.games.lair.state import Lair, active, body, living, terrain


def features(state: Lair) -> Features:
    """Return the party's condition, the way left to go and the enemies that remain."""
    if not state.round:
        return {}
    size, heroes, aim = len(state.heroes), living(state), aim_of(state)
    rounds_left = clock.last_round(state) - state.round
    way = (rounds_left - aim.spare_rounds) / 5
    # What the party has matters as far as there is still something to face.
    ahead = 1.0 if _dragon_to_come(state) else min(1.0, 0.3 + way)
    frailty = (len(heroes) == 1) * 4 / (2 + stats.health(state, heroes[0]))
    party = {name: value * ahead for name, value in _party(state).items()}
    return {
        f"stage: quest {state.board.quest.number}": 1.0,
        f"stage: {size} heroes": 1.0,
        "stage: any": 1.0,
        "stage: still to face": ahead,
        "goal: the way left": way,
        "goal: short of time": max(0, 5 - aim.spare_rounds) / 5,
        "goal: out of time": max(0, 1.5 - aim.spare_rounds),
        "goal: shadows left": len(state.shadows) / (2 + size),
        "heroes: the last one's frailty": frailty,
        **party,
        **_enemies(state),
    }


def _dragon_to_come(state: Lair) -> bool:
    return bool(state.board.quest.dragon_keys) and (not state.heads or body(state) is not None)


def _party(state: Lair) -> Features:
    size, heroes, rules = len(state.heroes), living(state), state.rules
    left = [max(0, stats.health(state, it) - it.fire * (it.fire + 1) // 2) for it in heroes]
    consumables = [(hero, item) for hero in heroes for item in hero.pack if item in rules.uses]
    powers = [(it, rules.powers[name]) for it in heroes for name in stats.sheet(state, it).powers]
    return {
        "heroes: health": sum(left) / size / 12,
        "heroes: nearly dead": sum(max(0, 6 - each) for each in left) / size / 6,
        "heroes: conditions": sum(len(hero.conditions) for hero in heroes) / size,
        "heroes: Armor": sum(stats.armour_left(state, hero) for hero in heroes) / size,
        "means: Soul Points": min(state.soul_points, 6 * size) / (6 * size),
        "means: consumables": sum(auto_equip.worth(state, *it) for it in consumables) / size / 10,
        "means: Legendary Powers": sum(p.legendary and p.name not in it.spent for it, p in powers)
        / size,
        "means: cooling down": sum(len(hero.cooldowns) for hero in heroes) / size / 3,
    }


def _enemies(state: Lair) -> Features:
    size, heroes = len(state.heroes), living(state)
    reach = [terrain(state).steps(hero.at, NEAR) for hero in heroes]
    found = dict.fromkeys(("enemies: HP", "enemies: threat", "enemies: far off"), 0.0)
    found |= dict.fromkeys(("dragon: Heads", "dragon: Heads' HP", "dragon: HP"), 0.0)
    for enemy in state.enemies:
        health = max(0, stats.health(state, enemy) - enemy.fire * (enemy.fire + 1) // 2)
        if enemy.part == "body":
            found["dragon: HP"] = health / size / 40
            found["dragon: nearly slain"] = max(0, 1 - health / size / 12)
            found["dragon: Airborne"] = enemy.airborne
            found["dragon: charges"] = enemy.charges / 3
            found["dragon: awake"] = 1
        elif enemy.part:
            found["dragon: Heads"] += 1 / size
            found["dragon: Heads' HP"] += health / size / 10
        elif any(enemy.at in near for near in reach):
            found["enemies: HP"] += health / size / 10
            found["enemies: threat"] += blows.threat(state, enemy, heroes[0]) / size / 4
        else:
            found["enemies: far off"] += 1 / size
    if _dragon_to_come(state) and not state.heads:
        master = dragon.master_card(state)
        found["dragon: HP"] = stats.full_health(state, master.name, "purple") / size / 40
        found["dragon: asleep"] = 1
    if limit := slumber.limit(state):
        found["dragon: Noise"] = state.noise / limit
    return found


def alternatives(state: Lair, actions: Sequence[Action], choice: Action) -> list[list[Action]]:
    """Return the active hero's actions grouped by kind, or each answer to a small question."""
    if not state.round:
        return []
    if not isinstance(state.steps[-1], HeroTurn):
        return [[action] for action in actions]
    here = active(state).at
    taken = ({it.at for it in state.enemies} | {it.at for it in living(state)}) - {here}

    def kind(action: Action) -> Hashable:
        match action:
            case Move():
                return action.to if action.to in taken else "elsewhere"
            case Use() if not isinstance(action.target, int):
                return action.card
            case Attack() | Use():
                return action
            case Drop() | HandOver() | Switch():
                return None
        return action

    return by_kind(actions, kind)


def dice_of(state: Lair, action: Action) -> Hashable:
    aims_at_enemy = isinstance(getattr(action, "target", None), int)
    return state.active, "Attack" if aims_at_enemy else type(action).__name__


SEARCH_CONFIG: SearchConfig[Lair] = SearchConfig(
    game=LAIR,
    greedy=greedy,
    explain=explain,
    features=features,
    alternatives=alternatives,
    dice_of=dice_of,
    budget=250,
)
