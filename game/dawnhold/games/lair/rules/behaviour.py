"""What an enemy's scroll makes it do. The table's forecast asks the same questions."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dawnhold.board.grid import FAR, Cell
from dawnhold.games.lair.board.terrain import Way
from dawnhold.games.lair.cards.enemy_cards import Line
from dawnhold.games.lair.rules import combat, engagement, stats
from dawnhold.games.lair.state import Enemy, Hero, Lair, heroes_at, living, terrain, whole


class Choice(NamedTuple):
    victims: list[Hero]
    """The best victims: several if the players must choose, and none if nobody is in reach."""
    why: str
    """The words that follow the victim's name: "is the most wounded in its sight"."""


class Plan(NamedTuple):
    route: tuple[Cell, ...]
    attacks: bool
    line: Line | None = None


def _flies(enemy: Enemy) -> bool:
    """Return whether an enemy flies as it acts. It lands first, but a Head cannot land her."""
    return enemy.airborne and enemy.part == "head"


def _sight(state: Lair, enemy: Enemy, origin: Cell) -> dict[Cell, int]:
    others = [e for e in state.enemies if e is not enemy and not (e.part and enemy.part)]
    return terrain(state).in_sight(origin, _flies(enemy), engagement.areas_of(others))


def _ways(state: Lair, enemy: Enemy) -> Iterator[Way]:
    return terrain(state).ways(enemy.at, _flies(enemy), enemy.part is not None)


def _nearest(ways: Iterator[Way], areas: set[Cell]) -> dict[Cell, int]:
    """Return those of the areas that cost least to reach, each with that cost."""
    found, least = {}, FAR
    for end, cost, _ in ways:
        if cost > least:
            break
        if end in areas:
            found[end] = least = cost
    return found


def choose_victim(state: Lair, enemy: Enemy) -> Choice:
    # Heroes in its own area come first, so only the dragon need then look farther.
    engaged = not enemy.part and heroes_at(state, enemy.at)
    distances = {enemy.at: 0} if engaged else _sight(state, enemy, enemy.at)
    heroes, seen = [], []
    for hero in state.heroes:
        if not hero.ghost and not engagement.sheltered(state, hero, enemy):
            heroes.append(hero)
            if hero.at in distances:
                seen.append(hero)
    if enemy.part == "body" and (held := [hero for hero in seen if hero.name == state.menace]):
        return Choice(held, "holds the Menace token")
    among, where = [hero for hero in seen if hero.at == enemy.at], "in its area"
    if not among:
        among, where = seen, "in its sight"
    if not among:
        distances = _nearest(_ways(state, enemy), {hero.at for hero in heroes})
        among = [hero for hero in heroes if hero.at in distances]
        if len(among) < 2:
            return Choice(among, "is the nearest, and it sees nobody")
        where = "of the nearest"
    if len(among) == 1:
        return Choice(among, f"is the only hero {where}")
    for why, measure in _tests(state, enemy, distances):
        most = max(map(measure, among))
        among = [hero for hero in among if measure(hero) == most]
        if len(among) == 1:
            return Choice(among, f"{why} {where}")
    return Choice(among, "is as good a victim as another: the players choose")


def _tests(
    state: Lair, enemy: Enemy, distances: dict[Cell, int]
) -> list[tuple[str, Callable[[Hero], int]]]:
    """Return the measures that pick a victim: the scroll's preference, then the tie-breaks."""
    preferences: dict[str, tuple[str, Callable[[Hero], int]]] = {
        "least armor": ("has the least Armor", lambda hero: -combat.guard(state, hero).armor),
        "most armor": ("has the most Armor", lambda hero: combat.guard(state, hero).armor),
        "most health": ("has the most HP", lambda hero: stats.health(state, hero)),
        "farthest": ("is the farthest", lambda hero: distances[hero.at]),
        "crowded": ("stands in the biggest crowd", lambda hero: len(heroes_at(state, hero.at))),
    }
    prefers = state.rules.scrolls[enemy.name].prefers
    return [
        *([preferences[prefers]] if prefers in preferences else []),
        ("is the most wounded", lambda hero: hero.wounds),
        ("has the least HP", lambda hero: -stats.health(state, hero)),
        ("is the nearest", lambda hero: -distances[hero.at]),
    ]


def plan(state: Lair, enemy: Enemy, victim: Hero) -> Plan:
    """Return an enemy's move and attack, by the first line that applies or else its weapon."""
    scroll = state.rules.scrolls[enemy.name]
    for line in scroll.lines:
        needed = max(1, scroll.charges) if line.needs == "fully charged" else 1
        if enemy.charges < needed or len(heroes_at(state, victim.at)) < line.crowd:
            continue
        if line.within is not None:
            if _sight(state, enemy, enemy.at).get(victim.at, FAR) <= line.within:
                return Plan((), True, line)
            continue
        way = _approach(state, enemy, victim, combat.enemy_weapon(state, enemy, line).range)
        if way.attacks:
            return way._replace(line=line)
    return _approach(state, enemy, victim, scroll.attack.range)


def _approach(state: Lair, enemy: Enemy, victim: Hero, reach: int) -> Plan:
    """Plan a move to the nearest area with the victim in range. A Head bites or moves her."""
    x, y = goal = victim.at

    def in_range(origin: Cell) -> bool:
        near = abs(origin.x - x) + abs(origin.y - y) <= reach
        return near and (origin == victim.at or victim.at in _sight(state, enemy, origin))

    if in_range(enemy.at):
        return Plan((), True)
    ways = _ways(state, enemy)
    way = next((it for it in ways if (in_range(it.end) if reach else it.end == goal)), None)
    move = stats.move(state, enemy)
    route: list[Cell] = []
    for cell, cost, _ in way.steps() if way and move else ():
        if route and cost > move:
            break
        route.append(cell)
        if cell in state.caltrops and not _flies(enemy):
            break
    return Plan(tuple(route), enemy.part != "head" and bool(route) and in_range(route[-1]))


def struck_by(state: Lair, enemy: Enemy, victim: Hero, line: Line | None) -> list[Hero]:
    """Return the heroes that an enemy attacks: the victim, then any that `them` or AoE adds."""
    together = heroes_at(state, victim.at) if line and line.them else []
    struck = [victim, *(hero for hero in together if hero is not victim)]
    area = combat.enemy_weapon(state, enemy, line).area
    if area is None:
        return struck
    steps = terrain(state).steps(victim.at, area)
    near = (it for it in living(state) if it not in struck and it.at in steps)
    return struck + [hero for hero in near if not engagement.sheltered(state, hero, enemy)]


def comes_to_the_same(state: Lair, enemy: Enemy, victims: list[Hero]) -> bool:
    """Return whether an enemy would do the same whichever of these heroes it went for."""

    def result(victim: Hero) -> tuple[Plan, frozenset[str]]:
        intended = plan(state, enemy, victim)
        struck = struck_by(state, enemy, victim, intended.line) if intended.attacks else []
        return intended, frozenset(hero.name for hero in struck)

    return all(result(victim) == result(victims[0]) for victim in victims[1:])


def set_airborne(state: Lair, enemy: Enemy, airborne: bool) -> Enemy:
    """Make a whole figure fly or land, and return the part that carries the token."""
    parts = whole(state, enemy)
    for part in parts:
        part.airborne = airborne
    return parts[0]
