"""Lists what a champion may use as its one effect of the turn, and on which targets."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import filterfalse
from typing import Any, NamedTuple, TypeGuard

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import cached, tabled
from dawnhold.engine.text import count
from dawnhold.games.citadel.actions import Use
from dawnhold.games.citadel.cards.effect_types import AttackAgain
from dawnhold.games.citadel.cards.models import Cards, Power, Role, Summon, Usable, Weapon
from dawnhold.games.citadel.rules.position_index import PositionIndex
from dawnhold.games.citadel.state import Champion, Citadel, square_of

_FRIENDLY = "friend", "ally"
_AIMS = {
    "friend": "its user or an ally",
    "ally": "an ally",
    "enemy": "an enemy",
    "blast": "an enemy",
    "square": "an empty square",
}


class _UseKey(NamedTuple):
    """The facts that decide which cards a champion may use, wherever it stands."""

    name: str
    role: Role
    ability: str
    hand: tuple[str, ...]
    weapon: str | None
    summon: str | None
    spent: tuple[str, ...]
    attacked: bool


@dataclass(frozen=True, slots=True)
class _Aimed:
    """A power that is still to be aimed."""

    power: Power
    use_on: Callable[[Cell], Use]


def _use_facts(state: Citadel, champion: Champion) -> tuple[Any, ...]:
    """Return the fields of a `_UseKey`, as a plain tuple, which is much quicker to make."""
    side = state.sides[champion.seat]
    return (
        champion.name,
        champion.role,
        champion.ability,
        side.hand,
        champion.weapon,
        side.summon.card if side.summon else None,
        champion.spent,
        champion.attacked,
    )


def usable(state: Citadel, champion: Champion) -> list[Usable]:
    """Return a champion's trait, its ability unless that is passive, and its player's hand."""
    return _usable(state.rules, _UseKey(*_use_facts(state, champion)))


def _usable(rules: Cards, key: _UseKey) -> list[Usable]:
    powers = rules.roles[key.role].trait, rules.abilities[key.ability]
    own = [power for power in powers if power and power.effects]
    return [*own, *(rules.support[name] for name in key.hand)]


def uses(index: PositionIndex, champion: Champion) -> list[Use]:
    found: list[Use] = []
    if not champion.used_effect:
        for choice in _available(index.state.rules, _use_facts(index.state, champion)):
            if isinstance(choice, Use):
                found.append(choice)
            else:
                found += map(choice.use_on, _aims(index, champion, choice.power))
    return found


@lru_cache(maxsize=256)
def _use_on(role: Role, card: str) -> Callable[[Cell], Use]:
    return tabled(partial(Use, role, card), 256)


@cached()
def _available(rules: Cards, facts: tuple[Any, ...]) -> list[Use | _Aimed]:
    key = _UseKey(*facts)
    return [
        _Aimed(card, _use_on(key.role, card.name)) if _is_aimed(card) else Use(key.role, card.name)
        for card in _usable(rules, key)
        if not _unavailable(key, card)
    ]


def _is_aimed(card: Usable) -> TypeGuard[Power]:
    return isinstance(card, Power) and card.to != "self"


def _aims(index: PositionIndex, champion: Champion, power: Power) -> list[Cell]:
    """Return the squares that a power can be used on."""
    near, to = _in_range(index, champion, power), power.to
    if to == "square":
        empty = _empty(index, near)
        if power.trap and (set_ := [it.at for it in index.state.traps if it.seat == champion.seat]):
            return [each for each in empty if each not in set_]
        return empty
    found = [*filter(near.__contains__, index.allies if to in _FRIENDLY else index.enemies)]
    if to == "ally" and champion.at:
        found.remove(champion.at)
    return found


def empty_squares(state: Citadel, champion: Champion, power: Power) -> list[Cell]:
    """Return the empty squares in a power's range, room by room."""
    index = PositionIndex(state, champion.seat)
    return _empty(index, _in_range(index, champion, power))


def _empty(index: PositionIndex, squares: Collection[Cell]) -> list[Cell]:
    return [*filterfalse({*index.allies, *index.enemies}.__contains__, squares)]


def _in_range(index: PositionIndex, champion: Champion, power: Power) -> Collection[Cell]:
    floor = index.floor
    return floor.room_at if power.anywhere else floor.near(square_of(champion), power.range)


def why_not_use(state: Citadel, champion: Champion, card: Usable) -> str | None:
    """Return why a card cannot be used on any target, or None if it can be used."""
    if reason := _unavailable(_UseKey(*_use_facts(state, champion)), card):
        return reason
    if champion.used_effect:
        return f"{champion.name} has already used an effect this turn."
    index = PositionIndex(state, champion.seat)
    return needs(card) if _is_aimed(card) and not _aims(index, champion, card) else None


def needs(card: Usable) -> str:
    """Return a sentence that says what target a card needs."""
    if not _is_aimed(card):
        return f"{card.name} takes no target."
    within = "" if card.anywhere else f" within {count(card.range, 'step')}"
    free = ", free of your own traps" if card.trap else ""
    return f"{card.name} needs {_AIMS[card.to]}{within}{free}."


def _unavailable(key: _UseKey, card: Usable) -> str | None:
    if isinstance(card, Weapon):
        return key.weapon and f"{key.name} already carries the {key.weapon}."
    if isinstance(card, Summon):
        return key.summon and f"Only one Summon at a time, and {key.summon} is in force."
    if card.name in key.spent:
        return f"{card.name} works once a game, and has been used."
    if card.to == "self" and not key.attacked and isinstance(card.effects[0], AttackAgain):
        return f"{key.name} has not attacked yet this turn."
    return None
