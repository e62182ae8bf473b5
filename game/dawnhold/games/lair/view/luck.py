"""What this game's rolls came to, for the review."""

from collections.abc import Iterator

from dawnhold.engine.contract import Event
from dawnhold.engine.luck import Luck, pips
from dawnhold.games.lair.cards.dice import BLUE, RED, SIDES, Face
from dawnhold.games.lair.cards.effect_types import Symbol
from dawnhold.games.lair.events import AttackRolled, Defended
from dawnhold.games.lair.state import Who


def luck(event: Event) -> Iterator[Luck]:
    match event:
        case AttackRolled():
            what = f"{_side(event.attacker)} hits"
            yield Luck.of_dice(what, event.red, _showing("hit", RED))
            yield Luck.of_dice(what, event.blue, _showing("hit", BLUE))
        case Defended():
            yield Luck.of_dice(f"{_side(event.who)} shields", event.blue, _showing("shield", BLUE))


def _side(who: Who) -> str:
    return "Heroes’" if isinstance(who, str) else "Enemies’"


def _showing(symbol: Symbol, die: dict[int, Face]) -> list[int]:
    return [die[face].count(symbol) for face in pips(SIDES)]
