"""The Onslaught phase."""

from collections.abc import Mapping
from dataclasses import dataclass

from dawnhold.engine.contract import Events
from dawnhold.engine.odds import hits
from dawnhold.games.vanguard import lanes, stats
from dawnhold.games.vanguard.damage import hurt_church, hurt_hero, judge
from dawnhold.games.vanguard.events import AttackRolled, WaveChanged
from dawnhold.games.vanguard.state import (
    Vanguard,
    Wave,
    field_of,
    hero_named,
    heroes_near,
    waves,
)

CHURCH = "the church"


@dataclass(frozen=True, slots=True)
class Sights:
    """What a wave has in Range once it has moved."""

    church: bool
    heroes: tuple[str, ...]
    taunter: str | None

    def targets(self, health: Mapping[str, int]) -> tuple[str, ...]:
        """A taunting hero; else the church; else the heroes who share the most HP."""
        standing = [name for name in self.heroes if health[name]]
        if self.taunter in standing:
            return (self.taunter,)
        if self.church:
            return (CHURCH,)
        most = max((health[name] for name in standing), default=0)
        return tuple(name for name in standing if health[name] == most)


def onslaught(state: Vanguard, out: Events) -> None:
    """Lane by lane, front wave first, each wave advances and then attacks."""
    for wave in waves(state):
        march(state, wave, out)
        _attack(state, wave, out)
        if judge(state, out):
            return
        _scourge(state, wave, out)
        if judge(state, out):
            return


def march(state: Vanguard, wave: Wave, out: Events) -> None:
    if wave.held:
        wave.held = False
        out.append(WaveChanged(stats.figure(state, wave), "released"))
    else:
        lanes.advance(state, wave, stats.wave_speed(state, wave), "advances", out)


def sights(state: Vanguard, wave: Wave) -> Sights:
    field, reach = field_of(state, wave), stats.wave_range(state, wave)
    return Sights(
        state.board.ranges(state.board.church)[field] <= reach,
        tuple(hero.name for hero in heroes_near(state, field, reach)),
        state.taunter,
    )


def hero_health(state: Vanguard) -> dict[str, int]:
    return {hero.name: stats.health(state, hero) for hero in state.heroes}


def _attack(state: Vanguard, wave: Wave, out: Events) -> None:
    if not (tied := sights(state, wave).targets(hero_health(state))):
        return
    target = state.rng.choice(tied) if len(tied) > 1 else tied[0]
    hero = None if target == CHURCH else hero_named(state, target)
    accuracy = stats.wave_accuracy(state, wave)
    faces = state.rng.roll(stats.wave_dice(state, wave))
    at = (hero.at if hero and hero.at else state.board.church,)
    victim = hero.name if hero else None
    out.append(
        AttackRolled(wave.demon, field_of(state, wave), at, faces, accuracy, wave.id, victim)
    )
    if hero:
        hurt_hero(state, hero, hits(faces, accuracy), wave.demon, out)
    else:
        hurt_church(state, hits(faces, accuracy), wave.demon, out)


def _scourge(state: Vanguard, wave: Wave, out: Events) -> None:
    if scourge := stats.printed(state, wave).passives.scourge:
        for hero in heroes_near(state, field_of(state, wave), stats.wave_range(state, wave)):
            hurt_hero(state, hero, scourge, "Scourge", out)
