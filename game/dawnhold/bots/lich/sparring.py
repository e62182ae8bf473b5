"""This module estimates what a set of items is worth, by trying it on some rolls.

The rolls, the tricks and the reading of the dice are the rules' own, so items that combine are
seen to, whoever wrote them. Only the worth of the outcome is a rule of thumb.
"""

from collections.abc import Iterable, Sequence
from statistics import fmean

from dawnhold.engine.caching import cached
from dawnhold.engine.deck import Deck
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import UseItem
from dawnhold.games.lich.cards.effect_types import Guard, Heal, Roll, Smash
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.models import Cards
from dawnhold.games.lich.cards.pieces import SIDES, Held, Monster
from dawnhold.games.lich.cards.power_types import Moment, Trigger
from dawnhold.games.lich.cards.powers import Marks, Powers
from dawnhold.games.lich.options import LichOptions
from dawnhold.games.lich.rules import dice, items, triggers
from dawnhold.games.lich.rules.player_phase import attack
from dawnhold.games.lich.state import Lich, add_dice

ROLLS = 18
WORK = 220
"""A fight takes this much work, counted in pips."""
STEADY = 8
"""Work is done as if there were this many more pips a round, since surplus dice are wasted."""
INCOMING = 2.6
"""The monsters deal this much in an average round."""
ANY_DIE, WEAK_SPOT, ANY_SPOT = 1.5, 2.0, 3.0
"""A die is worth this many more pips for being one, for a weak spot's face, or for fitting all."""
CHOICE = 4.0
"""A trick that picks a die's face is worth this many more pips, since it finds a missing spot."""
HEALTH = 12.0
"""A point of health is worth this many pips."""
NEEDED = 0.7
"""This share of a guard is needed, as the last monsters deal little, and so of a rest's healing."""
EARLY = 1.7
"""Work at the start of a fight, while every monster stands, counts this many times."""
_DIE = ANY_DIE + (SIDES + 1) / 2 + WEAK_SPOT / 2
_A_FIGHT: dict[Moment, float] = {"fight": 1, "break": 10, "exact": 3, "kill": 4.5}
"""Each of these moments comes this often in a fight."""
_PIPS = {"blast": 0.9, "sweep": 1.4, "spill": 1.0, "enchant": -9.0, "grow": -12.0}
"""Each point of these results does this much work."""
_TRICKS = {"pin": 24.0, "disenchant": 11.0}
"""These tricks need a monster to be tried on, so each use is taken to be worth this many pips."""

Kit = tuple[str, ...]


def saves(state: Lich, item: str, beside: Iterable[str]) -> float:
    """Return the health that an item should save in each fight, held beside these others."""
    alone = _cost_of(state, ()) - _cost_of(state, (item,))
    return alone + sum(together(state, item, other) for other in beside)


def together(state: Lich, one: str, other: str) -> float:
    """Return the health a fight that two items save over what each saves without the other."""
    apart = _cost_of(state, (one,)) + _cost_of(state, (other,)) - _cost_of(state, ())
    return apart - _cost_of(state, (min(one, other), max(one, other)))


def _cost_of(state: Lich, kit: Kit) -> float:
    return _cost(state.rules, state.options.hunter, kit)


@cached(4096)
def _cost(rules: Cards, hunter: str, kit: Kit) -> float:
    """Return the health that a fight and a rest should cost with the hunter's tools and these."""
    state = _dummy(rules, hunter, kit)
    gear, powers = [rules.items[held.name] for held in state.items], state.powers
    hands = [_spar(state, gear, faces) for faces in _rolls(powers.dice + 1)]
    pips, blocked = fmean(each[0] for each in hands), fmean(each[1] for each in hands)
    pips += 1.2 * powers.reserve + sum(_active_pips(item) * _readiness(item) for item in gear)
    die = pips / (powers.dice + 1)
    work, rounds = float(WORK), WORK / (pips + STEADY)
    rested = powers.changes["healing"] + (SIDES + 1) / 2 * powers.changes["healing_dice"]
    healed = NEEDED * rested
    for moment, often in (*_A_FIGHT.items(), ("round", rounds), ("end", rounds / 3)):
        for _, trigger, _ in powers.triggers.get(moment, ()):
            times = often * fmean(_share(trigger, each[2]) for each in hands)
            if trigger.limit:  # some rounds bring more than the limit, and some none
                times /= (1 + (times / rounds / trigger.limit) ** 2) ** 0.5
            if moment != "round" or trigger.do not in ("roll", "gain"):  # those were sparred
                work -= times * pips_of(trigger, die) * (EARLY if moment == "fight" else 1)
            healed += times * health_of(trigger) * (NEEDED if trigger.do == "guard" else 1)
    incoming = INCOMING * powers.damage / rules.numbers.damage
    return max(work, WORK / 4) / (pips + STEADY) * (incoming - NEEDED * blocked) - healed


def _dummy(rules: Cards, hunter: str, kit: Kit) -> Lich:
    """Return a state with the items and no armour, in which dice can be rolled and changed."""
    own = rules.hunter_called(hunter)
    names = (*(tool.name for tool in own.tools), *kit) if own else kit
    return Lich(
        options=LichOptions(hunt=bool(own), hunter=hunter),
        rules=rules,
        deal=0,
        rng=Rng(0),
        monster_deck=Deck([]),
        mentor_deck=Deck([]),
        armour_deck=Deck([]),
        health=99,
        max_health=99,
        round=2,
        monsters=(Monster(0, next(iter(rules.monsters)), "Dummy"),),
        items=tuple(map(Held, names)),
    )


def _rolls(size: int) -> list[tuple[int, ...]]:
    """Return some rolls in which each die shows each face equally often."""
    columns = [[n % SIDES + 1 for n in range(ROLLS)] for _ in range(size)]
    for number, column in enumerate(columns):
        Rng(number + 7).shuffle(column)
    return list(zip(*columns, strict=True))


def _spar(
    dummy: Lich, gear: Sequence[Gear], faces: tuple[int, ...]
) -> tuple[float, float, list[tuple[int, Marks]]]:
    """Return the pips that a roll is worth, the damage that it blocks, and its marked faces."""
    state, powers = dummy.copy(), dummy.powers
    state.rng = Rng.stream(0, *faces)
    new = add_dice(state, faces)
    # A larger reserve has more dice pass through it.
    state.kept = tuple(die.id for die in new[: (powers.reserve + faces[0] % 2) // 2])
    triggers.begin_round(state, [])
    pips = _hand_pips(state)
    for item in gear:
        if item.verb in ("nudge", "flip", "copy", "split", "join", "reroll", "roll"):
            after, gain = _best_trick(state, item)
            pips += gain * _readiness(item)
            state = after if item.recharge == 1 else state
    marked = list(zip((die.face for die in state.dice), dice.marks(state), strict=True))
    blocked = strike_worth(state, 0.0)
    return pips - HEALTH * blocked, blocked, marked


def _best_trick(state: Lich, item: Gear) -> tuple[Lich, float]:
    """Return the position after the item's best use, and the pips that this gains."""
    before = _hand_pips(state)
    uses = items.uses(state, Held(item.name))
    if item.verb == "reroll":
        poor = tuple(
            d for d, r in zip(state.dice, dice.readings(state), strict=True) if r.damage < 3
        )
        uses = [UseItem(item.name, poor)] if poor else []
    best, most = state, 0.0
    for use in {(tuple(die.face for die in each.dice), each.face): each for each in uses}.values():
        attack(after := state.copy(), use, [])
        if (gain := _hand_pips(after) - before - HEALTH / 2 * item.costs_health) > most:
            best, most = after, gain
    return best, most + CHOICE * (item.verb in ("nudge", "flip", "split"))


def _hand_pips(state: Lich) -> float:
    spots, pips = state.rules.armour.durable, 0.0
    for read in dice.readings(state):
        fit = ANY_SPOT if read.pierces else WEAK_SPOT * (read.face in spots)
        useful = min(read.damage, 3.5 + 0.45 * read.damage)  # a large die wastes much
        pips += ANY_DIE + useful + fit * (1 + read.hits) / 2
    return pips + HEALTH * strike_worth(state, 1 / HEALTH)


def strike_worth(state: Lich, pip: float) -> float:
    """Return the health that the dice in hand would earn from triggers, if all of them struck."""
    armed = state.powers.triggers.get("strike")
    if not armed:
        return 0.0
    worth, marked = 0.0, list(zip(state.dice, dice.marks(state), strict=True))
    for _, trigger, key in armed:
        times = sum(trigger.met_by(die.face, marks) for die, marks in marked)
        if trigger.limit:
            times = min(times, trigger.limit - state.fired.count(key))
        each = health_of(trigger) + pip * pips_of(trigger, _die_pips(state.powers, trigger))
        worth += times * each
    return worth


def _die_pips(powers: Powers, trigger: Trigger) -> float:
    """Return the worth of a die that a trigger brings, with what striking with it sets off."""
    if trigger.do != "gain":
        return _DIE
    marks: Marks = frozenset(("any", "crafted"))
    read = powers.read(trigger.amount, marks)
    onward = (it.trigger for it in powers.triggers["strike"] if it.trigger.do != "gain")
    fired = [each for each in onward if each.met_by(read.face, marks)]
    own = ANY_DIE + read.damage + (ANY_SPOT if read.pierces else WEAK_SPOT)
    return own + sum(pips_of(each, _DIE) + HEALTH * health_of(each) for each in fired)


def _share(trigger: Trigger, marked: list[tuple[int, Marks]]) -> float:
    return fmean([trigger.met_by(*each) for each in marked] or [0]) if trigger.picky else 1.0


def pips_of(trigger: Trigger, die: float) -> float:
    """Return the work that one firing does, if a new die does this much."""
    if trigger.do in ("roll", "gain"):
        return die * (trigger.amount if trigger.do == "roll" else 1)
    return trigger.amount * _PIPS.get(trigger.do, 0.0)


def health_of(trigger: Trigger) -> float:
    """Return the health that one firing saves. A guard is wasted in the round that ends a fight."""
    return trigger.amount * {"guard": 0.75, "heal": 1.0, "hurt": -1.0}.get(trigger.do, 0.0)


def _active_pips(item: Gear) -> float:
    """Return the worth of a round's uses of an item that does not work on dice."""
    match item.effect:
        case Smash(damage=damage):
            pips = float(damage)
        case Guard(damage=health) | Heal(health=health):
            pips = HEALTH * 0.7 * health
        case Roll() | None:
            pips = 0.0
        case trick:
            pips = _TRICKS.get(trick.do, 0.0)
    return item.uses * max(0.0, pips - HEALTH * item.costs_health)


def _readiness(item: Gear) -> float:
    """Return the share of rounds in which an item counts. It is saved for the best of them."""
    return 1.5 / (item.recharge + 0.5)
