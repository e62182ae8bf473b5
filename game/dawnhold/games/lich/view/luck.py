"""This module measures the luck of a game's rolls, for the review."""

from collections.abc import Iterator

from dawnhold.engine.contract import Event
from dawnhold.engine.luck import Luck, pips
from dawnhold.games.lich.events import DiceRolled, HealingRolled, RoundBegan


def luck(event: Event) -> Iterator[Luck]:
    match event:
        case RoundBegan(rolled=dice) | DiceRolled(dice=dice):
            yield Luck.of_dice("Pips on attack dice", [die.face for die in dice], pips(6))
        case HealingRolled():
            yield Luck.of_dice("Pips on healing dice", event.faces, pips(6))
