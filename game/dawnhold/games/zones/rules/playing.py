"""Playing cards through a unit, manually or by effect, and using powers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse
from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.engine.text import listed
from dawnhold.games.zones.actions import Play, Use
from dawnhold.games.zones.cards.effect_types import Grant, Kind
from dawnhold.games.zones.cards.models import (
    AIDS,
    EQUIPMENT,
    MOST_FORTIFICATIONS,
    MOST_SUPPORTERS,
    Face,
)
from dawnhold.games.zones.events import Arrived, Played, PowerUsed
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import damage, effects, piles, statuses
from dawnhold.games.zones.rules.choices import Ask
from dawnhold.games.zones.rules.equipment import AttachCard, equip, why_not_equip
from dawnhold.games.zones.rules.fortifications import fortify, stack_zone, stacked
from dawnhold.games.zones.rules.movement import just_arrived
from dawnhold.games.zones.rules.position_index import PositionIndex
from dawnhold.games.zones.rules.totals import aura, totalled
from dawnhold.games.zones.state import Zones, called, find, put, unit_at

Pile = Literal["hand", "discards"]
_play_action = lru_cache(maxsize=16384)(Play)
"""With `_move_action`, finding actions rather than building them speeds random play by 8%."""


def conditions(unit: Unit) -> str | None:
    """Why this unit can play no card, unless an effect ignores its conditions."""
    if unit.played:
        return f"{unit.card} has already played a card this turn."
    return just_arrived(unit) if unit.waiting else None


def why_no_room(state: Zones, seat: int, card: Face) -> str | None:
    """The limits that no effect lifts."""
    if (kind := card.kind) == "Supporter":
        if _supporters(state, seat) >= MOST_SUPPORTERS:
            return f"You already have {MOST_SUPPORTERS} Supporters in play."
    elif kind == "Fortification" and len(stacked(state, seat)) >= MOST_FORTIFICATIONS:
        return f"You already have {MOST_FORTIFICATIONS} Fortifications in play."
    return None


def _supporters(state: Zones, seat: int) -> int:
    return len([unit for unit in state.units if unit.kind == "Supporter" and unit.seat == seat])


def _why_held_back(state: Zones, seat: int, card: Face) -> str | None:
    if state.sides[seat].item_played and card.kind == "Item":
        return "You have already played an Item this turn."
    return why_no_room(state, seat, card)


def barred(state: Zones, unit: Unit, card: Face) -> str | None:
    """Why a unit cannot manually play a card, whatever the target."""
    return (
        _why_held_back(state, unit.seat, card)
        or conditions(unit)
        or statuses.why_not_pay(state, unit, card.cost)
    )


def targets(survey: PositionIndex, unit: Unit, card: Face) -> Sequence[Cell | None]:
    """Where a card can be played. None means that it needs no target."""
    kind = card.kind
    if kind in AIDS:
        return aims(survey, unit, card)
    reach = survey.reach(unit)
    if kind in EQUIPMENT:
        bearers = []
        for friend in survey.units:
            if friend.at in reach and not why_not_equip(friend, card):
                bearers.append(friend.at)
        return bearers
    if kind == "Fortification" and (zone := stack_zone(survey.state, unit.seat)):
        return [zone] if zone in reach else []
    return list(filterfalse(survey.filled.__contains__, reach))


def aims(survey: PositionIndex, unit: Unit, card: Face) -> Sequence[Cell | None]:
    """Whom the effects of an Action, an Item or a power can be aimed at."""
    aim = card.aim
    if not aim:
        return [None] if _can_bring(survey, unit, card, unit) else []
    reach = survey.reach(unit)
    found = []
    if aim == "enemy":
        for zone in survey.enemies:
            if zone in reach and (card.breaks_fortifications or unit_at(survey.state, zone)):
                found.append(zone)
        return found
    brings = card.brings
    for friend in survey.units:
        allowed = friend.at in reach and (aim == "friend" or friend.id != unit.id)
        if allowed and (not brings or _can_bring(survey, unit, card, friend)):
            found.append(friend.at)
    return found


def playable(state: Zones, seat: int) -> list[Face]:
    """The cards in hand that no limit holds back, each once."""
    cards = map(state.rules.faces.__getitem__, dict.fromkeys(state.sides[seat].hand))
    return [card for card in cards if not _why_held_back(state, seat, card)]


def plays(survey: PositionIndex, unit: Unit, cards: Sequence[Face]) -> list[Play]:
    """Of the `playable` cards."""
    found = []
    if cards and not conditions(unit):
        spendable = statuses.spendable(survey.state, unit)
        for card in cards:
            if card.cost <= spendable:
                for target in targets(survey, unit, card):
                    found.append(_play_action(unit.id, card.name, target))
    return found


def powers(state: Zones, unit: Unit) -> Sequence[Face]:
    return state.rules.set_off(unit.card, unit.equipment, "used")


def uses(survey: PositionIndex, unit: Unit) -> list[Use]:
    """For a unit that has an attack left."""
    found = []
    for card in powers(survey.state, unit):
        for target in aims(survey, unit, card):
            found.append(Use(unit.id, card.name, target))
    return found


def play_manually(state: Zones, unit: Unit, action: Play, out: Events) -> None:
    card = state.rules.faces[action.card]
    state.sides[unit.seat].item_played |= card.kind == "Item"
    _play(state, unit, card, action.target, "hand", out, manual=True)


def use(state: Zones, unit: Unit, action: Use, out: Events) -> None:
    unit = put(state, unit.but(attacked=True))
    out.append(PowerUsed(unit, action.card, action.target))
    _invoke(state, unit, state.rules.faces[action.card], action.target, out)


def summon(state: Zones, seat: int, name: str, zone: Cell, out: Events, *, waiting: bool) -> Unit:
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
    """An effect has a unit play a card. It pays no Cost, and the limit on Items is lifted."""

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
        return list(self.plays(PositionIndex(state, self.seat)))

    def plays(self, survey: PositionIndex) -> Iterator[Play]:
        state, faces = survey.state, survey.state.rules.faces
        if unit := find(state, self.unit):
            for name in dict.fromkeys(_pile(state, self.seat, self.pile)):
                if (card := faces[name]).kind in self.kinds and not self.bars(state, card):
                    for target in targets(survey, unit, card):
                        yield Play(unit.id, name, target)

    def bars(self, state: Zones, card: Face) -> str | None:
        if card.kind not in self.kinds:
            return f"This effect plays only {listed(self.kinds, 'or')} cards."
        if card.brings and card.when is None:
            return "An effect cannot play a card that brings out yet another."
        return why_no_room(state, self.seat, card)

    def refusal(self, state: Zones, action: Action) -> str | None:
        card = state.rules.faces.get(action.card) if isinstance(action, Play) else None
        return self.bars(state, card) if card else None

    def resolve(self, state: Zones, action: Action, out: Events) -> None:
        unit = find(state, self.unit)
        assert unit
        assert isinstance(action, Play)
        card = state.rules.faces[action.card]
        _play(state, unit, card, action.target, self.pile, out, manual=False)


@tagged("zones.finish-aid")
class FinishAid(Automatic[Zones]):
    """The newest Action or Item has resolved."""

    seat: int

    def run(self, state: Zones, out: Events) -> None:
        side = state.sides[self.seat]
        name, side.resolving = side.resolving[-1], side.resolving[:-1]
        piles.discard_from_play(state, self.seat, (name,), out)
        is_item = state.rules.faces[name].kind == "Item"
        if is_item and damage.draw_or_suffer(state, self.seat, 1, out):
            push_steps(state, effects.Settle("an empty Deck"))


def _pile(state: Zones, seat: int, pile: Pile) -> list[str]:
    side = state.sides[seat]
    return side.hand if pile == "hand" else side.deck.discards


def _bringing(card: Face, unit: Unit) -> ExtraPlay | AttachCard:
    assert card.brings
    if isinstance(card.brings, Grant):
        return ExtraPlay(unit.seat, unit.id, card.brings.kinds, card.brings.pile)
    return AttachCard(unit.seat, unit.id, card.brings.kinds)


def _can_bring(survey: PositionIndex, user: Unit, card: Face, unit: Unit) -> bool:
    """A card that brings out another needs one to bring, and a unit that may take it."""
    if not (brings := card.brings):
        return True
    if isinstance(brings, Grant):
        spends_its_play = unit.id == user.id and card.when is None
        if not brings.ignoring and (spends_its_play or conditions(unit)):
            return False
        # Poison is paid for this card, and then again for the one that it brings.
        toll = user.has("Poison") and card.when is None
        if toll > statuses.spendable(survey.state, unit):
            return False
    if (found := survey.brings.get((card.name, unit.id))) is None:
        choice = _bringing(card, unit)
        ways = (
            choice.plays(survey) if isinstance(choice, ExtraPlay) else choice.options(survey.state)
        )
        found = survey.brings[card.name, unit.id] = any(ways)
    return found


def _invoke(state: Zones, unit: Unit, card: Face, target: Cell | None, out: Events) -> None:
    if card.brings:
        push_steps(state, Ask(_bringing(card, unit_at(state, target) or unit)), effects.Settle())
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
    _pile(state, seat, pile).remove(card.name)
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
