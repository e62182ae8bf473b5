"""The exact outcomes of a hero's attack, from the rules that will resolve it."""

from dataclasses import dataclass
from itertools import groupby

from dawnhold.engine.odds import hit_odds
from dawnhold.games.vanguard import combat, stats
from dawnhold.games.vanguard.actions import Use
from dawnhold.games.vanguard.combat import Volley, Wounds
from dawnhold.games.vanguard.events import Figure
from dawnhold.games.vanguard.powers import power_named
from dawnhold.games.vanguard.state import Vanguard, Wave, field_of, hero_named, heroes_near


@dataclass(frozen=True, slots=True)
class Result:
    """A run of hit counts that all do the same."""

    least: int
    most: int
    wounds: Wounds
    chance: float


@dataclass(frozen=True, slots=True)
class WaveOdds:
    wave: Figure
    dice: int
    armor: int
    """Its master's Armor against this attack."""
    results: tuple[Result, ...]
    """From the fewest hits to the most."""
    essence: int
    blast: int
    blasted: tuple[str, ...]
    """The heroes whom its death would hurt, by `blast` each."""

    @property
    def kill(self) -> float:
        return sum(result.chance for result in self.results if result.wounds.slain)

    @property
    def harm(self) -> float:
        """The chance that the attack does anything at all."""
        return sum(result.chance for result in self.results if result.wounds != Wounds())


@dataclass(frozen=True, slots=True)
class AttackOdds:
    volley: Volley
    waves: tuple[WaveOdds, ...]


def attack_odds(state: Vanguard, action: Use) -> AttackOdds | None:
    """None if the action is no attack on a chosen wave."""
    hero = hero_named(state, action.hero)
    power = power_named(state, hero, action.power)
    if not power or not power.attack or hero.at is None:
        return None
    volley = combat.volley_of(state, hero, power, power.attack, action.first)
    struck = combat.struck(state, hero.at, power, action.target)
    return AttackOdds(volley, tuple(_against(state, volley, wave) for wave in struck))


def _against(state: Vanguard, volley: Volley, wave: Wave) -> WaveOdds:
    dice = combat.dice_against(state, volley, wave)
    chances = hit_odds(dice, volley.accuracy)
    results = []
    for wounds, run in groupby(range(dice + 1), lambda n: combat.wounds(state, wave, n, volley)):
        counts = list(run)
        results.append(Result(counts[0], counts[-1], wounds, sum(chances[n] for n in counts)))
    card = stats.printed(state, wave)
    near = heroes_near(state, field_of(state, wave), 1) if card.passives.volatile else []
    return WaveOdds(
        stats.figure(state, wave),
        dice,
        max(0, stats.armor(state, wave) - volley.pierce),
        tuple(results),
        card.essence,
        card.passives.volatile,
        tuple(hero.name for hero in near),
    )
