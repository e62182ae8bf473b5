"""Lists the cards and powers that a unit may play or use, with their targets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import filterfalse
from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import cached, tabled
from dawnhold.engine.text import listed
from dawnhold.games.zones.actions import Play, Use
from dawnhold.games.zones.board.geometry import Spread
from dawnhold.games.zones.cards.effect_types import Grant, Kind
from dawnhold.games.zones.cards.models import (
    AIDS,
    EQUIPMENT,
    MOST_FORTIFICATIONS,
    MOST_SUPPORTERS,
    Cards,
    Face,
)
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import statuses
from dawnhold.games.zones.rules.equipment import AttachCard, why_not_equip
from dawnhold.games.zones.rules.fortifications import stack_zone, stacked
from dawnhold.games.zones.rules.movement import just_arrived
from dawnhold.games.zones.rules.position_index import PositionIndex, among
from dawnhold.games.zones.state import Zones, in_reach, unit_at

Pile = Literal["hand", "discards"]
_UNLIMITED: dict[Kind, object] = dict.fromkeys((*EQUIPMENT, "Action"))


@lru_cache(maxsize=2048)
def _play_at(unit: str, card: str) -> Callable[[Cell | None], Play]:
    return tabled(partial(Play, unit, card), 32)


def why_no_play_left(unit: Unit) -> str | None:
    """Return why a unit can play no card, unless an effect ignores its conditions."""
    if unit.played:
        return f"{unit.card} has already played a card this turn."
    return just_arrived(unit) if unit.waiting else None


def why_no_room(state: Zones, seat: int, card: Face) -> str | None:
    """Return why a card would pass the limit on its kind in play, which no effect lifts."""
    if (kind := card.kind) == "Supporter":
        if [unit.kind for unit in state.units if unit.seat == seat].count(kind) >= MOST_SUPPORTERS:
            return f"You already have {MOST_SUPPORTERS} Supporters in play."
    elif kind == "Fortification" and len(stacked(state, seat)) >= MOST_FORTIFICATIONS:
        return f"You already have {MOST_FORTIFICATIONS} Fortifications in play."
    return None


def _why_held_back(state: Zones, seat: int, card: Face) -> str | None:
    if state.sides[seat].item_played and card.kind == "Item":
        return "You have already played an Item this turn."
    return why_no_room(state, seat, card)


def why_cannot_play(state: Zones, unit: Unit, card: Face) -> str | None:
    """Return why a unit cannot manually play a card, whatever the target."""
    return (
        _why_held_back(state, unit.seat, card)
        or why_no_play_left(unit)
        or statuses.why_not_pay(state, unit, card.cost)
    )


def targets(index: PositionIndex, unit: Unit, reach: Spread, card: Face) -> Sequence[Cell | None]:
    """Return the zones where a card can be played. None means that it needs no target."""
    kind = card.kind
    if kind in AIDS:
        return aims(index, unit, reach, card)
    if kind in EQUIPMENT:
        if (wearers := index.wearers.get(card.name)) is None:
            wearers = index.wearers[card.name] = _wearers(index, card)
        return among(reach, wearers)
    if kind == "Fortification" and (zone := stack_zone(index.state, unit.seat)):
        return [zone] if zone in reach else []
    return [*filterfalse(index.filled.__contains__, reach)]


def _wearers(index: PositionIndex, card: Face) -> list[Cell]:
    """Return the zones of the friends who could wear a card."""
    return [at for at, each in index.friends.items() if not why_not_equip(each, card)]


def aims(index: PositionIndex, unit: Unit, reach: Spread, card: Face) -> Sequence[Cell | None]:
    """Return the zones at which an Action, an Item or a power can be aimed."""
    aim, brings = card.aim, card.brings
    if not aim:
        return [None] if not brings or _can_bring(index, unit, card, unit) else []
    zones = among(reach, index.enemies if aim == "enemy" else index.friends)
    if aim == "enemy":
        if zones and not card.breaks_fortifications and not unit_at(index.state, zones[-1]):
            zones.pop()  # their Fortifications
        return zones
    if aim != "friend":
        zones.remove(unit.at)
    return _bringers(index, unit, card, zones) if brings else zones


def _bringers(index: PositionIndex, user: Unit, card: Face, zones: list[Cell]) -> list[Cell]:
    """Return those of the zones whose friend has a card that this one could bring out."""
    return [at for at in zones if _can_bring(index, user, card, index.friends[at])]


def playable(state: Zones, seat: int) -> list[Face]:
    """Return the cards in hand that no limit holds back, each once."""
    return _unrefused(state, seat, dict.fromkeys(state.sides[seat].hand), _why_held_back)


def _unrefused(
    state: Zones, seat: int, names: Iterable[str], why_not: Callable[[Zones, int, Face], object]
) -> list[Face]:
    """Return the cards that a limit on kinds allows. It is asked once about each limited kind."""
    faces, refused, found = state.rules.faces, _UNLIMITED.copy(), []
    for name in names:
        card = faces[name]
        if (kind := card.kind) not in refused:
            refused[kind] = why_not(state, seat, card)
        if not refused[kind]:
            found.append(card)
    return found


def plays(index: PositionIndex, unit: Unit, reach: Spread, cards: Sequence[Face]) -> list[Play]:
    """Return a unit's legal plays of these `playable` cards, given that it has its play left."""
    spendable = statuses.spendable(index.state, unit)
    found: list[Play] = []
    for card in cards:
        if card.cost <= spendable and (zones := targets(index, unit, reach, card)):
            found += map(_play_at(unit.id, card.name), zones)
    return found


def powers(state: Zones, unit: Unit) -> Sequence[Face]:
    return state.rules.set_off(unit.card, unit.equipment, "used")


def uses(index: PositionIndex, unit: Unit, reach: Spread, card: Face) -> list[Use]:
    """Return the legal uses of one of a unit's powers, given that it has its attack left."""
    return [Use(unit.id, card.name, zone) for zone in aims(index, unit, reach, card)]


def cards_in(state: Zones, seat: int, pile: Pile) -> list[str]:
    side = state.sides[seat]
    return side.hand if pile == "hand" else side.deck.discards


def extra_plays(
    index: PositionIndex, unit: Unit, kinds: tuple[Kind, ...], pile: Pile
) -> Iterator[Play]:
    """Yield the plays that an effect allows a unit to make from a pile."""
    for card in _bringable(index, unit.seat, kinds, pile):
        reach = in_reach(index.state, unit, index.filled)
        yield from map(_play_at(unit.id, card.name), targets(index, unit, reach, card))


def _bringable(index: PositionIndex, seat: int, kinds: tuple[Kind, ...], pile: Pile) -> list[Face]:
    """Return the cards of a pile that an effect could play, each once, whichever unit has it."""
    if (found := index.bringable.get((kinds, pile))) is None:
        state = index.state
        names = _of_kinds(state.rules, kinds).__contains__
        held = dict.fromkeys(filter(names, cards_in(state, seat, pile)))
        found = _unrefused(state, seat, held, why_no_room)
        index.bringable[kinds, pile] = found
    return found


@cached()
def _of_kinds(rules: Cards, kinds: tuple[Kind, ...]) -> frozenset[str]:
    """Return the names of the cards that an effect which plays these kinds may play."""
    return frozenset(name for name, card in rules.faces.items() if not _why_unfit(card, kinds))


def why_not_extra_play(state: Zones, seat: int, card: Face, kinds: Sequence[Kind]) -> str | None:
    return _why_unfit(card, kinds) or why_no_room(state, seat, card)


def _why_unfit(card: Face, kinds: Sequence[Kind]) -> str | None:
    if card.kind not in kinds:
        return f"This effect plays only {listed(kinds, 'or')} cards."
    if card.brings and card.when is None:
        return "An effect cannot play a card that brings out yet another."
    return None


def _can_bring(index: PositionIndex, user: Unit, card: Face, unit: Unit) -> bool:
    """Return False if a card brings out another, and `unit` has none that it could take."""
    if not (brings := card.brings):
        return True
    if isinstance(brings, Grant):
        if not (cards := _bringable(index, unit.seat, brings.kinds, brings.pile)):
            return False
        spends_its_play = unit.id == user.id and card.when is None
        if not brings.ignoring and (spends_its_play or why_no_play_left(unit)):
            return False
        # Poison is paid for this card, and then again for the one that it brings.
        toll = user.has("Poison") and card.when is None
        if toll > statuses.spendable(index.state, unit):
            return False
        reach = in_reach(index.state, unit, index.filled)
        for each in cards:  # noqa: SIM110 - `any` slows random play
            if targets(index, unit, reach, each):
                return True
        return False
    if (key := (card.name, unit.id)) not in index.attaches:
        index.attaches[key] = bool(
            AttachCard(unit.seat, unit.id, brings.kinds).options(index.state)
        )
    return index.attaches[key]
