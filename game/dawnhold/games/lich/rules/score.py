"""This module gives a game's score and its statistics."""

from dataclasses import dataclass

from dawnhold.engine.text import count
from dawnhold.games.lich.state import Lich

DAWN, SLAIN, OVERRUN = "dawn", "slain", "overrun"
_STORY = {
    "rounds": "Rounds fought",
    "monsters": "Monsters defeated",
    "armour": "Armour destroyed",
    "damage": "Damage taken",
    "healed": "Health regained",
    "items": "Items used",
}


@dataclass(frozen=True, slots=True)
class Score:
    lines: tuple[tuple[str, int], ...]
    """Each line says what scored, such as "3 waves", and its points."""

    @property
    def total(self) -> int:
        return sum(points for _, points in self.lines)


def score(state: Lich) -> Score:
    points = state.rules.score
    waves, monsters = state.tally.get("waves", 0), state.tally.get("monsters", 0)
    lines = [
        (count(waves, "fight" if state.rules.hunt else "wave"), waves * points.wave),
        (count(monsters, "monster"), monsters * points.monster),
    ]
    if waves == state.fights:
        lines.append((f"{state.health} health", state.health * points.health))
        if hunt := state.rules.hunt:
            spare, level = max(0, hunt.rounds - state.tally.get("rounds", 0)), state.options.level
            lines.append((f"{count(spare, 'round')} to spare", spare * hunt.round_points))
            lines += [(f"Level {level}", level * hunt.level_points)] * bool(level)
    return Score(tuple(lines))


def story(state: Lich) -> tuple[tuple[str, int], ...]:
    return tuple((label, state.tally.get(key, 0)) for key, label in _STORY.items())
