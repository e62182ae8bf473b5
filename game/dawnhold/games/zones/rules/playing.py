"""Carries out a play or a power. legal_plays.py says which of them are allowed."""

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.engine.text import listed
from dawnhold.games.zones.actions import Play, Use
from dawnhold.games.zones.cards.effect_types import Grant, Kind
from dawnhold.games.zones.cards.models import AIDS, Face
from dawnhold.games.zones.events import Arrived, Played, PowerUsed
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import damage, effects, piles, statuses
from dawnhold.games.zones.rules.choices import Ask
from dawnhold.games.zones.rules.equipment import AttachCard, equip
from dawnhold.games.zones.rules.fortifications import fortify
from dawnhold.games.zones.rules.legal_plays import Pile, cards_in, extra_plays, why_not_extra_play
from dawnhold.games.zones.rules.position_index import PositionIndex
from dawnhold.games.zones.rules.totals import aura, totalled
from dawnhold.games.zones.state import Zones, called, find, put, unit_at


def play_manually(state: Zones, unit: Unit, action: Play, out: Events) -> None:
    card = state.rules.faces[action.card]
    state.sides[unit.seat].item_played |= card.kind == "Item"
    _play(state, unit, card, action.target, "hand", out, manual=True)


def use(state: Zones, unit: Unit, action: Use, out: Events) -> None:
    unit = put(state, unit.but(attacked=True))
    out.append(PowerUsed(unit, action.card, action.target))
    _invoke(state, unit, state.rules.faces[action.card], action.target, out)


def summon(state: Zones, seat: int, name: str, zone: Cell, out: Events, *, waiting: bool) -> Unit:
    """Put a new unit on the board, with an id that no other unit has had."""
    card = state.rules.faces[name]
    ids = (f"{name} #{n}" if n > 1 else name for n in range(1, len(state.ids) + 2))
    new_id = next(each for each in ids if each not in state.ids)
    unit = Unit(new_id, name, card.kind, seat, zone, card.stats, waiting=waiting)
    unit = totalled(state, unit, aura(state, seat))
    state.ids += (new_id,)
    state.units.append(unit)
    out.append(Arrived(unit))
    return unit


@tagged("zones.extra-play")
class ExtraPlay(Decision[Zones]):
    """Asks which card an effect has a unit play, at no Cost and beyond the limit on Items."""

    seat: int
    unit: str
    kinds: tuple[Kind, ...]
    pile: Pile

    def prompt(self, state: Zones) -> Prompt:
        what = listed(self.kinds, "or") if len(self.kinds) < 3 else "card"
        source = "hand" if self.pile == "hand" else "Discard Pile"
        name = called(state, self.unit)
        return Prompt(self.seat, f"Which {what} does {name} play from your {source}?")

    def options(self, state: Zones) -> list[Action]:
        unit, index = find(state, self.unit), PositionIndex(state, self.seat)
        return list(extra_plays(index, unit, self.kinds, self.pile)) if unit else []

    def refusal(self, state: Zones, action: Action) -> str | None:
        card = state.rules.faces.get(action.card) if isinstance(action, Play) else None
        return why_not_extra_play(state, self.seat, card, self.kinds) if card else None

    def resolve(self, state: Zones, action: Action, out: Events) -> None:
        unit = find(state, self.unit)
        assert unit
        assert isinstance(action, Play)
        card = state.rules.faces[action.card]
        _play(state, unit, card, action.target, self.pile, out, manual=False)


@tagged("zones.finish-aid")
class FinishAid(Automatic[Zones]):
    """Discards the Action or Item that has just resolved, and draws a card for an Item."""

    seat: int

    def run(self, state: Zones, out: Events) -> None:
        side = state.sides[self.seat]
        name, side.resolving = side.resolving[-1], side.resolving[:-1]
        piles.discard_from_play(state, self.seat, (name,), out)
        is_item = state.rules.faces[name].kind == "Item"
        if is_item and damage.draw_or_suffer(state, self.seat, 1, out):
            push_steps(state, effects.Settle("an empty Deck"))


def _invoke(state: Zones, unit: Unit, card: Face, target: Cell | None, out: Events) -> None:
    doer = unit_at(state, target) or unit
    if isinstance(brings := card.brings, Grant):
        extra_play = ExtraPlay(doer.seat, doer.id, brings.kinds, brings.pile)
        push_steps(state, Ask(extra_play), effects.Settle())
    elif brings:
        push_steps(state, Ask(AttachCard(doer.seat, doer.id, brings.kinds)), effects.Settle())
    else:
        effects.resolve(state, unit, card, target, out)


def _play(
    state: Zones,
    unit: Unit,
    card: Face,
    target: Cell | None,
    pile: Pile,
    out: Events,
    *,
    manual: bool,
) -> None:
    seat = unit.seat
    cards_in(state, seat, pile).remove(card.name)
    unit = put(state, unit.but(played=True))
    out.append(Played(unit, piles.piles(state, seat), card.name, target, pile, not manual))
    statuses.pay_poison(state, unit, out)
    piles.mill(state, seat, card.cost if manual else 0, "Cost", out)
    if card.kind in AIDS:
        state.sides[seat].resolving += (card.name,)
        push_steps(state, FinishAid(seat))
        _invoke(state, unit, card, target, out)
        return
    assert target
    if card.kind == "Supporter":
        recruit = summon(state, seat, card.name, target, out, waiting=manual)
        push_steps(state, *effects.triggers(state, recruit, "arrives"))
    elif card.kind == "Fortification":
        fortify(state, seat, card.name, target, out)
    elif bearer := unit_at(state, target):
        equip(state, bearer, card.name, out)
    push_steps(state, effects.Settle())
