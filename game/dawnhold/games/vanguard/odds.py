"""The exact outcomes of an attack, and the risks of exploring, from the rules' own code."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from math import comb

from dawnhold.engine.odds import hit_odds
from dawnhold.games.vanguard import combat, stats
from dawnhold.games.vanguard.actions import Use
from dawnhold.games.vanguard.cards import ExplorationCard
from dawnhold.games.vanguard.combat import Volley, Wounds
from dawnhold.games.vanguard.events import Figure
from dawnhold.games.vanguard.powers import power_named
from dawnhold.games.vanguard.state import Hero, Vanguard, Wave, field_of, hero_named, heroes_near
from dawnhold.games.vanguard.verbs import Attack, Damage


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
    escort: tuple[tuple[str, int], ...]
    """The Minions that take hits first, in order, each with its Armor against this attack."""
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
    escort = () if volley.seek else combat.in_order(state, wave.minions, volley.first)
    card = stats.printed(state, wave)
    near = heroes_near(state, field_of(state, wave), 1) if card.passives.volatile else []
    return WaveOdds(
        stats.figure(state, wave),
        dice,
        max(0, stats.armor(state, wave) - volley.pierce),
        tuple(results),
        tuple((name, max(0, stats.armor(state, wave, name) - volley.pierce)) for name in escort),
        card.passives.volatile,
        tuple(hero.name for hero in near),
    )


def exploring_risks(state: Vanguard, hero: Hero) -> tuple[float, float]:
    """The chances that exploring slays the hero, and that it fells the church.

    A hero who draws several cards is taken to pick the safest.
    """
    cards = [
        state.rules.finds[name] for name in state.exploration.cards or state.exploration.discards
    ]
    draws = min(stats.card_of(state, hero).passive.draw, len(cards))

    def risk(victims: tuple[str, ...], health: int) -> float:
        worst_first = sorted(
            (_chance_to_deal(card, victims, health) for card in cards), reverse=True
        )
        ways = sum(chance * comb(worse, draws - 1) for worse, chance in enumerate(worst_first))
        return ways / comb(len(cards), draws)

    church = stats.church_health(state) + state.ward
    return risk(("self", "heroes"), stats.health(state, hero)), risk(("church",), church)


def _chance_to_deal(card: ExplorationCard, victims: tuple[str, ...], damage: int) -> float:
    harms = [] if card.kind == "consumable" else [e for e in card.effects if e.to in victims]
    totals = {sum(each.amount for each in harms if isinstance(each, Damage)): 1.0}
    for attack in (each for each in harms if isinstance(each, Attack)):
        before, totals = totals, defaultdict(float)
        for total, chance in before.items():
            for hits, share in enumerate(hit_odds(attack.dice, attack.accuracy)):
                totals[total + hits] += chance * share
    return sum(chance for total, chance in totals.items() if total >= damage)
