"""Losing and regaining HP, poison, and falling."""

from dawnhold.engine.contract import Events
from dawnhold.games.citadel.board.geometry import Banner
from dawnhold.games.citadel.events import Fell, Healed, Hurt, PoisonChanged, Scored
from dawnhold.games.citadel.rules.stats import max_hp, stats_of
from dawnhold.games.citadel.state import Champion, Citadel, Who, square_of


def hurt(state: Citadel, champion: Champion, amount: int, cause: str, out: Events) -> None:
    champion.hp = max(0, champion.hp - amount)
    out.append(Hurt(champion.who, amount, champion.hp, cause))
    if not champion.hp:
        _fall(state, champion, out)


def heal(state: Citadel, champion: Champion, amount: int, cause: str, out: Events) -> None:
    """Heal a champion. Any healing cures poison, even at full HP."""
    if gained := min(amount, max_hp(state, champion) - champion.hp):
        champion.hp += gained
        out.append(Healed(champion.who, gained, champion.hp, cause))
    if champion.poisoned:
        champion.poisoned = False
        out.append(PoisonChanged(champion.who, poisoned=False))


def poison(state: Citadel, champion: Champion, out: Events) -> None:
    if champion.at and can_be_poisoned(state, champion):
        champion.poisoned = True
        out.append(PoisonChanged(champion.who, poisoned=True))


def can_be_poisoned(state: Citadel, champion: Champion) -> bool:
    return not champion.poisoned and "poison" not in stats_of(state, champion).immune


def score(state: Citadel, seat: int, points: int, cause: Who | Banner, out: Events) -> None:
    state.sides[seat].points += points
    out.append(Scored(seat, points, state.sides[seat].points, cause))


def _fall(state: Citadel, champion: Champion, out: Events) -> None:
    """Take a fallen champion off the field. The opponent scores it, whatever felled it."""
    out.append(Fell(champion.who, square_of(champion), champion.weapon))
    if champion.weapon:
        state.sides[champion.seat].discards += (champion.weapon,)
    champion.at, champion.weapon, champion.poisoned = None, None, False
    champion.lasting, champion.held = (), 0
    champion.ability = state.rules.champions[champion.name].ability.name
    score(state, 1 - champion.seat, state.rules.roles[champion.role].points, champion.who, out)
