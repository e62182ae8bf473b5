"""This module gives the exact odds of an attack, the risks of exploring and the luck of a roll."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from math import comb
from typing import assert_never

from dawnhold.engine.contract import Event
from dawnhold.engine.luck import Luck, pips
from dawnhold.engine.odds import hit_odds
from dawnhold.games.vanguard.actions import Use
from dawnhold.games.vanguard.cards.effect_types import Effect
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.games.vanguard.events import AttackRolled, Figure
from dawnhold.games.vanguard.rules import combat, stats
from dawnhold.games.vanguard.rules.combat import Volley, Wounds
from dawnhold.games.vanguard.rules.exploring import prize_at
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.rules.powers import power_named
from dawnhold.games.vanguard.rules.targets import Play, waves_named
from dawnhold.games.vanguard.state import (
    Hero,
    Vanguard,
    Wave,
    field_of,
    hero_named,
    heroes_near,
    living,
)


@dataclass(frozen=True, slots=True)
class Result:
    """A result is a run of hit counts that all do the same."""

    least: int
    most: int
    wounds: Wounds
    chance: float


@dataclass(frozen=True, slots=True)
class WaveOdds:
    wave: Figure
    dice: int
    armor: int
    """The wave's master has this Armor against this attack."""
    results: tuple[Result, ...]
    """The results run from the fewest hits to the most."""
    escort: tuple[tuple[str, int], ...]
    """These Minions take hits first, in order. Each comes with its Armor against this attack."""
    blast: int
    blasted: tuple[str, ...]
    """The wave's death would hurt these heroes, by `blast` each."""
    helpers: tuple[str, ...] = ()
    """These relics are counted in `dice`."""
    change: float = 0
    """This is the chance that it lives with half its HP or less, and so gains a power."""

    @property
    def kill(self) -> float:
        return sum(result.chance for result in self.results if result.wounds.slain)

    @property
    def harm(self) -> float:
        """Return the chance that the attack does anything at all."""
        return sum(result.chance for result in self.results if result.wounds != Wounds())


@dataclass(frozen=True, slots=True)
class AttackOdds:
    volley: Volley
    waves: tuple[WaveOdds, ...]


def attack_odds(state: Vanguard, action: Use) -> AttackOdds | None:
    """Return the odds of an action, or None if it is no attack on a chosen wave."""
    hero = hero_named(state, action.hero)
    power = power_named(state, hero, action.power)
    if not power or not power.attack or hero.at is None:
        return None
    volley = combat.volley_of(state, hero, power, power.attack, action.first, action.target)
    struck = combat.struck(state, hero.at, power, action.target)
    return AttackOdds(volley, tuple(_against(state, volley, wave) for wave in struck))


def _against(state: Vanguard, volley: Volley, wave: Wave) -> WaveOdds:
    dice = combat.dice_against(state, volley, wave)
    chances = combat.odds_of(dice, volley.accuracy, volley.sixes)
    results = []
    scores = range(len(chances))
    for wounds, run in groupby(scores, lambda n: combat.wounds(state, wave, n, volley)):
        counts = list(run)
        results.append(Result(counts[0], counts[-1], wounds, sum(chances[n] for n in counts)))
    escort = () if volley.seek else state.tables.in_order(wave.minions, volley.first)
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
        combat.helpers(state, volley, (wave,)),
        sum(
            it.chance
            for it in results
            if it.wounds.damage and not it.wounds.slain
            if combat.changes_at(state, wave, wave.damage + it.wounds.damage)
        ),
    )


def exploring_risks(state: Vanguard, explorer: Hero) -> dict[str, float]:
    """Return the chance that exploring fells the church, and that it slays each living hero.

    A hero who draws several cards is taken to pick the one that is safest for that victim.
    """
    if prize := prize_at(state, explorer.at):
        card = state.rules.prizes.get(prize, Power(name=prize))
        victims = {CHURCH: None} | {hero.name: hero for hero in living(state)}
        return {name: chance_to_fell(state, card, explorer, it) for name, it in victims.items()}
    deck, draws = state.exploration, stats.card_of(state, explorer).passive.draw
    certain, pool = (deck.cards, deck.discards) if len(deck.cards) < draws else ([], deck.cards)
    draws = min(draws - len(certain), len(pool))
    cards = [state.rules.finds[name] for name in {*certain, *pool}]

    def risk(victim: Hero | None) -> float:
        danger = {card.name: chance_to_fell(state, card, explorer, victim) for card in cards}
        at_most = min((danger[name] for name in certain), default=1.0 if draws else 0.0)
        if not draws:
            return at_most
        worst_first = sorted((min(danger[name], at_most) for name in pool), reverse=True)
        ways = sum(chance * comb(worse, draws - 1) for worse, chance in enumerate(worst_first))
        return ways / comb(len(pool), draws)

    return {CHURCH: risk(None)} | {hero.name: risk(hero) for hero in living(state)}


def chance_to_fell(state: Vanguard, card: Power, explorer: Hero, victim: Hero | None) -> float:
    """Return the chance that a card slays a hero or, with no victim, fells the church."""
    totals = {0: 1.0}
    for effect in () if card.name in state.rules.items else card.effects:
        before, totals = totals, defaultdict(float)
        for damage, share in _explorer_damage_odds(state, effect, explorer, victim):
            for total, chance in before.items():
                totals[total + damage] += chance * share
    answers = state.in_force.answers("explore", explorer.name)  # these come before the church falls
    mended = sum(it.amount for it in answers if it.do == "heal" and it.to == "church")
    church = stats.church_health(state) + state.ward + mended
    health = stats.health(state, victim) if victim else church
    return sum(chance for total, chance in totals.items() if total >= health)


def _explorer_damage_odds(
    state: Vanguard, effect: Effect, explorer: Hero, victim: Hero | None
) -> Iterable[tuple[int, float]]:
    """Return each amount of damage that one effect may do to the victim, with its chance."""
    names = ("church",) if not victim else ("self", "heroes") if victim is explorer else ("heroes",)
    match effect.do:
        case "damage":
            return [(effect.amount if effect.to in names else 0, 1.0)]
        case "attack":
            if effect.to in names:
                return enumerate(hit_odds(effect.dice, effect.accuracy))
            volley = Volley(effect.dice, effect.accuracy, effect.pierce, effect.seek)
            for wave in waves_named(state, effect.to, Play("")) if effect.to == "lead" else ():
                if victim and victim.name in (odds := _against(state, volley, wave)).blasted:
                    return [(odds.blast, odds.kill), (0, 1 - odds.kill)]
        case "strike":
            volley = combat.sure_hits(effect.hits)
            each = (_against(state, volley, it) for it in waves_named(state, effect.to, Play("")))
            near = (odds for odds in each if victim and victim.name in odds.blasted)
            return [(sum(odds.blast for odds in near if odds.kill), 1.0)]
        case "heal" | "ward" | "gain" | "taunt" | "leap" | "recall" | "guard" | "lend":
            pass
        case (
            "shift" | "hold" | "expose" | "summon" | "spawn" | "cross" | "mark" | "turret" | "trap"
        ):
            pass
        case _:
            assert_never(effect)
    return [(0, 1.0)]


def luck(event: Event) -> Iterator[Luck]:
    if isinstance(event, AttackRolled):
        friendly = event.wave is None and event.victim is None
        what = "Hits on the demons" if friendly else "Hits on heroes and church"
        yield Luck.of_dice(what, event.faces, [face >= event.accuracy for face in pips(6)])
