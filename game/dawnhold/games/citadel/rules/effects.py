"""Applies a card, an ability or a role's trait when it is used."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.citadel import events
from dawnhold.games.citadel.actions import Use
from dawnhold.games.citadel.cards import effect_types
from dawnhold.games.citadel.cards.effect_types import Effect
from dawnhold.games.citadel.cards.models import Power, Summon, Tool, Weapon
from dawnhold.games.citadel.rules.health import heal, hurt, poison
from dawnhold.games.citadel.rules.movement import walk
from dawnhold.games.citadel.rules.powers import empty_squares
from dawnhold.games.citadel.rules.traps import set_trap
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    Lasting,
    Trap,
    occupants,
    square_of,
)


def use(state: Citadel, user: Champion, action: Use, out: Events) -> None:
    side = state.sides[user.seat]
    card = state.rules.usable[action.card]
    secret = isinstance(card, Power) and card.trap is not None
    user.used_effect = True
    side.hand = tuple(name for name in side.hand if name != card.name)
    out.append(events.Used(user.who, card.name, action.target, secret))
    if isinstance(card, Weapon):
        user.weapon = card.name
        out.append(events.Equipped(user.who, card.name))
    elif isinstance(card, Summon):
        side.summon = Lasting(card.name, _ends(state, state.rules.numbers.summon_rounds))
        out.append(events.SummonChanged(user.seat, card.name, "began"))
    else:
        if isinstance(card, Tool) and not card.trap:
            side.discards += (card.name,)
        elif card.once:
            user.spent += (card.name,)
        _apply_power(state, user, card, action.target or square_of(user), out)


def expire(state: Citadel, out: Events) -> None:
    """End the boons and Summons that last until this turn begins."""
    for seat, side in enumerate(state.sides):
        if side.summon and side.summon.ends <= state.turn:
            out.append(events.SummonChanged(seat, side.summon.card, "ended"))
            side.discards, side.summon = (*side.discards, side.summon.card), None
        for champion in side.champions:
            for lasting in champion.lasting:
                if lasting.ends <= state.turn:
                    champion.lasting = tuple(each for each in champion.lasting if each != lasting)
                    out.append(events.BoonChanged(champion.who, lasting.card, "ended"))


def affected(state: Citadel, power: Power, square: Cell) -> list[Champion]:
    """Return the champions whom a power would affect if it were aimed at this square."""
    around = state.floor.beside[square] if power.to == "blast" else ()
    taken = occupants(state)
    return [taken[each] for each in (square, *around) if each in taken]


def _apply_power(state: Citadel, user: Champion, power: Power, square: Cell, out: Events) -> None:
    subjects = affected(state, power, square)
    for effect in power.effects:
        if isinstance(effect, effect_types.SetTrap):
            among = tuple(empty_squares(state, user, power))
            set_trap(state, Trap(user.seat, power.name, square, among), out)
        elif isinstance(effect, effect_types.Blink):
            walk(state, user, (square_of(user), square), out, blinked=True)
        for subject in subjects:
            if subject.at:
                _affect(state, user, subject, power.name, effect, out)


def _affect(
    state: Citadel, user: Champion, subject: Champion, card: str, effect: Effect, out: Events
) -> None:
    match effect:
        case effect_types.Heal():
            heal(state, subject, effect.amount, card, out)
        case effect_types.Harm():
            hurt(state, subject, effect.amount, card, out)
        case effect_types.Poison():
            poison(state, subject, out)
        case effect_types.Grant():
            others = (each for each in subject.lasting if each.card != card)
            subject.lasting = (*others, Lasting(card, _ends(state, effect.rounds)))
            out.append(events.BoonChanged(subject.who, card, "began"))
        case effect_types.AttackAgain():
            subject.attacked = False
        case effect_types.CallSpirit():
            spirit = state.rng.choice(state.rules.numbers.spirits)
            out.append(events.SpiritCalled(subject.who, spirit))
        case effect_types.Bestow():
            out.append(events.Bestowed(subject.who, user.ability, lost=subject.ability))
            subject.ability = user.ability


def _ends(state: Citadel, rounds: int) -> int:
    """Return the turn at whose start an effect ends. With 0 rounds it lasts for this turn."""
    return state.turn + (2 * rounds or 1)
