from collections import Counter

from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.exploring import PickCard
from dawnhold.games.vanguard.rules.items import MakeRoom
from dawnhold.games.vanguard.state import recount, spawn_cards

OPTIONS = [
    {"tiers": 1},
    {"tiers": 3, "map": "the-long-road", "players": 3},
    {"tiers": 3, "hard": True, "map": "fallen-quarter"},
    {"crusade": True, "cast": ("Odile", "Vesper", "Corvin", "Ashira")},
    {"crusade": True, "level": 10, "tiers": 2, "cast": "Odile", "players": 2},
]
LONGEST = 3000


def check_pieces(state):
    def cards(deck):
        return deck.cards + deck.discards

    found = cards(state.exploration) + [item for hero in state.heroes for item in hero.items]
    found += [step.card for step in state.steps if isinstance(step, MakeRoom)]
    found += [card for step in state.steps if isinstance(step, PickCard) for card in step.cards]
    in_box = {card.name: card.copies for card in state.rules.exploration}
    assert Counter(card for card in found if card in in_box) == in_box
    omens = cards(state.hope) + cards(state.darkness) + list(stats.omens_in_force(state))
    absent = {*state.rules.abominations} - {card.demon for card in spawn_cards(state)}
    boxed = [it.name for it in state.rules.darkness if it.modify and it.modify[0].who in absent]
    assert sorted(omens + boxed) == sorted(state.rules.omens)
    assert len({*state.relics}) == len(state.relics)
    assert len({device.at for device in state.devices}) == len(state.devices)
    assert sorted(cards(state.abominations)) == list(range(21))
    recounted = state.copy()
    recount(recounted)
    assert state.in_force.demons == recounted.in_force.demons
    assert state.in_force.heroes == recounted.in_force.heroes
    assert state.in_force.minions == recounted.in_force.minions

    for lane, route in zip(state.lanes, state.board.lanes, strict=True):
        steps = [wave.step for wave in lane]
        assert steps == sorted(set(steps), reverse=True)
        assert all(0 <= step < len(route) for step in steps)
    outside = [hero.at for hero in state.heroes if hero.at not in (None, state.board.church)]
    assert len(outside) == len(set(outside) & set(state.board.ruins))
    assert all(len(hero.items) <= 2 and hero.essence >= 0 for hero in state.heroes)
