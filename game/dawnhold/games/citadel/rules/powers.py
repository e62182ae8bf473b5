"""Lists what a champion may use as its one effect of the turn, and on which targets."""

from collections.abc import Callable
from collections.abc import Set as AbstractSet
from functools import lru_cache, partial
from typing import NamedTuple, TypeGuard

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import cached, tabled
from dawnhold.engine.text import count
from dawnhold.games.citadel.actions import Use
from dawnhold.games.citadel.cards.effect_types import AttackAgain
from dawnhold.games.citadel.cards.models import Cards, Power, Role, Summon, Usable, Weapon
from dawnhold.games.citadel.rules.position_index import PositionIndex
from dawnhold.games.citadel.state import Champion, Citadel, floor_of, occupants, square_of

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


_Choice = Use | Power
"""A use that needs no target, or a power that is still to be aimed."""


def _use_key(state: Citadel, champion: Champion) -> _UseKey:
    side = state.sides[champion.seat]
    return _UseKey(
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
    return _usable(state.rules, _use_key(state, champion))


def _usable(rules: Cards, key: _UseKey) -> list[Usable]:
    powers = rules.roles[key.role].trait, rules.abilities[key.ability]
    own = [power for power in powers if power and power.effects]
    return [*own, *(rules.support[name] for name in key.hand)]


def uses(index: PositionIndex, champion: Champion) -> list[Use]:
    found: list[Use] = []
    if not champion.used_effect:
        for choice in _available(index.state.rules, _use_key(index.state, champion)):
            if isinstance(choice, Use):
                found.append(choice)
            elif targets := _aims(index.state, champion, choice):
                found += map(_use_on(champion.role, choice.name), targets)
    return found


@lru_cache(maxsize=256)
def _use_on(role: Role, card: str) -> Callable[[Cell], Use]:
    return tabled(partial(Use, role, card), 256)


@cached()
def _available(rules: Cards, key: _UseKey) -> list[_Choice]:
    return [
        card if _is_aimed(card) else Use(key.role, card.name, None)
        for card in _usable(rules, key)
        if not _unavailable(key, card)
    ]


def _is_aimed(card: Usable) -> TypeGuard[Power]:
    return isinstance(card, Power) and card.to != "self"


def _aims(state: Citadel, champion: Champion, power: Power) -> list[Cell]:
    """Return the squares that a power can be used on."""
    if (to := power.to) == "square":
        own_traps = [trap.at for trap in state.traps if power.trap and trap.seat == champion.seat]
        return [each for each in empty_squares(state, champion, power) if each not in own_traps]
    near = _in_range(state, champion, power)
    seat = champion.seat if to in ("friend", "ally") else 1 - champion.seat
    left_out = champion if to == "ally" else None
    others = state.sides[seat].champions
    return [other.at for other in others if other.at in near and other is not left_out and other.at]


def empty_squares(state: Citadel, champion: Champion, power: Power) -> list[Cell]:
    """Return the empty squares in a power's range, room by room."""
    empty = _in_range(state, champion, power) - occupants(state).keys()
    return sorted(empty, key=floor_of(state).number.__getitem__)


def _in_range(state: Citadel, champion: Champion, power: Power) -> AbstractSet[Cell]:
    floor = floor_of(state)
    return floor.room_at.keys() if power.anywhere else floor.near(square_of(champion), power.range)


def why_not_use(state: Citadel, champion: Champion, card: Usable) -> str | None:
    """Return why a card cannot be used on any target, or None if it can be used."""
    if reason := _unavailable(_use_key(state, champion), card):
        return reason
    if champion.used_effect:
        return f"{champion.name} has already used an effect this turn."
    return needs(card) if _is_aimed(card) and not _aims(state, champion, card) else None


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
