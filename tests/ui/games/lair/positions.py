"""Prepared positions at the Lair's table."""

import dawnhold
from dawnhold.engine.game import Player
from dawnhold.games.lair.rules import dragon, enemies
from dawnhold.games.lair.state import FRONT, terrain


def quest(*players, seed=1, **options):
    """A match at its first decision. Each player is a name, and whether it is the computer."""
    setup = dawnhold.new_match("lair", players=max(1, len(players)), **options).setup
    return dawnhold.Match(setup, seed, [Player(*each) for each in players])


def empty_hall(*players, heroes=2, **options):
    """Quest XI with no shadows, no enemies and no story, and the party in its widest room."""
    match = quest(*players, quest=11, heroes=heroes, **options)
    state = match.state
    state.shadows, state.enemies, match.opening = (), [], ()
    state.told += tuple(token for token in state.tokens if token != "story event 3")
    for hero in state.heroes:
        hero.at = state.tokens["post 1"]
    return match


def beside(state, cell):
    """The harmless areas next to this one."""
    land = terrain(state)
    plain = (to for to in land.exits[cell] if all(at != to for _, at in land.hindrances))
    return [to for to in plain if to not in state.tokens.values()]


def bring(state, name="Orc Warrior", rank="red", at=None, health=None):
    enemy = enemies.bring(state, name, rank, at or state.heroes[0].at, [])
    enemy.max_health = health or enemy.max_health
    return enemy


def wake(state, at=None):
    dragon.wake(state, at or state.heroes[0].at, [])
    return [enemy for enemy in state.enemies if enemy.part]


def fullest(*players):
    """Five heroes at Soulrank VII with full packs, the dragon and a dozen enemies in one area."""
    match = empty_hall(*players, heroes=5)
    state, rules = match.state, match.setup.rules
    body, *_ = wake(state)
    body.wounds, body.fire, state.stance, state.menace = body.max_health // 2, 2, 1, state.active
    state.spells = tuple((name, 0) for name, head in rules.heads.items() if head.spell)
    kinds = [*rules.enemies] * 3
    for number, name in enumerate(kinds[:12]):
        enemy = bring(state, name, ("green", "blue", "red")[number % 3])
        enemy.conditions, enemy.fire = {"slow": FRONT}, number % 2
    consumables = sorted((it for it in rules.items if it in rules.uses), key=len)
    for hero in state.heroes:
        hero.rank, hero.pack = 7, tuple(consumables[-rules.numbers.inventory :])
        hero.conditions, hero.fire, hero.shields = {"bleeding": FRONT, "poison": 1}, 2, 1
        hero.wounds, hero.crowns, hero.keepsakes = 3, 120, ("Wyrm's Egg",)
        state.breaks[hero.armour] = 1
    state.searches, state.chests, state.night = (body.at,), (body.at,), True
    state.floor = ((body.at, consumables[0]),)
    return match
