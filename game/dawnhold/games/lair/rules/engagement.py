"""Who stands where: engagement, control and dominance, and who can see whom."""

from dawnhold.board.grid import Cell
from dawnhold.games.lair.rules import stats
from dawnhold.games.lair.state import Enemy, Hero, Lair, terrain


def engaging(state: Lair, cell: Cell) -> list[Enemy]:
    """Return the enemies in an area, but for those in the air."""
    return [enemy for enemy in state.enemies if enemy.at == cell and not enemy.airborne]


def engaged(state: Lair, hero: Hero) -> bool:
    return hero.at in areas_of(state.enemies, airborne_too=False)


def presence(state: Lair, cell: Cell) -> tuple[int, int]:
    """Return what the heroes and the enemies in an area count for."""
    heroes = enemies = 0
    for hero in state.heroes:
        heroes += hero.at == cell and not hero.ghost
    for enemy in engaging(state, cell):
        if enemy.part != "head":
            enemies += state.rules.numbers.master_weight if enemy.part else 1
    return heroes, enemies


def heroes_control(state: Lair, cell: Cell) -> bool:
    heroes, enemies = presence(state, cell)
    return heroes > enemies


def heroes_dominate(state: Lair, cell: Cell) -> bool:
    heroes, enemies = presence(state, cell)
    return enemies > 0 and heroes >= 2 * enemies


def enemies_dominate(state: Lair, cell: Cell) -> bool:
    heroes, enemies = presence(state, cell)
    return heroes > 0 and enemies >= 2 * heroes


def parting_attackers(state: Lair, hero: Hero) -> list[Enemy]:
    """Return the enemies that will each attack this hero for leaving the area."""
    enemies = engaging(state, hero.at)
    if not enemies or stats.sheet(state, hero).bonus.slippery or heroes_dominate(state, hero.at):
        return []
    return enemies


def areas_of(enemies: list[Enemy], airborne_too: bool = True) -> set[Cell]:
    areas = set()
    for enemy in enemies:
        if airborne_too or not enemy.airborne:
            areas.add(enemy.at)
    return areas


def sight_of(state: Lair, hero: Hero) -> dict[Cell, int]:
    """Return the range to each area that a hero sees."""
    return sight_from(state, hero.at, stats.flying(state, hero))


def sight_from(state: Lair, origin: Cell, flying: bool) -> dict[Cell, int]:
    """Return the range to each area that a hero would see from this one."""
    return terrain(state).in_sight(origin, flying, areas_of(state.enemies))


def sheltered(state: Lair, hero: Hero, enemy: Enemy) -> bool:
    """Return whether a Small Cave parts a hero from this enemy, as it does from the dragon."""
    return enemy.part is not None and hero.at in state.board.small_caves


def can_hurt(state: Lair, hero: Hero, enemy: Enemy, ranged: bool) -> bool:
    if sheltered(state, hero, enemy):
        return False
    return not enemy.airborne or ranged or stats.flying(state, hero)
