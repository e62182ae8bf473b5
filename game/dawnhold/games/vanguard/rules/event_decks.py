"""This module draws and discards the Events of the Hope and Darkness decks."""

from dawnhold.engine.contract import Events
from dawnhold.engine.deck import Deck
from dawnhold.games.vanguard.events import OmenDrawn, OmensChanged
from dawnhold.games.vanguard.rules import effects, stats
from dawnhold.games.vanguard.rules.damage import check_game_over
from dawnhold.games.vanguard.rules.targets import Play
from dawnhold.games.vanguard.state import Vanguard, recount, waves


def expire(state: Vanguard, out: Events, *, lasting_too: bool = False) -> None:
    """Discard the Events of the round that has ended."""
    gone = stats.omens_in_force(state) if lasting_too else state.round_omens
    for name in gone:
        hopeful = any(card.name == name for card in state.rules.hope)
        (state.hope if hopeful else state.darkness).discard(name)
    state.round_omens = ()
    if lasting_too:
        state.lasting_omens = ()
    if gone:
        recount(state)
        out.append(_changed(state))


def decks_due(state: Vanguard) -> list[Deck[str]]:
    """Return the decks from which each round of this Tier draws a card, in order."""
    if state.options.hard:
        return [state.darkness] if state.tier > 1 else []
    return [state.hope, state.darkness] if state.tier == 2 else []


def draw_omens(state: Vanguard, out: Events) -> None:
    if state.tier == 3 and state.round == 1:
        _draw(state, state.darkness, out, lasting=True)
    for deck in decks_due(state):
        _draw(state, deck, out)


def _draw(state: Vanguard, deck: Deck[str], out: Events, *, lasting: bool = False) -> None:
    if check_game_over(state, out) or not (name := deck.draw(state.rng)):
        return
    out.append(OmenDrawn(name, hopeful=deck is state.hope))
    if instant := state.rules.omens[name].instant:
        effects.resolve(state, instant, Play(name), out)
        deck.discard(name)
        return
    if lasting:
        state.lasting_omens += (name,)
    else:
        state.round_omens += (name,)
    recount(state)
    out.append(_changed(state))


def _changed(state: Vanguard) -> OmensChanged:
    armor = tuple((wave.id, stats.armor(state, wave)) for wave in waves(state))
    return OmensChanged(stats.omens_in_force(state), armor)
