"""Why the greedy player does what it does, in one line."""

from dawnhold.bots.vanguard.deeds import Deed
from dawnhold.bots.vanguard.outlook import Outlook
from dawnhold.bots.vanguard.plans import Plan
from dawnhold.engine.words import percent
from dawnhold.games.vanguard.actions import Explore, Revive, Use
from dawnhold.games.vanguard.state import letter

_WHEN = ("attacks the church next Onslaught", "is two Onslaughts from the church")


def for_going(outlook: Outlook, plan: Plan) -> str:
    for deed in plan.deeds[:1]:
        match deed.action:
            case Revive():
                return f"From the church, {deed.action.fallen} can be revived."
            case Explore():
                return "No attack is worth more than exploring that Ruin."
            case Use(power=power) if deed.treats:
                return f"From there {power} reaches {_wave(outlook, deed.treats[0][0])}."
            case Use(power=power):
                return f"From there, {power}. {deed.reason}"
    return "It is a better place from which to meet the next Onslaught."


def for_deed(outlook: Outlook, deed: Deed) -> str:
    if deed.reason:
        return deed.reason
    if len(deed.treats) > 1:
        return f"One roll strikes {len(deed.treats)} waves."
    id, treatment = deed.treats[0]
    kill = 1 - outlook.threats[id].survives(treatment)
    if kill > 0.005:
        return f"{percent(round(kill, 3))} to slay {_wave(outlook, id)}."
    return f"It wears down {_wave(outlook, id)}."


def _wave(outlook: Outlook, id: int) -> str:
    threat = outlook.threats[id]
    name = f"{threat.wave.demon} {letter(id)}"
    if outlook.state.overlord_slain:
        return f"{name}, worth Essence before it gets away"
    passing = threat.onslaughts_to_church()
    return f"{name}, which {_WHEN[passing]}" if passing < len(_WHEN) else name
