"""The Event deck as a clock, which the dragon's waking may hurry."""

from dawnhold.games.lair.board.quest import Quest
from dawnhold.games.lair.cards.models import EventCard
from dawnhold.games.lair.state import Lair


def hurried(state: Lair) -> bool:
    """Return whether each Event card now lasts one round, and not two."""
    return state.board.quest.waking_hurries and bool(state.heads)


def last_round(state: Lair) -> int:
    """Return the round at whose end the last Event card will be discarded."""
    return last_round_if_hurried(state) if hurried(state) else state.board.quest.rounds


def last_round_if_hurried(state: Lair) -> int:
    """Return the last round, if every Event card from now on lasts only one."""
    unrevealed = len(state.board.quest.events) - state.events_revealed
    # An Event Phase that has turned its card leaves one more round to discard it in.
    return state.round + unrevealed + (state.phase == "Event" and state.event_up)


def event_round(quest: Quest, place: int, last: int, *, hurried: bool) -> int:
    """Return the round at whose end a face-down Event comes, by its place in the deck."""
    return last - len(quest.events) + place if hurried else 2 * place + 1


def coming_event(state: Lair) -> EventCard | None:
    """Return the Event that this round's Event Phase will reveal, if it reveals one."""
    left = state.board.quest.events[state.events_revealed :]
    return state.rules.events[left[0]] if left and (hurried(state) or not state.event_up) else None
