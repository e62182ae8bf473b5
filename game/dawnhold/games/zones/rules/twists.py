"""Carries out a rival's twist, once both sides have placed their units."""

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Events
from dawnhold.engine.machine import Automatic
from dawnhold.games.zones.cards.models import EQUIPMENT, Face
from dawnhold.games.zones.rules import damage, piles, statuses
from dawnhold.games.zones.rules.equipment import equip, why_not_equip
from dawnhold.games.zones.rules.fortifications import fortify, stack_zone
from dawnhold.games.zones.rules.legal_plays import why_no_room
from dawnhold.games.zones.rules.playing import summon
from dawnhold.games.zones.rules.totals import recount
from dawnhold.games.zones.state import Zones, character_of, filled, units_of

RIVAL = 1
"""A rival has this seat."""


@tagged("zones.twist")
class Twist(Automatic[Zones]):
    def run(self, state: Zones, out: Events) -> None:
        (rival,) = state.options.in_force(state.rules.level)
        for name in rival.begins_with:
            if _put_in_play(state, state.rules.faces[name], out):
                state.sides[RIVAL].deck.cards.remove(name)
        if rival.wounds:
            damage.hurt(state, character_of(state, RIVAL), rival.wounds, "an old wound", out)
        if rival.afflicts:
            for unit in units_of(state, 1 - RIVAL):
                statuses.inflict(state, RIVAL, unit, rival.afflicts, out)
        recount(state, out)
        piles.draw(state, RIVAL, rival.extra_cards, out)


def _put_in_play(state: Zones, card: Face, out: Events) -> bool:
    """Give the rival a card in play, and return False if there is no place for it.

    Equipment goes to the first unit that can wear it, and anything else to the nearest free zone.
    """
    if card.kind in EQUIPMENT:
        wearers = [unit for unit in units_of(state, RIVAL) if not why_not_equip(unit, card)]
        if wearers:
            equip(state, wearers[0], card.name, out)
        return bool(wearers)
    steps, taken = state.board.distances(character_of(state, RIVAL).at), filled(state)
    zone = min((each for each in steps if each not in taken), key=steps.__getitem__, default=None)
    if not zone or why_no_room(state, RIVAL, card):
        return False
    if card.kind == "Supporter":
        summon(state, RIVAL, card.name, zone, out, waiting=False)
    else:
        fortify(state, RIVAL, card.name, stack_zone(state, RIVAL) or zone, out)
    return True
