"""In the Onslaught phase, the waves advance and attack."""

from collections.abc import Mapping

from dawnhold.engine.contract import Events, value
from dawnhold.engine.odds import hits
from dawnhold.games.vanguard.events import AttackRolled, WaveChanged
from dawnhold.games.vanguard.rules import devices, effects, lanes, stats
from dawnhold.games.vanguard.rules.damage import check_game_over, hurt_church, hurt_hero
from dawnhold.games.vanguard.rules.targets import Play
from dawnhold.games.vanguard.state import Vanguard, Wave, field_of, hero_named, waves

CHURCH = "the church"


@value
class Sights:
    """A wave's sights are what it has in Range once it has moved."""

    church: bool
    heroes: tuple[str, ...]
    taunter: str | None

    def targets(self, health: Mapping[str, int]) -> tuple[str, ...]:
        """Return the tied targets: a taunting hero, or the church, or the heroes with most HP."""
        if self.taunter in self.heroes and health[self.taunter]:
            return (self.taunter,)
        if self.church:
            return (CHURCH,)
        tied: tuple[str, ...] = ()
        most = 1
        for name in self.heroes:
            if health[name] > most:
                tied, most = (name,), health[name]
            elif health[name] == most:
                tied += (name,)
        return tied


NO_SIGHTS = Sights(False, (), None)


def onslaught(state: Vanguard, out: Events) -> None:
    """Advance each wave and let it attack, lane by lane and front wave first."""
    if state.in_force.stirring or state.marks:
        begin_onslaught(state, out)
        if check_game_over(state, out):
            return
    lashes = stats.lashes(state)
    for wave in waves(state):
        if not march(state, wave, lashes, out):
            if check_game_over(state, out) or state.overlord_slain:
                return
            continue
        seen = sights(state, wave)
        if seen is NO_SIGHTS:
            continue
        _attack(state, wave, seen, out)
        if check_game_over(state, out):
            return
        if seen.heroes and (scourge := stats.demon(state, wave).scourge):
            for name in seen.heroes:
                hurt_hero(state, hero_named(state, name), scourge, "Scourge", out)
            if check_game_over(state, out):
                return


def begin_onslaught(state: Vanguard, out: Events) -> None:
    """Resolve the triggers that open an Onslaught, and then shell the marked Ruins."""
    effects.fire(state, "onslaught", Play(""), out)
    if state.marks:
        devices.shell(state, out)


def march(state: Vanguard, wave: Wave, lashes: int, out: Events) -> bool:
    """Advance a wave by its Speed, or release it if it is held. Return whether it lives."""
    if wave.held:
        wave.held = False
        out.append(WaveChanged(stats.figure(state, wave), "released"))
    elif state.devices:
        return devices.march_over_traps(state, wave, stats.speed_under(state, wave, lashes), out)
    else:
        lanes.advance(state, wave, stats.speed_under(state, wave, lashes), "advances", out)
    return True


def sights(state: Vanguard, wave: Wave) -> Sights:
    reach = state.in_force.demons[wave.demon].range
    church, ruins = state.tables.around(state.board.lanes[wave.lane][wave.step], reach)
    heroes: tuple[str, ...] = ()
    for hero in state.heroes:
        if hero.at in ruins:
            heroes += (hero.name,)
    return Sights(church, heroes, state.taunter) if church or heroes else NO_SIGHTS


def hero_health(state: Vanguard) -> dict[str, int]:
    return {hero.name: stats.health(state, hero) for hero in state.heroes}


def _attack(state: Vanguard, wave: Wave, seen: Sights, out: Events) -> None:
    health = {}
    for name in seen.heroes:
        health[name] = stats.health(state, hero_named(state, name))
    tied = seen.targets(health)
    target = state.rng.choice(tied) if len(tied) > 1 else tied[0]
    hero = None if target == CHURCH else hero_named(state, target)
    accuracy = stats.demon(state, wave).accuracy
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
