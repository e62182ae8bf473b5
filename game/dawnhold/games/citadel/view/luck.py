"""Measures how lucky each roll was, for the review."""

from collections.abc import Iterator

from dawnhold.engine.contract import Event
from dawnhold.engine.luck import Luck, pips
from dawnhold.engine.odds import hit_chance
from dawnhold.games.citadel.cards.models import MOVE_DIE
from dawnhold.games.citadel.events import AttackRolled, StridesRolled
from dawnhold.games.citadel.rules.combat import ATTACK_DIE, DAMAGE_DIE


def luck(event: Event) -> Iterator[Luck]:
    match event:
        case AttackRolled(attacker=who):
            misses = (1 - hit_chance(event.ac, ATTACK_DIE)) ** len(event.d20s)
            yield Luck.of_try("Attacks that hit", event.hit, 1 - misses, who.seat)
            if event.d4:
                yield Luck.of_dice("Damage dice", [event.d4], pips(DAMAGE_DIE), who.seat)
        case StridesRolled():
            for who, face in event.faces:
                yield Luck.of_dice("Move dice", [face], pips(MOVE_DIE), who.seat)
