"""What several attacks in a row may cost the heroes: the Enemy Turn, and parting attacks."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from dawnhold.engine.text import percent
from dawnhold.games.lair.cards.dice import Blow, Guard
from dawnhold.games.lair.rules import clock, combat, engagement, movement, perils, stats
from dawnhold.games.lair.rules.odds import Odds, losses, odds
from dawnhold.games.lair.rules.wounds import hurt
from dawnhold.games.lair.state import Hero, Lair, active, enemy_with, hero_named, living
from dawnhold.games.lair.view import forecast

Spread = dict[tuple[int, int], float]
"""The chance of each pair of a hero's HP and Magic Shields."""
_RARE = 0.004
"""A death less likely than this is counted, but not followed to see whom the enemies turn on."""


@dataclass
class Danger:
    """What the Enemy Turn would cost each hero that it may reach."""

    wounds: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    deaths: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    dooms: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    """Each hero's chance to be left dead, or too weak to survive the round's end."""

    @property
    def total(self) -> float:
        return sum(self.wounds.values())

    @property
    def worst(self) -> str | None:
        """Return the hero who is likeliest to die, if any can."""
        return max(self.deaths, key=self.deaths.__getitem__, default=None)

    def __str__(self) -> str:
        wounds = f"{self.total:.1f} wounds" if self.total else "no wounds"
        worst = self.worst
        return f"{wounds}, and {worst} dies {percent(self.deaths[worst])}" if worst else wounds


class Doom(NamedTuple):
    """A hero's chance to be dead after the next Time Phase unless helped, and what will do it."""

    chance: float
    causes: tuple[str, ...]
    can_flee: bool = False
    """Whether the hero's turn is still to come, and leaving the peril would save them."""


def of_enemy_turn(state: Lair) -> Danger:
    """Return what ending the active hero's turn now would cost, over every Encounter card.

    The enemies act in order, each from where the last one left things. Wounds and spent Magic
    Shields are carried exactly, but victims are picked as if each attack did its average, and
    a Break or a spell from earlier in the same Enemy Turn is left out.
    """
    calls, danger = forecast.encounter_calls(state), Danger()
    for acting, copies in calls.items():
        if acting:
            spreads = {hero.name: _as_now(state, hero) for hero in living(state)}
            _follow(state.copy(), acting, spreads, copies / calls.total(), danger)
    return danger


def of_leaving(state: Lair) -> Odds:
    """Return what all the parting attacks together would cost the active hero."""
    hero = active(state)
    spread, health = _as_now(state, hero), stats.health(state, hero)
    if movement.bleeds(state, hero):
        health, spread = health - 1, {(health - 1, hero.shields): 1.0}
    for enemy in engagement.parting_attackers(state, hero):
        spread = _struck(spread, [combat.enemy_blow(state, enemy, hero)], combat.guard(state, hero))
    chances = [0.0] * (health + 1)
    for (left, _), chance in spread.items():
        chances[health - left] += chance
    return Odds(tuple(chances), health)


def doomed(state: Lair, danger: Danger) -> dict[str, Doom]:
    """Return the heroes whom the peril, Fire or Poison will kill, or may after the Enemy Turn."""
    found = {}
    for hero in living(state):
        due, health = _losses_due(state, hero, stays=True), stats.health(state, hero)
        if _fatal_health(state, hero, stays=True) >= health:
            found[hero.name] = Doom(1, tuple(due), _fatal_health(state, hero) < health)
        elif (chance := danger.dooms.get(hero.name, 0)) > danger.deaths.get(hero.name, 0) + _RARE:
            found[hero.name] = Doom(chance, tuple(_losses_due(state, hero)))
    return found


def _losses_due(state: Lair, hero: Hero, *, stays: bool = False) -> dict[str, int]:
    """Return the HP that a hero will lose when the round ends, by its cause.

    One whose turn is still to come is taken to leave a marked area, unless `stays`.
    """
    due = {"Fire": hero.fire, "Poison": int("poison" in hero.conditions)}
    if peril := state.board.quest.peril:
        wounds, fire = _peril_harm(state, hero, stays=stays)
        due = {peril.name: wounds + max(0, fire - hero.fire), **due}
    return {cause: lost for cause, lost in due.items() if lost}


def _fatal_health(state: Lair, hero: Hero, *, stays: bool = False) -> int:
    """Return the most HP with which a hero dies when the round ends.

    The peril wounds first, then the Event may heal, and Fire and Poison come last.
    """
    due = sum(_losses_due(state, hero, stays=stays).values())
    wounds = _peril_harm(state, hero, stays=stays)[0]
    effects = event.effects if (event := clock.coming_event(state)) else ()
    healing = sum(it.amount for it in effects if it.do == "heal" and it.who == "heroes")
    return max(wounds, due - healing)


def _peril_harm(state: Lair, hero: Hero, *, stays: bool) -> tuple[int, int]:
    stays = stays or hero.done or hero.name == state.active
    return perils.harm(state, hero) if stays and hero.at in perils.marked(state) else (0, 0)


def _as_now(state: Lair, hero: Hero) -> Spread:
    return {(stats.health(state, hero), hero.shields): 1.0}


def _follow(
    state: Lair, acting: Sequence[int], spreads: dict[str, Spread], weight: float, danger: Danger
) -> None:
    """Add these enemies' attacks to `danger`. A victim's death is followed as a case of its own."""
    for done, id_ in enumerate(acting, start=1):
        enemy = enemy_with(state, id_)
        assert enemy
        intent = forecast.rehearse(state, enemy)
        for (name, _), guard in zip(intent.odds, intent.guards, strict=True):
            hero, before = hero_named(state, name), spreads[name]
            after = spreads[name] = _struck(before, intent.blows, guard)
            danger.wounds[name] += weight * (_mean_health(before) - _mean_health(after))
            if (dies := _dead(after) - _dead(before)) > 1e-12:
                danger.deaths[name] += weight * dies
            if due := _fatal_health(state, hero):
                danger.dooms[name] += weight * (_dead(after, due) - _dead(before, due))
            hero.wounds = stats.max_health(state, hero) - max(1, round(_mean_health(after)))
        for name, _ in intent.odds if done < len(acting) else ():
            if weight * (dead := _dead(spreads[name])) > _RARE:
                after_death = state.copy()
                victim = hero_named(after_death, name)
                hurt(after_death, victim, stats.max_health(after_death, victim), "attack", [])
                _follow(after_death, acting[done:], dict(spreads), weight * dead, danger)
                alive = {key: chance for key, chance in spreads[name].items() if key[0]}
                if not alive:
                    return
                share = sum(alive.values())
                spreads[name] = {key: chance / share for key, chance in alive.items()}
                weight *= share


def _mean_health(spread: Spread) -> float:
    return sum(health * chance for (health, _), chance in spread.items())


def _dead(spread: Spread, after_losing: int = 0) -> float:
    return sum(chance for (health, _), chance in spread.items() if health <= after_losing)


def _struck(spread: Spread, blows: Sequence[Blow], guard: Guard) -> Spread:
    """Return a hero's spread after one attack, which is equally likely to be any of `blows`."""
    after: Spread = defaultdict(float)
    for (health, shields), chance in spread.items():
        for blow in blows:
            for lost, spent, share in _harms(blow, guard._replace(shields=shields)):
                after[max(0, health - lost), shields - spent] += chance * share / len(blows)
    return after


@lru_cache(maxsize=5000)
def _harms(blow: Blow, guard: Guard) -> list[tuple[int, int, float]]:
    """Return each way that an attack can fall: the HP lost, the Magic Shields spent, its chance."""
    past_armor = odds(blow, Guard(guard.armor, 0), guard.shields, enemy=True).chances
    stopped = [(0, hits, chance) for hits, chance in enumerate(past_armor[: guard.shields])]
    through = list(losses(blow, guard, True))
    through[0] -= sum(chance for *_, chance in stopped)
    harms = stopped + [(lost, guard.shields, chance) for lost, chance in enumerate(through)]
    return [harm for harm in harms if harm[2] > 1e-12]
