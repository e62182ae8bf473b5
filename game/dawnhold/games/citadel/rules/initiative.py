"""Initiative: each player deploys in secret, both citadels are revealed, and a coin is tossed."""

from functools import partial
from itertools import filterfalse

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import tabled
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.game import Setup
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.actions import Deploy, Ready
from dawnhold.games.citadel.board.geometry import Board, Room
from dawnhold.games.citadel.cards.models import ROLES, Cards, CitadelRival, Deck
from dawnhold.games.citadel.events import CoinTossed, Deployed, DeploymentBegan, Revealed
from dawnhold.games.citadel.options import CitadelOptions
from dawnhold.games.citadel.rules.banners import raise_banners
from dawnhold.games.citadel.rules.battle import BeginTurn
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    Lasting,
    Side,
    champion_of,
    occupants,
)

_DEPLOY = {role: tabled(partial(Deploy, role), 256) for role in ROLES}


def deal(setup: Setup[Cards, CitadelOptions, Board], seed: int) -> Citadel:
    options: CitadelOptions = setup.options
    state = Citadel(
        rng=Rng.stream(seed, "citadel"),
        rules=setup.rules,
        board=setup.board,
        plans=(options.citadel[0].rows, options.citadel[1].rows),
        sides=[_new_side(seat, deck, setup.rules) for seat, deck in enumerate(options.deck)],
        points_at_once=options.points_at_once or options.by_the_book,
        by_the_book=options.by_the_book,
    )
    for rival in options.in_force(setup.rules.level):
        _give_twist(state.sides[1], rival, setup.rules)
    push_steps(state, BeginDeployment(0), BeginDeployment(1), Reveal())
    return state


def _new_side(seat: int, deck: Deck, rules: Cards) -> Side:
    cards = sorted((rules.champions[n] for n in deck.champions), key=lambda c: ROLES.index(c.role))
    champions = [Champion(seat, card.role, card.name, card.ability.name, card.hp) for card in cards]
    return Side(champions, deck.support)


def _give_twist(side: Side, rival: CitadelRival, rules: Cards) -> None:
    side.points = rival.points
    side.hand = tuple(dict.fromkeys((*side.hand, *rival.cards)))
    side.hand = tuple(name for name in side.hand if name != rival.summon)
    side.summon = _permanent_summon(rival, rules)
    for champion in side.champions:
        champion.hp = max(1, champion.hp - rival.wounds)
        champion.ability = rival.ability or champion.ability


def _permanent_summon(rival: CitadelRival, rules: Cards) -> Lasting | None:
    """Return the Summon that a rival's card puts in force until after the last round, if any."""
    return Lasting(rival.summon, 2 * rules.numbers.round_limit + 1) if rival.summon else None


def is_permanent(lasting: Lasting, rules: Cards) -> bool:
    """Return whether this is a Summon that a rival's card puts in force for the whole game."""
    return any(lasting == _permanent_summon(rival, rules) for rival in rules.level)


@tagged("citadel.begin-deployment")
class BeginDeployment(Automatic[Citadel]):
    seat: int

    def run(self, state: Citadel, out: Events) -> None:
        state.seat = self.seat
        out.append(DeploymentBegan(self.seat))
        push_steps(state, Deployment())


@tagged("citadel.deployment")
class Deployment(Decision[Citadel]):
    def prompt(self, state: Citadel) -> Prompt:
        if _waiting(state):
            return Prompt(state.seat, "Place each champion in a room of your citadel.")
        return Prompt(state.seat, "Everyone is placed. Ready for battle?")

    def options(self, state: Citadel) -> list[Action]:
        taken, empty = occupants(state), _empty_rooms(state)
        rooms = state.floor.citadel(state.seat)
        free = [(room, [*filterfalse(taken.__contains__, room.squares)]) for room in rooms]
        placings: list[Action] = []
        for champion in _waiting(state):
            for room, squares in free:
                if not _why_not_start(champion, room, empty):
                    placings += map(_DEPLOY[champion.role], squares)
        return placings or [Ready()]

    def refusal(self, state: Citadel, action: Action) -> str | None:
        if isinstance(action, Ready):
            return f"{_waiting(state)[0].name} has not been placed yet."
        if not isinstance(action, Deploy) or action.champion not in ROLES:
            return None
        champion = champion_of(state, state.seat, action.champion)
        room = state.floor.room_at.get(action.to)
        if champion.at:
            return f"{champion.name} has been placed already."
        if room is None or room.seat != state.seat:
            return "Champions start in the rooms of their own citadel."
        if other := occupants(state).get(action.to):
            return f"{other.name} is standing there."
        return _why_not_start(champion, room, _empty_rooms(state))

    def resolve(self, state: Citadel, action: Action, out: Events) -> None:
        if isinstance(action, Deploy):
            champion = champion_of(state, state.seat, action.champion)
            champion.at = action.to
            out.append(Deployed(champion.who, action.to))
            push_steps(state, self)


@tagged("citadel.reveal")
class Reveal(Automatic[Citadel]):
    def run(self, state: Citadel, out: Events) -> None:
        rooms = tuple(room for room in state.floor.rooms if room.seat is not None)
        out.append(Revealed(rooms, tuple((each.who, at) for at, each in occupants(state).items())))
        state.first = state.rng.die(2) - 1
        out.append(CoinTossed(state.first))
        raise_banners(state, out)
        push_steps(state, BeginTurn(state.first))


def _why_not_start(champion: Champion, room: Room, empty: set[Cell]) -> str | None:
    if champion.role == "Commander":
        return None if room.kind == "command" else "The Commander starts in the Command room."
    if room.kind == "command" and room.squares[0] in empty:
        return "The Command room is for the Commander."
    if empty and room.squares[0] not in empty:
        return "Champions share a room only once every room has one."
    return None


def _empty_rooms(state: Citadel) -> set[Cell]:
    """Return the first square of each empty room in the deploying seat's citadel."""
    taken, rooms = occupants(state).keys(), state.floor.citadel(state.seat)
    return {room.squares[0] for room in rooms if taken.isdisjoint(room.squares)}


def _waiting(state: Citadel) -> list[Champion]:
    return [champion for champion in state.sides[state.seat].champions if not champion.at]
