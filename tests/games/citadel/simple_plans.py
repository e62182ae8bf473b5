"""The simple plans that a person would think of, as scripted players.

Each plays as greedy does, except for where it moves and whom it attacks.
"""

from dataclasses import dataclass
from functools import partial

from dawnhold.bots import Bot
from dawnhold.bots.citadel import greedy
from dawnhold.bots.citadel.style import EXPERT
from dawnhold.games.citadel.actions import Attack, Move, Use
from dawnhold.games.citadel.board.building import Plan
from dawnhold.games.citadel.cards.models import Deck
from dawnhold.games.citadel.state import champion_of, round_of, standing

RANGED = Deck(
    name="Ranged",
    champions=(
        "Hadren Ironcrown",
        "Abbot Sael",
        "Brannus the Wall",
        "Cipher Quill",
        "Archivist Lumen",
        "Princess Isaura",
    ),
    support=("Firebomb", "Potion", "Bow", "Spear", "Dryad", "Stone Warden"),
)
PIPE = Plan(name="Pipe", rows=("..S..", "..S..", ".HC.."))
MOAT = Plan(name="Moat", rows=("..P..", "..F..", ".HC.."))
PORCH = Plan(name="Porch", rows=("..H..", ".SHS.", "..C.."))
FIGHTERS = ("Divine Slayer", "Marshall", "Spymaster", "Successor")


def turtle(state, actions, rng, bot=greedy, until=None, but=()):
    """Never step outside, or not `until` some round. The roles in `but` go where they like."""
    if not state.turn or (until and round_of(state) >= until):
        return bot(state, actions, rng)
    room_at = state.floor.room_at

    def leaves(action):
        blinks = isinstance(action, Use) and action.card == "Shadowstep"
        to = action.to if isinstance(action, Move) else action.target if blinks else None
        return to and action.champion not in but and room_at[to].seat != state.seat

    return bot(state, [each for each in actions if not leaves(each)], rng)


def march(state, actions, rng, goal, roles=FIGHTERS):
    """Move these roles as near to some squares as they can get, and only then do anything else."""
    if not state.turn:
        return greedy(state, actions, rng)
    floor, squares = state.floor, goal(state)

    def gap(square):
        return min(floor.steps(each)[square] for each in squares)

    moves = [each for each in actions if isinstance(each, Move) and each.champion in roles]
    nearer = [
        it for it in moves if gap(it.to) < gap(champion_of(state, state.seat, it.champion).at)
    ]
    if nearer:
        return min(nearer, key=lambda move: (gap(move.to), move.way))
    return greedy(state, [each for each in actions if each not in moves], rng)


def hunt(state, actions, rng, role):
    """Send the fighters after one enemy, and attack nobody else while that one is in reach."""
    prey = champion_of(state, 1 - state.seat, role)
    if not (state.turn and prey.at):
        return greedy(state, actions, rng)
    able = {it.champion for it in actions if isinstance(it, Attack) and it.target == role}
    kept = [
        it
        for it in actions
        if not (isinstance(it, Attack) and it.champion in able) or it.target == role
    ]
    return march(state, kept, rng, lambda _: [prey.at])


def hide(state, actions, rng):
    """Run everyone to the back of the citadel."""
    everyone = [each.role for each in standing(state, state.seat)]
    return march(state, actions, rng, lambda _: throne(state, state.seat), everyone)


def throne(state, seat):
    return state.floor.command_room(seat).squares


def their_throne(state):
    return throne(state, 1 - state.seat)


def banner(state):
    return state.board.banners[0].squares


def grab_and_hide(state, actions, rng):
    """Fight until the banner is won, and stay at home for as long as it is."""
    holds = state.holders[:1] == (state.seat,)
    return hide(state, actions, rng) if holds else march(state, actions, rng, banner)


@dataclass(frozen=True)
class SimplePlan:
    bot: Bot
    deck: Deck | str = RANGED
    citadel: Plan | str = PIPE


PLANS = {
    "turtle": SimplePlan(turtle),
    "turtle behind a moat": SimplePlan(turtle, "Star Chamber", MOAT),
    "turtle in the expert's style": SimplePlan(
        partial(turtle, bot=partial(greedy, style=EXPERT)), RANGED, PORCH
    ),
    "turtle with a wide front": SimplePlan(turtle, "Iron Oath", "Bastion"),
    "turtle for one turn": SimplePlan(partial(turtle, until=2)),
    "turtle until round 3": SimplePlan(partial(turtle, until=3)),
    "turtle with a sentry": SimplePlan(partial(turtle, but=("Marshall",)), RANGED, PORCH),
    "turtle with two sentries": SimplePlan(partial(turtle, but=FIGHTERS[:2])),
    "hide": SimplePlan(hide),
    "grab the banner and hide": SimplePlan(grab_and_hide),
    "camp on the banner": SimplePlan(partial(march, goal=banner), "Iron Oath", "Bastion"),
    "camp with bows": SimplePlan(partial(march, goal=banner)),
    "rush the throne": SimplePlan(partial(march, goal=their_throne), "Night Knives", "Bastion"),
    "hunt the Commander": SimplePlan(partial(hunt, role="Commander"), "Night Knives", "Bastion"),
    "hunt the Sage": SimplePlan(partial(hunt, role="Sage"), "Star Chamber", "Bastion"),
}
