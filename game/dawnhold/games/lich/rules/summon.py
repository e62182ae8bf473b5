"""A wave is summoned by dealing monsters, then mentors, then armour."""

from dawnhold.engine.contract import Events
from dawnhold.engine.deck import Deck
from dawnhold.games.lich.cards.models import COLUMNS, SLOTS, WAVES
from dawnhold.games.lich.cards.pieces import Armour, Mentor, Monster
from dawnhold.games.lich.events import WaveSummoned
from dawnhold.games.lich.rules import deals
from dawnhold.games.lich.state import Lich


def summon(state: Lich, out: Events) -> None:
    # Shuffled from the order of the box, so that it owes nothing to how the last wave went.
    shuffler = deals.stream(state.deal, "armour", state.wave)
    state.armour_deck = Deck.shuffled(state.rules.armour_cards, shuffler)
    state.monsters = _bosses(state) if state.wave > WAVES else _horde(state)
    out.append(WaveSummoned(state.wave, state.monsters))


def _horde(state: Lich) -> tuple[Monster, ...]:
    taught = state.options.difficulty_in(state.rules).mentors[state.wave - 1]
    if state.wave > 1 and (more := state.powers.changes["mentors"]):
        columns = list(dict.fromkeys((*taught, *range(1, COLUMNS + 1))))
        taught = tuple(columns[: max(0, len(set(taught)) + more)])
    revealed = [_reveal(state, column, taught=column + 1 in taught) for column in range(COLUMNS)]
    return tuple([deal_armour(state, monster) for monster in revealed])


def _bosses(state: Lich) -> tuple[Monster, ...]:
    """Return the phylacteries and then the Lich, who always has the last column."""
    bosses, more = state.rules.bosses, state.powers.changes["phylactery_armour"]
    placed = enumerate(bosses.items(), COLUMNS - len(bosses))
    bare = (Monster(column, card, kind.name) for column, (card, kind) in placed)
    return tuple(deal_armour(state, each, more * each.is_phylactery) for each in bare)


def deal_armour(state: Lich, monster: Monster, more: int = 0) -> Monster:
    """Give a bare monster its armour count and `more`, or as much of that as the deck holds."""
    due = state.rules.figures[monster.card].armour
    if more:
        due = min(max(1, due + more), SLOTS)
    slots = range(min(due, len(state.armour_deck.cards)))
    return monster.wearing(tuple([_next_armour(state, monster, slot) for slot in slots]))


def draw_armour(state: Lich, monster: Monster) -> Monster:
    """Return the monster with the top armour card added, as the last of its armour."""
    slot = min(set(range(SLOTS)) - {armour.slot for armour in monster.armour})
    return monster.wearing((*monster.armour, _next_armour(state, monster, slot)))


def _next_armour(state: Lich, monster: Monster, slot: int) -> Armour:
    card = state.armour_deck.cards.pop()
    return Armour(card, slot, card.rank in state.rules.armour.durable, monster.enchants(card))


def _reveal(state: Lich, column: int, *, taught: bool) -> Monster:
    card = state.monster_deck.cards.pop()
    mentor = _deal_mentor(state) if taught and state.mentor_deck.cards else None
    return Monster(column, card, state.rules.monsters[card].name, mentor)


def _deal_mentor(state: Lich) -> Mentor:
    card = state.mentor_deck.cards.pop()
    kind = state.rules.mentors[card]
    trait = state.rules.traits.of(card.suit) if state.wave == WAVES else None
    return Mentor(card, kind.name, kind.skill, trait)
