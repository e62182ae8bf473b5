"""Scores a position for greedy. Every worth is in points of damage to the enemy Character."""

from functools import cached_property

from dawnhold.board.grid import FAR, Cell
from dawnhold.bots.zones.style import GREEDY, Style
from dawnhold.games.zones.cards.models import Stats
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import combat, totals
from dawnhold.games.zones.rules.damage import critical_chance
from dawnhold.games.zones.rules.fortifications import stack_zone, stacked
from dawnhold.games.zones.rules.position_index import PositionIndex
from dawnhold.games.zones.state import Zones, character_of, filled
from dawnhold.games.zones.view.danger import threatened

WIN = 200.0
POINTS = Stats(health=5, attack=20, luck=4, resist=18, reach=14, movement=6)
"""One lasting point of each stat is worth this many tenths of a point of damage."""
GUARD = POINTS.resist / 10
"""This is the worth of the Resist that a guard gives its Character."""


def stats_worth(stats: Stats) -> float:
    return sum(amount * points for amount, points in zip(stats, POINTS, strict=True)) / 10


class Evaluation:
    """Scores the attacks and zones of one position, for one seat."""

    def __init__(self, state: Zones, seat: int, style: Style = GREEDY) -> None:
        self.state, self.seat, self.style = state, seat, style
        self.units = {unit.id: unit for unit in state.units}
        self.at = {unit.at: unit for unit in state.units}
        self.ours = [unit for unit in state.units if unit.seat == seat]
        self.foes = [unit for unit in state.units if unit.seat != seat]
        self.filled = filled(state)
        self.their_stack = stack_zone(state, 1 - seat)
        self.their_character = character_of(state, 1 - seat)
        self.hand = [state.rules.faces[name] for name in state.sides[seat].hand]

    def unit_worth(self, unit: Unit) -> float:
        """Return what felling a unit is worth, beyond the damage itself."""
        if unit.kind == "Character":
            return WIN
        attack = self.style.felling_per_attack * unit.totals.attack
        guard = GUARD if "guard" in unit.traits else 0
        return self.style.felling + attack + len(unit.equipment) / 2 + guard

    def wound(self, unit: Unit, amount: int) -> float:
        """Return the worth of dealing an amount of damage to a unit."""
        style = self.style
        if amount >= unit.health:
            return unit.health + self.unit_worth(unit)
        if unit.kind == "Character":
            return amount * (style.character_damage + style.character_frailty / unit.health)
        return amount * (style.unit_damage + 0.6 * self.unit_worth(unit) / unit.health)

    def blow(self, luck: int, amount: int, foe: Unit, pierce: bool = False) -> float:
        """Return the worth of an attack or a damaging effect, averaged over its Luck roll."""
        if pierce or not foe.totals.resist:
            return self.wound(foe, amount)
        chance, dulled = critical_chance(luck), max(0, amount - foe.totals.resist)
        return chance * self.wound(foe, amount) + (1 - chance) * self.wound(foe, dulled)

    def card_price(self, seat: int) -> float:
        """Return the worth of a card in a seat's Deck, which rises as the Deck shrinks."""
        left = len(self.state.sides[seat].deck.cards)
        return max(0, self.style.card + self.style.last_cards / (left + 2))

    def toll(self, unit: Unit) -> float:
        """Return the worth of the card that Poison takes when a unit acts."""
        return self.card_price(self.seat) if unit.has("Poison") else 0

    def attack(self, unit: Unit, zone: Cell, boost: Stats | None = None) -> float:
        attack = unit.totals.attack + (boost.attack if boost else 0)
        if not (foe := self.at.get(zone)):
            return self.fortification_worth if attack else 0
        luck = unit.totals.luck + (boost.luck if boost else 0)
        milled = max(0, luck - 6) * self.card_price(foe.seat)
        return self.blow(luck, attack, foe, "pierce" in unit.traits) + milled

    def reach_from(self, unit: Unit, zone: Cell, more: int = 0) -> list[Cell]:
        """Return the zones of the enemies that a unit would reach from a zone."""
        steps, diagonal = unit.totals.reach + more, "diagonal reach" in unit.traits
        if not diagonal and self.gap(zone) > steps and not self.their_stack:
            return []
        reach = self.state.board.within(zone, steps, self.filled - {unit.at}, diagonal)
        return [each for each in self._enemy_zones if each in reach]

    def best_attack(self, unit: Unit, zone: Cell, boost: Stats | None = None) -> float:
        targets = self.reach_from(unit, zone, boost.reach if boost else 0)
        return max((self.attack(unit, target, boost) for target in targets), default=0)

    def can_attack(self, unit: Unit) -> bool:
        return not combat.why_cannot_attack(self.state, unit)

    def gap(self, zone: Cell) -> int:
        """Return the steps from a zone to the nearest enemy unit."""
        return min([steps.get(zone, FAR) for steps in self._steps_from_foes])

    def harm(self, unit: Unit, zone: Cell) -> int:
        """Return the damage to a unit in a zone if every enemy that could attack it does so."""
        resist = unit.totals.resist
        return sum(max(0, attack - resist) for attack, zones in self._threats if zone in zones)

    def danger(self, unit: Unit, zone: Cell) -> float:
        """Return the cost of what the enemy is likely to do to a unit in a zone next turn."""
        harm = self.harm(unit, zone)
        if unit.kind != "Character":
            return self.style.unit_danger * self.wound(unit, harm)
        if harm and harm + 2 >= unit.health:
            return self.style.mortal_danger
        return self.style.character_danger * harm / max(unit.health, 1)

    def footing(self, unit: Unit, zone: Cell) -> float:
        """Return the worth of standing in a zone, attacks aside."""
        to_character = self.state.board.distances(self.their_character.at).get(zone, FAR)
        short = max(0, self.gap(zone) - unit.totals.reach)
        distance = self.style.pull * short + self.style.pull_to_character * to_character
        if unit.kind == "Character":
            distance *= 1 - self.style.character_reserve
        sheltered = self._aura_worth if zone in self.aura else 0
        return sheltered - distance - self.danger(unit, zone)

    @cached_property
    def aura(self) -> list[Cell]:
        return totals.aura(self.state, self.seat)

    @cached_property
    def fortification_worth(self) -> float:
        """This is the worth of breaking one of the enemy's Fortifications."""
        zones, faces = totals.aura(self.state, 1 - self.seat), self.state.rules.faces
        best = max(stats_worth(faces[name].stats) for name in stacked(self.state, 1 - self.seat))
        return 0.5 + best * 0.8 * sum(foe.at in zones for foe in self.foes)

    @cached_property
    def _aura_worth(self) -> float:
        faces = self.state.rules.faces
        stack = stacked(self.state, self.seat)
        return self.style.aura * sum(stats_worth(faces[name].stats) for name in stack)

    @cached_property
    def _steps_from_foes(self) -> list[dict[Cell, int]]:
        """Distances are measured from the few enemies, and not from the many zones to weigh."""
        return [self.state.board.distances(foe.at) for foe in self.foes]

    @cached_property
    def _enemy_zones(self) -> list[Cell]:
        return PositionIndex(self.state, self.seat).enemies

    @cached_property
    def _threats(self) -> list[tuple[int, set[Cell]]]:
        return [(foe.totals.attack, threatened(self.state, foe)) for foe in self.foes]
