"""This module prices what a hero does for the others, and builds for the rounds to come."""

import math

from dawnhold.board.grid import Cell
from dawnhold.bots.vanguard import weights
from dawnhold.bots.vanguard.evaluation import Evaluation, expected_hits
from dawnhold.bots.vanguard.threats import Impact, Roll, sure_hits
from dawnhold.engine.caching import cached
from dawnhold.engine.odds import hit_chance
from dawnhold.games.vanguard.actions import Target
from dawnhold.games.vanguard.cards.effect_types import Trap, Turret
from dawnhold.games.vanguard.events import Device
from dawnhold.games.vanguard.rules import combat, devices, stats
from dawnhold.games.vanguard.state import Hero, Vanguard, in_church
from dawnhold.games.vanguard.tables.rule_tables import RuleTables


def lending(evaluation: Evaluation, state: Vanguard, ally: Hero, ap: int) -> float:
    """Return what so many more Basic Attacks would gain, from where an ally stands."""
    basic = stats.basic_attack(state, ally)
    if not ally.at or not basic.attack or in_church(state, ally):
        return 0
    volley, best = combat.volley_of(state, ally, basic, basic.attack), 0.0
    for wave in combat.waves_near(state, ally.at, stats.reach(state, basic)):
        roll = Roll.of(volley, combat.dice_against(state, volley, wave))
        before = evaluation.baseline[wave.id]
        best = max(best, before.cost - before.after(Impact((roll,) * ap)).cost)
    return best


def guarding(evaluation: Evaluation, state: Vanguard, ally: Hero, amount: int) -> float:
    """Return the worth of the damage that a guard would take in an ally's place."""
    hits = sum(damage for ruin, damage in state.marks if ruin == ally.at) + 0.0
    for intent in evaluation.coming:
        if ally.name in intent.sights.heroes:
            aimed = state.taunter == ally.name or not intent.sights.church
            hits += intent.scourge + aimed * expected_hits(intent)
    peril = min(1.0, hits / stats.health(state, ally)) ** 2
    return min(amount, hits) * (weights.HERO_HP + 0.2 * evaluation.style.hero_fall * peril)


def trapping(
    evaluation: Evaluation, state: Vanguard, trap: Trap, field: Target
) -> tuple[int, Impact] | None:
    """Return the first wave that would march onto a trap there, with what it would suffer."""
    for intent in evaluation.coming:
        if field in intent.path[1:] and intent.wave.id in evaluation.baseline:
            lost = len(intent.path) - 1 - intent.path.index(field)
            stops = not state.in_force.demons[intent.wave.demon].unyielding
            return intent.wave.id, sure_hits(trap.hits, lost * stops)
    return None


def building(
    evaluation: Evaluation, state: Vanguard, card: str, turret: Turret, ruin: Cell
) -> float:
    """Return what a turret on a Ruin is worth, less the one that it would replace."""
    new = Device(card, "", ruin, turret.dice, turret.accuracy, turret.range)
    old = devices.displaced(state, new, turret.most)
    return _shots(evaluation, state, new) - (_shots(evaluation, state, old) if old else 0)


def _shots(evaluation: Evaluation, state: Vanguard, turret: Device) -> float:
    """Return the worth of a turret's next shot, and of those that it can expect after that."""
    ranges = state.board.ranges(turret.at)
    stops = [it.wave for it in evaluation.coming if ranges[it.path[-1]] <= turret.range]
    lord = any(state.in_force.demons[wave.demon].overlord for wave in stops)
    later = 0 if state.overlord_slain else min(6, max(1, 10 - state.round))
    shots = bool(stops) + lord + later * _chance_of_target(state.tables, turret.at, turret.range)
    return shots * turret.dice * hit_chance(turret.accuracy) * weights.TURRET_HIT


@cached()
def _chance_of_target(tables: RuleTables, ruin: Cell, reach: int) -> float:
    """Return roughly the chance that some wave stops within Range of a Ruin in a round."""
    fields = sum(len(tables.board.within(ruin, lane[2:], reach)) for lane in tables.board.lanes)
    return 1 - math.exp(-0.2 * fields)
