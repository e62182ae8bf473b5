"""This module draws the Crusade's relics, and puts one in force."""

from dawnhold.engine.contract import Events
from dawnhold.games.vanguard.events import RelicTaken
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import Vanguard


def draw(state: Vanguard, number: int) -> tuple[str, ...]:
    """Return some relics at random, of those that the party lacks and could set off."""
    rules = state.rules
    known = [skill.effects for hero in rules.hero for skill in hero.skills]
    known += [trigger.effects for name in state.relics for trigger in rules.relics[name].triggers]
    at_hand = {None, *(effect.do for effects in known for effect in effects)}
    names = [it.name for it in rules.relic if it.needs in at_hand and it.name not in state.relics]
    state.rng.shuffle(names)
    return tuple(names[:number])


def take(state: Vanguard, relic: str, out: Events) -> None:
    state.relics += (relic,)
    out.append(RelicTaken(relic))
    stats.restate(state, out)
