"""A champion's one effect of the turn: what it may use, and on what."""

from collections.abc import Collection

from dawnhold.board.grid import Cell
from dawnhold.engine.reuse import reused
from dawnhold.engine.words import count
from dawnhold.games.citadel.actions import Use
from dawnhold.games.citadel.cards import Power, Summon, Usable, Weapon
from dawnhold.games.citadel.state import Champion, Citadel, floor_of, occupants, square_of
from dawnhold.games.citadel.verbs import AttackAgain

_AIMS = {
    "friend": "its user or an ally",
    "ally": "an ally",
    "enemy": "an enemy",
    "blast": "an enemy",
    "square": "an empty square",
}
_use = reused(Use)


def usable(state: Citadel, champion: Champion) -> list[Usable]:
    """Its role's trait, its ability unless that is passive, and its player's hand."""
    rules = state.rules
    cards: list[Usable] = []
    for power in (rules.roles[champion.role].trait, rules.abilities[champion.ability]):
        if power and power.effects:
            cards.append(power)
    for name in state.sides[champion.seat].hand:
        cards.append(rules.support[name])
    return cards


def uses(state: Citadel, champion: Champion) -> list[Use]:
    found: list[Use] = []
    if not champion.used_effect:
        for card in usable(state, champion):
            if not _unavailable(state, champion, card):
                for target in aims(state, champion, card):
                    found.append(_use(champion.role, card.name, target))
    return found


def aims(state: Citadel, champion: Champion, card: Usable) -> list[Cell | None]:
    """The squares that it can be used on, or just None if there is nothing to choose."""
    if not isinstance(card, Power) or card.to == "self":
        return [None]
    if card.to == "square":
        own_traps = [trap.at for trap in state.traps if card.trap and trap.seat == champion.seat]
        return [each for each in empty_squares(state, champion, card) if each not in own_traps]
    near = _in_range(state, champion, card)
    seat = champion.seat if card.to in ("friend", "ally") else 1 - champion.seat
    return [
        other.at
        for other in state.sides[seat].champions
        if other.at in near and not (other is champion and card.to == "ally")
    ]


def empty_squares(state: Citadel, champion: Champion, power: Power) -> list[Cell]:
    taken = occupants(state)
    return [square for square in _in_range(state, champion, power) if square not in taken]


def _in_range(state: Citadel, champion: Champion, power: Power) -> Collection[Cell]:
    floor = floor_of(state)
    return floor.room_at if power.anywhere else floor.within(square_of(champion), power.range)


def why_not_use(state: Citadel, champion: Champion, card: Usable) -> str | None:
    """Why it cannot be used on anything."""
    if reason := _unavailable(state, champion, card):
        return reason
    if champion.used_effect:
        return f"{champion.name} has already used an effect this turn."
    return None if aims(state, champion, card) else needs(card)


def needs(card: Usable) -> str:
    if not isinstance(card, Power) or card.to == "self":
        return f"{card.name} takes no target."
    within = "" if card.anywhere else f" within {count(card.range, 'step')}"
    free = ", free of your own traps" if card.trap else ""
    return f"{card.name} needs {_AIMS[card.to]}{within}{free}."


def _unavailable(state: Citadel, champion: Champion, card: Usable) -> str | None:
    if isinstance(card, Weapon):
        return champion.weapon and f"{champion.name} already carries the {champion.weapon}."
    if isinstance(card, Summon):
        summon = state.sides[champion.seat].summon
        return f"Only one Summon at a time, and {summon.card} is in force." if summon else None
    if card.name in champion.spent:
        return f"{card.name} works once a game, and has been used."
    if card.to == "self" and not champion.attacked and isinstance(card.effects[0], AttackAgain):
        return f"{champion.name} has not attacked yet this turn."
    return None
