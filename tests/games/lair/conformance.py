from collections import Counter

from dawnhold.games.lair.rules import emporium, stats

OPTIONS = [
    {},
    {"quest": 9, "heroes": 3, "players": 2, "outfit": True},
    {"quest": 10, "heroes": 5, "campaign": True},
    {"quest": 11, "heroes": 4},
]
LONGEST = 6000


def check_pieces(state):
    def cards(deck):
        return deck.cards + deck.discards

    held = [item for hero in state.heroes for item in emporium.belongings(hero)]
    items = [*cards(state.treasures), *state.stash, *held, *(item for _, item in state.floor)]
    in_box = {card.name: card.copies for card in state.rules.treasure}
    assert Counter(item for item in items if item in in_box) == in_box
    assert len(cards(state.encounters)) == sum(card.copies for card in state.rules.encounter)
    if state.round:
        in_play = [enemy.card for enemy in state.enemies if enemy.card is not None]
        enemy_cards = range(len(state.board.quest.enemy_cards))
        assert sorted(cards(state.enemy_deck) + in_play) == list(enemy_cards)

    living = [hero.name for hero in state.heroes if not hero.ghost]
    for enemy in state.enemies:
        assert enemy.at in state.board.areas
        assert stats.health(state, enemy) > 0
        assert enemy.hero in living or enemy.part == "body" or not living
    assert len({(enemy.at, enemy.airborne) for enemy in state.enemies if enemy.part}) <= 1
    for hero in state.heroes:
        assert hero.at in state.board.areas
        assert stats.health(state, hero) > 0
        assert len(hero.pack) <= state.rules.numbers.inventory
        assert 5 <= hero.rank <= 7
    assert min(state.soul_points, state.crowns) >= 0
