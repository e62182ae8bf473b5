"""The text of the powers that work by themselves is built here from their data."""

from collections.abc import Iterable

from dawnhold.engine.text import count, listed
from dawnhold.games.lich.cards.power_types import (
    Change,
    DiceCondition,
    Modifier,
    Moment,
    Number,
    Power,
    Trigger,
)
from dawnhold.games.lich.cards.powers import MOST_DICE, RUN

HEALING_LIMIT = "After round 1, it heals only what the last round cost."
KEYWORDS = {
    "Paired": "Another of this round's dice, spent or not, shows the same face.",
    "Tripled": "At least three of this round's dice, spent or not, show this face.",
    "Lone": "None of this round's other dice, spent or not, shows the same face.",
    "Run": f"{RUN} faces in a row, such as 2, 3 and 4, among this round's dice, spent or not.",
    "Kept": "The die came from the reserve.",
    "Crafted": (
        f"The die was added or changed after the round's roll. You hold {MOST_DICE} dice at most."
    ),
    "In reach": (
        "Not covered by an Imposing monster, nor warded by a phylactery. "
        "Damage also passes over a monster that the same move made rise."
    ),
    "Two hits": "The die breaks enchanted durable armour by itself, if it can hit it.",
    "Block": "The monsters deal this much less damage in all, in this round only.",
}

_CHANGES: dict[Number, str] = {
    "dice": "You roll {n} {more_dice}.",
    "reserve": "Your reserve holds {n} {more_dice}.",
    "healing": "Each rest heals {n} {more}.",
    "healing_dice": "You heal with {n} {more_dice} at each rest.",
    "damage": "Every monster that attacks deals {n} {more} damage.",
    "enraged": "Enraged monsters deal {n} {more} damage.",
    "dangerous": "Dangerous monsters deal {n} {more} damage.",
    "mentors": "Each wave after the first has {n} {more_mentors}, where there is room.",
    "dread": "Dread begins {rounds} {later}.",
    "lich_damage": "The Lich deals {n} {more} damage.",
    "phylactery_armour": "Each phylactery wears {n} {more} armour.",
    "servant_armour": "Each servant rises with {n} {more} armour.",
}
_MOMENTS: dict[Moment, str] = {
    "fight": "As a fight begins",
    "round": "As a round begins",
    "roll": "As a round begins, for each {die}",
    "strike": "When you strike with a {die}",
    "break": "When armour breaks",
    "exact": "When brittle armour breaks with no damage wasted",
    "kill": "When a monster falls",
    "end": "For each unspent die that the reserve cannot hold",
}
_MOMENTS_OF_A_DIE: dict[Moment, str] = {
    "break": "When a {die} breaks armour",
    "exact": "When a {die} breaks brittle armour with no damage wasted",
    "kill": "When a {die} defeats a monster",
}


def powers_text(powers: Iterable[Power]) -> str:
    return " ".join(map(power_text, powers))


def power_text(power: Power) -> str:
    match power:
        case Modifier():
            return f"Each {_die(power)} {_modification(power)}."
        case Change():
            return _change_text(power)
        case Trigger():
            return _trigger_text(power)


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def _die(condition: DiceCondition) -> str:
    """Return a noun for the dice that meet a condition, such as "kept 5 or 6"."""
    noun = listed(map(str, condition.faces), "or") or "die"
    return {"any": noun, "run": f"{noun} in a run"}.get(condition.dice, f"{condition.dice} {noun}")


def _modification(modifier: Modifier) -> str:
    if modifier.do == "double":
        return "deals double damage, and counts as two hits"
    if modifier.do == "pierce":
        return "can hit any durable armour"
    if modifier.amount < 0:
        return f"deals {-modifier.amount} less damage, but at least 1"
    return f"deals {modifier.amount} more damage"


def _change_text(change: Change) -> str:
    n, up = abs(change.by), change.by >= 0
    more = "more" if up else "fewer"
    return _CHANGES[change.number].format(
        n=n,
        more="more" if up else "less",
        more_dice=f"{more} {'die' if n == 1 else 'dice'}",
        more_mentors=f"{more} mentor{'s' * (n != 1)}",
        rounds=count(n, "round"),
        later="later" if up else "sooner",
    )


def _trigger_text(trigger: Trigger) -> str:
    moments = _MOMENTS | _MOMENTS_OF_A_DIE if trigger.picky else _MOMENTS
    moment, it = moments[trigger.when].format(die=_die(trigger)), "it"
    if trigger.when == "roll" and trigger.do in ("turn", "discard"):
        moment, it = _MOMENTS["round"], f"each {_die(trigger)}"
    limit = f", {times(trigger.limit)} a round at most" if trigger.limit else ""
    healing = f" {HEALING_LIMIT}" if trigger.do == "heal" else ""
    return f"{moment}, {_result(trigger, it)}{limit}.{healing}"


def _result(trigger: Trigger, it: str) -> str:
    """Return what a trigger does, with `it` as the words for the die that it acts on."""
    n = trigger.amount
    again = f" ({times(n)})" if n > 1 else ""
    return {
        "guard": f"block {n} damage",
        "heal": f"heal {n}",
        "hurt": f"lose {n} health (never your last)",
        "roll": f"roll {count(n, 'more die', 'more dice')}",
        "gain": f"gain a {n}",
        "blast": f"deal {n} damage to the weakest brittle armour in reach",
        "sweep": f"deal {n} damage to the weakest brittle armour of each monster in reach",
        "spill": "any wasted damage goes to the weakest brittle armour in reach",
        "turn": f"turn {it} into a {n}",
        "discard": f"lose {it}",
        "enchant": f"the strongest plain brittle armour in reach becomes enchanted{again}",
        "grow": f"the least armoured monster in reach draws 1 armour{again}",
        "mend": "all armour loses its damage",
    }[trigger.do]
